package chain

import "context"

// Solution is the exact outcome of a chain.
type Solution struct {
	Endings     []Reached
	Transitions float64 // the mean number in a sequence
}

// Reached is one ending's part in a solution.
type Reached struct {
	Ending
	Chance float64
	// Counts holds each counter's mean over all sequences, counting 0 for those that end otherwise.
	Counts [Counters]float64
}

// flow is what passes through a node: first the mean number of visits, then for each counter the
// mean of what those visits had counted so far. Carrying counts forward to the endings is what makes
// a mean among survivors right: hours spent by those who die later stay with the dead.
type flow [1 + Counters]float64

// Solve returns the exact outcome, or a [LoopError] or [TooBigError].
func (c *Chain) Solve(ctx context.Context) (*Solution, error) {
	cs, err := c.components()
	if err != nil {
		return nil, err
	}
	s := solver{chain: c, components: cs, flows: make([]flow, len(c.Nodes))}
	s.flows[0][0] = 1
	solution := &Solution{}
	for i := cs.len() - 1; i >= 0; i-- {
		nodes := cs.nodes(i)
		if c.Nodes[nodes[0]].Kind == End {
			f := s.flows[nodes[0]]
			solution.Endings = append(solution.Endings, Reached{c.Endings[nodes[0]], f[0], [Counters]float64(f[1:])})
			continue
		}
		if err := s.circulate(ctx, i); err != nil {
			return nil, err
		}
		for _, node := range nodes {
			solution.Transitions += s.flows[node][0]
			s.passOn(node, cs.starts[i])
		}
	}
	return solution, nil
}

type solver struct {
	chain      *Chain
	components *components
	flows      []flow
	factors    factors
	column     []float64
}

// circulate turns the flow into component i into the flow through it.
func (s *solver) circulate(ctx context.Context, i int) error {
	c, cs := s.chain, s.components
	nodes := cs.nodes(i)
	if len(nodes) == 1 && !c.returnsAtOnce(nodes[0]) {
		return nil
	}
	open, err := s.factors.eliminate(ctx, c, cs, i)
	if err != nil {
		return err
	}
	if !open {
		loop := &LoopError{}
		for _, node := range nodes {
			loop.Nodes = append(loop.Nodes, c.origin[node])
		}
		return loop
	}
	s.spread(nodes, 0)
	for _, node := range nodes {
		for _, e := range c.Out(node) {
			if cs.place[e.To] < cs.starts[i] {
				continue
			}
			for k, n := range e.Counts {
				s.flows[e.To][1+k] += float64(s.flows[node][0] * e.Chance * float64(n))
			}
		}
	}
	for k := range Counters {
		s.spread(nodes, 1+k)
	}
	return nil
}

func (c *Chain) returnsAtOnce(node int32) bool {
	for _, e := range c.Out(node) {
		if e.To == node {
			return true
		}
	}
	return false
}

// spread solves one part of the flow within the component last factored.
func (s *solver) spread(nodes []int32, part int) {
	s.column = zeros(s.column, len(nodes))
	for k, node := range nodes {
		s.column[k] = s.flows[node][part]
	}
	s.factors.forward(s.column)
	for k, node := range nodes {
		s.flows[node][part] = s.column[k]
	}
}

// passOn sends a node's flow along the links that leave its component, which begins at start.
func (s *solver) passOn(node, start int32) {
	from := s.flows[node]
	for _, e := range s.chain.Out(node) {
		if s.components.place[e.To] >= start {
			continue
		}
		to := &s.flows[e.To]
		to[0] += float64(e.Chance * from[0])
		for k, n := range e.Counts {
			to[1+k] += float64(e.Chance * (from[1+k] + float64(from[0]*float64(n))))
		}
	}
}
