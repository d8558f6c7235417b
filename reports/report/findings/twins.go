package findings

import (
	"context"
	"fmt"
	"math"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/measure"
	"deathsdoor/reports/words"
	"deathsdoor/rules/situation"
	"deathsdoor/scenarios"
)

const (
	// nearlySame is how close two chances of death are when one ruleset would pass for a copy of the other.
	nearlySame = 0.01
	// laterFalls is the length of the day that shows what a single fall hides.
	laterFalls = "3"
)

// trait is a way in which rulesets that are equally deadly can differ.
type trait struct {
	name    string
	measure *measure.Measure
}

var traits = []trait{
	{"turns acted", measure.TurnsActed}, {"wounds", measure.WoundRate},
	{"exhaustion", measure.Exhaustion}, {"downtime", measure.Downtime},
}

// twin is a ruleset whose chance of death is so near its base's that it would pass for a copy.
type twin struct {
	cell, base *analysis.Answers
	traits     []trait // in which the two do differ
	// elsewhere is a situation in which their chances of death part, with their cells there; or "".
	elsewhere        string
	there, baseThere *analysis.Answers
}

func (t twin) differs() bool { return t.traits != nil || t.elsewhere != "" }

// findTwins returns the twins, first those that differ from their bases in some way.
func (s *Survey) findTwins() []twin {
	var twins []twin
	for _, comparison := range s.Comparisons {
		for _, c := range comparison.Others {
			if deathGap(c, comparison.Base) < nearlySame {
				twins = append(twins, s.newTwin(c, comparison.Base))
			}
		}
	}
	s.tryLaterFalls(twins[:min(len(twins), mostNamed)])
	return append(keep(twins, twin.differs), keep(twins, func(t twin) bool { return !t.differs() })...)
}

// deathGap returns how far apart two chances of death are, or 0 if that may be only luck.
func deathGap(a, b *analysis.Answers) float64 {
	d := analysis.Compare(a, b, measure.Death.Name)
	if !d.Clear() {
		return 0
	}
	return math.Abs(d.Change.Value)
}

func (s *Survey) newTwin(c, base *analysis.Answers) twin {
	t := twin{cell: c, base: base}
	for _, trait := range traits {
		m := trait.measure
		isComparable := m.AboutWounds || has(c, m) && has(base, m) // no wound rule means no wounds
		if isComparable && differs(analysis.Compare(c, base, m.Name), m) {
			t.traits = append(t.traits, trait)
		}
	}
	bases := map[string]*analysis.Answers{}
	for _, there := range s.situations(base) {
		bases[s.Situation(there)] = there
	}
	widest := nearlySame
	for _, there := range s.situations(c) {
		baseThere := bases[s.Situation(there)]
		if baseThere != nil && deathGap(there, baseThere) > widest {
			widest = deathGap(there, baseThere)
			t.elsewhere, t.there, t.baseThere = s.Situation(there), there, baseThere
		}
	}
	return t
}

// situations returns the cells that have the same rules as a typical one.
func (s *Survey) situations(typical *analysis.Answers) []*analysis.Answers {
	var cells []*analysis.Answers
	own := s.place(typical, (*keys.Key).OfRuleset)
	for i := range s.Cells {
		if c := &s.Cells[i]; c.Ruleset == typical.Ruleset && s.place(c, (*keys.Key).OfRuleset) == own {
			cells = append(cells, c)
		}
	}
	return cells
}

// tryLaterFalls solves a longer day for twins of a scenario that has only one fall. What a ruleset
// carries from one fall to the next shows nowhere else.
func (s *Survey) tryLaterFalls(twins []twin) {
	falls := s.Scenario.Values(s.Typical[0].Ruleset, situation.Falls.Name)
	later, err := situation.Falls.Parse(laterFalls)
	if err != nil || len(falls) > 1 || falls[0].Int() > 1 {
		return
	}
	for i := range twins {
		t := &twins[i]
		if !t.cell.Get(measure.Death).Exact.Known || !t.base.Get(measure.Death).Exact.Known {
			continue
		}
		longer := []scenarios.Cell{
			{Cell: t.cell.With(situation.Falls.Name, later)}, {Cell: t.base.With(situation.Falls.Name, later)},
		}
		// An error means that the longer day is too big to solve, which leaves nothing to say of it.
		solved, err := analysis.Solve(context.Background(), longer, analysis.Options{NoCurves: true})
		if err != nil {
			continue
		}
		gap := deathGap(&solved[0], &solved[1])
		if gap > nearlySame && (t.there == nil || gap > deathGap(t.there, t.baseThere)) {
			t.elsewhere, t.there, t.baseThere = words.Setting(situation.Falls, later), &solved[0], &solved[1]
		}
	}
}

// inBrief says what sets a twin apart, or returns "" if nothing does.
func (s *Survey) inBrief(t twin) string {
	var ways []string
	for _, trait := range t.traits {
		ways = append(ways, trait.name)
	}
	opening := s.called(t.cell) + " looks like " + s.called(t.base) + " here, but "
	switch {
	case t.elsewhere != "" && ways != nil:
		return opening + t.parting() + ". They also differ in " + phrase.And(ways) + "."
	case t.elsewhere != "":
		return opening + t.parting() + "."
	case ways != nil:
		return opening + "they differ in " + phrase.And(ways) + "."
	default:
		return ""
	}
}

func (t twin) parting() string {
	return fmt.Sprintf("with %s, the chance of death is %s against %s",
		t.elsewhere, shown(t.there, measure.Death), shown(t.baseThere, measure.Death))
}

// inFull gives the numbers in which twins differ from their bases.
func (s *Survey) inFull(twins []twin) string {
	var sentences []string
	var copies groups
	for _, t := range twins {
		if !t.differs() {
			copies = copies.add(s.called(t.base), s.called(t.cell))
			continue
		}
		var ways []string
		for _, trait := range t.traits {
			m := trait.measure
			ways = append(ways, fmt.Sprintf("%s (%s against %s)", m.Label, shown(t.cell, m), shown(t.base, m)))
		}
		text := s.called(t.cell) + " is about as deadly as " + s.called(t.base) + " here"
		if t.elsewhere != "" {
			text += ", but " + t.parting()
		}
		if ways != nil {
			text += ". They differ in " + phrase.And(ways)
		}
		sentences = append(sentences, text+".")
	}
	if more := len(sentences) - mostNamed; more > 0 {
		sentences = append(sentences[:mostNamed], "The tables have "+phrase.Count(more, "more such ruleset")+".")
	}
	for _, g := range copies {
		sentences = append(sentences, "Little or nothing here sets "+few(g.names)+" apart from "+g.text+".")
	}
	return paragraph(sentences...)
}
