package chain

import (
	"cmp"
	"context"
	"slices"
)

// Fold returns the chain of the stops that the start leads to under a plan.
func (g *Graph) Fold(ctx context.Context, plan Plan) (*Chain, error) {
	return g.fold(ctx, plan, []int32{0})
}

// fold returns the chain of the stops that roots lead to. The roots come first, in order.
func (g *Graph) fold(ctx context.Context, plan Plan, roots []int32) (*Chain, error) {
	f := folder{graph: g, plan: plan, onward: make([]span, len(g.Nodes)), edges: make([]Edge, 0, len(g.Edges)/2)}
	c := &Chain{Graph: Graph{
		Nodes:   make([]Node, 0, len(g.Nodes)/2),
		Edges:   make([]Edge, 0, len(g.Edges)),
		Endings: make(map[int32]Ending, len(g.Endings)),
	}}
	number := make([]int32, len(g.Nodes)) // in the chain, from 1; 0 until the stop is met
	enter := func(node int32) int32 {
		if number[node] == 0 {
			c.origin = append(c.origin, node)
			number[node] = int32(len(c.origin))
		}
		return number[node] - 1
	}
	for _, root := range roots {
		enter(root)
	}
	for i := 0; i < len(c.origin); i++ {
		if i%1024 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		node, first := g.Nodes[c.origin[i]], len(c.Edges)
		if node.Kind == End {
			c.Endings[int32(i)] = g.Endings[c.origin[i]]
		}
		f.prepare(c.origin[i])
		c.Edges = f.join(c.Edges, c.origin[i])
		if len(c.Edges)+len(f.edges) > MaxEdges {
			return nil, ErrTooManyEdges
		}
		for j := first; j < len(c.Edges); j++ {
			c.Edges[j].To = enter(c.Edges[j].To)
		}
		node.First, node.Len = int32(first), int32(len(c.Edges)-first)
		c.Nodes = append(c.Nodes, node)
	}
	return c, nil
}

// folder remembers, for each node between stops, its transitions to the next stops.
type folder struct {
	graph  *Graph
	plan   Plan
	onward []span // into edges; empty until prepared
	edges  []Edge
}

type span struct{ from, to int32 }

// prepare works out the onward transitions of every node between this one and the next stops.
func (f *folder) prepare(node int32) {
	for _, e := range f.graph.follow(node, f.plan) {
		if f.graph.Nodes[e.To].Kind >= Round || f.onward[e.To].to > 0 {
			continue
		}
		f.prepare(e.To)
		from := len(f.edges)
		f.edges = f.join(f.edges, e.To)
		f.onward[e.To] = span{int32(from), int32(len(f.edges))}
	}
}

// join appends a prepared node's transitions to out. It gives up once out is past the limit.
func (f *folder) join(out []Edge, node int32) []Edge {
	first := len(out)
	for _, e := range f.graph.follow(node, f.plan) {
		if len(out) > MaxEdges {
			return out
		}
		if f.graph.Nodes[e.To].Kind >= Round {
			out = append(out, e)
			continue
		}
		s := f.onward[e.To]
		for _, next := range f.edges[s.from:s.to] {
			out = append(out, Edge{e.Chance * next.Chance, next.To, e.Counts.Plus(next.Counts)})
		}
	}
	return out[:first+len(Merge(out[first:]))]
}

// Merge joins, in place, the edges whose target and counts both agree. Averaging different counts
// would keep the means right but narrow the sampled intervals.
func Merge(edges []Edge) []Edge {
	const few = 32 // up to here, searching beats sorting
	sorted := len(edges) > few
	if sorted {
		slices.SortFunc(edges, func(a, b Edge) int {
			return cmp.Or(cmp.Compare(a.To, b.To), slices.Compare(a.Counts[:], b.Counts[:]))
		})
	}
	kept := edges[:0]
next:
	for _, e := range edges {
		for i := len(kept) - 1; i >= 0; i-- {
			if kept[i].To == e.To && kept[i].Counts == e.Counts {
				kept[i].Chance += e.Chance
				continue next
			}
			if sorted {
				break
			}
		}
		kept = append(kept, e)
	}
	return kept
}
