package rules

import (
	"deathsdoor/rules/internal/day"
	"deathsdoor/sim"
)

// Heal is healing magic.
func (r *mechanics) Heal(m *day.Moment, c *character) {
	m.Say("Healing magic arrives.")
	r.getUp(m, c, day.Healed)
}

// Treat is the medic's turn with a dying character.
func (r *mechanics) Treat(m *day.Moment, c *character) {
	dc := r.medic.dc + r.medic.dcPerFailure*int(c.Own.failures)
	check := sim.Check{Name: "Medicine check", Bonus: r.medic.bonus, Goal: sim.DC(dc)}
	if !r.medic.marks {
		if m.Check(check, func(_, total int) int { return yes(total >= dc) }) == 1 {
			r.stabilize(m, c, day.Stabilized)
		}
		return
	}

	aim := r.aim(m, c)
	m.Say(aimsInWords[aim])
	if aim == "wait" {
		return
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
	if aim == "repair" {
		r.mark(m, c, 0, -effect, day.MedicError)
	} else {
		r.mark(m, c, effect, 0, day.MedicError)
	}
}

var (
	aims          = []string{"restore", "repair", "wait"}
	aimsUnwounded = []string{"restore", "wait"}
	aimsInWords   = map[string]string{
		"restore": "The medic tries to restore: to add a success.",
		"repair":  "The medic tries to repair: to remove a failure.",
		"wait":    "The medic waits.",
	}
)

func (r *mechanics) aim(m *day.Moment, c *character) string {
	switch plan := r.medic.repairAt; {
	case plan.best:
		options := aims
		if c.Own.failures == 0 {
			options = aimsUnwounded
		}
		return options[r.ask(m, c, "The medic's aim", options)]
	case r.atSuccessLimit(c) && !r.atFailureLimit(c):
		return "wait"
	case int(c.Own.failures) >= plan.at:
		return "repair"
	default:
		return "restore"
	}
}
