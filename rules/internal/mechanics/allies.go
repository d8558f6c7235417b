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
	medicRule = keys.Declare(&keys.Key{
		Name: "rules.medic.rule", Label: "what the medic does",
		Kind: keys.Word, Words: []string{"stabilize", "marks"}, Default: "stabilize",
		Help: "A successful check stabilizes, or under marks removes a failure or adds a success.",
	})
	medicDC = keys.Declare(&keys.Key{
		Name: "rules.medic.dc", Label: "Medicine DC", Min: -100, Max: 100, Default: "10",
		Help: "The DC of the medic's check.",
	})
	medicDCPerFailure = keys.Declare(&keys.Key{
		Name: "rules.medic.dc_per_failure", Label: "Medicine DC per failure",
		Min: -100, Max: 100, Signed: true, Default: "0",
		Help: "Added to that DC for each failure held.",
	})
)

var medicAims = explain.Needs(explain.Is(medicRule, "marks"),
	"the medic has no aim to choose (rules.medic.rule is not marks)")

var allies = mechanic{
	keys: []*keys.Key{medicRule, medicDC, medicDCPerFailure},
	needs: needs{
		medicRule:          {day.AMedic},
		medicDC:            {day.AMedic},
		medicDCPerFailure:  {day.AMedic},
		situation.RepairAt: {day.AMedic, medicAims},
	},
	words: func(w explain.Wording) string {
		return "The medic rolls Medicine against DC " + w.Of(medicDC) +
			w.Unless(medicDCPerFailure, "0", ", plus %s for each failure") + ". " +
			w.By(medicRule, map[string]string{
				"stabilize": "A success stabilizes.",
				"marks": "A success removes a failure or adds a success. " +
					"A natural 20 counts double, and a natural 1 does the opposite.",
			})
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
	check := sim.Check{Name: "Medicine check", Bonus: m.MedicBonus.Int(), Extra: m.MedicBonus.Rolled(), Goal: sim.DC(dc)}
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
	switch m.Check(check, grade(dc, 20)) {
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
