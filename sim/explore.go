package sim

import (
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
	"hash/maphash"
	"math/bits"
	"slices"

	"deathsdoor/internal/phrase"
	"deathsdoor/sim/chain"
)

// explorer builds the graph of every state that a game can reach.
type explorer[S comparable] struct {
	game  Game[S]
	table Table
	graph chain.Graph
	// states holds each node's state. For a choice and its options, that is the state its step began in.
	states  []S
	index   stateIndex[S]
	endings map[chain.Ending]int32
	todo    []int32 // a stack: going deep first soon meets a counter that has no bound
	choices []choice

	budget
	counted int   // links that were not kept
	node    int32 // being expanded
	state   S     // the copy that a step works on
	asides  []aside
}

// choice is a point in a step where a plan must pick an option.
type choice struct {
	node     int32
	trail    string
	question Question
	facts    []Fact
}

// aside is a link that leaves an option, kept until the step's own links are all in place.
type aside struct {
	from int32
	link chain.Link
}

// budget says how far to explore, and what to keep.
type budget struct {
	maxStates     int
	states, links int  // to make room for
	countOnly     bool // count the links, and keep neither them nor the choices
	withFacts     bool
}

func explore[S comparable](ctx context.Context, game Game[S], b budget) (*explorer[S], error) {
	x := &explorer[S]{game: game, budget: b, endings: map[chain.Ending]int32{}, states: make([]S, 0, b.states)}
	x.index = stateIndex[S]{seed: maphash.MakeSeed(), slots: make([]int32, 2<<bits.Len(uint(b.states)))}
	x.graph = chain.Graph{
		Nodes: make([]chain.Node, 0, b.states), Links: make([]chain.Link, 0, b.links), Endings: map[int32]chain.Ending{},
	}
	x.table.choose, x.table.stopped = x.choose, ctx.Err
	maxLinks := chain.MaxLinks / mostStates * max(b.maxStates, smallStates)
	game.Start(&x.state)
	x.nodeOfState()
	for runs := 0; len(x.todo) > 0; {
		x.node, x.todo = x.todo[len(x.todo)-1], x.todo[:len(x.todo)-1]
		first := len(x.graph.Links)
		for more := true; more; more = x.table.forks.next() {
			x.state = x.states[x.node]
			x.table.beginStep()
			game.Step(&x.table, &x.state)
			runs++
			switch {
			case x.table.err != nil:
				return nil, x.table.err
			case runs%256 == 0 && ctx.Err() != nil:
				return nil, ctx.Err()
			case len(x.states) > b.maxStates:
				limit := fmt.Sprintf("it has more than %s states", phrase.Number(b.maxStates))
				return nil, &tooManyStates{chain.TooBigError{Limit: limit}}
			case x.counted+len(x.graph.Links)+len(x.asides) > maxLinks:
				return nil, &tooManyStates{*chain.ErrTooManyLinks}
			}
			x.link(x.table.forks.depth, x.nodeOfState(), x.table.counts)
		}
		x.seal(x.node, first)
		x.placeAsides()
		if b.countOnly {
			x.counted += len(x.graph.Links)
			x.graph.Links, x.choices = x.graph.Links[:0], x.choices[:0]
		}
	}
	return x, nil
}

// tooManyStates is the TooBigError that a higher limit on states could avoid.
type tooManyStates struct{ chain.TooBigError }

func (e *tooManyStates) Unwrap() error { return &e.TooBigError }

// nodeOfState returns the node of the working state, adding it if it is new.
func (x *explorer[S]) nodeOfState() int32 {
	stop := x.game.Stop(&x.state)
	if stop.Kind == chain.End {
		node, ok := x.endings[stop.Ending]
		if !ok {
			node = x.addNode(chain.Node{Kind: chain.End})
			x.endings[stop.Ending], x.graph.Endings[node] = node, stop.Ending
		}
		return node
	}
	slot := x.index.find(x.states, &x.state)
	if *slot > 0 {
		return *slot - 1
	}
	node := x.addNode(chain.Node{Kind: stop.Kind, View: stop.View})
	x.index.fill(slot, node, x.states)
	x.todo = append(x.todo, node)
	return node
}

func (x *explorer[S]) addNode(n chain.Node) int32 {
	x.graph.Nodes, x.states = append(x.graph.Nodes, n), append(x.states, x.state)
	return int32(len(x.states) - 1)
}

// link adds the link that the first depth forks of this run took.
func (x *explorer[S]) link(depth int, to int32, counts chain.Counts) {
	from, chance := x.table.forks.sinceLastChoice(x.node, depth)
	link := chain.Link{Chance: chance, To: to, Counts: counts}
	if from == x.node {
		x.graph.Links = append(x.graph.Links, link)
	} else {
		x.asides = append(x.asides, aside{from, link})
	}
}

// seal gives a node the links from first to the last one added.
func (x *explorer[S]) seal(node int32, first int) {
	n := len(chain.Merge(x.graph.Links[first:]))
	x.graph.Links = x.graph.Links[:first+n]
	x.graph.Nodes[node].First, x.graph.Nodes[node].Len = int32(first), int32(n)
}

// placeAsides gives each choice and option of the step just explored its links.
func (x *explorer[S]) placeAsides() {
	slices.SortStableFunc(x.asides, func(a, b aside) int { return cmp.Compare(a.from, b.from) })
	first := len(x.graph.Links)
	for i, a := range x.asides {
		x.graph.Links = append(x.graph.Links, a.link)
		if i+1 == len(x.asides) || x.asides[i+1].from != a.from {
			x.seal(a.from, first)
			first = len(x.graph.Links)
		}
	}
	x.asides = x.asides[:0]
}

// choose forks the step at a choice, which becomes a node with a node for each option.
func (x *explorer[S]) choose(q Question) int {
	f := &x.table.forks
	if f.fresh() {
		c := choice{node: x.addNode(chain.Node{Kind: chain.Choice}), trail: trailKey(x.table.trail), question: q}
		x.states[c.node] = x.states[x.node]
		if x.withFacts {
			c.facts = q.Facts()
		}
		c.question.Facts = nil
		x.choices = append(x.choices, c)
		x.link(f.depth, c.node, chain.Counts{})
		f.stack[f.depth].options = c.node + 1
		for i := range q.Options {
			f.add(i, 1)
			x.asides = append(x.asides, aside{c.node, chain.Link{Chance: 1, To: x.addNode(chain.Node{})}})
		}
	}
	return f.take()
}

func trailKey(trail []int) string {
	var key []byte
	for _, class := range trail {
		key = binary.AppendVarint(key, int64(class))
	}
	return string(key)
}
