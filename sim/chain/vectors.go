package chain

import (
	"runtime"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Best play settles near ties by these sums, and samples follow best play. So they must round alike on
// every processor, which gonum's do not: they add in another order on amd64, and fuse on arm64.

func addScaled(to []float64, scale float64, from []float64) {
	if runtime.GOARCH == "amd64" {
		floats.AddScaled(to, scale, from) // rounds as the loop does, and is faster
		return
	}
	for i, x := range from {
		to[i] += float64(scale * x)
	}
}

func sum(v []float64) float64 {
	total := 0.0
	for _, x := range v {
		total += x
	}
	return total
}

func dot(a, b []float64) float64 {
	total := 0.0
	for i, x := range a {
		total += float64(x * b[i])
	}
	return total
}

func zeros(reuse []float64, n int) []float64 {
	reuse = slices.Grow(reuse[:0], n)[:n]
	clear(reuse)
	return reuse
}
