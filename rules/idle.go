package rules

import (
	"cmp"
	"slices"

	"deathsdoor/rules/explain"
	"deathsdoor/rules/mechanics"
	"deathsdoor/rules/situation"
)

// IdleReason says why a house rule does nothing in a cell. The zero value means that it might do something.
type IdleReason struct {
	Why    string        // a clause that names no key, such as "there is only one fall"
	Try    []explain.Try // the settings that would show the rule, if there is one clear way
	detail string        // Why, with the setting that makes it so; may be empty
}

// IdleRule words [Cell.WhyIdle] for the command line, with keys and flags. It is "" if the rule might do something.
func (c Cell) IdleRule(rule HouseRule) string {
	idle := c.WhyIdle(rule)
	if idle.Why == "" {
		return ""
	}
	text := cmp.Or(idle.detail, idle.Why) + "."
	for _, try := range idle.Try {
		text += " To see it, try --set " + try.Key + "=" + try.Value + "."
	}
	return text
}

// WhyIdle says why a house rule can change nothing in this cell, and what would show it.
func (c Cell) WhyIdle(rule HouseRule) IdleReason {
	idle := IdleReason{Why: c.Ruleset.Base().DisplayName() + " has it already"}
	for _, s := range slices.Backward(rule.Settings) {
		name := s.Key.Name
		if s.Values[0].String() == c.Ruleset.Base().values[name].String() {
			continue
		}
		need := c.unmet(name)
		if need.Or == "" {
			return IdleReason{}
		}
		idle = IdleReason{Why: need.Or, detail: need.Why(), Try: need.Fix}
	}
	return idle
}

// WhySlow says why a house rule that gives exhaustion may leave the chance of death as it is, and what
// would show its cost. It is for a cell whose chance has been found to be that of its base.
func (c Cell) WhySlow(rule HouseRule) IdleReason {
	const falls = 4 // so that the last begins at level 3, even if a level comes only on getting up
	tires := mechanics.GivesExhaustion(Cell{Ruleset: mustMix("5e", rule)}.Value)
	if !tires || c.IsCampaign() || c.Value(situation.Falls.Name).Int() >= falls {
		return IdleReason{}
	}
	return IdleReason{
		Why: "exhaustion takes several falls to build up",
		Try: []explain.Try{{Key: situation.Falls.Name, Value: "4"}, {Key: situation.HealerArrives.Name, Value: "3"}},
	}
}

// mustMix returns a built-in of keys with one house rule, which can clash with nothing.
func mustMix(builtin string, rule HouseRule) *Ruleset {
	mixed, _ := mustBuiltin(builtin).With(rule.Name)
	return mixed
}
