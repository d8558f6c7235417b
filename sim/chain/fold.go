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
	f := folder{graph: g, plan: plan, onward: make([]span, len(g.Nodes)), links: make([]Link, 0, len(g.Links)/2)}
	c := &Chain{Graph: Graph{
		Nodes:   make([]Node, 0, len(g.Nodes)/2),
		Links:   make([]Link, 0, len(g.Links)),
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
		node, first := g.Nodes[c.origin[i]], len(c.Links)
		if node.Kind == End {
			c.Endings[int32(i)] = g.Endings[c.origin[i]]
		}
		f.prepare(c.origin[i])
		c.Links = f.join(c.Links, c.origin[i])
		if len(c.Links)+len(f.links) > MaxLinks {
			return nil, ErrTooManyLinks
		}
		for j := first; j < len(c.Links); j++ {
			c.Links[j].To = enter(c.Links[j].To)
		}
		node.First, node.Len = int32(first), int32(len(c.Links)-first)
		c.Nodes = append(c.Nodes, node)
	}
	return c, nil
}

// folder remembers, for each node between stops, its transitions to the next stops.
type folder struct {
	graph  *Graph
	plan   Plan
	onward []span // into links; empty until prepared
	links  []Link
}

type span struct{ from, to int32 }

// prepare works out the onward transitions of every node between this one and the next stops.
func (f *folder) prepare(node int32) {
	for _, e := range f.graph.follow(node, f.plan) {
		if f.graph.Nodes[e.To].isStop() || f.onward[e.To].to > 0 {
			continue
		}
		f.prepare(e.To)
		from := len(f.links)
		f.links = f.join(f.links, e.To)
		f.onward[e.To] = span{int32(from), int32(len(f.links))}
	}
}

// join appends a prepared node's transitions to out. It gives up once out is past the limit.
func (f *folder) join(out []Link, node int32) []Link {
	first := len(out)
	for _, e := range f.graph.follow(node, f.plan) {
		if len(out) > MaxLinks {
			return out
		}
		if f.graph.Nodes[e.To].isStop() {
			out = append(out, e)
			continue
		}
		s := f.onward[e.To]
		for _, next := range f.links[s.from:s.to] {
			out = append(out, Link{e.Chance * next.Chance, next.To, e.Counts.Plus(next.Counts)})
		}
	}
	return out[:first+len(Merge(out[first:]))]
}

// Merge joins, in place, the links whose target and counts both agree. Averaging different counts
// would keep the means right but narrow the sampled intervals.
func Merge(links []Link) []Link {
	const few = 32 // up to here, searching beats sorting
	sorted := len(links) > few
	if sorted {
		slices.SortFunc(links, func(a, b Link) int {
			return cmp.Or(cmp.Compare(a.To, b.To), slices.Compare(a.Counts[:], b.Counts[:]))
		})
	}
	kept := 0
	var seen uint64 // a bit for each target so far, by its last six bits, which spares most searches
next:
	for _, e := range links {
		bit := uint64(1) << (e.To & 63)
		for i := kept - 1; i >= 0 && seen&bit != 0; i-- {
			if links[i].To == e.To && links[i].Counts == e.Counts {
				links[i].Chance += e.Chance
				continue next
			}
			if sorted {
				break
			}
		}
		links[kept] = e
		kept, seen = kept+1, seen|bit
	}
	return links[:kept]
}
