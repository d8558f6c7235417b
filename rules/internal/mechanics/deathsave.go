package mechanics

import (
	"deathsdoor/internal/keys"
	"deathsdoor/internal/situation"
	"deathsdoor/rules/internal/day"
	"deathsdoor/rules/internal/explain"
	"deathsdoor/rules/internal/seam"
	"deathsdoor/sim"
)

var (
	saveDC = keys.Declare(&keys.Key{
		Name: "rules.death_save.dc", Label: "death save DC", Min: -100, Max: 100, Default: "10",
		Help: "The total that a death save must reach.",
	})
	saveDCPerFailure = keys.Declare(&keys.Key{
		Name: "rules.death_save.dc_per_failure", Label: "death save DC per failure",
		Min: -100, Max: 100, Signed: true, Default: "0",
		Help: "Added to that DC for each failure held.",
	})
	saveDCPerFall = keys.Declare(&keys.Key{
		Name: "rules.death_save.dc_per_fall", Label: "death save DC per fall",
		Min: -100, Max: 100, Signed: true, Default: "0",
		Help: "Added to that DC for each earlier fall.",
	})
	successLimit = keys.Declare(&keys.Key{
		Name: "rules.death_save.successes", Label: "successes to stabilize", Min: 1, Max: 10, Default: "3",
		Help: "The successes that stabilize.",
	})
	failureLimit = keys.Declare(&keys.Key{
		Name: "rules.death_save.failures", Label: "failures to die", Min: 1, Max: 10, Default: "3",
		Help: "The failures that kill.",
	})
	onNatural1 = keys.Declare(&keys.Key{
		Name: "rules.death_save.natural_1", Label: "failures on a natural 1", Min: 1, Max: 10, Default: "2",
		Help: "The failures that a natural 1 earns.",
	})
	onNatural20 = keys.Declare(&keys.Key{
		Name: "rules.death_save.natural_20", Label: "natural 20",
		Kind: keys.Word, Words: []string{"revive", "stabilize", "double", "success"}, Default: "revive",
		Help: "What a natural 20 does: gets the character up, stabilizes, earns two successes, or earns one.",
	})
	addCON = keys.Declare(&keys.Key{
		Name: "rules.death_save.add_con", Label: "CON on the death save", Kind: keys.Switch, Default: "false",
		Help: "Add the CON modifier to death saves.",
	})
	unmodified = keys.Declare(&keys.Key{
		Name: "rules.death_save.unmodified", Label: "unmodified death save", Kind: keys.Switch, Default: "false",
		Help: "Ignore character.death_save.bonus, and nothing else.",
	})
	resolve = keys.Declare(&keys.Key{
		Name: "rules.death_save.resolve", Label: "tally resolves",
		Kind: keys.Word, Words: []string{"at_once", "next_turn"}, Default: "at_once",
		Help: "When a full tally kills or stabilizes.",
	})
	keepFailures = keys.Declare(&keys.Key{
		Name: "rules.death_save.keep_failures", Label: "failures are kept", Kind: keys.Switch, Default: "false",
		Help: "Failures stay after stabilizing, and into the next fall.",
	})
	heroDiceAllowed = keys.Declare(&keys.Key{
		Name: "rules.death_save.hero_dice", Label: "Hero Dice allowed", Kind: keys.Switch, Default: "false",
		Help: "A Hero Die can turn a failure just earned into a success.",
	})
)

var (
	lateTally = explain.Needs(explain.Is(resolve, "next_turn"),
		"the failure limit kills at once (rules.death_save.resolve is at_once)")
	keptFailures = explain.Needs(explain.Is(keepFailures, "true"),
		"failures are not kept (rules.death_save.keep_failures is false)")
	dyingTwice = explain.Needs(explain.Either(day.MoreFalls.Holds, day.Attacks.Holds, restSaves.Holds),
		"nobody starts dying twice (one fall, no attacks, no relapse)")
	bonusCounts = explain.Needs(explain.Is(unmodified, "false"),
		"death saves take no bonus (rules.death_save.unmodified is true)")
	aBonus = explain.Needs(explain.Not(situation.SaveBonus, "0"),
		"the character has no bonus to ignore (character.death_save.bonus is 0)")
	heroDiceRule = explain.Needs(explain.Is(heroDiceAllowed, "true"),
		"the ruleset has no Hero Dice (rules.death_save.hero_dice is false)")
	heroDiceHeld = explain.Needs(explain.Not(situation.HeroDice, "0"),
		"the character has no Hero Dice (character.hero_dice is 0)")
)

var deathSaves = mechanic{
	keys: []*keys.Key{
		saveDC, saveDCPerFailure, saveDCPerFall, successLimit, failureLimit, onNatural1, onNatural20,
		addCON, unmodified, resolve, keepFailures, heroDiceAllowed,
	},
	needs: needs{
		saveDCPerFall:       {day.MoreFalls},
		unmodified:          {aBonus},
		keepFailures:        {dyingTwice},
		heroDiceAllowed:     {heroDiceHeld},
		situation.SaveBonus: {bonusCounts},
		situation.HeroDice:  {heroDiceRule},
		situation.HeroDieAt: {heroDiceRule, heroDiceHeld},
	},
	words: func(w explain.Wording) string {
		return "Each turn, a dying character rolls a death save against DC " + w.Of(saveDC) +
			w.Unless(saveDCPerFailure, "0", ", plus %s for each failure") +
			w.Unless(saveDCPerFall, "0", ", plus %s for each earlier fall") + ". " +
			w.Unless(addCON, "false", "It adds CON. ") +
			w.Unless(unmodified, "false", " No bonus applies. ") +
			" Failures on a natural 1: " + w.Of(onNatural1) + ". " +
			w.By(onNatural20, map[string]string{
				"revive": "A natural 20 ends the dying with 1 HP.", "stabilize": "A natural 20 stabilizes.",
				"double": "A natural 20 is two successes.", "success": "A natural 20 is one success.",
			}) + w.Unless(heroDiceAllowed, "false", " A Hero Die turns one failure just earned into a success.")
	},
	readings: []explain.Reading{{
		Question: "What do healing and a natural 20 do where there is a Zero HP State?",
		Answer:   "They end the dying and leave the character in that state. The rest is still owed.",
		Key:      onNatural20,
		Applies:  explain.Both(hasZeroHPState, explain.Is(onNatural20, "revive")),
	}, {
		Question: "Does an unmodified death save lose advantage too?",
		Answer:   "No, only its bonuses.",
		Key:      unmodified,
		Applies:  explain.Is(unmodified, "true"),
	}, {
		Question: "What does a Hero Die make of a natural 1?",
		Answer:   "It turns one of the failures into a success, and the other stands.",
		Applies:  heroDiceRule.Holds,
	}},
}

// deathSave is steps 3 to 5 of the character's turn.
func (r *Rules) deathSave(m *seam.Moment, c *character) {
	// 3. The roll.
	successes, failures := 0, 0
	switch r.rollDeathSave(m, c) {
	case natural20:
		m.Say("It counts as a natural 20.")
		switch r.Of(onNatural20).Word() {
		case "revive":
			r.getUp(m, c, seam.Revived)
			return
		case "stabilize":
			r.stabilize(m, c, seam.Stabilized)
			return
		case "double":
			successes = 2
		default:
			successes = 1
		}
	case natural1:
		m.Say("A natural 1.")
		failures = r.Int(onNatural1)
	case success:
		successes = 1
	default:
		failures = 1
	}

	// 4. A Hero Die.
	if failures > 0 && r.spendsHeroDie(m, c, failures) {
		c.Own.heroDice--
		successes, failures = successes+1, failures-1
		m.Sayf("Spends a Hero Die to turn a failure into a success (%d left).", c.Own.heroDice)
	}

	// 5. The marks.
	r.mark(m, c, successes, failures, seam.BledOut)
}

func (r *Rules) rollDeathSave(m *seam.Moment, c *character) int {
	dc := r.Int(saveDC) + r.Int(saveDCPerFailure)*int(c.Own.failures) + r.Int(saveDCPerFall)*m.Fall
	save := sim.Check{
		Name: "death save", Goal: sim.DC(dc),
		Edge: seam.EdgeOf(r.Of(situation.SaveRoll).Word()), RerollOnes: r.On(situation.RerollOnes),
	}
	if !r.On(unmodified) {
		save.Extra = r.Of(situation.SaveBonus).Dice()
	}
	if r.On(addCON) {
		save.Bonus = r.Int(situation.CON)
	}
	m.Count(seam.DeathSaves, 1)
	r.noteSaveRolled(c)
	return m.Check(r.wearied(c, save), grade(dc, r.Int(situation.CritOn)))
}

func (r *Rules) spendsHeroDie(m *seam.Moment, c *character, earned int) bool {
	switch {
	case c.Own.heroDice == 0 || !r.On(heroDiceAllowed):
		return false
	case r.Is(situation.HeroDieAt, "best"):
		fact := sim.Fact{Name: "failures earned", Value: earned, Tally: true}
		return ask(m, c, "The Hero Die, on failing a death save", []string{"keep", "spend"}, fact) == "spend"
	default:
		return int(c.Own.failures)+earned >= r.Int(situation.HeroDieAt)
	}
}
