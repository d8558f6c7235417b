// Package pages makes the web pages: a one-file report of results, and a live page for tuning rules.
package pages

import (
	"bufio"
	"cmp"
	"context"
	"embed"
	"errors"
	"html/template"
	"io"
	"sync"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/pool"
	"deathsdoor/internal/version"
	"deathsdoor/reports/charts"
	"deathsdoor/reports/internal/words"
	"deathsdoor/reports/pages/internal/parts"
	"deathsdoor/scenarios"
)

//go:embed web
var web embed.FS

var reportTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(web, "web/report.html", "web/base.css", "web/report.css"))
})

var (
	wide   = charts.Style{Width: 900, Height: 560}
	narrow = charts.Style{Width: 420, Height: 520}
)

// report is what the template fills in.
type report struct {
	Title, Assumptions, Method string
	Axes, Caveats              []string
	Findings                   []finding
	Figures                    []figure
	Overview                   overview
	Sampled                    bool
	Grids                      []gridSet
	Rulebooks                  []parts.Rulebook
	Command, Scenario, Version string
}

// figure is a chart laid out twice, since one that is only shrunk cannot be read on a phone.
type figure struct {
	Name, Alt string
	Wide      template.URL
	Narrow    template.Srcset
}

// Report writes results as one HTML file that needs no other, and no network. Pictures may be nil.
// The same results and pictures always give the same bytes.
func Report(w io.Writer, r *analysis.Results, pictures []*charts.Chart) error {
	if len(r.Cells) == 0 {
		return errors.New("there are no results to report")
	}
	figures, err := draw(pictures, len(r.Scenario.Rulesets()))
	if err != nil {
		return err
	}
	s, found := r.Scenario, newSurvey(r)
	page := report{
		Title: cmp.Or(s.Title, "The odds of dying"), Assumptions: s.Assumptions(), Method: found.method(),
		Caveats: words.Caveats(s), Findings: found.findings(), Figures: figures,
		Overview: found.overview(), Sampled: r.Sampled, Grids: found.grids(), Rulebooks: parts.Rulebooks(s),
		Command: command("run", s.Arguments()), Scenario: s.Text(), Version: version.Number,
	}
	for _, axis := range s.Axes() {
		if len(axis.Values) > 1 {
			page.Axes = append(page.Axes, phrase.Capital(axis.Key.Label)+": "+scenarios.Summarize(axis.Key, axis.Values))
		}
	}
	out := bufio.NewWriter(w)
	if err := reportTemplate().Execute(out, page); err != nil {
		return err
	}
	return out.Flush()
}

func draw(pictures []*charts.Chart, rulesets int) ([]figure, error) {
	figures := make([]figure, len(pictures))
	err := pool.Each(context.Background(), 0, len(pictures), func(_ context.Context, _, i int) error {
		c := pictures[i]
		large, err := parts.ImageURL(c, wide)
		if err != nil {
			return err
		}
		phone := narrow
		if c.Name == "survival-map" { // its panels go one below another
			phone.Height = min(max(phone.Height, 200+190*rulesets), 2100)
		}
		small, err := parts.ImageURL(c, phone)
		figures[i] = figure{c.Name, c.Alt, template.URL(large), template.Srcset(small)}
		return err
	})
	return figures, err
}

// command returns a command line of simulate, for a POSIX shell.
func command(verb string, arguments []string) string {
	return phrase.Command(append([]string{"simulate", verb}, arguments...))
}
