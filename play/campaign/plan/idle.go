package plan

import (
	"slices"

	"deathsdoor/internal/keys"
	"deathsdoor/rules/situation"
)

// Idle says why no value of a key could change this campaign, whatever the ruleset. It returns "" if one might.
func Idle(set Values, key string) string {
	if monster, _, ok := SplitMonsterKey(key); ok && !slices.Contains(foughtMonsters(set), monster) {
		return "no fight of the day has that monster"
	}
	switch key {
	case FoeCount.Name, FoeBudget.Name:
		if !slices.ContainsFunc(get(set, Day).Entries(), isDifficulty) {
			return "every fight names its monsters"
		}
	case BlastCatches.Name:
		if !anyBlast(set) {
			return "no foe has a blast"
		}
	}
	if _, field, _ := SplitMemberKey(key); field == memberDexSave.Name && !anyBlast(set) {
		return "no foe has a blast"
	}
	return ""
}

func anyBlast(set Values) bool {
	return slices.ContainsFunc(foughtMonsters(set), func(name string) bool {
		return monsterValues(set, name)[monsterBlast.Name].Word() != "none"
	})
}

// ForRuleset returns the name by which a ruleset knows a key: its own, or for a member's key, that of the
// lone character's. It returns "" for a key that the campaign plays by itself.
func ForRuleset(key string) string {
	_, field, ofMember := SplitMemberKey(key)
	switch {
	case field == Medicine.Name:
		return situation.MedicBonus.Name
	case ofMember && keys.Find(characterKeys(), characterPrefix+field) != nil:
		return characterPrefix + field
	case Claims(key):
		return ""
	default:
		return key
	}
}

// PlaysItself reports whether a campaign uses a key whatever the ruleset makes of it. CON gives HP, and
// members hand over potions.
func PlaysItself(key string) bool {
	return slices.Contains([]string{"", situation.CON.Name, situation.MaxHP.Name, situation.Potions.Name}, ForRuleset(key))
}
