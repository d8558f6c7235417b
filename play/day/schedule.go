package day

import (
	"deathsdoor/rules/seam"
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

// progress is how far the day has come. It leaves no padding, which would make a state slow to hash.
type progress struct {
	phase phase
	fall  uint8
	round uint16 // stops rising once nothing more depends on it
	// inRelapse is set from a relapse to the end of that fall, and relapsed to the end of the day.
	inRelapse, relapsed bool
}

// schedule knows who moves when, whatever the ruleset.
type schedule struct {
	Situation
	usual, relapse rounds
	now            seam.Moment
}

// rounds describes those of a fall, or of a relapse.
type rounds struct {
	fight int // the last one of the fight
	last  int // after this one, all are alike
}

func (d *schedule) roundsOf(p *progress) rounds {
	if p.inRelapse {
		return d.relapse
	}
	return d.usual
}

// moment returns what the ruleset is told of the next move.
func (d *schedule) moment(t *sim.Table, p *progress) *seam.Moment {
	m, round, rounds, atRest := &d.now, int(p.round), d.roundsOf(p), p.phase.atRest()
	m.Table, m.Fall, m.Healing.AtRest = t, int(p.fall), atRest
	m.Clock.Round, m.Clock.OrLater, m.Clock.InRelapse = round, round == rounds.last, p.inRelapse
	m.FightLeft = 0
	if !atRest {
		m.FightLeft = max(0, rounds.fight-max(round, 1)+1) // round 0 is in the fight if round 1 is
	}
	m.FightOn = m.FightLeft > 0
	return m
}

// stillToMove says who is there, and has not moved in this round. A round is the character's turn, the
// enemy's, the healer's and the medic's.
func (d *schedule) stillToMove(p *progress, awake bool) (enemy, healer, medic bool) {
	enemy = p.phase == turn && d.now.FightOn && d.hitChance(awake) > 0
	healer = d.Healer.isThere(p) && p.phase != healerTurn && p.phase != medicTurn
	medic = d.Medic.isThere(p) && p.phase != medicTurn
	return enemy, healer, medic
}

func (a *Ally) isThere(p *progress) bool { return a.Comes && int(p.round) >= a.Arrives }

func (d *schedule) hitChance(awake bool) float64 {
	if awake {
		return d.HitChanceAwake
	}
	return d.HitChance
}
