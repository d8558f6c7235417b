// Package sample draws sequences from a chain, each on its own, and tallies them in integers.
//
// One draw picks a sequence's opening path from a tree of the likeliest ones. Most paths reach an
// ending, so their tallies follow from how often each was drawn. A sequence whose path does not goes
// on as a walker, with one draw for each further transition.
package sample

import "deathsdoor/sim/internal/chain"

// Tables is a chain laid out for drawing. It is safe for concurrent use.
type Tables struct {
	steps   []step   // one for each edge of the chain
	columns []column // each node's alias table, in the place of its edges
	endings []chain.Ending

	paths   []path
	opening []column // picks among the paths' leaves
	leaves  []int32
}

// place is a node's alias table. For an ending, width is 0 and first is the ending's number.
type place struct{ first, width uint32 }

// step is a transition, with all that a walker needs to know of its target.
type step struct {
	to     place
	slot   int32
	counts chain.Counts
}

// walker is a sequence under way. It has played rounds 0 to round.
type walker struct {
	at     place
	round  int32
	counts [chain.Counters]int64
}

// New lays out a chain for a run of that many sequences.
func New(c *chain.Chain, runs int64) *Tables {
	t := &Tables{steps: make([]step, len(c.Edges)), columns: make([]column, len(c.Edges))}
	places := make([]place, len(c.Nodes))
	for i, node := range c.Nodes {
		places[i] = place{uint32(node.First), uint32(node.Len)}
		if node.Kind == chain.End {
			places[i] = place{first: uint32(len(t.endings))}
			t.endings = append(t.endings, c.Endings[int32(i)])
		}
	}
	chances := make([]float64, len(c.Edges))
	for i, e := range c.Edges {
		to := c.Nodes[e.To]
		t.steps[i], chances[i] = step{places[e.To], slot(to.Kind, to.View), e.Counts}, e.Chance
	}
	var a aliaser
	for _, node := range c.Nodes {
		if node.Len > 0 {
			a.fill(t.columns[node.First:][:node.Len], chances[node.First:][:node.Len], node.First)
		}
	}
	t.growPaths(places[0], chances, runs, &a)
	return t
}
