package charts

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/measure"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/situation"
	"deathsdoor/reports/charts/internal/drawing"
	"deathsdoor/reports/internal/words"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

func show(n analysis.Number, unit analysis.Unit) string {
	if n.Known && unit == analysis.Hours {
		return fmt.Sprintf("%.1f h", n.Value)
	}
	return words.Show(n, unit, 1)
}

func number(x float64) analysis.Number { return analysis.Number{Value: x, Known: true} }

// certain returns a datum with no interval.
func certain(x float64, unit analysis.Unit) drawing.Datum {
	return drawing.Datum{Value: x, Low: x, High: x, Known: true, Label: show(number(x), unit)}
}

func label(k *keys.Key) string { return cmp.Or(k.Label, phrase.Spaced(k.Short())) }

func showValue(k *keys.Key, v keys.Value) string {
	switch {
	case k.Kind != keys.Switch:
		return phrase.Spaced(k.Show(v))
	case v.Bool():
		return "on"
	default:
		return "off"
	}
}

// setting words a key at a value. Those of hits are reworded to follow "with" in a subtitle.
func setting(k *keys.Key, v keys.Value) string {
	switch k {
	case situation.Hit:
		return showValue(k, v) + " hits"
	case situation.HitChance:
		return "a " + showValue(k, v) + " " + label(k)
	default:
		return words.Setting(k, v)
	}
}

// valueOf returns a cell's measure, or why there is none to draw.
func valueOf(c *analysis.Cell, m *measure.Measure) (value analysis.Value, lack string) {
	if c == nil {
		return value, ""
	}
	found, ok := c.Measure(m.Name)
	switch {
	case c.Lack(m) != "":
		return value, c.Lack(m)
	case !ok:
		family, _, _ := strings.Cut(m.Name, ".")
		return value, "no such " + family
	case !found.Best().Known:
		return value, "no survivors"
	default:
		return found.Value, ""
	}
}

// brief lists names, or counts most of them if there are many.
func brief(names []string) string {
	const most = 4
	if len(names) > most {
		names = append(slices.Clone(names[:most-1]), fmt.Sprintf("%d more", len(names)-most+1))
	}
	return phrase.And(names)
}

// lacking says which rulesets have nothing to draw for a measure, as in "5e: no wound rule."
func (v view) lacking(m *measure.Measure) string {
	var reasons []string
	names := map[string][]string{}
	for _, g := range v.groups {
		reason, count := "", 0
		for _, c := range g.cells {
			if _, lack := valueOf(c, m); lack != "" {
				reason, count = lack, count+1
			}
		}
		if count == 0 {
			continue
		} else if count < len(g.cells) {
			reason += " where nothing is drawn"
		}
		if names[reason] == nil {
			reasons = append(reasons, reason)
		}
		names[reason] = append(names[reason], g.ruleset.Name)
	}
	for i, reason := range reasons {
		reasons[i] = brief(names[reason]) + ": " + reason + "."
	}
	return strings.Join(reasons, " ")
}

// standInNote names the stand-in wound table if a measure rests on it. It counts the rulesets if
// their names would crowd out the point.
func standInNote(m *measure.Measure, cells []scenarios.Cell) string {
	if m == nil || !m.AboutWounds {
		return ""
	}
	if note := words.StandInNote(cells); len(note) <= 140 {
		return note
	}
	users := map[*rules.Ruleset]bool{}
	for _, c := range cells {
		if c.UsesStandInWounds() {
			users[c.Ruleset] = true
		}
	}
	return "Our stand-in wound table is used by " + phrase.Count(len(users), "ruleset") + " here, as the vf5e source does not print its own."
}

func credit(list []*rules.Ruleset) string {
	var sources []string
	for _, r := range list {
		if r.Source != "" && !slices.Contains(sources, r.Source) {
			sources = append(sources, r.Source)
		}
	}
	if sources == nil {
		return ""
	}
	return "Rules: " + strings.TrimSuffix(strings.Join(sources, "; "), ".") + "."
}

// draft is a chart, short of the words that every chart of a view shares.
type draft struct {
	measure  *measure.Measure // nil if it shows several
	title    string
	shows    string   // begins the subtitle and the alt text
	remark   string   // ends them
	findings []string // the numbers, for the alt text
	precision
	marks string // what shows the intervals, or "" if nothing does
	body  drawing.Body
}

func (v view) chart(d draft) *Chart {
	const mostFindings = 12
	if v.held != nil {
		d.shows += ", with " + phrase.And(v.held)
	}
	if n := len(d.findings); n > mostFindings {
		d.findings = append(d.findings[:mostFindings], fmt.Sprintf("and %d more", n-mostFindings))
	}
	var cells []scenarios.Cell
	var rulesets []*rules.Ruleset
	for _, g := range v.groups {
		rulesets = append(rulesets, g.ruleset)
		for _, c := range g.cells {
			cells = append(cells, c.Cell)
		}
	}
	standIn, s := standInNote(d.measure, cells), v.results.Scenario
	return &Chart{
		Title: d.title,
		Alt:   drawing.Sentences(d.shows+":", strings.Join(d.findings, "; ")+".", d.remark, standIn),
		figure: drawing.Figure{
			Topic: s.Title, Body: d.body,
			Subtitle: drawing.Sentences(d.shows+".", d.remark),
			Notes:    footer(standIn, drawing.Sentences(s.Assumptions(), d.precision.words(v.results, d.marks)), drawing.Sentences(slices.Concat(v.notes, s.Ignored())...), credit(rulesets)),
		},
	}
}

func footer(notes ...string) []string {
	return slices.DeleteFunc(notes, func(note string) bool { return note == "" })
}
