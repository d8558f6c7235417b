package drawing

import (
	"math"
	"strconv"

	"deathsdoor/play/measure"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
)

// Datum is one number to draw. Its interval is drawn if Low and High differ.
type Datum struct {
	Value, Low, High float64
	Known            bool
	Label            string // the number in words, or why there is none
	Detail           string // the same with its interval, for a table; "" if that adds nothing
}

// Axis says how the numbers of a measure are written along it.
type Axis struct {
	Unit   measure.Unit
	Signed bool // they are differences
}

func (a Axis) label(value float64) string {
	suffix, sign := "", ""
	switch {
	case a.Unit == measure.Share && a.Signed:
		value, suffix = 100*value, "pp"
	case a.Unit == measure.Share:
		value, suffix = 100*value, "%"
	case a.Unit == measure.Hours:
		suffix = " h"
	}
	value = math.Round(value*1e9) / 1e9
	if value == 0 {
		return "0" + suffix
	} else if a.Signed && value > 0 {
		sign = "+"
	}
	return sign + strconv.FormatFloat(value, 'f', -1, 64) + suffix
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
	axis            Axis
}

// newScale covers an extent in about so many steps. The library's own ticks take no account of the room.
func newScale(e Extent, axis Axis, room vg.Length) scale {
	const noise = 1e-9
	if e.High-e.Low < noise {
		e.High = e.Low + 1
	}
	steps := min(6, max(2, float64(room)))
	for power := math.Pow10(int(math.Floor(math.Log10((e.High - e.Low) / steps)))); ; power *= 10 {
		for _, step := range []float64{power, 2 * power, 2.5 * power, 5 * power} {
			first, last := math.Floor(e.Low/step+noise), math.Ceil(e.High/step-noise)
			if last-first <= steps {
				return scale{first * step, last * step, step, axis}
			}
		}
	}
}

func (s scale) ticks() (ticks plot.ConstantTicks) {
	for i := range int(math.Round((s.high-s.low)/s.step)) + 1 {
		value := min(s.high, s.low+float64(i)*s.step)
		ticks = append(ticks, plot.Tick{Value: value, Label: s.axis.label(value)})
	}
	return ticks
}
