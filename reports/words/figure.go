package words

import (
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/play/measure"
)

// Figure is a number in words, in the parts that a table sets apart.
type Figure struct {
	Text    string  // such as "2.47", "<0.1%" or "+1.2pp"
	Reach   string  // of its 95% interval, such as "±0.04"; or ""
	Doubt   bool    // it is a difference that may be only luck
	Missing bool    // there is no number, and Text says why
	Words   bool    // it is a name or a verdict, and no number
	Change  *Figure // its difference from another ruleset's, or nil
}

// String words the whole figure, as in "2.47 ±0.04 (+0.01 ±0.02 ?)".
func (f Figure) String() string {
	text := f.Text + f.Tail()
	if f.Change != nil {
		text += " (" + f.Change.String() + ")"
	}
	return text
}

// Tail returns the interval and the mark of doubt that follow the number, each after a space.
func (f Figure) Tail() (text string) {
	if f.Reach != "" {
		text = " " + f.Reach
	}
	if f.Doubt {
		text += " ?"
	}
	return text
}

// Unbroken words the number and its interval so that a browser keeps them on one line.
func (f Figure) Unbroken() string { return strings.TrimSuffix(f.Text+"\u00a0"+f.Reach, "\u00a0") }

// Missing returns a figure that says why there is no number.
func Missing(why string) Figure { return Figure{Text: why, Missing: true} }

// Measured words a cell's measure, with its difference from a counterpart of another ruleset if there is
// one. An exact share has so many decimals.
func Measured(c, counterpart *analysis.Answers, m *measure.Measure, decimals int) Figure {
	switch c.Lack(m) {
	case "":
	case measure.NotModelled:
		return Missing(measure.NotModelled)
	default:
		return Missing("no rule")
	}
	f := FigureOf(c.Get(m), m.Unit, decimals)
	if d, ok := Against(c, counterpart, m); ok {
		f.Change = new(ChangeOf(d, m.Unit, decimals))
	}
	return f
}

// Against returns a cell's difference from a counterpart, and whether there is one to show.
func Against(c, counterpart *analysis.Answers, m *measure.Measure) (analysis.Difference, bool) {
	if counterpart == nil || counterpart.Ruleset == c.Ruleset || c.Lack(m) != "" {
		return analysis.Difference{}, false
	}
	return analysis.Compare(c, counterpart, m.Name), c.Get(m).Best().Known && counterpart.Get(m).Best().Known
}

// Estimated reports whether results are all estimates, with no exact value among them.
func Estimated(r *analysis.Results) bool {
	return !slices.ContainsFunc(r.Cells, func(c analysis.Answers) bool { return c.Get(c.Kind.Lead).Exact.Known })
}
