package charts

import (
	"cmp"
	"fmt"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/measure"
	"deathsdoor/reports/charts/drawing"
	"deathsdoor/reports/words"
)

// draft is a chart in the making. It reads numbers from cells, and remembers how well they are known.
type draft struct {
	view
	measure  *measure.Measure // the first, if it shows several
	title    string
	shows    string   // begins the subtitle and the alt text
	remarks  []string // end them
	findings []string // the numbers, for the alt text
	marks    string   // what shows intervals, or "" if the form has no way to
	besides  bool     // it shows the measures that go beside deaths

	exact, estimated bool
	drawn            bool    // some interval is drawn
	paired           bool    // the intervals of its differences are, where both cells are sampled
	widest           float64 // the furthest that an interval of the measure reaches from its estimate
}

func (v view) draft(m *measure.Measure, marks string) *draft {
	d := &draft{view: v, measure: m, marks: marks}
	d.title = words.OfRuns(v.results.Scenario, cmp.Or(m.Question, m.Quantity))
	d.shows = words.OfRuns(v.results.Scenario, m.Quantity)
	if v.yardstick != nil {
		d.title = fmt.Sprintf("%s, compared with %s", phrase.Capital(noun(m)), v.name(v.yardstick))
	}
	return d
}

// aside returns a copy to read numbers with that are only mentioned, and not drawn.
func (d *draft) aside() *draft {
	other := *d
	other.marks = ""
	return &other
}

func (d *draft) axisOf(m *measure.Measure) drawing.Axis {
	return drawing.Axis{Unit: m.Unit, Signed: d.yardstick != nil}
}

// read returns a cell's measure or its difference from the yardstick's, or why there is none.
func (d *draft) read(c *analysis.Answers, m *measure.Measure) drawing.Datum {
	other := d.counterparts[c]
	switch {
	case c == nil:
		return drawing.Datum{}
	case lackOf(c, m) != "":
		return drawing.Datum{Label: lackOf(c, m)}
	case d.yardstick == nil:
		return d.value(c.Get(m), m)
	case other == nil || lackOf(other, m) != "":
		return drawing.Datum{Label: "nothing to compare"}
	default:
		d.paired = true
		return d.difference(analysis.Compare(c, other, m.Name), m)
	}
}

func (d *draft) value(v analysis.Value, m *measure.Measure) drawing.Datum {
	if !v.Best().Known {
		return drawing.Datum{}
	}
	datum := certain(v.Best().Value, m.Unit)
	if !v.Exact.Known {
		figure := words.FigureOf(v, m.Unit, 1)
		datum.Label, datum.Detail = roughly(figure.Text, datum.Value, m.Unit), figure.String()
	}
	return d.bound(datum, v.Exact.Known, v.Low, v.High, m)
}

func (d *draft) difference(diff analysis.Difference, m *measure.Measure) drawing.Datum {
	if !diff.Change.Known {
		return drawing.Datum{}
	}
	return d.bound(change(diff, m.Unit), diff.N == 0, diff.Low, diff.High, m)
}

// change returns a difference as a datum with no interval.
func change(diff analysis.Difference, unit measure.Unit) drawing.Datum {
	datum := certain(diff.Change.Value, unit)
	datum.Detail = words.Difference(diff, unit)
	datum.Label = roughly(words.ChangeOf(diff, unit, 1).Text, datum.Value, unit)
	if inDoubt(diff) {
		datum.Detail += ", " + words.CannotTell
	}
	return datum
}

// inDoubt reports whether a sample cannot tell a difference from none.
func inDoubt(diff analysis.Difference) bool { return words.Settle(diff) != "" }

// bound gives a datum its interval, if that is to be drawn: an estimate's unless asked not to, and an
// exact value's only if asked.
func (d *draft) bound(datum drawing.Datum, exact bool, low, high analysis.Number, m *measure.Measure) drawing.Datum {
	d.exact, d.estimated = d.exact || exact, d.estimated || !exact
	if !low.Known || !high.Known {
		return datum
	}
	if !exact && (m == d.measure || m.Family != nil) { // a part of it, such as a member's
		d.widest = max(d.widest, high.Value-datum.Value, datum.Value-low.Value)
	}
	wanted := d.intervals == always || (d.intervals != never && !exact)
	if wanted && d.marks != "" {
		datum.Low, datum.High, d.drawn = low.Value, high.Value, true
	}
	return datum
}

// readSteps returns the values that a cell has step by step, or their differences from the yardstick's.
func (d *draft) readSteps(c *analysis.Answers, steps func(c *analysis.Answers) []analysis.Value) []drawing.Datum {
	own, other, name := steps(c), d.counterparts[c], d.measure.Name
	data := make([]drawing.Datum, len(own))
	if d.yardstick == nil {
		for i, v := range own {
			data[i] = d.value(v, d.measure)
		}
	} else if other != nil {
		a := &analysis.Answers{Curves: []analysis.Curve{{Name: name, Rounds: own}}}
		b := &analysis.Answers{Curves: []analysis.Curve{{Name: name, Rounds: steps(other)}}}
		for i := range data {
			data[i] = d.difference(analysis.CompareCurves(a, b, name, i), d.measure)
		}
	}
	return data
}

// remark adds sentences to the subtitle.
func (d *draft) remark(sentences ...string) { d.remarks = append(d.remarks, sentences...) }

// note adds a sentence to the foot.
func (d *draft) note(sentence string) { d.view = d.noting(sentence) }

// chart adds the words that every chart shares.
func (d *draft) chart(body drawing.Body) *Chart {
	const mostFindings = 12
	shows := d.shows
	if d.yardstick != nil {
		shows += ", as a difference from " + d.name(d.yardstick)
	}
	held := d.heldWords()
	if held != nil {
		shows += ", with " + phrase.And(held)
	}
	findings := d.findings
	n := len(findings)
	if n > mostFindings {
		findings = append(findings[:mostFindings], fmt.Sprintf("and %d more", n-mostFindings))
	}
	remarks := drawing.Sentences(d.remarks...)
	full, short, standIn := d.footer()
	return &Chart{
		Title: d.title, Style: wide, allNotes: full,
		Alt: drawing.Sentences(shows+":", strings.Join(findings, "; ")+".", remarks, standIn),
		figure: drawing.Figure{
			Topic: d.results.Scenario.Title, Subtitle: drawing.Sentences(shows+".", remarks),
			Notes: full, ShortNotes: short, Body: body,
		},
	}
}
