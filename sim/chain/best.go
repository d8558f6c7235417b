package chain

import "context"

// tie is how close two options' chances must be for the earlier one to be taken.
const tie = 1e-12

// Best returns the plan with the highest chance of ending alive, and that chance from every node.
// It uses policy iteration: value a plan exactly, switch each choice that can do better, and repeat.
func (g *Graph) Best(ctx context.Context) (Plan, []float64, error) {
	var stops, choices []int32
	for node := range int32(len(g.Nodes)) {
		if g.Nodes[node].Kind == Choice {
			choices = append(choices, node)
		} else if g.Nodes[node].isStop() {
			stops = append(stops, node)
		}
	}
	plan := make(Plan, len(choices))
	for {
		worth, _, err := g.worth(ctx, plan, stops)
		if err != nil {
			return nil, nil, err
		}
		improved := false
		earliest := make(Plan, len(choices))
		for _, node := range choices {
			options := g.Out(node)
			best := plan[node]
			for i, o := range options {
				// The margin is above rounding error, or equal options could swap for ever.
				if worth[o.To] > worth[options[best].To]+tie/10 {
					best, improved = int32(i), true
				}
			}
			plan[node] = best
			for worth[options[earliest[node]].To] < worth[options[best].To]-tie {
				earliest[node]++
			}
		}
		if improved {
			continue
		}
		// Ties go to the earliest option, unless that makes a sequence which never ends: "wait" can be as
		// good as "act" at every step, as long as one acts in the end.
		_, ends, err := g.worth(ctx, earliest, stops)
		if err != nil || !ends {
			return plan, worth, err
		}
		return earliest, worth, nil
	}
}

// worth returns each node's chance of ending alive under a plan, and whether every sequence ends.
func (g *Graph) worth(ctx context.Context, plan Plan, stops []int32) (worth []float64, ends bool, err error) {
	c, err := g.fold(ctx, plan, stops)
	if err != nil {
		return nil, false, err
	}
	survival, ends, err := c.survival(ctx)
	if err != nil {
		return nil, false, err
	}
	worth = make([]float64, len(g.Nodes))
	known := make([]bool, len(g.Nodes))
	for i, node := range c.origin {
		worth[node], known[node] = survival[i], true
	}
	var value func(node int32) float64
	value = func(node int32) float64 {
		if !known[node] {
			for _, e := range g.follow(node, plan) {
				worth[node] += float64(e.Chance * value(e.To))
			}
			known[node] = true
		}
		return worth[node]
	}
	for node := range int32(len(g.Nodes)) {
		value(node)
	}
	return worth, ends, nil
}

// survival returns each stop's chance of ending alive. A loop with no way out is worth nothing.
func (c *Chain) survival(ctx context.Context) (survival []float64, ends bool, err error) {
	cs, err := c.components()
	if err != nil {
		return nil, false, err
	}
	survival, ends = make([]float64, len(c.Nodes)), true
	var f factors
	var column []float64
	for i := range cs.len() {
		nodes := cs.nodes(i)
		if c.Nodes[nodes[0]].Kind == End {
			if c.Endings[nodes[0]].Alive {
				survival[nodes[0]] = 1
			}
			continue
		}
		open, err := f.eliminate(ctx, c, cs, i)
		if err != nil {
			return nil, false, err
		}
		if !open {
			ends = false
			continue
		}
		column = zeros(column, len(nodes))
		for k, node := range nodes {
			for _, e := range c.Out(node) {
				column[k] += float64(e.Chance * survival[e.To]) // still 0 within this component
			}
		}
		f.backward(column)
		for k, node := range nodes {
			survival[node] = column[k]
		}
	}
	return survival, ends, nil
}
