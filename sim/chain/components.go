package chain

import "fmt"

// components is a chain's nodes grouped into strongly connected components. Links lead only to the
// same component or an earlier one.
type components struct {
	order  []int32 // the nodes, component by component
	starts []int32 // where each component begins in order, then the end
	place  []int32 // each node's position in order
}

func (cs *components) len() int { return len(cs.starts) - 1 }

func (cs *components) nodes(i int) []int32 { return cs.order[cs.starts[i]:cs.starts[i+1]] }

// components runs Tarjan's algorithm over flat slices, with a stack of its own: chains can be a
// million nodes deep, and this is on the path of every exact answer.
func (c *Chain) components() (*components, error) {
	n := int32(len(c.Nodes))
	cs := &components{order: make([]int32, 0, n), starts: make([]int32, 1, n+1), place: make([]int32, n)}
	low := make([]int32, n) // 0 until visited; past n once in a component
	type visit struct{ node, link, number int32 }
	var path []visit
	var open []int32
	visited := int32(0)
	enter := func(node int32) {
		visited++
		low[node] = visited
		path = append(path, visit{node: node, number: visited})
		open = append(open, node)
	}
	for root := range n {
		if low[root] == 0 {
			enter(root)
		}
		for len(path) > 0 {
			v := &path[len(path)-1]
			links := c.Out(v.node)
			if int(v.link) < len(links) {
				to := links[v.link].To
				if low[to] == 0 {
					enter(to) // this link is read again on return
				} else {
					low[v.node] = min(low[v.node], low[to])
					v.link++
				}
				continue
			}
			path = path[:len(path)-1]
			if low[v.node] != v.number {
				continue
			}
			for node := int32(-1); node != v.node; {
				node, open = open[len(open)-1], open[:len(open)-1]
				low[node], cs.place[node] = n+1, int32(len(cs.order))
				cs.order = append(cs.order, node)
			}
			cs.starts = append(cs.starts, int32(len(cs.order)))
			size := len(cs.nodes(cs.len() - 1))
			if size > maxComponent {
				return nil, &TooBigError{fmt.Sprintf("%d of its states form one loop, and the limit is 2,000", size)}
			}
		}
	}
	return cs, nil
}
