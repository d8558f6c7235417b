package chain

import "context"

// leastExit is the chance of leaving a loop below which its mean length would overflow.
const leastExit = 1e-200

// factors is the LU factorisation of I - P for one component, by the elimination of Grassmann,
// Taksar and Heyman. A pivot is the sum of the chances of leaving a node, never 1 minus the chance
// of staying, so nothing is subtracted and nearly closed loops keep their precision.
type factors struct {
	n     int
	cells []float64 // n×n: multipliers below the diagonal, pivots on it, chances above it
	exit  []float64
}

func (f *factors) row(i int) []float64 { return f.cells[i*f.n : (i+1)*f.n] }

// eliminate factors component i, and reports whether a sequence can leave it.
func (f *factors) eliminate(ctx context.Context, c *Chain, cs *components, i int) (open bool, err error) {
	nodes := cs.nodes(i)
	f.n = len(nodes)
	f.cells, f.exit = zeros(f.cells, f.n*f.n), zeros(f.exit, f.n)
	for k, node := range nodes {
		for _, e := range c.Out(node) {
			j := cs.place[e.To] - cs.starts[i]
			if j >= 0 {
				f.row(k)[j] += e.Chance
			} else {
				f.exit[k] += e.Chance
			}
		}
	}
	for k := range f.n {
		if k%64 == 63 && ctx.Err() != nil {
			return false, ctx.Err()
		}
		onward := f.row(k)[k+1:]
		pivot := f.exit[k] + sum(onward)
		if pivot < leastExit {
			return false, nil
		}
		f.row(k)[k] = pivot
		for j := k + 1; j < f.n; j++ {
			row := f.row(j)
			if row[k] != 0 {
				row[k] /= pivot
				addScaled(row[k+1:], row[k], onward)
				f.exit[j] += float64(row[k] * f.exit[k])
			}
		}
	}
	return true, nil
}

// forward turns what flows into each node into what passes through it: it solves x(I - P) = v in place.
func (f *factors) forward(v []float64) {
	for k := range f.n {
		v[k] /= f.row(k)[k]
		addScaled(v[k+1:], v[k], f.row(k)[k+1:])
	}
	for k := f.n - 1; k > 0; k-- {
		addScaled(v[:k], v[k], f.row(k)[:k])
	}
}

// backward turns the worth of leaving from each node into the worth of being there: it solves
// (I - P)x = v in place.
func (f *factors) backward(v []float64) {
	for k := range f.n {
		v[k] += dot(f.row(k)[:k], v[:k])
	}
	for k := f.n - 1; k >= 0; k-- {
		v[k] = (v[k] + dot(f.row(k)[k+1:], v[k+1:])) / f.row(k)[k]
	}
}
