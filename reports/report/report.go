// Package report writes results as one web page.
package report

import (
	"bufio"
	"cmp"
	"embed"
	"html/template"
	"io"
	"slices"
	"strings"
	"sync"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/version"
	"deathsdoor/reports/charts"
	"deathsdoor/reports/report/findings"
	"deathsdoor/reports/words"
)

//go:embed templates
var web embed.FS

var reportTemplate = sync.OnceValue(func() *template.Template {
	t := template.New("report.html").Funcs(template.FuncMap{"command": command})
	return template.Must(t.ParseFS(web, "templates/report.html", "templates/parts.html", "templates/report.css"))
})

// report is what the template fills in, in the order of the page.
type report struct {
	Title, Assumptions string

	Answer   []string
	Changes  []string // to the rules
	Lead     *figure
	Headline []tableSet
	Caveats  []string

	Held        string // the values of the axes that the findings are about
	Findings    []findings.Finding
	StandIn     string // which rulesets' wounds rest on a table of ours
	Differences []tableSet
	Figures     []figure
	Party       []tableSet
	Tables      []tableSet
	Chapters    []chapter

	Axes      []string
	Method    string
	Arguments []string
	Scenario  string

	Credit, Version string
}

// Report writes results as one HTML file that needs no other, and no network. Pictures may be nil.
// The same results and pictures always give the same bytes.
func Report(w io.Writer, r *analysis.Results, pictures []*charts.Chart) error {
	survey, err := findings.Of(r)
	if err != nil {
		return err
	}
	page, err := newReport(survey, pictures)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	if err := reportTemplate().Execute(out, page); err != nil {
		return err
	}
	return out.Flush()
}

func newReport(survey *findings.Survey, pictures []*charts.Chart) (*report, error) {
	s := survey.Scenario
	page := &report{
		Title:       cmp.Or(s.Title, words.OfRuns(s, s.Kind().Title)),
		Assumptions: words.NamedAssumptions(s, survey.Label), Changes: changesInBrief(survey),
		Answer: survey.Answer(), Headline: headline(survey), Caveats: caveats(survey.Results),
		Held: survey.Situation(survey.Typical[0]), Findings: survey.List(), Differences: differences(survey),
		StandIn: words.StandInNote(s.Cells()),
		Tables:  append([]tableSet{overview(survey)}, cases(survey)...), Chapters: chapters(survey),
		Party: party(survey), Method: survey.Method(),
		Arguments: append([]string{"run"}, s.Arguments()...), Scenario: s.Text(), Version: version.Number,
	}
	if survey.Yardstick != "" {
		page.Arguments = append(page.Arguments, "--against", survey.Yardstick)
	}
	page.Credit = strings.Join(words.Notices(s), " ")
	for _, axis := range s.Axes() {
		if len(axis.Values) > 1 {
			page.Axes = append(page.Axes, phrase.Capital(axis.Key.Label)+": "+words.Summarize(axis.Key, axis.Values))
		}
	}
	figures, err := draw(leadFirst(survey, pictures))
	if err != nil {
		return nil, err
	}
	if len(figures) > 0 {
		page.Lead, page.Figures = &figures[0], figures[1:]
	}
	return page, nil
}

// caveats go with the answer, which says nothing of wounds.
func caveats(r *analysis.Results) []string {
	onWounds := words.StandInNote(r.Scenario.Cells())
	notes := slices.Concat([]string{r.Scenario.Caveat(), words.Stalemates(r)}, words.Caveats(r.Scenario))
	return slices.DeleteFunc(notes, func(note string) bool { return note == "" || note == onWounds })
}

// command returns a command line of simulate, for a POSIX shell.
func command(arguments []string) string {
	return phrase.Command(append([]string{"simulate"}, arguments...))
}
