package campaign

import (
	"errors"

	"deathsdoor/rules/seam"
	"deathsdoor/sim"
	"deathsdoor/sim/chain"
)

const (
	// A move is played with real dice, and not from a table, if its rolls can go more ways than mostWays, or if
	// its input is above mostInput.
	mostWays  = 5000
	mostInput = 2000
	// mostTableBytes bounds a player's tables. Past it they are dropped, and compiled afresh as they come up.
	mostTableBytes = 8 << 20
	// Roughly what a state takes with its referee's record of it, an outcome, and a place in a state's rows.
	stateBytes, outcomeBytes, rowBytes = 600, 80, 8
)

// moveTables holds the ruleset's moves as compiled so far.
//
// A row is all the ways that a move can end, in the order of the rolls that first lead to them. So a draw means
// much the same under two rulesets that differ a little.
type moveTables struct {
	outcomes []outcome      // of all rows, end to end, after one that is not used
	sure     map[result]row // the rows of one outcome, which many moves share
	bytes    int
}

// row is the place in outcomes where a row begins, or one of these.
type row int32

const (
	notCompiled row = 0
	tooBig      row = -1
)

type outcome struct {
	upTo chance // the sum of the row's chances so far; the last is certain
	result
}

// result is how a move ended.
type result struct {
	to                               *state
	hp, lostTurns, deathSaves, hours int32
	acted, moreRest                  bool
}

// play makes one of the ruleset's moves for a member, and returns how it ended.
func (p *Player) play(m *member, mv move) *result {
	// Every move takes one draw, whatever it rolls, which keeps cells with other rules in step.
	draw := m.luck.draw()
	i := notCompiled
	if rows, variant := m.rows[mv.kind-fall], mv.variant(); variant < len(rows) {
		i = rows[variant]
	}
	if i == notCompiled {
		i = p.compileRow(m, mv)
	}
	var r *result
	if i == tooBig {
		r = p.playByHand(m, mv, draw)
	} else {
		for !p.outcomes[i].upTo.covers(draw) {
			i++
		}
		r = &p.outcomes[i].result
	}
	p.counts.DeathSaves += int64(r.deathSaves)
	if r.to.Status == seam.Up && (mv.kind == fall || m.Status != seam.Up) {
		m.hp, m.lostTurns = min(max(1, int(r.hp)), m.sheet.MaxHP), int(r.lostTurns)
		p.owing.put(m, m.lostTurns > 0)
	}
	if p.story != nil {
		p.tellMove(m, mv, r.to)
	}
	if r.to != m.state {
		p.become(m, r.to)
	}
	return r
}

// passAll makes a move that rolls no dice, for each of a set.
func (p *Player) passAll(set members, kind moveKind) {
	for m := range p.each(set &^ members(p.unmoved>>(8*kind))) {
		p.pass(m, kind)
	}
}

func (p *Player) pass(m *member, kind moveKind) {
	to := m.after[kind]
	if to == nil || p.story != nil {
		to = p.passByHand(m, kind)
	}
	if to != m.state {
		p.become(m, to)
	} else if p.story == nil {
		to.unmoved |= 1 << (8 * kind)
		p.unmoved |= uint64(m.alone) << (8 * kind)
	}
}

func (p *Player) passByHand(m *member, kind moveKind) *state {
	mv := move{kind: kind}
	if kind == endRound {
		mv.when = inFight
	}
	to := p.playByHand(m, mv, 0).to
	if p.story != nil {
		p.tellMove(m, mv, to)
	}
	if p.err == nil {
		m.after[kind] = to
	}
	return to
}

// compileRow compiles a move that has come up for the first time.
func (p *Player) compileRow(m *member, mv move) row {
	if p.story != nil || p.err != nil || mv.input > mostInput {
		return tooBig
	}
	first := tooBig
	results, chances, err := p.follow(m, mv)
	if err == nil {
		first = p.addRow(results, chances)
	} else if _, big := errors.AsType[*chain.TooBigError](err); !big {
		p.err = err
		return tooBig
	}
	rows := &m.rows[mv.kind-fall]
	missing := max(0, mv.variant()+1-len(*rows))
	*rows = append(*rows, make([]row, missing)...)
	(*rows)[mv.variant()] = first
	p.bytes += missing * rowBytes
	return first
}

// follow goes every way through a move, and merges those that end alike.
func (p *Player) follow(m *member, mv move) (results []result, chances []float64, err error) {
	var last result
	place := map[result]int{}
	run := func(t *sim.Table) { last = p.apply(t, m, mv) }
	err = p.mover.Follow(p.ctx, mostWays, run, func(counts [chain.Counters]int32, chance float64) {
		last.count(counts)
		if _, seen := place[last]; !seen {
			place[last] = len(results)
			results, chances = append(results, last), append(chances, 0)
		}
		chances[place[last]] += chance
	})
	return results, chances, err
}

func (t *moveTables) addRow(results []result, chances []float64) row {
	first := row(len(t.outcomes))
	if len(results) == 1 {
		if shared, ok := t.sure[results[0]]; ok {
			return shared
		}
		t.sure[results[0]] = first
	}
	sum := 0.0
	for i, r := range results {
		sum += chances[i]
		t.outcomes = append(t.outcomes, outcome{chanceOf(min(sum, 1)), r})
	}
	t.outcomes[len(t.outcomes)-1].upTo = certain
	t.bytes += len(results) * outcomeBytes
	return first
}

// playByHand makes a move with real dice. After an error it kills the member, so that the fight soon ends.
func (p *Player) playByHand(m *member, mv move, seed uint64) *result {
	r := &result{to: deadState}
	if p.err != nil {
		return r
	}
	narrated := p.story != nil && p.story.narrating
	counts, events, err := p.mover.Play(seed, narrated, func(t *sim.Table) { *r = p.apply(t, m, mv) })
	if err != nil {
		p.err, r.to = err, deadState
	} else if narrated {
		p.tellEvents(m, events)
	}
	r.count(counts)
	return r
}

func (p *Player) apply(t *sim.Table, m *member, mv move) result {
	moment := p.setup.moment(t, m.sheet, mv)
	before := m.referee.size()
	to, more := m.referee.apply(&moment, m.state, mv.kind)
	p.bytes += (m.referee.size() - before) * stateBytes
	left := moment.TakeResult()
	return result{
		to: to, hp: int32(left.HP), lostTurns: int32(left.LostTurns), acted: left.Acted, moreRest: more,
	}
}

func (r *result) count(counts [chain.Counters]int32) {
	r.deathSaves, r.hours = counts[seam.DeathSaves], counts[seam.Hours]
}

func newMoveTables() moveTables {
	return moveTables{outcomes: make([]outcome, 1), sure: map[result]row{}}
}

// forgetTables frees the tables. No result changes, since a row depends on its state and its move alone.
func (p *Player) forgetTables() {
	p.moveTables = newMoveTables()
	for i := range p.party {
		m := &p.party[i]
		m.state = m.referee.forget(m.state)
		m.freshState = m.referee.fresh()
	}
}
