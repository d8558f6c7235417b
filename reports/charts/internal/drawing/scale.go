package drawing

import (
	"math"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"

	"deathsdoor/analysis"
)

// Datum is one number to draw. Its interval is drawn if Low and High differ.
type Datum struct {
	Value, Low, High float64
	Known            bool
	Label            string // the number in words, or why there is none
}

// Extent is the range of some numbers. The zero value is empty.
type Extent struct {
	Low, High float64
	known     bool
}

// Add widens the extent to hold data and their intervals.
func (e *Extent) Add(data ...Datum) {
	for _, d := range data {
		if d.Known && !e.known {
			*e = Extent{d.Value, d.Value, true}
		}
		if d.Known {
			e.Low, e.High = min(e.Low, d.Value, d.Low), max(e.High, d.Value, d.High)
		}
	}
}

// scale is an axis of a measure, between round numbers.
type scale struct {
	low, high, step float64
	unit            analysis.Unit
}

// newScale covers an extent in about so many steps. The library's own ticks take no account of the room.
func newScale(e Extent, unit analysis.Unit, room vg.Length) scale {
	const noise = 1e-9
	if e.High-e.Low < noise {
		e.High = e.Low + 1
	}
	steps := min(6, max(2, float64(room)))
	for power := math.Pow10(int(math.Floor(math.Log10((e.High - e.Low) / steps)))); ; power *= 10 {
		for _, step := range []float64{power, 2 * power, 2.5 * power, 5 * power} {
			first, last := math.Floor(e.Low/step+noise), math.Ceil(e.High/step-noise)
			if last-first <= steps {
				return scale{first * step, last * step, step, unit}
			}
		}
	}
}

func (s scale) ticks() (ticks plot.ConstantTicks) {
	for i := range int(math.Round((s.high-s.low)/s.step)) + 1 {
		value := min(s.high, s.low+float64(i)*s.step)
		shown, suffix := value, ""
		switch s.unit {
		case analysis.Share:
			shown, suffix = 100*value, "%"
		case analysis.Hours:
			suffix = " h"
		}
		label := strconv.FormatFloat(math.Round(shown*1e9)/1e9, 'f', -1, 64) + suffix
		ticks = append(ticks, plot.Tick{Value: value, Label: label})
	}
	return ticks
}
