package rules

import (
	"deathsdoor/play/campaign/plan"
	"deathsdoor/play/day"
	"deathsdoor/rules/explain"
)

// Idle says why no value of a key could change a measure of this cell. It returns "" if one might.
func (c Cell) Idle(key string) string { return c.unmet(key).Or }

func (c Cell) unmet(key string) explain.Need {
	why := c.Ignores(key)
	switch {
	case why != "":
		return explain.Need{Or: why}
	case !c.IsCampaign():
		return explain.Unmet(c.book().needs(key, day.Needs[key]), c.Value)
	case plan.PlaysItself(key):
		return explain.Need{Or: plan.Idle(c.Set, key)}
	default:
		return c.unmetForParty(plan.ForRuleset(key))
	}
}

// unmetForParty returns a need of the ruleset's that is met for no member.
func (c Cell) unmetForParty(key string) explain.Need {
	needs := c.book().needs(key, nil)
	if needs == nil {
		return explain.Need{}
	}
	planned, err := plan.Of(c.Set)
	if err != nil {
		return explain.Need{}
	}
	var unmet explain.Need
	for i := range planned.Party {
		unmet = explain.Unmet(needs, day.Eventful(c.ofMember(&planned.Party[i]).Value))
		if unmet.Or == "" {
			break
		}
	}
	return unmet
}

// Ignores says why the ruleset cannot honour a scenario key in any situation, or returns "".
func (c Cell) Ignores(key string) string {
	if c.IsCampaign() && plan.PlaysItself(key) || c.book().uses(plan.ForRuleset(key)) {
		return ""
	}
	return c.Ruleset.Name + " has no rule that uses it"
}

// Reading is our answer to something that a source leaves open.
type Reading struct {
	Question string // "" for a script's reading, whose answer stands alone
	Answer   string
	Key      string // that changes it, if one does
}

// Readings returns the readings that the cell's rules rest on.
func (c Cell) Readings() []Reading { return c.book().readings(c.Value) }
