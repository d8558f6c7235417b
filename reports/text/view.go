package text

import (
	"errors"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/reports/printing"
	"deathsdoor/scenarios"
)

// View says what to print of some results.
type View struct {
	Format   printing.Format
	Measures []string // as typed; nil for the usual ones
	Against  string   // a ruleset to show differences from
	ByRound  bool     // the curves, and not the summary
	Average  []string // axes to take the mean over
}

// Check reads the names in a view, and refuses those that a scenario lacks.
func (v View) Check(s *scenarios.Scenario) (View, error) {
	names := analysis.MeasureNames(s)
	if v.ByRound {
		names = s.Kind().Curves.Names()
	}
	checked := View{Format: v.Format, ByRound: v.ByRound}
	for _, typed := range v.Measures {
		if group := measuresUnder(typed, names); group != nil {
			for _, name := range group {
				checked.Measures = appendNew(checked.Measures, name)
			}
			continue
		}
		name, err := analysis.FindMeasure(s, typed)
		if v.ByRound {
			name, err = analysis.FindName(typed, names)
		}
		if err != nil {
			return v, problem.Option("measure", "", err)
		}
		checked.Measures = appendNew(checked.Measures, name)
	}
	for _, typed := range v.Average {
		axis, err := analysis.FindAxis(s, typed)
		if err != nil {
			return v, problem.Option("average", typed, err)
		}
		checked.Average = appendNew(checked.Average, axis)
	}
	if v.Against == "" {
		return checked, nil
	}
	r, err := analysis.FindRuleset(s, v.Against)
	if err != nil {
		return v, problem.Option("against", "", err)
	}
	checked.Against = r.Name
	if slices.Contains(checked.counterparts(analysis.Blank(s).Average(checked.Average)), nil) {
		return v, problem.Option("against", "", errors.New(r.Name+
			" has an axis or a value that another ruleset lacks, so there is no one cell to compare with"))
	}
	return checked, nil
}

func appendNew(list []string, item string) []string {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// counterparts returns the cell that each is compared with, or nil for each if there is no comparing.
func (v View) counterparts(r *analysis.Results) []*analysis.Answers {
	list, err := r.Against(v.Against)
	if v.Against == "" || err != nil {
		return make([]*analysis.Answers, len(r.Cells))
	}
	return list
}

// measuresUnder returns the measures that a pattern such as member.*.falls or deaths.* stands for, or that
// begin with a name such as fight or fight.3, unless that is a measure itself.
func measuresUnder(typed string, names []string) (found []string) {
	before, after, isPattern := strings.Cut(yamlfile.Name(typed), "*")
	if !isPattern {
		before += "."
	}
	for _, name := range names {
		plain := yamlfile.Name(name)
		if plain+"." == before && !isPattern {
			return nil
		}
		if rest, ok := strings.CutPrefix(plain, before); ok && strings.HasSuffix(rest, after) {
			found = append(found, name)
		}
	}
	return found
}
