package charts

import (
	"math"
	"strconv"

	"deathsdoor/analysis"
	"deathsdoor/reports/charts/internal/picture"
)

// extent is the range of some numbers. The zero value is empty.
type extent struct {
	low, high float64
	known     bool
}

func (e *extent) add(n analysis.Number) {
	if n.Known && !e.known {
		*e = extent{n.Value, n.Value, true}
	} else if n.Known {
		e.low, e.high = min(e.low, n.Value), max(e.high, n.Value)
	}
}

func number(x float64) analysis.Number { return analysis.Number{Value: x, Known: true} }

// scale is an axis of a measure, between round numbers.
type scale struct {
	low, high, step float64
	unit            analysis.Unit
}

// newScale covers an extent in at most so many steps.
func newScale(e extent, unit analysis.Unit, steps float64) scale {
	const noise = 1e-9
	if e.high-e.low < noise {
		e.high = e.low + 1
	}
	steps = min(6, max(2, steps))
	for power := math.Pow10(int(math.Floor(math.Log10((e.high - e.low) / steps)))); ; power *= 10 {
		for _, step := range []float64{power, 2 * power, 2.5 * power, 5 * power} {
			first, last := math.Floor(e.low/step+noise), math.Ceil(e.high/step-noise)
			if last-first <= steps {
				return scale{first * step, last * step, step, unit}
			}
		}
	}
}

// roomy widens the extent of some lines, so that a trifling difference does not fill the picture.
func (e extent) roomy(unit analysis.Unit) extent {
	const leastSpan = 0.1
	if unit != analysis.Share || e.low < 0.4*e.high || e.high < leastSpan {
		e.low = 0
	} else if e.high-e.low < leastSpan {
		e.high = min(1, (e.low+e.high+leastSpan)/2)
		e.low = e.high - leastSpan
	}
	return e
}

func (s scale) share(x float64) float64 { return (x - s.low) / (s.high - s.low) }

func (s scale) x(plot box, value float64) float64 { return plot.Left + s.share(value)*plot.Width() }

func (s scale) y(plot box, value float64) float64 { return plot.Bottom - s.share(value)*plot.Height() }

func (s scale) ticks() (values []float64, labels []string) {
	for i := range int(math.Round((s.high-s.low)/s.step)) + 1 {
		value := s.low + float64(i)*s.step
		shown, suffix := value, ""
		switch s.unit {
		case analysis.Share:
			shown, suffix = 100*value, "%"
		case analysis.Hours:
			suffix = " h"
		case analysis.Count:
		}
		values = append(values, value)
		labels = append(labels, strconv.FormatFloat(math.Round(shown*1e9)/1e9, 'f', -1, 64)+suffix)
	}
	return values, labels
}

// verticalAxis labels a scale down the left of an area and rules its grid. It returns the plot, which
// leaves a line for labels beneath it.
func (c *canvas) verticalAxis(area box, e extent, unit analysis.Unit) (box, scale) {
	plot := rect(area.Left, area.Top+0.6*c.em, area.Right, area.Bottom-1.7*c.em)
	s := newScale(e, unit, plot.Height()/(2*c.em))
	values, labels := s.ticks()
	plot.Left += c.plain().Widest(labels) + 0.6*c.em
	for i, value := range values {
		c.across(c.grid, plot.Left, plot.Right, s.y(plot, value))
		c.text(labels[i], xy(plot.Left-0.6*c.em, s.y(plot, value)), picture.Right, c.plain(), c.soft)
	}
	return plot, s
}

// horizontalAxis labels a scale beneath a plot, within the bounds, and rules its grid.
func (c *canvas) horizontalAxis(plot, bounds box, s scale) {
	values, labels := s.ticks()
	places := make([]float64, len(values))
	for i, value := range values {
		places[i] = s.x(plot, value)
		c.upright(c.grid, places[i], plot.Top, plot.Bottom)
	}
	c.labelsAcross(labels, places, bounds, plot.Bottom+0.85*c.em, c.plain())
}

// labelsAcross writes labels at rising places within the bounds, thinned evenly until they stand apart.
func (c *canvas) labelsAcross(labels []string, places []float64, bounds box, y float64, f picture.Font) {
	longest, gap := min(8*f.Size, bounds.Width()), 0.4*f.Size
	stride, anchor := 1, 0
	if n := len(labels); n > 1 {
		pitch := (places[n-1] - places[0]) / float64(n-1)
		if need := min(longest, f.Widest(labels)) + gap; n > 8 && need > pitch {
			stride = roundStride((need + f.Size) / pitch)
		}
	}
	for i, label := range labels {
		// Start from a round number: 0, 10, 20 reads better than 1, 11, 21.
		if n, err := strconv.Atoi(label); err == nil && n%stride == 0 {
			anchor = i
			break
		}
	}
	free := math.Inf(-1)
	for i, label := range labels {
		if word := label != "" && label[0] >= 'a'; (i-anchor)%stride != 0 && (i > 0 || !word) {
			continue
		}
		label = f.Shorten(label, longest)
		half := f.Width(label) / 2
		if x := max(bounds.Left+half, min(places[i], bounds.Right-half)); x-half >= free {
			c.text(label, xy(x, y), picture.Centre, f, c.soft)
			free = x + half + gap
		}
	}
}

// roundStride returns the first of 1, 2, 5, 10, 20 and so on that is at least so much.
func roundStride(least float64) int {
	for power := 1; ; power *= 10 {
		for _, stride := range []int{power, 2 * power, 5 * power} {
			if float64(stride) >= least || power > 1e6 {
				return stride
			}
		}
	}
}
