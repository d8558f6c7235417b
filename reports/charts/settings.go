package charts

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
)

// Setting is one thing that can be said about a chart: a flag of `simulate chart`, and a key of a scenario's charts.
type Setting struct {
	Name    string
	Help    string   // with the name of its value in backquotes
	Words   []string // all that it takes, the default first; nil if it takes any text
	Repeats bool     // it may be given several times
	Lists   bool     // it takes several values parted by commas, which a file may write as a list
	Pairs   bool     // each value is NAME=TEXT, which a file may write as a map
}

// The settings.
var (
	kindSetting = &Setting{
		Name: "kind", Help: "the `KIND` of chart, such as bars, lines, map or fates, or any that run draws",
	}
	measureSetting = &Setting{
		Name: "measure", Help: "the `MEASURE` or curve to draw; several, as A,B, give bars side by side", Lists: true,
	}
	xSetting     = &Setting{Name: "x", Help: "the `KEY` along the bottom, or round, day or ruleset"}
	bySetting    = &Setting{Name: "by", Help: "draw a line for each value of this `KEY`, or each ruleset"}
	whereSetting = &Setting{
		Name: "where", Help: "hold an axis at a value, or pick rulesets, as `KEY=VALUE`", Repeats: true, Pairs: true,
	}
	againstSetting = &Setting{
		Name: "against", Help: "draw each ruleset's difference from this `RULESET`",
	}
	sortSetting = &Setting{
		Name: "sort", Help: "the `ORDER` of the rulesets", Words: []string{byValue, byName, asGiven},
	}
	highlightSetting = &Setting{
		Name: "highlight", Help: "grey all but this ruleset, by its `NAME`", Repeats: true,
	}
	labelSetting = &Setting{
		Name: "label", Help: "show a ruleset by another name, as `NAME=TEXT`", Repeats: true, Pairs: true,
	}
	intervalsSetting = &Setting{
		Name: "intervals", Help: "`WHEN` to draw sampling intervals", Words: []string{whenEstimated, always, never},
	}
	bandSetting = &Setting{
		Name: "band", Help: "shade a `RANGE` behind the lines, such as 62%..82% or real tables=3..5", Pairs: true,
	}
	titleSetting    = &Setting{Name: "title", Help: "the chart's `TITLE`"}
	subtitleSetting = &Setting{Name: "subtitle", Help: "the `TEXT` under the title"}
	bylineSetting   = &Setting{Name: "byline", Help: "the `TEXT` of a last line, such as your name"}
	notesSetting    = &Setting{
		Name: "notes", Help: "how `MUCH` to say at the foot", Words: []string{fullNotes, shortNotes, noNotes},
	}
	sizeSetting = &Setting{
		Name: "size", Help: "the `SIZE`: wide, square, phone, or pixels such as 1200x675",
	}
	themeSetting = &Setting{Name: "theme", Help: "the `THEME`", Words: []string{lightTheme, darkTheme}}
)

// Settings lists the settings, in the order of the manual.
var Settings = []*Setting{
	kindSetting, measureSetting, xSetting, bySetting, whereSetting, againstSetting, sortSetting,
	highlightSetting, labelSetting, intervalsSetting, bandSetting, titleSetting, subtitleSetting, bylineSetting,
	notesSetting, sizeSetting, themeSetting,
}

// The words that settings take.
const (
	byValue, byName, asGiven       = "value", "name", "given"
	whenEstimated, always, never   = "auto", "on", "off"
	fullNotes, shortNotes, noNotes = "full", "short", "none"
	lightTheme, darkTheme          = "light", "dark"
)

// Usage is the help, with the words that the setting takes.
func (s *Setting) Usage() string {
	switch {
	case s.Words != nil:
		return s.Help + ": " + phrase.Or(s.Words)
	case s.Repeats:
		return s.Help + " (repeatable)"
	default:
		return s.Help
	}
}

// Word returns the one of the setting's words that was typed, or "" for "".
func (s *Setting) Word(typed string) (string, error) {
	word := strings.ToLower(strings.TrimSpace(typed))
	if word == "" || slices.Contains(s.Words, word) {
		return word, nil
	}
	advice := problem.Suggest(word, s.Words, "use "+phrase.Or(s.Words))
	return "", fmt.Errorf("there is no %s %s: %s", s.Name, problem.Quote(typed), advice)
}

// Check refuses values that are wrong whatever the results are.
func (s *Setting) Check(values ...string) (err error) {
	switch {
	case len(values) > 1 && !s.Repeats && !s.Lists:
		err = errors.New("give one value, in quotes if it is text")
	case len(values) == 0:
	case s == sizeSetting:
		_, err = parseSize(values[0])
	case s == bandSetting:
		_, _, err = parseBand(values[0])
	case s.Words != nil:
		_, err = s.Word(values[0])
	}
	return err
}

// Choices returns what a shell can offer for the setting, for some results.
func (s *Setting) Choices(r *analysis.Results) []string {
	k := r.Scenario.Kind()
	switch s {
	case kindSetting:
		return viewOf(r).kinds()
	case measureSetting:
		return slices.Concat(analysis.Measures(r.Scenario), k.Curves).Names()
	case xSetting, bySetting, whereSetting:
		names := []string{rulesetAxis, k.CurveAxis}
		for _, axis := range r.Scenario.Axes() {
			names = append(names, axis.Key.Name)
		}
		return names
	case againstSetting, highlightSetting, labelSetting:
		return r.Scenario.Lineup()
	case sizeSetting:
		return slices.Sorted(maps.Keys(sizes))
	default:
		return s.Words
	}
}
