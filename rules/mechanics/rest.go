package mechanics

import (
	"fmt"
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/rules/explain"
	"deathsdoor/rules/seam"
	"deathsdoor/rules/situation"
)

var (
	recoveryRule = keys.Declare(&keys.Key{
		Name: "rules.recovery.rule", Label: "recovery",
		Kind: keys.Word, Words: []string{"hours", "con_saves", "days"}, Default: "hours",
		Help: "How a character recovers after a fall.",
		Also: []string{"downtime", "wake up", "rest"},
	})
	recoveryHours = keys.Declare(&keys.Key{
		Name: "rules.recovery.hours", Label: "hours to recover", Kind: keys.Dice, Default: "1d4",
		Help: "Under hours, the time that a stable character takes.",
	})
	recoveryEvery = keys.Declare(&keys.Key{
		Name: "rules.recovery.every", Label: "hours between recovery saves", Min: 1, Max: 24, Default: "2",
		Help: "Under con_saves, the hours in a block of rest.",
	})
	recoveryTries = keys.Declare(&keys.Key{
		Name: "rules.recovery.tries", Label: "recovery tries", Min: 1, Max: 20, Default: "4",
		Help: "Under con_saves, failing this many in a row is a relapse.",
	})
	recoveryDC = keys.Declare(&keys.Key{
		Name: "rules.recovery.dc", Label: "recovery DC", Min: -100, Max: 100, Default: "16",
		Help: "Under con_saves, the DC of the first try.",
	})
	recoveryDCStep = keys.Declare(&keys.Key{
		Name: "rules.recovery.dc_step", Label: "recovery DC step", Min: -100, Max: 100, Signed: true, Default: "-4",
		Help: "Added to that DC for each try failed.",
	})
	recoveryDays = keys.Declare(&keys.Key{
		Name: "rules.recovery.days", Label: "days to recover",
		Kind: keys.Integers, Max: 365, Longest: 11, Default: "[1, 3, 7]",
		Help: "Under days, the rest owed for 0, 1, 2… failures held at once. The last entry serves for more.",
	})
)

const (
	shortRestHours = 1
	longRestHours  = 8
	hoursPerDay    = 24
)

var (
	restHours = explain.Needs(explain.Is(recoveryRule, "hours"),
		"recovery is not rolled in hours").Since("rules.recovery.rule is not hours")
	restSaves = explain.Needs(explain.Is(recoveryRule, "con_saves"),
		"recovery has no CON saves").Since("rules.recovery.rule is not con_saves")
	restDays = explain.Needs(explain.Is(recoveryRule, "days"),
		"recovery is not counted in days").Since("rules.recovery.rule is not days")
)

var resting = mechanic{
	keys: []*keys.Key{
		recoveryRule, recoveryHours, recoveryEvery, recoveryTries, recoveryDC, recoveryDCStep, recoveryDays,
	},
	needs: needs{
		recoveryHours:             {restHours},
		recoveryEvery:             {restSaves},
		recoveryTries:             {restSaves},
		recoveryDC:                {restSaves},
		recoveryDCStep:            {restSaves},
		recoveryDays:              {restDays},
		situation.RestInterrupted: {restSaves},
		situation.Restoration:     {keptFailures, situation.MoreFalls},
	},
	words: restInWords,
	readings: []explain.Reading{{
		Question: "Which failures set the days of rest, if a medic removed some?",
		Answer:   "The most held at one time. Three cost the same as two.",
		Key:      recoveryDays,
		Applies:  explain.Both(restDays.Holds, explain.Is(recoveryDays, "[1, 3, 7]")),
	}, {
		Question: "Do failures last into a relapse?",
		Answer:   "Yes, since no long rest can start at 0 HP.",
		Key:      keepFailures,
		Applies:  explain.Both(keptFailures.Holds, restSaves.Holds),
	}, {
		Question: "How many failures does Restoration remove?",
		Answer:   "The source does not give the spells, so the scenario says.",
		Key:      situation.Restoration,
		Applies:  keptFailures.Holds,
	}},
}

func restInWords(w *explain.Wording) {
	w.Say(explain.OnRest, recoveryRule, w.By(recoveryRule, map[string]string{
		"hours": "If you are stable and nobody heals you, you get 1 HP back after " +
			w.Count(recoveryHours, "hour") + ".",
		"days": "If you rolled a death save, you must rest, by the most failures that you held at once: " +
			daysInWords(w.Values.Of(recoveryDays).Ints()) + ". If you rolled none, a long rest will do, " +
			"or a short one with a healer.",
		"con_saves": "If you are stable and nobody heals you, make a CON save every " + w.Count(recoveryEvery, "hour") +
			" of unbroken rest, against DC " + w.Of(recoveryDC) +
			w.Unless(recoveryDCStep, "0", ", "+w.Plus(recoveryDCStep)+" for each try that you have failed") +
			". Pass, and you get 1 HP back. Fail " + w.Of(recoveryTries) + " in a row, and you start dying again.",
	}))
	if w.Is(restText, "") {
		w.Say(explain.OnRest, restText, w.Unless(zeroHPState, "false", "You spend no Hit Dice until a long rest."))
	}
	if !slices.ContainsFunc(Subjects(restText.Name), w.Varies) {
		w.Say(explain.OnRest, restText, w.Of(restText))
	}
}

func daysInWords(list []int) string {
	parts := make([]string, len(list))
	for failures, days := range list {
		parts[failures] = fmt.Sprintf("%s for %d", phrase.Count(days, "day"), failures)
	}
	return strings.Join(parts, ", ") + " or more"
}

// BeginRest comes before anything else of a rest.
func (r *Rules) BeginRest(m *seam.Moment, c *character) { r.happen(m, c, onRest) }

// Rest is the recovery after a fall, or one block of it.
func (r *Rules) Rest(m *seam.Moment, c *character) (more bool) {
	if c.Potions > 0 && c.Awake && r.healableAtRest(c) {
		drinkPotion(m, c)
		r.healToFeet(m, c, seam.Potion)
	}
	switch {
	case c.Status == seam.Dead: // of getting up
		return false
	case r.Is(recoveryRule, "days"):
		r.restForDays(m, c)
	case c.Status != seam.Stable:
		m.Say("No rest is owed.")
	case r.Is(recoveryRule, "hours"):
		rest(m, m.Roll("hours to recover", r.Of(recoveryHours).Dice(), func(hours int) int { return max(0, hours) }))
	default:
		recovered := r.restBlock(m, c)
		if !recovered {
			return true
		}
	}
	r.narrate(m, restText)
	return false
}

func rest(m *seam.Moment, hours int) {
	m.Count(seam.Hours, hours)
	if m.Narrating() {
		m.Sayf("Rests for %s.", phrase.Count(hours, "hour"))
	}
}

func (r *Rules) restForDays(m *seam.Moment, c *character) {
	switch {
	case c.Own.rolledSave:
		list, most := r.Of(recoveryDays).Ints(), int(c.Own.mostFailures)
		days := list[min(most, len(list)-1)]
		if m.Narrating() {
			m.Sayf("Having held %s at worst, owes %s of rest.", phrase.Count(most, "failure"),
				phrase.Count(days, "day"))
		}
		rest(m, hoursPerDay*days)
	case m.HasHealer:
		m.Say("Rolled no death save, and has a healer: a short rest will do.")
		rest(m, shortRestHours)
	default:
		m.Say("Rolled no death save: a long rest will do.")
		rest(m, longRestHours)
	}
}

// Only recovery by days looks back at the fall. Under any other rule, these notes would only add states.

func (r *Rules) noteSaveRolled(c *character) { c.Own.rolledSave = r.Is(recoveryRule, "days") }

func (r *Rules) noteMostFailures(c *character) {
	if r.Is(recoveryRule, "days") {
		c.Own.mostFailures = max(c.Own.mostFailures, c.Own.failures)
	}
}

// restBlock is one block of rest that ends in a CON save.
func (r *Rules) restBlock(m *seam.Moment, c *character) (recovered bool) {
	rest(m, r.Int(recoveryEvery))
	if m.Chance(r.Of(situation.RestInterrupted).Chance()) {
		m.Say("The rest is interrupted, and the tries start again.")
		c.Own.triesFailed = 0
		return false
	}
	dc := r.Int(recoveryDC) + r.Int(recoveryDCStep)*int(c.Own.triesFailed)
	if r.conSave(m, c, "CON save to recover", dc) {
		m.Say("Recovers.")
		return true
	}
	c.Own.triesFailed++
	if int(c.Own.triesFailed) == r.Int(recoveryTries) {
		m.Say("That was the last try: a relapse.")
		c.Own.triesFailed = 0
		r.startDying(m, c)
	}
	return false
}

// Recover forgets the fall, all but the resources spent and perhaps the failures.
func (r *Rules) Recover(m *seam.Moment, c *character, p seam.Pause) {
	c.Recover(p, r.Int(situation.Potions))
	r.clearTally(c)
	c.Own = Record{failures: c.Own.failures, heroDice: c.Own.heroDice, wildShapes: c.Own.wildShapes}
	switch p {
	case seam.BetweenFalls:
		if c.Own.failures > 0 {
			removeFailures(m, c, r.Int(situation.Restoration), "Restoration")
			m.Sayf("Carries %s into the next fall.", phrase.Count(int(c.Own.failures), "failure"))
		}
	case seam.AfterFight:
		r.letGo(m, c, "fight")
	case seam.ShortRest:
		r.letGo(m, c, "short_rest")
		removeFailures(m, c, r.Int(situation.Restoration), "Restoration")
	case seam.LongRest:
		r.letGo(m, c, "long_rest")
		if !r.Is(keptUntil, "long_rest") && !r.Is(keptUntil, "never") {
			c.Own.failures = 0
		}
		r.replenish(c)
	case seam.BeforeFall:
	}
}

// letGo clears failures, if this is the time that they are kept until.
func (r *Rules) letGo(m *seam.Moment, c *character, now string) {
	if r.Is(keptUntil, now) {
		removeFailures(m, c, r.Int(keptClears), "Time")
	}
}

func removeFailures(m *seam.Moment, c *character, most int, by string) {
	removed := min(most, int(c.Own.failures))
	c.Own.failures -= int8(removed)
	if removed > 0 && m.Narrating() {
		m.Sayf("%s removes %s.", by, phrase.Count(removed, "failure"))
	}
}
