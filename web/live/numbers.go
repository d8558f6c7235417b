package live

import (
	"context"
	"net/url"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/play/measure"
	"deathsdoor/reports/words"
	"deathsdoor/rules"
)

// numbers is one step of the answer for a bench. The first is as quick as can be, and has no charts. A table's
// goes on through more steps, each of more runs.
type numbers struct {
	scores
	progress
	Assumptions []string
	Measures    []choice // that a target can be set for
	Endings     []choice
	Risks       *risks
	Charts      *chartSet
}

// scores has a row of the main measures for each ruleset.
type scores struct {
	Head []string
	Rows []scoreRow
}

type scoreRow struct {
	Name    string
	Against string // the label of the ruleset that it is compared with
	Values  []score
}

// score is a number beside how far it lies from another.
type score struct {
	Text, Interval string
	Bar            float64 // the number itself
	Change         string  // "" if there is none
	Shift          float64 // 0 if there is none, or it may be luck
	Verdict        string  // better, worse, same or unclear; "" if it is compared with nothing
	Here           bool    // on the map, it is the situation in the form
}

// choice is a measure with its name for people.
type choice struct {
	Name, Label string
	Share       bool
}

func (s *Site) numbers(ctx context.Context, query url.Values) (numbers, error) {
	u, err := s.read(query)
	if err != nil {
		return numbers{}, err
	}
	r, done, err := s.results(ctx, u, runsIn(query))
	if err != nil {
		return numbers{}, err
	}
	good := u.good()
	n := numbers{scores: scoresOf(r, good), progress: done}
	names := words.DisplayNames(r.Scenario)
	for _, text := range []string{
		words.NamedAssumptions(r.Scenario, func(ruleset *rules.Ruleset) string { return names[ruleset] }),
		strings.Join(slices.Concat(words.PartyAsPlayed(r.Scenario), words.FoesLeftOut(r.Scenario)), " "),
		words.StandInNote(r.Scenario.Cells()), words.Stalemates(r), r.Cells[0].Kind.Caveat,
	} {
		if text != "" {
			n.Assumptions = append(n.Assumptions, inPlainWords(text))
		}
	}
	if i := slices.Index(good, u.edited()); i >= 0 {
		n.Measures, n.Endings = targets(&r.Cells[i]), u.endings(&r.Cells[i])
		if u.Campaign && u.Play == adventure {
			n.Risks = fightByFight(&r.Cells[i])
		} else if u.Campaign && u.Play == oneFight && u.Embed == "" {
			n.Risks, err = s.verdicts(ctx, u, done.Runs)
		}
	}
	if err == nil && query.Has("width") {
		n.Charts, err = s.chartSet(ctx, u, r, styleOf(query))
	}
	return n, err
}

// results works out every good ruleset. For a table, it plays so many runs, or with 0, a first few.
func (s *Site) results(ctx context.Context, u *setup, runs int64) (*analysis.Results, progress, error) {
	if !u.Campaign {
		r, err := s.solver.odds(ctx, u, u.good())
		return r, step{}.done(), err
	}
	scenario, err := u.scenario(u.good())
	if err != nil {
		return nil, progress{}, err
	}
	begun := u.pace(ctx, scenario, u.cellsPlayed(), runs)
	r, err := s.solver.estimate(ctx, scenario)
	return r, begun.done(), err
}

// cellsPlayed returns how many cells a table's numbers take.
func (u *setup) cellsPlayed() int {
	if u.Play == oneFight {
		return len(u.good()) + len(plan.Play.Words)
	}
	return len(u.good())
}

// yardstick returns the place of the ruleset that another is compared with, or -1. That is the first, but a
// change to another game than the first's is compared with that game, if it is there.
func yardstick(all []*contender, i int) int {
	base := slices.IndexFunc(all, func(e *contender) bool { return e.isBuiltIn() && e.Base == all[i].Base })
	switch {
	case i == 0:
		return -1
	case base >= 0 && base != i && all[0].Base != all[i].Base:
		return base
	default:
		return 0
	}
}

// headline returns the measures on a card, of which the first two are in large type.
func headline(r *analysis.Results) []*measure.Measure {
	list := slices.Clone(r.Cells[0].Kind.Headline)
	if list[0] == measure.Survival {
		list = slices.Insert(list, 0, measure.Death)
	} else if planned, _ := r.Cells[0].Plan(); planned.Adventure {
		list = []*measure.Measure{
			measure.AnyDeath, measure.TPK, measure.Deaths, measure.Defeats, measure.Retreats, measure.Falls,
			measure.RepeatFalls, measure.TurnsLost, measure.Wounds,
		}
	} else {
		list = append(list, measure.Wounds)
	}
	return slices.DeleteFunc(list, func(m *measure.Measure) bool {
		return !slices.ContainsFunc(r.Cells, func(c analysis.Answers) bool { return c.Lack(m) == "" })
	})
}

func scoresOf(r *analysis.Results, contenders []*contender) scores {
	table := scores{Rows: make([]scoreRow, len(contenders))}
	for _, m := range headline(r) {
		label := m.Label
		if m == measure.Deaths && len(table.Head) == 0 {
			label = strings.ToLower(m.Quantity)
		}
		table.Head = append(table.Head, label)
		for i, e := range contenders {
			row := &table.Rows[i]
			var other *analysis.Answers
			if at := yardstick(contenders, i); at >= 0 {
				other, row.Against = &r.Cells[at], contenders[at].label
			}
			value := scoreOf(&r.Cells[i], other, m)
			if lack := r.Cells[i].Lack(m); lack != "" {
				value.Text = lack
			}
			row.Name, row.Values = e.Name, append(row.Values, value)
		}
	}
	return table
}

// scoreOf compares a cell with another, which may be nil.
func scoreOf(c, other *analysis.Answers, m *measure.Measure) score {
	if c.Lack(m) != "" {
		return score{Text: "–"}
	}
	s := scoreOfValue(c.Get(m), m)
	if other == nil || other.Lack(m) != "" {
		return s
	}
	return s.against(analysis.Compare(c, other, m.Name), m)
}

func scoreOfValue(v analysis.Value, m *measure.Measure) score {
	figure := words.FigureOf(v, m.Unit, 1)
	return score{Text: figure.Text, Interval: figure.Reach, Bar: v.Best().Value}
}

// against adds how far the number lies from another.
func (s score) against(d analysis.Difference, m *measure.Measure) score {
	switch {
	case !d.Change.Known:
	case d.Clear() && (d.Change.Value > 0) == m.Good:
		s.Verdict, s.Change, s.Shift = "better", words.Difference(d, m.Unit), d.Change.Value
	case d.Clear():
		s.Verdict, s.Change, s.Shift = "worse", words.Difference(d, m.Unit), d.Change.Value
	case words.Settle(d) == "":
		s.Verdict = "same"
	default:
		s.Verdict, s.Change = "unclear", words.Difference(d, m.Unit)
	}
	return s
}

// targets returns the measures that a cell has a rule for, with death first.
func targets(c *analysis.Answers) []choice {
	var list []choice
	for _, value := range c.Measures {
		m := c.Kind.Measure(value.Name)
		if m == nil || c.Lack(m) != "" {
			continue
		}
		at := len(list)
		if m == measure.Death {
			at = 0
		}
		list = slices.Insert(list, at, choice{m.Name, phrase.Capital(m.Label), m.Unit == measure.Share})
	}
	return list
}
