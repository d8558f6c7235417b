package campaign

import (
	"errors"

	"deathsdoor/rules/internal/seam"
	"deathsdoor/sim"
)

const (
	// mostWays is where following a move's rolls is given up, and the move is played with real dice instead.
	mostWays = 5000
	// mostOutcomes bounds a player's tables to some megabytes. Past it they are dropped, and compiled afresh.
	mostOutcomes = 100_000
)

// state is one member as the ruleset has them, with the moves from there that have come up so far.
type state struct {
	seam.Condition
	seam.Stance
	hasFallen bool // since the last long rest
	number    int  // for the referee

	after [numPassings]*state
	rows  map[move]row
}

// row is all the ways that a move can end, in the order of the rolls that first lead to them. So a draw
// means much the same under two rulesets that differ a little. It is empty if there are too many.
type row []outcome

type outcome struct {
	upTo chance // the running sum
	result
}

// result is how a move ended.
type result struct {
	to                               *state
	hp, lostTurns, deathSaves, hours int32
	acted, moreRest                  bool
}

// play makes one of the ruleset's moves for a member, and returns how it ended.
func (p *Player) play(m *member, mv move) result {
	// Every move takes one draw, whatever it rolls, which keeps cells with other rules in step.
	draw := m.luck.draw()
	var r result
	if outcomes := p.rowOf(m, mv); len(outcomes) > 0 {
		i := 0
		for !outcomes[i].upTo.covers(draw) {
			i++
		}
		r = outcomes[i].result
	} else {
		r = p.playByHand(m, mv, draw)
	}
	p.counts.DeathSaves += int64(r.deathSaves)
	if r.to.Status == seam.Up && (mv.kind == fall || m.Status != seam.Up) {
		m.hp, m.lostTurns = min(max(1, int(r.hp)), m.sheet.MaxHP), int(r.lostTurns)
	}
	if p.story != nil {
		p.tellMove(m, mv, r.to)
	}
	p.become(m, r.to)
	return r
}

// pass makes a move that rolls no dice.
func (p *Player) pass(m *member, kind moveKind) {
	if m.after[kind] != m.state || p.story != nil {
		p.passAndChange(m, kind)
	}
}

func (p *Player) passAndChange(m *member, kind moveKind) {
	mv := move{kind: kind, fightOn: kind == endRound}
	if m.after[kind] == nil || p.story != nil {
		m.after[kind] = p.playByHand(m, mv, 0).to
	}
	if p.story != nil {
		p.tellMove(m, mv, m.after[kind])
	}
	p.become(m, m.after[kind])
}

func (p *Player) rowOf(m *member, mv move) row {
	if p.story != nil {
		return nil
	}
	outcomes, known := m.rows[mv]
	if known || p.err != nil {
		return outcomes
	}
	outcomes, err := p.compile(m, mv)
	if _, tooBig := errors.AsType[*sim.TooBigError](err); err != nil && !tooBig {
		p.err = err
		return nil
	}
	if m.rows == nil {
		m.rows = map[move]row{}
	}
	m.rows[mv] = outcomes
	p.outcomes += len(outcomes) + 1
	return outcomes
}

// compile follows every way through a move, and merges those that end alike.
func (p *Player) compile(m *member, mv move) (row, error) {
	var last result
	var outcomes row
	var chances []float64
	place := map[result]int{}
	run := func(t *sim.Table) { last = p.apply(t, m, mv) }
	err := p.mover.Follow(p.ctx, mostWays, run, func(counts [sim.Counters]int32, chance float64) {
		r := last.with(counts)
		if _, seen := place[r]; !seen {
			place[r] = len(outcomes)
			outcomes, chances = append(outcomes, outcome{result: r}), append(chances, 0)
		}
		chances[place[r]] += chance
	})
	if err != nil {
		return nil, err
	}
	for i, upTo := range runningChances(chances) {
		outcomes[i].upTo = upTo
	}
	return outcomes, nil
}

// playByHand makes a move with real dice. After an error it kills the member, so that the fight soon ends.
func (p *Player) playByHand(m *member, mv move, seed uint64) result {
	if p.err != nil {
		return result{to: slain}
	}
	var r result
	narrated := p.story != nil && p.story.narrating
	counts, events, err := p.mover.Play(seed, narrated, func(t *sim.Table) { r = p.apply(t, m, mv) })
	if err != nil {
		p.err = err
		return result{to: slain}
	}
	if narrated {
		p.tellEvents(m, events)
	}
	p.outcomes++
	return r.with(counts)
}

func (p *Player) apply(t *sim.Table, m *member, mv move) result {
	moment := p.campaign.moment(t, m.sheet, mv)
	to, more := m.referee.apply(&moment, m.state, mv.kind)
	return result{to: to, hp: int32(moment.HP), lostTurns: int32(moment.LostTurns), acted: moment.Acted, moreRest: more}
}

func (r result) with(counts [sim.Counters]int32) result {
	r.deathSaves, r.hours = counts[seam.DeathSaves], counts[seam.Hours]
	return r
}

// forgetTables frees the tables. No result changes, since a row depends on its state and its move alone.
func (p *Player) forgetTables() {
	for i := range p.party {
		m := &p.party[i]
		m.state = m.referee.forget(m.state)
		m.freshState = m.referee.fresh()
	}
	p.outcomes = 0
}
