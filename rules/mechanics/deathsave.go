package mechanics

import (
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/rules/explain"
	"deathsdoor/rules/seam"
	"deathsdoor/rules/situation"
	"deathsdoor/sim"
)

var (
	saveDC = keys.Declare(&keys.Key{
		Name: "rules.death_save.dc", Label: "death save DC", Min: -100, Max: 100, Default: "10",
		Help: "The total that a death save must reach.",
		Also: []string{"difficulty", "target number", "harder", "easier"},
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
		Also: []string{"repeat falls", "yo-yo"},
	})
	successLimit = keys.Declare(&keys.Key{
		Name: "rules.death_save.successes", Label: "successes to stabilize", Min: 1, Max: 10, Default: "3",
		Help: "The successes that stabilize.",
		Also: []string{"track", "boxes"},
	})
	failureLimit = keys.Declare(&keys.Key{
		Name: "rules.death_save.failures", Label: "failures to die", Min: 1, Max: 10, Default: "3",
		Help: "The failures that kill.",
		Also: []string{"track", "boxes", "strikes"},
	})
	onNatural1 = keys.Declare(&keys.Key{
		Name: "rules.death_save.natural_1", Label: "failures on a natural 1", Min: 1, Max: 10, Default: "2",
		Help: "The failures that a natural 1 earns.",
		Also: []string{"fumble"},
	})
	onNatural20 = keys.Declare(&keys.Key{
		Name: "rules.death_save.natural_20", Label: "natural 20",
		Kind: keys.Word, Words: []string{"revive", "stabilize", "double", "success"}, Default: "revive",
		Help: "What a natural 20 does: gets the character up, stabilizes, earns two successes, or earns one.",
		Also: []string{"critical", "crit"},
	})
	addCON = keys.Declare(&keys.Key{
		Name: "rules.death_save.add_con", Label: "CON on the death save", Kind: keys.Switch, Default: "false",
		Help: "Add the CON modifier to death saves.",
		Also: []string{"constitution"},
	})
	unmodified = keys.Declare(&keys.Key{
		Name: "rules.death_save.unmodified", Label: "unmodified death save", Kind: keys.Switch, Default: "false",
		Help: "Ignore character.death_save.bonus, and in a campaign the bonuses of spells and auras.",
		Also: []string{"bless", "bonus"},
	})
	resolve = keys.Declare(&keys.Key{
		Name: "rules.death_save.resolve", Label: "tally resolves",
		Kind: keys.Word, Words: []string{"at_once", "next_turn"}, Default: "at_once",
		Help: "When a full tally kills or stabilizes.",
	})
	keepFailures = keys.Declare(&keys.Key{
		Name: "rules.death_save.keep_failures", Label: "failures are kept", Kind: keys.Switch, Default: "false",
		Help: "Failures stay after stabilizing, and into the next fall.",
		Also: []string{"persist", "carry over", "reset", "lasting", "repeat falls"},
	})
	heroDiceAllowed = keys.Declare(&keys.Key{
		Name: "rules.death_save.hero_dice", Label: "Hero Dice allowed", Kind: keys.Switch, Default: "false",
		Help: "A Hero Die can turn a failure just earned into a success.",
		Also: []string{"inspiration", "hero points"},
	})
	savesRolled = keys.Declare(&keys.Key{
		Name: "rules.death_save.rolled", Label: "death saves are rolled", Kind: keys.Switch, Default: "true",
		Dormant: true,
		Help:    "Whether a dying character's turn has a death save. If not, a when rule must end the dying.",
	})
	savesSecret = keys.Declare(&keys.Key{
		Name: "rules.death_save.secret", Label: "secret death saves", Kind: keys.Switch, Default: "false",
		Help: "Allies cannot see the tally, so they help at once whatever allies.wait_for says.",
		Also: []string{"hidden", "blind", "private"},
	})
	keptUntil = keys.Declare(&keys.Key{
		Name: "rules.death_save.kept_until", Label: "failures are kept until", CampaignOnly: true,
		Kind: keys.Word, Words: []string{"fight", "short_rest", "long_rest", "never"}, Default: "long_rest",
		Help: "In a campaign, when kept failures are let go: the end of the fight, a rest, or never.",
		Also: []string{"persist", "reset"},
	})
	keptClears = keys.Declare(&keys.Key{
		Name: "rules.death_save.clears", Label: "kept failures cleared", Min: 1, Max: 10, Default: "10",
		CampaignOnly: true,
		Help:         "In a campaign, how many kept failures are let go at that time.",
		Also:         []string{"persist", "reset"},
	})
)

var (
	lateTally = explain.Needs(explain.Is(resolve, "next_turn"),
		"the failure limit kills at once").Since("rules.death_save.resolve is at_once")
	keptFailures = explain.Needs(explain.Is(keepFailures, "true"),
		"failures are not kept").Since("rules.death_save.keep_failures is false")
	dyingTwice = explain.Needs(explain.Either(situation.MoreFalls.Holds, situation.Attacks.Holds, restSaves.Holds),
		"nobody starts dying twice").Since("one fall, no attacks, no relapse").Try("falls", "3")
	bonusCounts = explain.Needs(explain.Is(unmodified, "false"),
		"death saves take no bonus").Since("rules.death_save.unmodified is true")
	aBonus = explain.Needs(explain.Not(situation.SaveBonus, "0"),
		"the character has no bonus to ignore").Since("character.death_save.bonus is 0")
	heroDiceRule = explain.Needs(explain.Is(heroDiceAllowed, "true"),
		"the ruleset has no Hero Dice").Since("rules.death_save.hero_dice is false")
	heroDiceHeld = explain.Needs(func(v explain.Values) bool { return v.Of(situation.HeroDice).Int() > 0 },
		"the character has no Hero Dice").Since("character.hero_dice").Try("character.hero_dice", "1")
	anySave = explain.Needs(explain.Either(explain.Is(savesRolled, "true"), anyEvent(thenDeathSave)),
		"no death save is rolled").Since("rules.death_save.rolled is false")
	aCONModifier = explain.Needs(explain.Not(situation.CON, "0"), "CON is +0").Try("character.con", "2")
	alliesCount  = explain.Needs(explain.Not(situation.WaitFor, "0"),
		"allies already help at once").Since("allies.wait_for is 0").Try("allies.wait_for", "2")
)

var deathSaves = mechanic{
	keys: []*keys.Key{
		saveDC, saveDCPerFailure, saveDCPerFall, successLimit, failureLimit, onNatural1, onNatural20,
		addCON, unmodified, resolve, keepFailures, heroDiceAllowed, savesRolled, savesSecret, keptUntil, keptClears,
	},
	needs: needs{
		saveDC:              {anySave},
		saveDCPerFailure:    {anySave},
		onNatural1:          {anySave},
		onNatural20:         {anySave},
		addCON:              {anySave, aCONModifier},
		savesSecret:         {alliesCount, anyAlly},
		keptUntil:           {aCampaign, keptFailures},
		keptClears:          {aCampaign, keptFailures},
		saveDCPerFall:       {situation.MoreFalls},
		unmodified:          {aBonus},
		keepFailures:        {dyingTwice},
		heroDiceAllowed:     {heroDiceHeld},
		situation.SaveBonus: {bonusCounts},
		situation.HeroDice:  {heroDiceRule},
		situation.HeroDieAt: {heroDiceRule, heroDiceHeld},
	},
	words: deathSaveInWords,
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

func deathSaveInWords(w *explain.Wording) {
	opening := w.Either(savesRolled, "If you are dying, roll a death save:", "You roll no death save on your turn.")
	if w.Is(savesRolled, "false") {
		if !anySave.Holds(w.Values) {
			w.Say(explain.OnTurn, saveDC, opening)
			return
		}
		opening += " When a rule calls for one, it is"
	}
	rising := ""
	if !w.Is(depthTracked, "false") {
		rising = w.Unless(depthPerDC, "none", ", plus 1 for each full "+w.Count(depthPerDC, "point")+" below 0")
	}
	w.Say(explain.OnTurn, saveDC, opening, " a d20 against DC ", w.Of(saveDC),
		w.Unless(saveDCPerFailure, "0", ", "+w.Plus(saveDCPerFailure)+" for each failure that you hold"),
		w.Unless(saveDCPerFall, "0", ", "+w.Plus(saveDCPerFall)+" for each earlier drop since your last long rest"),
		rising, ". Reach it for a success, or else take a failure.")
	w.Say(explain.OnTurn, addCON, w.Unless(addCON, "false", "Add your CON modifier to the roll."))
	w.Say(explain.OnTurn, unmodified, w.Unless(unmodified, "false", "No bonus from a spell or an item applies."))
	w.Say(explain.OnTurn, onNatural1, "A natural 1 is ", w.Count(onNatural1, "failure"), ".")
	revive := "A natural 20 gets you up with 1 HP."
	if w.Is(zeroHPState, "true") {
		revive = "A natural 20 ends the dying."
	}
	w.Say(explain.OnTurn, onNatural20, w.By(onNatural20, map[string]string{
		"revive": revive, "stabilize": "A natural 20 makes you stable.",
		"double": "A natural 20 is 2 successes.", "success": "A natural 20 is 1 success.",
	}))
	w.Say(explain.OnTurn, heroDiceAllowed, w.Unless(heroDiceAllowed, "false",
		"You may spend a Hero Die to turn one failure just rolled into a success."))
}

// deathSave is steps 3 to 5 of the character's turn, and the events of a save. A death by its marks has
// the given cause.
func (r *Rules) deathSave(m *seam.Moment, c *character, cause seam.Fate) {
	// 3. The roll.
	successes, failures := 0, 0
	result := r.rollDeathSave(m, c)
	switch result {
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
		failures = r.Int(onNatural1)
		if m.Narrating() {
			m.Sayf("A natural 1: %s.", phrase.Count(failures, "failure"))
		}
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
	r.mark(m, c, successes, failures, cause)

	if failures == 0 {
		r.happen(m, c, onPassedSave)
		return
	}
	r.happen(m, c, onFailedSave)
	if result == badMiss || result == natural1 {
		r.happen(m, c, onBadSave)
	}
	if result == natural1 {
		r.happen(m, c, onRolledOne)
	}
}

func (r *Rules) rollDeathSave(m *seam.Moment, c *character) int {
	dc := r.Int(saveDC) + r.Int(saveDCPerFailure)*int(c.Own.failures) + r.Int(saveDCPerFall)*m.Fall +
		r.perFull(depthPerDC, int(c.Own.depth))
	tired := r.weariness(c)
	save := sim.Check{
		Name: "death save", Goal: sim.DC(dc), Bonus: -tired.Penalty, RerollOnes: r.On(situation.RerollOnes),
		Edge: seam.NetEdge(tired.SaveEdge, m.SaveEdge, r.saveRoll),
	}
	if !r.On(unmodified) {
		save.Extra = r.Of(situation.SaveBonus).Dice()
		save.Bonus += m.SaveBonus
	}
	if r.On(addCON) {
		save.Bonus += r.Int(situation.CON)
	}
	m.Count(seam.DeathSaves, 1)
	r.noteSaveRolled(c)
	critOn := r.Int(situation.CritOn)
	return m.Check(save, func(face, total int) int {
		result := grade(face, total, dc, critOn)
		if result == miss && r.inPlay[onBadSave] && total <= dc-badMargin {
			return badMiss
		}
		return result
	})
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

// CountsFalls reports whether earlier falls raise the DC, which is all that they can do.
func (r *Rules) CountsFalls() bool { return r.Int(saveDCPerFall) != 0 }
