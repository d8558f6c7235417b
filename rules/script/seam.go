package script

import (
	"deathsdoor/rules/seam"
	"deathsdoor/rules/situation"
	"deathsdoor/sim"
)

// The methods here make a runner a seam.Ruleset.

func (r *runner) AlliesActFirst() bool {
	v := r.globals[alliesActFirst]
	return v != nil && bool(v.Truth())
}

func (r *runner) CountsFalls() bool { return r.script.readsFall }

func (r *runner) Begin(c *character) {
	c.Potions = uint8(r.potions)
	c.Exhaustion = uint8(r.value(situation.Exhaustion.Name).Int())
	for i, counter := range r.counters {
		c.Own[i] = int16(counter.start)
	}
}

func (r *runner) Stance(c *character) seam.Stance {
	if !c.Down() {
		return seam.Stance{HighestSpell: seam.AnySpell}
	}
	s := r.down
	s.LastStand, s.Treatable = r.owesDeath(c), c.Status == seam.Dying
	s.Unconscious, s.Prone = !c.Awake, s.Prone || !c.Awake
	return s
}

// owesDeath reports whether the character is taking a last turn. When a script acts and dies in one turn,
// the action must happen first. So until then the character is dying, with a fate of the dead.
func (r *runner) owesDeath(c *character) bool {
	return c.Status == seam.Dying && !r.Fates[c.Fate].Alive
}

func (r *runner) AfterActing(m *seam.Moment, c *character) {
	if r.owesDeath(c) {
		c.Status = seam.Dead
		m.Say("Dies.")
	}
}

func (r *runner) Fall(m *seam.Moment, c *character)     { r.play(onFall, m, c) }
func (r *runner) Blow(m *seam.Moment, c *character)     { r.play(onBlow, m, c) }
func (r *runner) Treat(m *seam.Moment, c *character)    { r.play(onTreatment, m, c) }
func (*runner) EndRound(*seam.Moment, *character)       {}
func (r *runner) EndFight(m *seam.Moment, c *character) { r.AfterActing(m, c) }
func (*runner) BeginRest(*seam.Moment, *character)      {}

func (r *runner) Heal(m *seam.Moment, c *character) {
	if !m.Healing.Potion {
		m.Say("Healing magic arrives.")
	}
	r.play(onHealing, m, c)
}

func (r *runner) Turn(m *seam.Moment, c *character) {
	if c.Status == seam.Stable {
		r.play(onStableTurn, m, c)
	} else {
		r.play(onTurn, m, c)
	}
}

func (r *runner) Rest(m *seam.Moment, c *character) (more bool) { return r.play(onRest, m, c) }

func (r *runner) Recover(_ *seam.Moment, c *character, p seam.Pause) {
	c.Recover(p, r.potions)
	for i, counter := range r.counters {
		if counter.keep.endsAt(p) {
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
		check := sim.Check{
			Name: "Medicine check", Bonus: r.now.medicBonus, Edge: r.now.MedicEdge, Goal: sim.DC(defaultMedicDC),
		}
		if mv.rollCheck(check).Truth() {
			r.stabilize(seam.Stabilized)
		}
	case onStableTurn:
		if !mv.Awake {
			mv.Say("Lies unconscious, but stable.")
		}
	case onHealing:
		r.getUp(seam.Healed, 0)
	case onRest:
		if r.script.ModelsRecovery {
			mv.Say("The ruleset has no rule for rest.")
		}
	default:
	}
}
