package plan

import (
	"slices"

	"deathsdoor/internal/keys"
	"deathsdoor/rules/situation"
	"deathsdoor/sheets"
)

// Idle says why no value of a key could change this campaign, whatever the ruleset. It returns "" if one might.
// The values are those that the plan was made of.
func (p *Plan) Idle(set Values, key string) string {
	if monster, _, ok := SplitMonsterKey(key); ok && p.monster(monster) == nil {
		return "no fight has that monster"
	}
	fights := p.Fights()
	switch key {
	case Level.Name:
		if !slices.ContainsFunc(recruitsOf(set, 0), func(r recruit) bool { return r.first == 0 }) {
			return "every member has a level of their own"
		}
	case FoeCount.Name, FoeBudget.Name:
		if !slices.ContainsFunc(fights, func(e *Entry) bool { return e.DrawXP > 0 }) {
			return "every fight names its monsters"
		}
	case BlastCatches.Name:
		if !slices.ContainsFunc(fights, mayHaveArea) {
			return "no foe has a blast"
		}
	}
	return ""
}

func mayHaveArea(e *Entry) bool {
	for _, g := range e.Groups {
		for _, m := range g.From {
			if slices.ContainsFunc(m.Actions, func(a sheets.Action) bool { return a.Targets == sheets.Area }) {
				return true
			}
		}
	}
	return e.DrawXP > 0
}

// ForRuleset returns the name by which a ruleset knows a key: its own, or for a member's key, that of the
// lone character's. It returns "" for a key that the campaign plays by itself.
func ForRuleset(key string) string {
	_, field, ofMember := SplitMemberKey(key)
	switch {
	case field == Medicine.Name:
		return situation.MedicBonus.Name
	case ofMember && keys.Find(characterKeys, characterPrefix+field) != nil:
		return characterPrefix + field
	case Claims(key):
		return ""
	default:
		return key
	}
}

// PlaysItself reports whether a campaign uses a key whatever the ruleset makes of it. CON gives HP and
// saves, and members hand over potions.
func PlaysItself(key string) bool {
	return slices.Contains([]string{
		"", situation.CON.Name, situation.CONSaveBonus.Name, situation.MaxHP.Name, situation.Potions.Name,
	}, ForRuleset(key))
}
