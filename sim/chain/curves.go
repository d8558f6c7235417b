package chain

// settled is the chance still in play below which curves stop.
const settled = 1e-6

// Curves returns the chance of each view at the end of rounds 0, 1, 2 and so on. The transition from
// the start is round 0.
func (c *Chain) Curves() [][Views + 1]float64 {
	var curves [][Views + 1]float64
	var lasting [Views + 1]float64
	now, next := make([]float64, len(c.Nodes)), make([]float64, len(c.Nodes))
	now[0] = 1
	inPlay, coming := []int32{0}, []int32(nil)
	for left := 1.0; left >= settled && len(curves) <= LastRound; {
		var passing [Views + 1]float64
		left = 0
		for _, node := range inPlay {
			for _, e := range c.Out(node) {
				to, p := c.Nodes[e.To], float64(now[node]*e.Chance)
				if to.Kind != Round || to.View == 0 {
					lasting[to.View] += p
					continue
				}
				if next[e.To] == 0 && p > 0 {
					coming = append(coming, e.To)
				}
				next[e.To] += p
				passing[to.View] += p
				left += p
			}
			now[node] = 0
		}
		for view, p := range lasting {
			passing[view] += p
		}
		curves = append(curves, passing)
		now, next, inPlay, coming = next, now, coming, inPlay[:0]
	}
	return curves
}
