package day

import (
	"fmt"

	"deathsdoor/sim"
)

// phase is the move that comes next.
type phase uint8

const (
	falling phase = iota
	turn
	enemyTurn
	healerTurn
	medicTurn
	fallOver
	firstRest // the healer has come, and the rest itself begins
	resting
	dayOver
)

type state[S comparable] struct {
	phase phase
	fall  uint8
	round uint8 // stops rising once nothing more depends on it
	// inRelapse is set from a relapse to the end of that fall, and relapsed to the end of the day.
	inRelapse, relapsed bool
	Character[S]
}

// Model returns the day in a situation, under the rulesets that newRuleset makes.
func Model[S comparable](situation Situation, newRuleset func() Ruleset[S]) sim.Model {
	return sim.NewModel(func() sim.Game[state[S]] {
		d := &day[S]{Situation: situation, rules: newRuleset()}
		if d.rules.AlliesActFirst() {
			d.Medic.Arrives, d.Healer.Arrives = max(0, d.Medic.Arrives-1), max(0, d.Healer.Arrives-1)
		}
		d.now.Situation = &d.Situation
		return d
	})
}

type day[S comparable] struct {
	Situation
	rules Ruleset[S]
	now   Moment
}

func (d *day[S]) Start(s *state[S]) {
	*s = state[S]{}
	d.rules.Begin(&s.Character)
}

func (d *day[S]) Step(t *sim.Table, s *state[S]) {
	m, c := d.moment(t, s), &s.Character
	if t.Narrating() {
		t.SetScene(scene(t.Scene(), s))
	}
	switch s.phase {
	case falling:
		d.rules.Fall(m, c)
	case turn:
		d.rules.Turn(m, c)
	case enemyTurn:
		if m.Chance(d.hitChance(c)) {
			m.Say("An enemy hits.")
			d.rules.Blow(m, c)
		} else {
			m.Say("No blow lands.")
		}
	case healerTurn:
		if m.Chance(d.Healer.Chance) {
			d.rules.Heal(m, c)
		} else {
			m.Say("No healing comes this round.")
		}
	case medicTurn:
		d.rules.Treat(m, c)
	default:
		d.rest(m, s)
		return
	}
	d.advance(m, s)
}

func (d *day[S]) moment(t *sim.Table, s *state[S]) *Moment {
	m := &d.now
	fight := d.RoundsLeft
	if s.inRelapse {
		fight = 0
	}
	m.Table, m.Fall, m.round, m.relapse = t, int(s.fall), int(s.round), s.inRelapse
	m.FightLeft = max(0, fight-max(m.round, 1)+1)
	m.lastRound = max(fight+1, d.Medic.Arrives, d.Healer.Arrives)
	if s.phase >= fallOver {
		m.FightLeft = 0
	}
	return m
}

func (d *day[S]) hitChance(c *Character[S]) float64 {
	if c.Awake {
		return d.HitChanceAwake
	}
	return d.HitChance
}

// advance moves to the next actor who can do anything in this round, or else ends the round.
// Skipping idle turns keeps their states out of the chain.
func (d *day[S]) advance(m *Moment, s *state[S]) {
	c := &s.Character
	here := func(a Ally) bool { return a.Comes && m.round >= a.Arrives }
	if c.Down() {
		switch {
		case s.phase == turn && m.FightLeft > 0 && d.hitChance(c) > 0 && d.rules.Reaches(Enemy, c):
			s.phase = enemyTurn
			return
		case s.phase < healerTurn && here(d.Healer) && d.rules.Reaches(Healer, c):
			s.phase = healerTurn
			return
		case s.phase < medicTurn && here(d.Medic) && d.rules.Reaches(Medic, c):
			s.phase = medicTurn
			return
		}
		d.rules.EndRound(m, c)
	}
	fightGoesOn := !s.inRelapse && m.round < d.RoundsLeft
	switch {
	case c.Status == Dead:
		s.phase = dayOver
	case c.Status == Dying, c.Status == Stable && fightGoesOn:
		s.phase, s.round = turn, uint8(min(m.round+1, m.lastRound))
	default:
		s.phase, s.round = fallOver, 0
	}
}

func (d *day[S]) rest(m *Moment, s *state[S]) {
	c := &s.Character
	if s.phase == fallOver && d.Healer.Comes && c.Down() && d.rules.Reaches(Healer, c) {
		d.rules.Heal(m, c) // a healer who comes at all is there by the time of the rest
		if s.phase = firstRest; c.Status == Dead {
			s.phase = dayOver
		}
		return
	}
	more := c.Status != Dying && d.rules.Rest(m, c)
	switch {
	case c.Status == Dying:
		s.phase, s.inRelapse, s.relapsed = falling, true, true
		d.advance(d.moment(m.Table, s), s) // a new round 0
	case c.Status == Dead, !more && m.Fall+1 == d.Falls:
		s.phase = dayOver
	case more:
		s.phase = resting
	default:
		d.rules.Recover(m, c)
		s.phase, s.fall, s.inRelapse = falling, s.fall+1, false
		c.Status, c.Awake, c.Fate = Dying, false, NeverDying
	}
}

func (d *day[S]) Stop(s *state[S]) sim.Stop {
	switch s.phase {
	case turn:
		return sim.Stop{Kind: sim.Round, View: s.view()}
	case fallOver:
		return sim.Stop{Kind: sim.Pause, View: s.view()}
	case falling, resting:
		return sim.Stop{Kind: sim.Pause}
	case dayOver:
		o := Outcome{s.Status != Dead, s.relapsed, int(s.Fate), int(s.Wound), int(s.Exhaustion)}
		return sim.Stop{Kind: sim.End, Ending: o.ending()}
	default:
		return sim.Stop{}
	}
}

// view says how a character shows on the curves, which follow the first fall up to its rest.
func (s *state[S]) view() uint8 {
	switch {
	case s.fall > 0 || s.inRelapse:
		return 0
	case s.Status == Stable:
		return ViewStable
	case s.Status == Up:
		return ViewUp
	case s.Awake:
		return ViewDyingAwake
	default:
		return ViewDyingUnconscious
	}
}

func (d *day[S]) Loop(states []state[S]) string {
	var rests, relapses bool
	for _, s := range states {
		rests, relapses = rests || s.phase != turn, relapses || s.phase == fallOver
	}
	loop := "stays dying, round after round"
	if relapses {
		loop = "rests, relapses, is saved and rests again"
	} else if rests {
		loop = "rests, block after block"
	}
	return fmt.Sprintf("the day never ends: in fall %d the character %s, for ever. %s", states[0].fall+1, loop, d.rules.Stuck(rests))
}

// scene labels a move for narration. It counts rounds itself, since the state stops counting.
func scene[S comparable](before sim.Scene, s *state[S]) sim.Scene {
	now := sim.Scene{Part: int(s.fall) + 1, Round: before.Round, Actor: actors[s.phase]}
	if s.phase == falling || s.phase >= fallOver {
		now.Round = 0
	} else if s.phase == turn {
		now.Round++
	}
	return now
}

var actors = [...]string{
	falling: "fall", turn: "character", enemyTurn: "enemy", healerTurn: "healer", medicTurn: "medic",
	fallOver: "rest", firstRest: "rest", resting: "rest",
}
