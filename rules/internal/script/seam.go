package script

import (
	"deathsdoor/rules/internal/day"
	"deathsdoor/sim"
)

// The methods here make a runner a day.Ruleset.

func (r *runner) AlliesActFirst() bool {
	v := r.globals["allies_act_first"]
	return v != nil && bool(v.Truth())
}

func (r *runner) Begin(c *character) {
	for i, counter := range r.counters {
		c.Own[i] = int16(counter.start)
	}
}

func (*runner) Reaches(a day.Actor, c *character) bool {
	return a != day.Medic || c.Status == day.Dying
}

func (r *runner) Fall(m *day.Moment, c *character)  { r.play(onFall, m, c) }
func (r *runner) Blow(m *day.Moment, c *character)  { r.play(onBlow, m, c) }
func (r *runner) Heal(m *day.Moment, c *character)  { r.play(onHealing, m, c) }
func (r *runner) Treat(m *day.Moment, c *character) { r.play(onTreatment, m, c) }
func (*runner) EndRound(*day.Moment, *character)    {}

func (r *runner) Turn(m *day.Moment, c *character) {
	if c.Status == day.Stable {
		r.play(onStableTurn, m, c)
	} else {
		r.play(onTurn, m, c)
	}
}

func (r *runner) Rest(m *day.Moment, c *character) (more bool) { return r.play(onRest, m, c) }

func (r *runner) Recover(_ *day.Moment, c *character) {
	for i, counter := range r.counters {
		if !counter.keep {
			c.Own[i] = int16(counter.start)
		}
	}
}

func (r *runner) Stuck(resting bool) string {
	if resting {
		return "In " + r.script.path + ", on_rest needs a way to finish without keep_resting() or start_dying()."
	}
	return "In " + r.script.path + ", on_turn needs a way to reach die(), stabilize() or get_up()."
}

const defaultMedicDC = 10

// byDefault makes a move that the script says nothing about.
func (r *runner) byDefault(mv *move) {
	switch mv.hook {
	case onBlow:
		r.startDying()
	case onTreatment:
		check := sim.Check{Name: "Medicine check", Bonus: r.value("medic.bonus").Int(), Goal: sim.DC(defaultMedicDC)}
		if mv.rollCheck(check).Truth() {
			r.stabilize(day.Stabilized)
		}
	case onHealing:
		r.getUp(day.Healed)
	case onRest:
		mv.Say("The ruleset has no rule for rest.")
	default:
	}
}
