// Package day runs one character's day: the falls, the rounds, and who arrives and strikes when.
// What each of those moments does is for a [seam.Ruleset] to say.
package day

import (
	"fmt"

	"deathsdoor/rules/internal/seam"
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

func (p phase) atRest() bool { return p == fallOver || p == firstRest || p == resting }

// state has no padding, which would make it slow to hash.
type state[S comparable] struct {
	phase phase
	fall  uint8
	round uint16 // stops rising once nothing more depends on it
	// inRelapse is set from a relapse to the end of that fall, and relapsed to the end of the day.
	inRelapse, relapsed bool
	seam.Character[S]
}

// Model returns the day in a situation, under the rulesets that newRuleset makes.
func Model[S comparable](situation Situation, newRuleset func() seam.Ruleset[S]) sim.Model {
	return sim.NewModel(func() sim.Game[state[S]] {
		d := &day[S]{Situation: situation, rules: newRuleset()}
		if d.rules.AlliesActFirst() {
			d.Medic.Arrives, d.Healer.Arrives = max(0, d.Medic.Arrives-1), max(0, d.Healer.Arrives-1)
		}
		d.now = seam.Moment{
			MaxHP: d.MaxHP, Overkill: d.Overkill, Hit: d.Hit, MedicBonus: d.MedicBonus, HasHealer: d.Healer.Comes,
			Healing: seam.Healing{Amount: d.HealerAmount},
		}
		return d
	})
}

type day[S comparable] struct {
	Situation
	rules seam.Ruleset[S]
	now   seam.Moment
}

func (d *day[S]) Start(s *state[S]) {
	*s = state[S]{}
	s.Potions, s.Exhaustion = uint8(d.Potions), uint8(d.Exhaustion)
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
		if m.Acted {
			d.rules.AfterActing(m, c)
		}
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

func (d *day[S]) moment(t *sim.Table, s *state[S]) *seam.Moment {
	round, fight := int(s.round), d.fightRounds(s)
	m := &d.now
	m.Table, m.Fall, m.Acted = t, int(s.fall), false
	m.Clock = seam.Clock{Round: round, OrLater: round == d.lastRound(s), InRelapse: s.inRelapse}
	m.FightLeft = max(0, fight-max(round, 1)+1) // round 0 is in the fight if round 1 is
	m.Healing.AtRest = s.phase.atRest()
	if s.phase.atRest() {
		m.FightLeft = 0
	}
	return m
}

func (d *day[S]) fightRounds(s *state[S]) int {
	if s.inRelapse {
		return 0
	}
	return d.RoundsLeft
}

// lastRound is the round after which all rounds are alike.
func (d *day[S]) lastRound(s *state[S]) int {
	return max(d.fightRounds(s)+1, d.Medic.Arrives, d.Healer.Arrives)
}

func (d *day[S]) hitChance(c *seam.Character[S]) float64 {
	if c.Awake {
		return d.HitChanceAwake
	}
	return d.HitChance
}

// advance moves to the next actor in this round, or else ends the round.
func (d *day[S]) advance(m *seam.Moment, s *state[S]) {
	if s.Down() {
		next, found := d.nextActor(m, s)
		if found {
			s.phase = next
			return
		}
		d.rules.EndRound(m, &s.Character)
	}
	round := int(s.round)
	switch {
	case s.Status == seam.Dead:
		s.phase = dayOver
	case s.Status == seam.Dying, s.Status == seam.Stable && round < d.fightRounds(s):
		s.phase, s.round = turn, uint16(min(round+1, d.lastRound(s)))
	default:
		s.phase, s.round = fallOver, 0
	}
}

// nextActor finds who is still to move in this round and can do anything. A round is the character's
// turn, the enemy's, the healer's and the medic's. Skipping idle turns keeps their states out of the chain.
func (d *day[S]) nextActor(m *seam.Moment, s *state[S]) (next phase, found bool) {
	here := func(a Ally) bool { return a.Comes && int(s.round) >= a.Arrives }
	enemy := s.phase == turn && m.FightLeft > 0 && d.hitChance(&s.Character) > 0
	healer := s.phase != healerTurn && s.phase != medicTurn && here(d.Healer)
	medic := s.phase != medicTurn && here(d.Medic)
	if !enemy && !healer && !medic {
		return 0, false
	}
	stance := d.rules.Stance(&s.Character)
	switch {
	case stance.LastStand:
		return 0, false
	case enemy:
		return enemyTurn, true
	case stance.WildShape, stance.AlliesWait && m.FightLeft > 0:
		return 0, false
	case healer && stance.Healable:
		return healerTurn, true
	default:
		return medicTurn, medic && s.Status == seam.Dying
	}
}

func (d *day[S]) rest(m *seam.Moment, s *state[S]) {
	c := &s.Character
	if s.phase == fallOver && !s.inRelapse {
		d.rules.BeginRest(m, c)
	}
	// A healer who comes at all is there by the time of the rest.
	healed := s.phase == fallOver && d.Healer.Comes && c.Down() && d.rules.Stance(c).HealableAtRest
	more := false
	if healed {
		d.rules.Heal(m, c)
	} else if c.Status == seam.Stable || c.Status == seam.Up {
		more = d.rules.Rest(m, c)
	}
	switch {
	case c.Status == seam.Dead:
		s.phase = dayOver
	case healed:
		s.phase = firstRest
	case c.Status == seam.Dying:
		s.phase, s.inRelapse, s.relapsed = falling, true, true
		d.advance(d.moment(m.Table, s), s) // a new round 0
	case more:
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
