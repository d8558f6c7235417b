package mechanics

import (
	"deathsdoor/internal/keys"
	"deathsdoor/rules/explain"
	"deathsdoor/rules/seam"
	"deathsdoor/rules/situation"
	"deathsdoor/sim"
)

var (
	medicRule = keys.Declare(&keys.Key{
		Name: "rules.medic.rule", Label: "what the medic does",
		Kind: keys.Word, Words: []string{"stabilize", "marks"}, Default: "stabilize",
		Help: "A successful check stabilizes, or under marks removes a failure or adds a success.",
		Also: []string{"first aid", "medicine", "stabilize"},
	})
	medicDC = keys.Declare(&keys.Key{
		Name: "rules.medic.dc", Label: "Medicine DC", Min: -100, Max: 100, Default: "10",
		Help: "The DC of the medic's check.",
		Also: []string{"first aid", "healer's kit"},
	})
	medicDCPerFailure = keys.Declare(&keys.Key{
		Name: "rules.medic.dc_per_failure", Label: "Medicine DC per failure",
		Min: -100, Max: 100, Signed: true, Default: "0",
		Help: "Added to that DC for each failure held.",
	})
)

var (
	medicAims = explain.Needs(explain.Is(medicRule, "marks"),
		"the medic has no aim to choose").Since("rules.medic.rule is not marks")
	anyAlly = explain.Needs(explain.Either(situation.AMedic.Holds, situation.AHealer.Holds),
		"there is no medic and no healer").TryAs(situation.AHealer)
	openTally = explain.Needs(explain.Is(savesSecret, "false"),
		"allies cannot see the tally").Since("rules.death_save.secret is true")
)

var allies = mechanic{
	keys: []*keys.Key{medicRule, medicDC, medicDCPerFailure},
	needs: needs{
		medicRule:          {situation.AMedic},
		medicDC:            {situation.AMedic},
		medicDCPerFailure:  {situation.AMedic},
		situation.WaitFor:  {openTally, anyAlly, situation.AFight},
		situation.RepairAt: {situation.AMedic, medicAims},
	},
	words: func(w *explain.Wording) {
		w.Say(explain.OnHelp, medicDC, "While you are dying, an ally may use an action to roll Medicine against DC ",
			w.Of(medicDC),
			w.Unless(medicDCPerFailure, "0", ", "+w.Plus(medicDCPerFailure)+" for each failure that you hold"), ". ",
			w.By(medicRule, map[string]string{
				"stabilize": "If they pass, you are stable.",
				"marks": "If they pass, they remove a failure or add a success, as they chose before rolling. " +
					"A natural 20 counts double, and a natural 1 does the opposite.",
			}))
	},
	readings: []explain.Reading{{
		Question: "Does the medic's natural 20 succeed whatever the DC?",
		Answer:   "Yes.",
		Applies:  medicAims.Holds,
	}},
}

// What a medic can try under the marks rule.
const (
	restore = "restore"
	repair  = "repair"
	wait    = "wait"
)

// Treat is the medic's turn with a dying character.
func (r *Rules) Treat(m *seam.Moment, c *character) {
	dc := r.Int(medicDC) + r.Int(medicDCPerFailure)*int(c.Own.failures)
	check := sim.Check{
		Name: "Medicine check", Goal: sim.DC(dc), Edge: m.MedicEdge,
		Bonus: m.MedicBonus.Int() - m.MedicPenalty, Extra: m.MedicBonus.Rolled(),
	}
	if r.Is(medicRule, "stabilize") {
		if passes(m, check, dc) {
			r.stabilize(m, c, seam.Stabilized)
		}
		return
	}

	aim := r.aim(m, c)
	switch aim {
	case wait:
		m.Say("The medic waits.")
		return
	case repair:
		m.Say("The medic tries to repair: to remove a failure.")
	default:
		m.Say("The medic tries to restore: to add a success.")
	}
	effect := 1
	switch m.Check(check, func(face, total int) int { return grade(face, total, dc, 20) }) {
	case natural20:
		m.Say("A natural 20 counts double.")
		effect = 2
	case natural1:
		m.Say("A natural 1 does the opposite.")
		effect = -1
	case miss:
		return
	}
	if aim == repair {
		r.mark(m, c, 0, -effect, seam.MedicError)
	} else {
		r.mark(m, c, effect, 0, seam.MedicError)
	}
}

func (r *Rules) aim(m *seam.Moment, c *character) string {
	best := r.Is(situation.RepairAt, "best")
	switch {
	case best && c.Own.failures == 0:
		return ask(m, c, "The medic's aim", []string{restore, wait})
	case best:
		return ask(m, c, "The medic's aim", []string{restore, repair, wait})
	case r.medicWaits(c):
		return wait
	case int(c.Own.failures) >= r.Int(situation.RepairAt):
		return repair
	default:
		return restore
	}
}

func (r *Rules) medicWaits(c *character) bool {
	return r.atSuccessLimit(c) && !r.atFailureLimit(c) && r.Is(medicRule, "marks")
}

func (r *Rules) alliesWait(c *character) bool {
	return c.Status == seam.Dying && int(c.Own.failures) < r.Int(situation.WaitFor) && !r.On(savesSecret)
}
