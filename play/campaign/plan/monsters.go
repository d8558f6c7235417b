package plan

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
)

const monstersPrefix = "monsters."

// Base is the field of a monster that gives all those that are not set.
var Base = &keys.Key{
	Name: "base", Label: "base", Kind: keys.Notation, Spell: spellBase, Example: "ogre",
	Help: "The SRD's monster that gives what is not set; by default, the one of the same name.",
}

// The other fields of a monster.
var (
	monsterAC = memberAC
	monsterHP = &keys.Key{
		Name: "hp", Label: "HP", Min: 1, Max: 10_000,
		Help: "Hit points, before foes.hp scales them.",
		Also: []string{"hit points"},
	}
	monsterInitiative = memberInitiative
	monsterAttacks    = memberAttacks
	monsterBlast      = &keys.Key{
		Name: "blast", Label: "blast",
		Kind: keys.Notation, Words: []string{"none"}, Spell: spellBlast, Example: blastExample,
		Help: "An area attack, used whenever it is ready: its damage, the DC to take half, and its recharge on a d6.",
		Also: []string{"breath", "area"},
	}
)

// MonsterFields returns the keys that every monster has, named as they stand under the monster.
func MonsterFields() []*keys.Key { return append([]*keys.Key{Base}, statBlock...) }

var statBlock = []*keys.Key{monsterAC, monsterHP, monsterInitiative, monsterAttacks, monsterBlast}

// MonsterKey returns one monster's key for a field of [MonsterFields], such as monsters.ogre.hp.
func MonsterKey(name string, field *keys.Key) *keys.Key { return ownedKey(monstersPrefix, name, field) }

// SplitMonsterKey returns the monster and the field that a key's name holds, if it is a monster's.
func SplitMonsterKey(name string) (monster, field string, ok bool) {
	return splitOwned(name, monstersPrefix)
}

// Monster is a stat block reduced to one turn.
type Monster struct {
	Name    string
	Typical bool   // it stands for any monster of its challenge rating
	CR      string // such as 1/4; "" for a scenario's own monster with no base
	XP      int    // 0 where CR is ""

	AC, HP, Initiative int
	Attacks            Attacks
	Blast              *Blast // nil if it has none
}

// Monsters returns the SRD's monsters, by name.
func Monsters() []Monster { return slices.Clone(srdMonsters()) }

// MonsterNames returns the names of the SRD's monsters.
func MonsterNames() []string { return slices.Clone(srdNames()) }

var srdMonsters = sync.OnceValue(func() []Monster { return monstersOfRows(monsterRows()) })

// typicalMonsters holds one for each challenge rating, weakest first.
var typicalMonsters = sync.OnceValue(func() []Monster {
	monsters := monstersOfRows(typicalRows())
	for i := range monsters {
		monsters[i].Name, monsters[i].Typical = "CR "+monsters[i].CR, true
	}
	return monsters
})

func monstersOfRows(rows []row) []Monster {
	monsters := make([]Monster, len(rows))
	for i, r := range rows {
		monsters[i] = monsterOf(r["name"], r, r.values(statBlock))
	}
	return monsters
}

var fractions = strings.NewReplacer("0.125", "1/8", "0.25", "1/4", "0.5", "1/2")

// monsterOf makes a monster from its values, with the challenge rating and XP of its base, which may be nil.
func monsterOf(name string, base row, values Values) Monster {
	m := Monster{
		Name: name, AC: values[monsterAC.Name].Int(), HP: values[monsterHP.Name].Int(),
		Initiative: values[monsterInitiative.Name].Int(),
	}
	if base != nil {
		m.CR, m.XP = fractions.Replace(base["cr"]), base.number("xp")
	}
	// Values have parsed once already. A blast of none fails to, and so is nil.
	m.Attacks, _ = parseAttacks(values[monsterAttacks.Name].String())
	m.Blast, _ = parseBlast(values[monsterBlast.Name].String())
	return m
}

// SearchMonsters returns the SRD's monsters whose names hold every word of the text, or those of a challenge
// rating, for text such as "cr 1/4". Failing that, it returns the one that the text is a misspelling of.
func SearchMonsters(text string) []Monster {
	words := strings.Fields(plain(text))
	rating := fractions.Replace(strings.TrimPrefix(strings.Join(words, ""), "cr"))
	found := slices.DeleteFunc(Monsters(), func(m Monster) bool { return m.CR != rating && !holdsAll(m.Name, words) })
	if len(found) > 0 {
		return found
	}
	near := problem.Nearest(plain(text), srdNames())
	return slices.DeleteFunc(Monsters(), func(m Monster) bool { return m.Name != near })
}

// monsterValues returns the values in force for a monster, by field. Those that nothing gives are missing.
func monsterValues(set Values, name string) Values {
	values := Values{
		monsterInitiative.Name: mustParse(monsterInitiative, "0"), monsterBlast.Name: mustParse(monsterBlast, "none"),
	}
	if base := baseOf(set, name); base != nil {
		maps.Copy(values, base.values(statBlock))
		values[Base.Name] = mustParse(Base, base["name"])
	}
	for _, field := range statBlock {
		if v, ok := set[monstersPrefix+name+"."+field.Name]; ok {
			values[field.Name] = v
		}
	}
	return values
}

// baseOf returns the SRD's row that a monster inherits from, or nil.
func baseOf(set Values, name string) row {
	if base, ok := set[monstersPrefix+name+"."+Base.Name]; ok {
		name = base.String()
	}
	i := slices.Index(srdNames(), name)
	if i < 0 {
		return nil
	}
	return monsterRows()[i]
}

func newMonster(set Values, name string) (Monster, error) {
	values := monsterValues(set, name)
	var missing []string
	for _, field := range statBlock {
		if _, ok := values[field.Name]; !ok {
			missing = append(missing, field.Name)
		}
	}
	if missing == nil {
		return monsterOf(name, baseOf(set, name), values), nil
	}
	advice := "give it a base, or its " + phrase.And(missing)
	if near := nearNames(name, srdNames()); near != "" {
		advice = "did you mean " + near + "? If not, " + advice
	}
	return Monster{Name: name}, fmt.Errorf("the SRD has no monster of this name: %s", advice)
}

// ownMonsters returns the names of the monsters that a scenario declares or changes, in order.
func ownMonsters(set Values) []string {
	var names []string
	for key := range set {
		if name, _, ok := SplitMonsterKey(key); ok {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// foughtMonsters returns the names of the monsters that the day's fights name.
func foughtMonsters(set Values) []string {
	own := ownMonsters(set)
	var names []string
	for _, entry := range get(set, Day).Entries() {
		groups, _ := parseFight(entry)
		for _, g := range groups {
			if name := lookUp(g.name, own); name != "" {
				names = append(names, name)
			}
		}
	}
	return names
}

// monstersOf returns the names of the monsters that a scenario declares or fights, in order.
func monstersOf(set Values) []string {
	names := append(ownMonsters(set), foughtMonsters(set)...)
	slices.Sort(names)
	return slices.Compact(names)
}

// firstKeyOf returns the name of a key that the scenario sets for one of its own monsters.
func firstKeyOf(set Values, monster string) string {
	for _, field := range MonsterFields() {
		name := MonsterKey(monster, field).Name
		if _, ok := set[name]; ok {
			return name
		}
	}
	return ""
}
