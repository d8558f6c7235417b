package pages

import (
	"html"
	"io"
	"slices"
	"strings"
	"testing"

	"deathsdoor/analysis"
	"deathsdoor/reports/charts"
	"deathsdoor/scenarios"
)

func TestReportHasEveryPart(t *testing.T) {
	s := load(t, "compare", "character.con=1..3", "medic.bonus=none,4")
	r := try(analysis.Run(t.Context(), s, analysis.Options{})).must(t)
	page := html.UnescapeString(reportOf(t, r, nil))
	contains(t, page, s.Title, s.Assumptions(), s.Text(), s.InWords(s.Rulesets()[2])[0], s.Rulesets()[2].Source,
		"With CON +2 and no medic, the chance to survive is ", "59.5% under 5e",
		"It makes no difference to survival under 5e", "There is no wound rule in 5e", "stand-in wound table",
		"Do failures last into a relapse?", "sampled 2,000 times", "Survival: vf5e",
		"simulate run compare --set character.con=1..3 --set medic.bonus=none,4 --runs 2000")
	if strings.Contains(page, "<figure") {
		t.Error("a report without pictures has a figure")
	}
}

func TestFindingsNameWhatTheyHold(t *testing.T) {
	s := try(scenarios.Parse("test", "rulesets: [5e, {name: hard, death_save: {dc: 11..13}}]\nfalls: 2..3", nil)).must(t)
	var all []string
	for _, f := range newSurvey(odds(t, s)).findings() {
		all = append(all, f.Text)
	}
	contains(t, strings.Join(all, "\n"), "With CON +2, no medic and 2 falls", "under hard (death save DC 12)",
		"With CON +2 and no medic: under 5e, survival goes from 35.4% (2 falls) to 21.1% (3 falls).", "under hard (death save DC 13) with CON +2, no medic and 3 falls")
}

func TestReportIsTheSameFromSavedText(t *testing.T) {
	s := load(t, "", "falls=1..2")
	a, b := odds(t, s), odds(t, try(scenarios.Parse("saved", s.Text(), s.Arguments())).must(t))
	if reportOf(t, a, charts.Standard(a)) != reportOf(t, b, charts.Standard(b)) {
		t.Error("the reports differ")
	}
}

func TestEveryBundledScenarioHasAReport(t *testing.T) {
	for _, name := range scenarios.Bundled() {
		s := load(t, name, "character.con=2", "falls=1")
		if page := reportOf(t, odds(t, s), nil); strings.Contains(page, "%!") || strings.Contains(page, "ZgotmplZ") {
			t.Errorf("%s: a value did not format", name)
		}
	}
}

func TestReportKeepsUsersTextAsText(t *testing.T) {
	r := odds(t, load(t, save(t, "it's $(here).yaml", hostile)))
	page := reportOf(t, r, charts.Standard(r))
	for _, markup := range []string{"<script", "<img src=x", "<b id", "<i id"} {
		if strings.Contains(page, markup) {
			t.Errorf("the page has %s", markup)
		}
	}
	contains(t, html.UnescapeString(page), `it'\''s $(here).yaml'`)
}

func TestCommandQuotes(t *testing.T) {
	got := command("run", []string{"a b.yaml", "--set", "x=0%..5%", "", "`id`", "~", "a;b"})
	if want := "simulate run 'a b.yaml' --set x=0%..5% '' '`id`' '~' 'a;b'"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// huge gives 10,000 cells the answers of one, since only their number matters.
func huge(t testing.TB) *analysis.Results {
	s := try(scenarios.Load("", scenarios.Options{Rulesets: []string{"vf5e"}, Set: []string{"character.con=0..9", "character.max_hp=1..100", "rules.death_save.dc=6..15"}})).must(t)
	one := try(analysis.Solve(t.Context(), s.Cells()[:1], analysis.Options{})).must(t)[0]
	r := &analysis.Results{Scenario: s}
	for _, c := range s.Cells() {
		r.Cells = append(r.Cells, analysis.Cell{Cell: c, Measures: one.Measures})
	}
	return r
}

func TestReportOfManyCellsStaysSmall(t *testing.T) {
	page := reportOf(t, huge(t), nil)
	contains(t, page, "only the first cases")
	if len(page) > 500_000 {
		t.Errorf("the page has %d bytes", len(page))
	}
}

func BenchmarkReport(b *testing.B) {
	compare := odds(b, load(b, "compare"))
	for _, c := range []struct {
		name     string
		results  *analysis.Results
		pictures []*charts.Chart
	}{{"compare", compare, nil}, {"compare-with-charts", compare, charts.Standard(compare)}, {"10000-cells", huge(b), nil}} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				if err := Report(io.Discard, c.results, c.pictures); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(len(reportOf(b, c.results, c.pictures)))/1000, "kB")
		})
	}
}

func TestFindingsAndChartsHoldTheSameValue(t *testing.T) {
	options := scenarios.Options{
		Rulesets: []string{"severe-injury"}, Set: []string{"character.con=3..7", "medic.bonus=none,0"},
	}
	r := odds(t, try(scenarios.Load("", options)).must(t))
	contains(t, newSurvey(r).findings()[0].Text, "CON +5", "84.4%")
	pictures := charts.Standard(r)
	fates := pictures[slices.IndexFunc(pictures, func(c *charts.Chart) bool { return c.Name == "fates" })]
	var svg strings.Builder
	if err := fates.SVG(&svg, charts.Style{}); err != nil {
		t.Fatal(err)
	}
	contains(t, svg.String(), "CON +5", "84.4%")
}
