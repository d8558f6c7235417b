package plan

import (
	"fmt"

	"deathsdoor/rules"
	"deathsdoor/sheets"
	"deathsdoor/sheets/bestiary"
)

// Credit and Changes go under a list of monsters.
const Credit, Changes = rules.SRD521Notice, "Each stat block is reduced to its numbers."

// Monster is a row of that list.
type Monster struct {
	*sheets.Monster
	Attacks typedAttacks
	Blast   fmt.Stringer
}

// MonsterNames returns the names in it.
func MonsterNames() []string { return bestiary.Names() }

// SearchMonsters returns its rows.
func SearchMonsters(text string) (found []Monster) {
	for _, e := range bestiary.Search(text) {
		found = append(found, Monster{Monster: e.Monster(), Blast: typedAttacks{}})
	}
	return found
}
