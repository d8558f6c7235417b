package charts

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/chartspec"
	"deathsdoor/internal/problem"
	"deathsdoor/scenarios"
)

// Asked returns the chart that some flags of `simulate chart` ask for, with its [Chart.Style]. Settings
// holds what was typed after each flag, by the flag's name.
func Asked(r *analysis.Results, settings map[string][]string) (*Chart, error) {
	spec, style, err := readSettings(settings)
	if err != nil {
		return nil, err
	}
	c, err := One(r, spec)
	if err != nil {
		return nil, err
	}
	c.Style = style
	return c, nil
}

func readSettings(settings map[string][]string) (Spec, Style, error) {
	one := func(s *chartspec.Setting) string { return cmp.Or(settings[s.Name]...) }
	spec := Spec{
		Kind: one(chartspec.Kind), Measure: one(chartspec.Measure), X: one(chartspec.X), By: one(chartspec.By),
		Where: settings[chartspec.Where.Name], Against: one(chartspec.Against), Sort: one(chartspec.Sort),
		Highlight: settings[chartspec.Highlight.Name], Labels: settings[chartspec.Label.Name],
		Intervals: one(chartspec.Intervals), Title: one(chartspec.Title), Subtitle: one(chartspec.Subtitle),
		Byline: one(chartspec.Byline), Notes: one(chartspec.Notes),
	}
	style := usualStyle()
	if one(chartspec.Size) != "" {
		size, err := chartspec.ParseSize(one(chartspec.Size))
		if err != nil {
			return spec, style, err
		}
		style = styleOf(size)
	}
	theme, err := chartspec.Theme.Word(one(chartspec.Theme))
	style.Dark = theme == chartspec.Dark
	return spec, style, err
}

// Listed returns the charts of the scenario's own list, each with a name of its own. It leaves out
// any that cannot be drawn, and the error says why.
func Listed(r *analysis.Results) ([]*Chart, error) {
	var list []*Chart
	var names []string
	var problems []error
	for _, wanted := range r.Scenario.Charts {
		names = append(names, wanted.Name)
	}
	for i, wanted := range r.Scenario.Charts {
		c, err := Asked(r, wanted.Settings)
		if err != nil {
			problems = append(problems, fmt.Errorf("chart %d of the scenario's list is left out: %s", i+1, inFile(err)))
			continue
		}
		c.Name = cmp.Or(wanted.Name, unused(c.Name, names))
		list, names = append(list, c), append(names, c.Name)
	}
	return list, errors.Join(problems...)
}

// inFile words a mistake for a scenario's list, where the settings have no dashes.
func inFile(err error) string {
	message := err.Error()
	for _, setting := range chartspec.All {
		message = strings.ReplaceAll(message, "--"+setting.Name, "`"+setting.Name+"`")
	}
	return message
}

// CheckListed finds the mistakes in a scenario's list of charts before there are any results to draw.
func CheckListed(s *scenarios.Scenario) error {
	var mistakes problem.List
	for _, wanted := range s.Charts {
		spec, _, err := readSettings(wanted.Settings)
		if err == nil {
			_, _, err = chooseView(analysis.Blank(s), spec)
		}
		if err != nil {
			mistakes.Add(wanted.Place.Errorf("this chart cannot be drawn: %s", inFile(err)))
		}
	}
	return mistakes.Err()
}
