// Package sample draws sequences from a chain, each on its own, and tallies them in integers.
//
// One draw picks a sequence's opening path from a tree of the likeliest ones. Most paths reach an
// ending, so their tallies follow from how often each was drawn. A sequence whose path does not goes
// on as a walker, with one draw for each further transition.
package sample

import (
	"sync"

	"deathsdoor/sim/chain"
)

// Tables is a chain laid out for drawing. It is safe for concurrent use.
type Tables struct {
	steps   []step   // one for each link of the chain
	columns []column // each node's alias table, in the place of its links
	endings []chain.Ending

	paths   []path
	opening []column // picks among the paths' leaves
	leaves  []int32  // the finished paths, then the others round by round

	// Scratch space for growing the paths.
	aliaser              aliaser
	chances, leafChances []float64
	unfinished           []int32
}

// A tree of paths is a megabyte and lives for milliseconds, so making each anew would keep the
// garbage collector busy on a core that a worker needs.
var spareTables = sync.Pool{New: func() any { return new(Tables) }}

// Release lets later tables reuse the memory of these, which must not be used again.
func (t *Tables) Release() {
	t.steps, t.columns = nil, nil
	spareTables.Put(t)
}

// place is a node's alias table. For an ending, width is 0 and first is the ending's number.
type place struct{ first, width uint32 }

// step is a transition, with all that a walker needs to know of its target.
type step struct {
	to     place
	seen   uint64 // 1 in the byte of its slot
	counts chain.Counts
	slot   uint8
	goesOn uint8 // 0 at an ending, else 1
}

// walker is a sequence under way.
type walker struct {
	at     place
	counts [chain.Counters]int64
}

// New lays out a chain for a run of that many sequences.
func New(c *chain.Chain, runs int64) *Tables {
	t := spareTables.Get().(*Tables)
	t.steps, t.columns, t.endings = make([]step, len(c.Links)), make([]column, len(c.Links)), nil
	places := make([]place, len(c.Nodes))
	for i, node := range c.Nodes {
		places[i] = place{uint32(node.First), uint32(node.Len)}
		if node.Kind == chain.End {
			places[i] = place{first: uint32(len(t.endings))}
			t.endings = append(t.endings, c.Endings[int32(i)])
		}
	}
	chances := make([]float64, len(c.Links))
	for i, e := range c.Links {
		s := step{counts: e.Counts, slot: slot(c.Nodes[e.To].Kind, c.Nodes[e.To].View)}
		if s.slot > 0 {
			s.seen = 1 << (8 * (s.slot - 1))
		}
		// Off the curves, a transition that is certain needs no draw of its own.
		next := c.Out(e.To)
		if len(next) == 1 && c.Nodes[next[0].To].View == 0 {
			e.To, s.counts = next[0].To, s.counts.Plus(next[0].Counts)
		}
		s.to = places[e.To]
		s.goesOn = uint8(min(s.to.width, 1))
		t.steps[i], chances[i] = s, e.Chance
	}
	for _, node := range c.Nodes {
		if node.Len > 0 {
			t.aliaser.fill(t.columns[node.First:][:node.Len], chances[node.First:][:node.Len], node.First)
		}
	}
	t.growPaths(places[0], chances, runs)
	return t
}
