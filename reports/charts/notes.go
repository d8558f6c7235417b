package charts

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/measure"
	"deathsdoor/reports/charts/drawing"
	"deathsdoor/reports/words"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// drawnScenario returns the scenario with only the rulesets that the chart draws, and the cells that it draws.
func (d *draft) drawnScenario() (*scenarios.Scenario, []scenarios.Cell) {
	var cells []scenarios.Cell
	var names []string
	for _, c := range d.cells() {
		for _, one := range []*analysis.Answers{d.counterparts[c], c} {
			if one == nil {
				continue
			}
			cells = append(cells, one.Cell)
			if !slices.Contains(names, one.Ruleset.Name) {
				names = append(names, one.Ruleset.Name)
			}
		}
	}
	s := d.results.Scenario
	if len(names) < len(s.Rulesets()) {
		if narrowed, err := s.With(scenarios.Options{Rulesets: names}); err == nil {
			s = narrowed
		}
	}
	return s, cells
}

// footer returns what a chart says at its foot, in full and in short. The short notes keep what the
// numbers cannot be read without. The note on the stand-in wound table, if any, opens both.
func (d *draft) footer() (full, short []string, standIn string) {
	s, cells := d.drawnScenario()
	standIn = standInNote(d.measure, cells)
	basis := drawing.Sentences(words.NamedAssumptions(s, d.name), dayNote(s), d.precision(), d.besideNote())
	everyStandIn := words.StandInNote(s.Cells())
	caveats := slices.DeleteFunc(words.Caveats(s), func(note string) bool { return note == everyStandIn })
	asides := slices.Concat(d.notes, d.idleNotes(), []string{words.Stalemates(d.results)}, caveats, leftOutNotes(s))
	caveat, credit := firstSentence(s.Caveat()), words.SRDCredit("Uses", words.Notices(s))
	full = []string{standIn, basis, caveat, drawing.Sentences(asides...), drawing.Sentences(credits(s, d.names)...)}
	short = []string{standIn, caveat, drawing.Sentences(append([]string{basis}, caveats...)...), credit}
	empty := func(note string) bool { return note == "" }
	return slices.DeleteFunc(full, empty), slices.DeleteFunc(short, empty), standIn
}

// dayNote says what a party fights each day. It counts the fights of an adventure, or of a day too long to spell out.
func dayNote(s *scenarios.Scenario) string {
	planned, err := s.Cells()[0].Plan()
	if err != nil {
		return ""
	}
	var entries []string
	for _, e := range planned.Entries {
		entries = append(entries, e.Text)
	}
	day, fights := strings.Join(entries, ", "), phrase.Count(len(planned.Fights()), "fight")
	switch {
	case planned.Adventure && len(entries) == 1:
		return "The fight: " + day + "."
	case planned.Adventure:
		return "An adventure of " + fights + "."
	case len(day) > 100:
		return "Each day has " + fights + "."
	default:
		return "Each day's fights: " + day + "."
	}
}

// leftOutNotes names what is not played of the members and the foes, or counts it if that would fill the chart.
func leftOutNotes(s *scenarios.Scenario) []string {
	const mostLetters = 300
	notes := slices.Concat(words.PartyAsPlayed(s), words.FoesLeftOut(s))
	if len(strings.Join(notes, " ")) > mostLetters {
		return []string{"Some features of the members or the foes are not played: the report names them."}
	}
	return notes
}

// idleNotes names the house rules that can change nothing in what is drawn, so that a bar of no length
// is not taken for a finding.
func (d *draft) idleNotes() (notes []string) {
	for _, g := range d.groups {
		for _, name := range g.ruleset.HouseRules() {
			rule, _ := rules.FindHouseRule(name) // the ruleset was made with it
			if slices.ContainsFunc(g.cells, func(c *analysis.Answers) bool { return c.IdleRule(rule) == "" }) {
				continue
			}
			reason := g.cells[0].WhyIdle(rule).Why
			note := fmt.Sprintf("“%s” can change nothing here: %s.", rule.Title, strings.TrimSuffix(reason, "."))
			if !slices.Contains(notes, note) {
				notes = append(notes, note)
			}
		}
	}
	return notes
}

func firstSentence(text string) string {
	if first, _, found := strings.Cut(text, ". "); found {
		return first + "."
	}
	return text
}

// precision says where the numbers come from, and what shows their intervals.
func (d *draft) precision() string {
	sample := words.OfRuns(d.results.Scenario, phrase.Count(d.results.Scenario.Runs, d.kind.Run)) + " a cell"
	estimates, intervals := "Estimates from "+sample, "95% intervals"
	if d.exact {
		estimates = "Exact values or, where a cell is too big to solve, estimates from " + sample
	}
	if d.paired && !d.exact {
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
	case d.measure.Unit == measure.Share:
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
	if d.besides {
		return ""
	}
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
func (d *draft) span(cells []*analysis.Answers, m *measure.Measure) string {
	var known []drawing.Datum
	for _, c := range cells {
		datum := d.aside().read(c, m)
		if datum.Known {
			known = append(known, datum)
		}
	}
	if known == nil {
		return d.aside().read(cells[0], m).Label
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
	note := words.StandInNote(cells)
	if len(note) <= 140 {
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
