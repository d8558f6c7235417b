package live

import (
	"context"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/measure"
	"deathsdoor/reports/words"
)

// numbers is one step of the answer for a bench. Step 0 is as quick as can be, and has no charts. Step 1
// has them. A campaign goes on through more steps, each of more runs.
type numbers struct {
	scores
	Against             string // the ruleset that the others are compared with
	Method, Assumptions string
	Caveats             []string
	Measures            []choice // that a target can be set for
	Endings             []ending
	Charts              *chartSet
	More                bool // there is another step
}

// scores has a row of the main measures for each ruleset.
type scores struct {
	Head []string
	Rows []scoreRow
}

type scoreRow struct {
	Name   string
	Values []score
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
	step, _ := strconv.Atoi(query.Get("step"))
	r, more, err := s.results(ctx, u, step)
	if err != nil {
		return numbers{}, err
	}
	good := u.good()
	n := numbers{
		scores: scoresOf(r, good), Against: good[0].Name, More: more, Method: method(r),
		Assumptions: inPlainWords(words.Assumptions(r.Scenario)),
	}
	if u.Campaign {
		n.Assumptions += " " + u.dayInWords()
	}
	for _, caveat := range []string{
		words.StandInNote(r.Scenario.Cells()), words.Stalemates(r), r.Cells[0].Kind.Caveat,
	} {
		if caveat != "" {
			n.Caveats = append(n.Caveats, inPlainWords(caveat))
		}
	}
	if i := slices.Index(good, u.edited()); i >= 0 {
		n.Measures, n.Endings = targets(&r.Cells[i]), u.endings(&r.Cells[i])
	}
	if step > 0 {
		n.Charts, err = s.chartSet(ctx, u, r, styleOf(query))
	}
	return n, err
}

// lastStep stands for whichever step is the last.
const lastStep = 100

// results works out every ruleset that has loaded, and reports whether there is a later step.
func (s *Site) results(ctx context.Context, u *setup, step int) (r *analysis.Results, more bool, err error) {
	if !u.Campaign {
		r, err = s.solver.odds(ctx, u, u.good())
		return r, step == 0, err
	}
	scenario, err := u.scenario(u.good())
	if err != nil {
		return nil, false, err
	}
	most := min(scenario.Runs, u.runsWithin(mostFights, len(u.good())))
	scenario.Runs = min(most, runsAt(step, u.runsWithin(firstFights, len(u.good()))))
	r, err = analysis.Odds(ctx, scenario, s.solver.options)
	return r, step == 0 || scenario.Runs < most, err
}

// firstFights is how many fights are played for a first estimate.
const firstFights = 20_000

// runsWithin returns how many campaigns each of some cells can have within so many fights. It is a round
// number, and at least enough for an interval.
func (u *setup) runsWithin(fights, cells int) int64 {
	each := int64(fights / (u.plan.Days * len(u.plan.Day) * cells))
	runs := int64(5)
	for power := int64(10); power <= each; power *= 10 {
		runs = each / power * power
	}
	return runs
}

// runsAt returns the runs of a step. Each plays the earlier ones' campaigns again, which adds a quarter to the work.
func runsAt(step int, first int64) int64 {
	runs := first
	for range min(step, 20) {
		runs *= 5
	}
	return runs
}

func method(r *analysis.Results) string {
	if !r.Sampled {
		return "Exact odds."
	}
	return "Estimated from " + phrase.Count(r.Scenario.Runs, "campaign") + " of each ruleset, with 95% intervals."
}

// headline returns the measures on a card, of which the first two are in large type.
func headline(r *analysis.Results) []*measure.Measure {
	list := slices.Clone(r.Cells[0].Kind.Headline)
	if list[0] == measure.Survival {
		list = slices.Insert(list, 0, measure.Death)
	} else {
		list = append(list, measure.Wounds)
	}
	return slices.DeleteFunc(list, func(m *measure.Measure) bool {
		return !slices.ContainsFunc(r.Cells, func(c analysis.Answers) bool { return c.Lack(m) == "" })
	})
}

func scoresOf(r *analysis.Results, entries []*entry) scores {
	table := scores{Rows: make([]scoreRow, len(entries))}
	for _, m := range headline(r) {
		label := m.Label
		if m == measure.Deaths {
			label = strings.ToLower(m.Quantity)
		}
		table.Head = append(table.Head, label)
		for i, e := range entries {
			var first *analysis.Answers
			if i > 0 {
				first = &r.Cells[0]
			}
			value := scoreOf(&r.Cells[i], first, m)
			if lack := r.Cells[i].Lack(m); lack != "" {
				value.Text = lack
			}
			table.Rows[i] = scoreRow{e.Name, append(table.Rows[i].Values, value)}
		}
	}
	return table
}

// scoreOf compares a cell with another, which may be nil.
func scoreOf(c, other *analysis.Answers, m *measure.Measure) score {
	if c.Lack(m) != "" {
		return score{Text: "–"}
	}
	s := score{Bar: c.Get(m).Best().Value}
	s.Text, s.Interval = words.EstimateParts(c.Get(m), m.Unit)
	if other == nil || other.Lack(m) != "" {
		return s
	}
	d := analysis.Compare(c, other, m.Name)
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
