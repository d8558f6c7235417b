// Package chartspec declares the settings of a chart. They are the flags of `simulate chart` and the keys
// of a scenario's `charts:` list alike.
package chartspec

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
)

// Setting is one thing that can be said about a chart.
type Setting struct {
	Name    string
	Help    string   // with the name of its value in backquotes
	Words   []string // all that it takes, the default first; nil if it takes any text
	Repeats bool     // it may be given several times
	Pairs   bool     // each value is NAME=TEXT, which a file may write as a map
}

// The settings.
var (
	Kind    = &Setting{Name: "kind", Help: "the `KIND` of chart, such as bars, lines, map or fates, or any that run draws"}
	Measure = &Setting{Name: "measure", Help: "the `MEASURE` or curve to draw; several, as A,B, give bars side by side"}
	X       = &Setting{Name: "x", Help: "the `KEY` along the bottom, or round, day or ruleset"}
	By      = &Setting{Name: "by", Help: "draw a line for each value of this `KEY`, or each ruleset"}
	Where   = &Setting{
		Name: "where", Help: "hold an axis at a value, or pick rulesets, as `KEY=VALUE`", Repeats: true, Pairs: true,
	}
	Against = &Setting{Name: "against", Help: "draw each ruleset's difference from this `RULESET`"}
	Sort    = &Setting{
		Name: "sort", Help: "the `ORDER` of the rulesets", Words: []string{ByValue, ByName, AsGiven},
	}
	Highlight = &Setting{Name: "highlight", Help: "grey all but this ruleset, by its `NAME`", Repeats: true}
	Label     = &Setting{
		Name: "label", Help: "show a ruleset by another name, as `NAME=TEXT`", Repeats: true, Pairs: true,
	}
	Intervals = &Setting{
		Name: "intervals", Help: "`WHEN` to draw sampling intervals", Words: []string{Auto, On, Off},
	}
	Title    = &Setting{Name: "title", Help: "the chart's `TITLE`"}
	Subtitle = &Setting{Name: "subtitle", Help: "the `TEXT` under the title"}
	Byline   = &Setting{Name: "byline", Help: "the `TEXT` of a last line, such as your name"}
	Notes    = &Setting{Name: "notes", Help: "how `MUCH` to say at the foot", Words: []string{Full, Short, None}}
	Size     = &Setting{Name: "size", Help: "the `SIZE`: wide, square, phone, or pixels such as 1200x675"}
	Theme    = &Setting{Name: "theme", Help: "the `THEME`", Words: []string{Light, Dark}}
)

// All lists the settings, in the order of the manual.
var All = []*Setting{
	Kind, Measure, X, By, Where, Against, Sort, Highlight, Label, Intervals, Title, Subtitle, Byline, Notes, Size, Theme,
}

// The words that settings take.
const (
	ByValue, ByName, AsGiven = "value", "name", "given"
	Auto, On, Off            = "auto", "on", "off"
	Full, Short, None        = "full", "short", "none"
	Light, Dark              = "light", "dark"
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

// Check refuses a value that is wrong whatever the results are.
func (s *Setting) Check(typed string) (err error) {
	if s == Size {
		_, err = ParseSize(typed)
	} else if s.Words != nil {
		_, err = s.Word(typed)
	}
	return err
}

// The bounds of a picture, in pixels.
const (
	MinWidth, MinHeight = 320, 240
	MaxSide             = 4000
)

// Dimensions are a picture's, in pixels.
type Dimensions struct {
	Width, Height int
	Shown         int  // the width at which it is meant to be seen; 0 for its own
	Grow          bool // it may get taller, to hold everything
}

// The named sizes.
var (
	Wide   = Dimensions{Width: 1600, Height: 900, Shown: 800, Grow: true}
	Square = Dimensions{Width: 1080, Height: 1080, Shown: 540}
	Phone  = Dimensions{Width: 1080, Height: 1620, Shown: 360, Grow: true}

	Sizes = map[string]Dimensions{"wide": Wide, "square": Square, "phone": Phone}
)

// Check refuses dimensions that are out of bounds.
func (d Dimensions) Check() error {
	if d.Width < MinWidth || d.Height < MinHeight || max(d.Width, d.Height) > MaxSide {
		return fmt.Errorf("a chart cannot be %dx%d: use a size from %dx%d to %dx%[5]d",
			d.Width, d.Height, MinWidth, MinHeight, MaxSide)
	}
	return nil
}

// ParseSize reads a named size, or one such as 1200x675.
func ParseSize(typed string) (Dimensions, error) {
	if d, ok := Sizes[strings.ToLower(strings.TrimSpace(typed))]; ok {
		return d, nil
	}
	m := regexp.MustCompile(`^\s*([1-9]\d{0,8})\s*[xX×]\s*([1-9]\d{0,8})\s*$`).FindStringSubmatch(typed)
	if m == nil {
		return Dimensions{}, fmt.Errorf("%s is not a size: write it like 1200x675, or use wide, square or phone",
			problem.Quote(typed))
	}
	var d Dimensions
	d.Width, _ = strconv.Atoi(m[1])
	d.Height, _ = strconv.Atoi(m[2])
	return d, d.Check()
}
