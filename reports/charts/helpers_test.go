package charts

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"deathsdoor/analysis"
	"deathsdoor/analysis/sensitivity"
	"deathsdoor/scenarios"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func solved(s *scenarios.Scenario) *analysis.Results {
	return must(analysis.Odds(context.Background(), s, analysis.Options{}))
}

func load(name string, set ...string) *scenarios.Scenario {
	return must(scenarios.Load(name, scenarios.Options{Set: set}))
}

func parse(text string) *scenarios.Scenario { return must(scenarios.Parse("test", text, nil)) }

var compare = sync.OnceValue(func() *analysis.Results { return solved(load("compare")) })

var campaign = sync.OnceValue(func() *analysis.Results {
	return solved(parse(`
rulesets: [5e, severe-injury, vf5e]
runs: 200
campaign.days: 5
character.con: [0, 2]
medic.bonus: [none, 0, 4]`))
})

// sampled has few enough sequences for usualSize intervals. With no room for states, nothing is exact.
func sampled(runs string, maxStates int) *analysis.Results {
	s := parse("runs: " + runs + "\ncharacter.con: [0, 1]\nmedic.bonus: [none, 0, 2]")
	return must(analysis.Run(context.Background(), s, analysis.Options{MaxStates: maxStates}))
}

// crowd has so many rulesets, with names of 80 characters that differ only at the end.
func crowd(n int, rest string) *scenarios.Scenario {
	text := "title: " + strings.Repeat("A long title ", 6) + "\nrulesets:\n"
	for i := range n {
		text += fmt.Sprintf("  - {name: %s%03d, base: vf5e, death_save.dc: %d}\n", strings.Repeat("Wide Words ", 7), i, 8+i%4)
	}
	return parse(text + rest)
}

func tornadoOf(s *scenarios.Scenario, measure string) (*Chart, error) {
	return Tornado(s, must(sensitivity.Rank(context.Background(), s, measure, analysis.Options{})))
}

func named(t *testing.T, r *analysis.Results, name string) *Chart {
	t.Helper()
	list := Standard(r)
	i := slices.IndexFunc(list, func(c *Chart) bool { return c.Name == name })
	if i < 0 {
		t.Fatalf("there is no chart %s", name)
	}
	return list[i]
}

// wordsOf returns all that a reader sees on the chart.
func wordsOf(c *Chart, s Style) string {
	var words []string
	for _, text := range must(c.layOut(s)).Texts {
		words = append(words, text.Words)
	}
	return strings.Join(words, " ")
}

// rowsOf returns the first entry of each row of a chart's table, below the heading.
func rowsOf(c *Chart) string {
	var names []string
	for _, row := range c.Table()[1:] {
		names = append(names, row[0])
	}
	return strings.Join(names, ", ")
}

func wantNone(t *testing.T, text string, unwanted ...string) {
	t.Helper()
	for _, words := range unwanted {
		if strings.Contains(text, words) {
			t.Errorf("%q should not be in: %s", words, text)
		}
	}
}

func wantWords(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("%q is missing from: %s", want, text)
		}
	}
}

func sized(width, height int) Style { return Style{Width: width, Height: height} }

var (
	usualSize = Style{Width: 900, Height: 560}
	phone     = Style{Width: 420, Height: 520}
)

// bundled returns the results of every bundled scenario, with few runs of a campaign.
var bundled = sync.OnceValue(func() (list []*analysis.Results) {
	names := scenarios.Bundled()
	if testing.Short() {
		names = []string{"compare"}
	}
	for _, name := range names {
		list = append(list, solved(must(scenarios.Load(name, scenarios.Options{Runs: "64"}))))
	}
	return slices.Clip(list)
})
