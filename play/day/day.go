// Package day runs one character's day: the falls, the rounds, and who arrives and strikes when.
// What each of those moments does is for a [seam.Ruleset] to say.
package day

import (
	"fmt"

	"deathsdoor/rules"
	"deathsdoor/rules/seam"
	"deathsdoor/sim"
)

type state[S comparable] struct {
	progress
	seam.Character[S]
}

// Model returns the day in a situation, under a cell's rules.
func Model(situation Situation, c rules.Cell) sim.Model {
	if c.Ruleset.Scripted() {
		return ModelOf(situation, c.Scripted)
	}
	return ModelOf(situation, c.Keyed)
}

// ModelOf is [Model] for the rulesets that newRuleset makes.
func ModelOf[S comparable](situation Situation, newRuleset func() seam.Ruleset[S]) sim.Model {
	return sim.NewModel(func() sim.Game[state[S]] {
		d := &day[S]{schedule: schedule{Situation: situation}, rules: newRuleset()}
		if d.rules.AlliesActFirst() {
			d.Medic.Arrives, d.Healer.Arrives = max(0, d.Medic.Arrives-1), max(0, d.Healer.Arrives-1)
		}
		lastAlly := max(d.Medic.Arrives, d.Healer.Arrives)
		d.usual = rounds{fight: d.RoundsLeft, last: max(d.RoundsLeft+1, lastAlly)}
		d.relapse = rounds{last: max(1, lastAlly)}
		d.now = seam.Moment{
			Circumstances: seam.Circumstances{MaxHP: d.MaxHP},
			Overkill:      d.Overkill, Hit: d.Hit, MedicBonus: d.MedicBonus, HasHealer: d.Healer.Comes,
			Healing: seam.Healing{Amount: d.HealerAmount},
		}
		d.fresh = seam.Fresh(d.rules)
		d.fresh.Drop()
		return d
	})
}

type day[S comparable] struct {
	schedule
	rules seam.Ruleset[S]
	fresh seam.Character[S] // about to fall for the first time
}

func (d *day[S]) Start(s *state[S]) { *s = state[S]{Character: d.fresh} }

func (d *day[S]) Step(t *sim.Table, s *state[S]) {
	m, c := d.moment(t, &s.progress), &s.Character
	if t.Narrating() {
		t.SetScene(scene(t.Scene(), s))
	}
	switch s.phase {
	case falling:
		d.rules.Fall(m, c)
	case turn:
		d.rules.Turn(m, c)
		if m.TakeResult().Acted {
			d.rules.AfterActing(m, c)
		}
	case enemyTurn:
		if m.Chance(d.hitChance(c.Awake)) {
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

// advance moves to the next actor in this round who can do anything, or else ends the round.
// Skipping idle turns keeps their states out of the chain.
func (d *day[S]) advance(m *seam.Moment, s *state[S]) {
	c := &s.Character
	if c.Down() {
		enemy, healer, medic := d.stillToMove(&s.progress, c.Awake)
		if enemy || healer || medic {
			stance := d.rules.Stance(c)
			switch {
			case stance.LastStand:
			case enemy:
				s.phase = enemyTurn
				return
			case healer && stance.CanBeHealed(m.FightOn):
				s.phase = healerTurn
				return
			case medic && stance.CanBeTreated(m.FightOn):
				s.phase = medicTurn
				return
			}
		}
		d.rules.EndRound(m, c)
	}
	round, rounds := int(s.round), d.roundsOf(&s.progress)
	switch {
	case c.Status == seam.Dead:
		s.phase = dayOver
	case c.Status == seam.Dying, c.Status == seam.Stable && round < rounds.fight:
		s.phase, s.round = turn, uint16(min(round+1, rounds.last))
	default:
		s.phase, s.round = fallOver, 0
	}
}

// rest plays one step of a rest, and moves to what follows it.
func (d *day[S]) rest(m *seam.Moment, s *state[S]) {
	c, step := &s.Character, seam.RestBlock
	if s.phase == fallOver {
		if !s.inRelapse {
			d.rules.BeginRest(m, c)
		}
		// A healer who comes at all is there by the time of the rest.
		step = c.NextInRest(seam.RestBegins, d.Healer.Comes && c.Down() && d.rules.Stance(c).HealableAtRest, false)
	}
	more := false
	switch step {
	case seam.RestBlock:
		more = d.rules.Rest(m, c)
	case seam.RestHeal:
		d.rules.Heal(m, c)
	default:
	}
	switch next := c.NextInRest(step, false, more); {
	case c.Status == seam.Dead:
		s.phase = dayOver
	case next == seam.RestRelapse:
		s.phase, s.inRelapse, s.relapsed = falling, true, true
		d.advance(d.moment(m.Table, &s.progress), s) // a new round 0
	case next == seam.RestBlock && step == seam.RestHeal:
		s.phase = firstRest
	case next == seam.RestBlock:
		s.phase = resting
	case m.Fall+1 == d.Falls:
		s.phase = dayOver
	default:
		d.rules.Recover(m, c, seam.BetweenFalls)
		s.phase, s.fall, s.inRelapse = falling, s.fall+1, false
		c.Drop()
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
	return fmt.Sprintf("the day never ends: in fall %d the character %s, for ever. %s",
		states[0].fall+1, loop, d.rules.Stuck(rests))
}

// scene labels a move for narration. It counts rounds itself, since the state stops counting.
func scene[S comparable](before sim.Scene, s *state[S]) sim.Scene {
	now := sim.Scene{Part: int(s.fall) + 1, Round: before.Round, Actor: actors[s.phase]}
	if s.phase == falling || s.phase.atRest() {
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
