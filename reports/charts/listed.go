package charts

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"deathsdoor/analysis"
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
	one := func(s *Setting) string { return strings.Join(settings[s.Name], ",") }
	spec := Spec{
		Kind: one(kindSetting), Measure: one(measureSetting), X: one(xSetting), By: one(bySetting),
		Where: settings[whereSetting.Name], Against: one(againstSetting),
		Sort:      one(sortSetting),
		Highlight: settings[highlightSetting.Name], Labels: settings[labelSetting.Name],
		Intervals: one(intervalsSetting), Title: one(titleSetting), Subtitle: one(subtitleSetting),
		Byline: one(bylineSetting), Notes: one(notesSetting), Band: one(bandSetting),
	}
	style := wide
	if one(sizeSetting) != "" {
		var err error
		if style, err = parseSize(one(sizeSetting)); err != nil {
			return spec, style, err
		}
	}
	theme, err := themeSetting.Word(one(themeSetting))
	style.Dark = theme == darkTheme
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
	for _, setting := range Settings {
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

// CheckSettings finds the mistakes in a scenario's list of charts that are wrong whatever the scenario holds.
// It suits [scenarios.Options.CheckCharts].
func CheckSettings(list []scenarios.Chart, mistakes *problem.List) {
	known := []string{"name", "out"}
	for _, s := range Settings {
		known = append(known, s.Name)
	}
	for _, c := range list {
		for _, name := range slices.Sorted(maps.Keys(c.Settings)) {
			i := slices.IndexFunc(Settings, func(s *Setting) bool { return s.Name == name })
			if i < 0 {
				advice := problem.Suggest(name, known, "`simulate chart --help` lists them")
				mistakes.Add(c.Places[name].Errorf("unknown key %s: %s", problem.Quote(name), advice))
			} else if err := Settings[i].Check(c.Settings[name]...); err != nil {
				mistakes.Add(c.Places[name].Errorf("%s: %v", name, err))
			}
		}
	}
}
