// Package chain turns the graph of a game's steps into a Markov chain, and solves it exactly.
//
// A [Graph] has a node for every state and every choice. [Graph.Best] settles the choices,
// [Graph.Fold] joins the steps between two stops into one transition, and [Chain.Solve] gives the
// chance of each ending.
package chain

// Counters is how many things a game can count along the way.
const Counters = 3

// Counts holds what one step or transition adds to each counter.
type Counts [Counters]int32

// Plus returns the counts of two steps together.
func (c Counts) Plus(d Counts) Counts {
	for i := range c {
		c[i] += d[i]
	}
	return c
}

// Ending is how a sequence ended. Best play seeks Alive; Code is the game's own.
type Ending struct {
	Alive bool
	Code  uint32
}

// Kind says what a node is.
type Kind uint8

// The kinds of node. Round and those after it are stops, where transitions are cut.
const (
	Passing Kind = iota // between two steps of one transition
	Choice              // its links are options, and a plan picks one
	Round               // a round is about to begin
	Pause               // any other stop
	End                 // the sequence is over
)

// Views is how many ways a game can appear on its curves, numbered from 1. View 0 is off the curves.
const Views = 4

// LastRound is the last round that curves follow.
const LastRound = 1000

// Node is a state or a choice. Its links are Links[First:First+Len].
type Node struct {
	First, Len int32
	Kind       Kind
	// View is how the node shows on the curves: for one round if its kind is Round, else from then on.
	View uint8
}

func (n Node) isStop() bool { return n.Kind >= Round }

// Link is one way to leave a node.
type Link struct {
	Chance float64
	To     int32
	Counts Counts
}

// Graph holds every step of a game. Node 0 is the start and a stop, and every cycle has a stop on it.
type Graph struct {
	Nodes   []Node
	Links   []Link
	Endings map[int32]Ending // by node
}

// Out returns the links that leave a node.
func (g *Graph) Out(node int32) []Link {
	n := g.Nodes[node]
	return g.Links[n.First : n.First+n.Len]
}

// Chain is a graph of stops alone.
type Chain struct {
	Graph
	origin []int32 // each node's number before folding
}

// Plan maps each choice to the number of the option taken.
type Plan map[int32]int32

// follow returns the links that can be taken from a node under a plan.
func (g *Graph) follow(node int32, plan Plan) []Link {
	links := g.Out(node)
	if g.Nodes[node].Kind == Choice {
		return links[plan[node]:][:1]
	}
	return links
}

// Distances returns how few links lead from each node to a wanted ending under a plan, or -1 if none do.
func (g *Graph) Distances(plan Plan, want func(Ending) bool) []int32 {
	distance := make([]int32, len(g.Nodes))
	before := make([][]int32, len(g.Nodes))
	var queue []int32
	for node := range int32(len(g.Nodes)) {
		distance[node] = -1
		if g.Nodes[node].Kind == End && want(g.Endings[node]) {
			distance[node] = 0
			queue = append(queue, node)
		}
		for _, e := range g.follow(node, plan) {
			before[e.To] = append(before[e.To], node)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, node := range before[queue[0]] {
			if distance[node] < 0 {
				distance[node] = distance[queue[0]] + 1
				queue = append(queue, node)
			}
		}
	}
	return distance
}
