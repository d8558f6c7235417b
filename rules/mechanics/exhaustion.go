package mechanics

import (
	"deathsdoor/internal/keys"
	"deathsdoor/rules/explain"
	"deathsdoor/rules/seam"
	"deathsdoor/rules/situation"
	"deathsdoor/sim"
)

var (
	exhaustionPerFall = keys.Declare(&keys.Key{
		Name: "rules.exhaustion.per_fall", Label: "exhaustion per fall", Max: 6, Default: "0",
		Help: "Lasting levels gained at each fall. Six levels kill.",
		Also: []string{"fatigue", "tired", "yo-yo", "repeat falls"},
	})
	exhaustionPerFailure = keys.Declare(&keys.Key{
		Name: "rules.exhaustion.per_failure", Label: "exhaustion per failure", Max: 6, Default: "0",
		Help: "Lasting levels gained with each failure.",
		Also: []string{"fatigue", "tired"},
	})
	exhaustionAtZero = keys.Declare(&keys.Key{
		Name: "rules.exhaustion.at_zero", Label: "exhaustion while down", Max: 5, Default: "0",
		Help: "Levels held only while down.",
	})
	// ExhaustionEffect is the key that says which edition's exhaustion is played.
	ExhaustionEffect = keys.Declare(&keys.Key{
		Name: "rules.exhaustion.effect", Label: "effect of exhaustion",
		Kind: keys.Word, Words: []string{"none", "disadvantage", "penalty"}, Default: "disadvantage",
		Help: "The edition: in 2014, disadvantage on saves from level 3 and half the HP from 4; in 2024, -2 a level.",
		Also: []string{"2024", "2014", "disadvantage", "penalty"},
	})
)

const (
	disadvantageLevel = 3
	halvingLevel      = 4
	deadlyLevel       = 6
	penaltyPerLevel   = 2
)

var (
	// GivesExhaustion tests whether any rule gives lasting levels.
	GivesExhaustion = explain.Either(explain.Not(exhaustionPerFall, "0"), explain.Not(exhaustionPerFailure, "0"),
		anyEvent(thenExhaustion))
	lastingLevels = explain.Either(GivesExhaustion, explain.Not(situation.Exhaustion, "0"))
	levelsMatter  = explain.Needs(explain.Either(lastingLevels, explain.Not(ExhaustionEffect, "none")),
		"exhaustion has no effect").Since("rules.exhaustion.effect is none")
	anyLevels = explain.Needs(explain.Either(lastingLevels, explain.Not(exhaustionAtZero, "0")),
		"nobody gains exhaustion")
)

var exhaustion = mechanic{
	keys: []*keys.Key{exhaustionPerFall, exhaustionPerFailure, exhaustionAtZero, ExhaustionEffect},
	needs: needs{
		exhaustionAtZero: {levelsMatter},
		ExhaustionEffect: {anyLevels},
	},
	words: func(w *explain.Wording) {
		w.Say(explain.OnFall, exhaustionPerFall, w.Unless(exhaustionPerFall, "0",
			"You gain "+w.Count(exhaustionPerFall, "level")+" of exhaustion."))
		w.Say(explain.OnExhaustion, exhaustionPerFailure, w.Unless(exhaustionPerFailure, "0",
			"Each failure also gives you "+w.Count(exhaustionPerFailure, "level")+" of exhaustion."))
		w.Say(explain.OnExhaustion, exhaustionAtZero, w.Unless(exhaustionAtZero, "0",
			"While you are down you have "+w.Count(exhaustionAtZero, "extra level")+" of exhaustion."))
		w.Say(explain.OnExhaustion, ExhaustionEffect, w.By(ExhaustionEffect, map[string]string{
			"none": "Exhaustion does not weaken your saves or attacks.",
			"disadvantage": "Exhaustion is that of 2014: disadvantage on ability checks from level 1, and on " +
				"attacks and all saves from level 3. From 4 lasting levels, your hit point maximum is halved.",
			"penalty": "Exhaustion is that of 2024: each level takes 2 from every d20 test, death saves included.",
		}), " Level 6 kills you, and a long rest removes one level.")
	},
	readings: []explain.Reading{{
		Question: "Does the exhaustion of the Zero HP State weaken saves?",
		Answer:   "No. The source wants ordinary death saves.",
		Key:      ExhaustionEffect,
		Applies:  explain.Both(explain.Not(exhaustionAtZero, "0"), explain.Is(ExhaustionEffect, "none")),
	}},
}

// Assumes names the edition whose exhaustion is played, or returns "" if that cannot matter.
func Assumes(v explain.Values) string {
	switch effect := v.Of(ExhaustionEffect).Word(); {
	case effect == "none" || !anyLevels.Holds(v):
		return ""
	case effect == "penalty":
		return "the exhaustion of 2024"
	default:
		return "the exhaustion of 2014"
	}
}

// level is the lasting levels, and for someone down those held at zero too.
func (r *Rules) level(c *character) int {
	if c.Down() {
		return int(c.Exhaustion) + r.Int(exhaustionAtZero)
	}
	return int(c.Exhaustion)
}

// exhaust adds lasting levels, if any. The deadly level kills.
func (r *Rules) exhaust(m *seam.Moment, c *character, levels int) {
	if levels > 0 {
		c.Exhaustion += uint8(levels)
		m.Sayf("Exhaustion rises to level %d.", r.level(c))
	}
	if r.level(c) >= deadlyLevel {
		die(m, c, seam.Exhaustion)
	}
}

// weariness returns what the character's exhaustion does.
func (r *Rules) weariness(c *character) (w seam.Weariness) {
	level := r.level(c)
	switch {
	case level == 0:
	case r.Is(ExhaustionEffect, "penalty"):
		w.Penalty = penaltyPerLevel * level
	case r.Is(ExhaustionEffect, "disadvantage"):
		w.CheckEdge, w.HalvesHP = sim.Disadvantage, c.Exhaustion >= halvingLevel
		if level >= disadvantageLevel {
			w.SaveEdge = sim.Disadvantage
		}
	}
	return w
}

// maxHP returns the hit point maximum, as exhaustion leaves it.
func (r *Rules) maxHP(m *seam.Moment, c *character) int {
	if c.Exhaustion < halvingLevel {
		return m.MaxHP
	}
	return r.weariness(c).MaxHP(m.MaxHP)
}
