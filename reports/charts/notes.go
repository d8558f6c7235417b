package charts

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/kind"
	"deathsdoor/internal/measure"
	"deathsdoor/internal/phrase"
	"deathsdoor/reports/charts/internal/drawing"
	"deathsdoor/reports/internal/words"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// footer is what a chart says at its foot.
type footer struct {
	scenario  *scenarios.Scenario // with only the rulesets that are drawn
	names     map[*rules.Ruleset]string
	standIn   string
	precision string
	asides    []string // that the short notes leave out
}

func newFooter(s *scenarios.Scenario, names map[*rules.Ruleset]string, m *measure.Measure, cells []scenarios.Cell) footer {
	var drawn []string
	for _, c := range cells {
		if !slices.Contains(drawn, c.Ruleset.Name) {
			drawn = append(drawn, c.Ruleset.Name)
		}
	}
	if len(drawn) < len(s.Rulesets()) {
		if narrowed, err := s.With(scenarios.Options{Rulesets: drawn}); err == nil {
			s = narrowed
		}
	}
	return footer{scenario: s, names: names, standIn: standInNote(m, cells)}
}

func (d *draft) footer() footer {
	var cells []scenarios.Cell
	for _, c := range d.cells() {
		if other := d.counterparts[c]; other != nil {
			cells = append(cells, other.Cell)
		}
		cells = append(cells, c.Cell)
	}
	f := newFooter(d.results.Scenario, d.names, d.measure, cells)
	f.precision, f.asides = d.precision(), append([]string{words.Stalemates(d.results)}, d.notes...)
	if !d.besides {
		f.precision = drawing.Sentences(f.precision, d.besideNote())
	}
	return f
}

// finish gives a chart its notes. The short ones keep what the numbers cannot be read without.
func (f footer) finish(c *Chart) *Chart {
	s := f.scenario
	leftOut, basis := kind.Of(s.Cells()[0].Cell).Caveat, drawing.Sentences(s.Assumptions(), f.precision)
	standIn := words.StandInNote(s.Cells()) // which only a chart of wounds needs
	caveats := slices.DeleteFunc(words.Caveats(s), func(note string) bool { return note == standIn })
	full := []string{f.standIn, basis, leftOut, drawing.Sentences(slices.Concat(f.asides, caveats)...)}
	short := []string{f.standIn, firstClause(leftOut), drawing.Sentences(basis, drawing.Sentences(caveats...))}
	empty := func(note string) bool { return note == "" }
	c.allNotes = slices.DeleteFunc(append(full, drawing.Sentences(credits(s, f.names)...)), empty)
	c.figure.Notes, c.figure.ShortNotes = c.allNotes, slices.DeleteFunc(short, empty)
	return c
}

// firstClause returns a sentence up to its colon, if it has one.
func firstClause(sentence string) string {
	if clause, _, found := strings.Cut(sentence, ": "); found {
		return clause + "."
	}
	return sentence
}

// precision says where the numbers come from, and what shows their intervals.
func (d *draft) precision() string {
	sample := phrase.Count(d.results.Scenario.Runs, d.kind.Run) + " a cell"
	estimates, intervals := "Estimates from "+sample, "95% intervals"
	if d.exact {
		estimates = "Exact values or, where a cell is too big to solve, estimates from " + sample
	}
	if d.yardstick != nil && !d.kind.Exact && !d.unpaired {
		intervals = "paired 95% intervals"
	}
	switch {
	case !d.estimated && !d.drawn:
		return "Exact values."
	case !d.estimated:
		return fmt.Sprintf("Exact values; %s are %s of a sample of %s, which 1 exact value in 20 falls outside.",
			d.marks, intervals, sample)
	case d.drawn:
		return fmt.Sprintf("%s; %s are %s.", estimates, d.marks, intervals)
	case d.measure.Unit == analysis.Share:
		return fmt.Sprintf("%s, with %s within ±%.2f points.", estimates, intervals, max(0.01, 100*d.widest))
	default:
		return fmt.Sprintf("%s, with %s of %s within ±%.2f.", estimates, intervals, noun(d.measure), max(0.01, d.widest))
	}
}

// beside returns the measures that must be shown with some others, as early rests must with deaths.
func beside(shown ...*measure.Measure) measure.Table {
	return measure.Table(shown).WithCompanions()[len(shown):]
}

// besideNote gives those measures in words, for a form that has no column for them.
func (d *draft) besideNote() string {
	const mostNamed = 3
	var parts []string
	for _, m := range beside(d.measure) {
		ranges := []string{d.span(d.cells(), m)}
		if len(d.groups) <= mostNamed {
			ranges = nil
			for _, g := range d.groups {
				ranges = append(ranges, d.name(g.ruleset)+" "+d.span(g.cells, m))
			}
		}
		parts = append(parts, phrase.Capital(m.Label)+": "+strings.Join(ranges, ", ")+".")
	}
	return drawing.Sentences(parts...)
}

// span words the least and the greatest of a measure among some cells.
func (d *draft) span(cells []*analysis.Cell, m *measure.Measure) string {
	var known []drawing.Datum
	aside := *d // what it reads is not drawn
	for _, c := range cells {
		if datum := aside.read(c, m); datum.Known {
			known = append(known, datum)
		}
	}
	if known == nil {
		return aside.read(cells[0], m).Label
	}
	byValue := func(a, b drawing.Datum) int { return cmp.Compare(a.Value, b.Value) }
	labels := []string{slices.MinFunc(known, byValue).Label, slices.MaxFunc(known, byValue).Label}
	return strings.Join(slices.Compact(labels), " to ")
}

// standInNote names the stand-in wound table if a measure rests on it. It counts the rulesets if
// their names would crowd out the point.
func standInNote(m *measure.Measure, cells []scenarios.Cell) string {
	if !m.AboutWounds {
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
	return "Our stand-in wound table is used by " + phrase.Count(len(users), "ruleset") +
		" here, as the vf5e source does not print its own."
}
