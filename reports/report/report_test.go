package report

import (
	"html"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/play/measure"
	"deathsdoor/reports/charts"
	"deathsdoor/reports/words"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

func TestReportHasEveryPart(t *testing.T) {
	s := load(t, "compare", "character.con=1..3", "medic.bonus=none,4")
	r := try(analysis.Run(t.Context(), s, analysis.Options{})).must(t)
	page := html.UnescapeString(reportOf(t, r, nil))
	vf5e := s.Rulesets()[2]
	contains(t, page, words.Assumptions(s), s.Text(),
		strings.Replace(words.InWords(s, vf5e)[0], ". ", ".</b> ", 1), vf5e.Source,
		"With CON +2 and no medic, the chance of death is 40.5% under D&D 5e", "stand-in wound table",
		"Do failures last into a relapse?", "sampled 2,000 times", "Death, case by case", "Survival, case by case",
		"D&D 5e: 0.00 in every case.",
		"A share is of all who fall, unless",
		"simulate run compare --set character.con=1..3 --set medic.bonus=none,4 --runs 2000")
	lacks(t, page, "<figure")
}

func TestReportOpensWithTheAnswerAndOneChart(t *testing.T) {
	for scenario, chart := range map[string]string{
		"rulesets: [5e, vf5e]":                              "survival",
		"character: {con: 1..3}\nmedic: {bonus: [none, 4]}": "survival-by-medic",
		"charts: [{name: mine, kind: fates}]":               "mine",
		"party: {level: [3, 5]}\nruns: 50":                  "deaths",
	} {
		r := odds(t, parse(t, scenario))
		pictures := append(try(charts.Listed(r)).must(t), charts.Standard(r)...)
		page := reportOf(t, r, pictures)
		opening, _, _ := strings.Cut(page, "<nav")
		contains(t, opening, `class="answer"`, `id="chart-`+chart+`"`)
		if strings.Count(opening, "<figure") != 1 || strings.Count(page, `id="chart-`+chart+`"`) != 1 {
			t.Errorf("%s: the opening has more than one chart, or its chart comes twice", scenario)
		}
	}
}

func TestReportOfACampaign(t *testing.T) {
	r := odds(t, parse(t, `
rulesets: [5e, vf5e, pf2e]
party: {level: 3, members: {Brann: {role: fighter, ac: 19}, Sela: cleric}}
day: [2 ogres, short rest, low]
runs: 100`))
	r.Yardstick = "vf5e"
	page := html.UnescapeString(reportOf(t, r, nil))
	opening, _, _ := strings.Cut(page, "<nav")
	for _, m := range r.Scenario.Kind().Headline {
		contains(t, opening, ">"+phrase.Capital(m.Label)+"</th>")
	}
	figure := words.FigureOf(r.Cells[0].Get(measure.Deaths), measure.Count, 1)
	deaths, reach := figure.Text, figure.Reach
	contains(t, opening, ">"+deaths+" <small>"+reach+"</small>", plan.LeftOut, measure.NotModelled)
	contains(t, page, "Differences from "+r.Cells[1].Ruleset.DisplayName(), "A ? marks", "runs would settle")
	contains(t, page, "Brann (fighter)", ">19</td>", "2 ogres", "900 (over high)", rules.SRD521Notice,
		"100 campaigns", "--against vf5e")
}

func TestChangedRulesAreNotCreditedAsTheOriginal(t *testing.T) {
	options := scenarios.Options{Rulesets: []string{"5e"}, Set: []string{"5e:death_save.dc=18"}}
	flagged := try(scenarios.Load("", options)).must(t)
	own := parse(t, "rulesets: [{name: mine, death_save: {dc: 18}}]")
	for _, s := range []*scenarios.Scenario{flagged, own} {
		page, _, _ := strings.Cut(html.UnescapeString(reportOf(t, odds(t, s), nil)), `id="reproduce"`)
		opening, _, _ := strings.Cut(page, "<nav")
		contains(t, opening, "differ from D&D 5e (Death save DC: 10 → 18)")
		contains(t, page, "Changed from D&D 5e (System Reference Document", "<li>Death save DC: 10 → 18</li>")
		lacks(t, page, "as written", "Source: System Reference Document", "under D&D 5e.")
	}
}

func TestOtherGamesSayWhatIsNotModelled(t *testing.T) {
	page := reportOf(t, odds(t, parse(t, "rulesets: [5e, pf2e]\nmedic: {bonus: [none, 4]}")), nil)
	opening, _, _ := strings.Cut(page, "<nav")
	contains(t, opening, "the same size of hit")
	contains(t, page, "<small>not modelled</small>", "Not modelled for Pathfinder 2e.")
	lacks(t, page, "no recovery rule")
}

func TestHouseRulesDoNotRepeatTheirBase(t *testing.T) {
	for _, rulesets := range []string{"5e, 5e+meat-grinder, 5e+tiring-falls", "5e+meat-grinder, 5e+tiring-falls"} {
		page := html.UnescapeString(reportOf(t, odds(t, parse(t, "rulesets: ["+rulesets+"]")), nil))
		base := parse(t, "rulesets: [5e]")
		for _, line := range words.InWords(base, base.Rulesets()[0]) {
			if n := strings.Count(page, strings.Replace(line, ". ", ".</b> ", 1)+"</li>"); n != 1 {
				t.Errorf("%s: %q comes %d times", rulesets, line, n)
			}
		}
		contains(t, page, "Death save DC: 10 → 15", "Rules that differ from D&D 5e")
	}
}

func TestReportIsTheSameFromSavedText(t *testing.T) {
	for _, scenario := range []string{
		"falls: 1..2",
		"rulesets: [vf5e+secret-saves, vf5e+tiring-falls, vf5e+meat-grinder]",
		"rulesets: [5e, vf5e, vf5e+secret-saves, pf2e, {name: hard, base: vf5e, death_save.dc: 12}]",
		"party: {level: [1, 3]}\nruns: 50",
	} {
		s := parse(t, scenario)
		a, b := odds(t, s), odds(t, parse(t, s.Text()))
		if diff := cmp.Diff(reportOf(t, a, nil), reportOf(t, b, nil)); diff != "" {
			t.Errorf("%s: the reports differ:\n%s", scenario, diff)
		}
	}
}

func TestEveryBundledScenarioHasAReport(t *testing.T) {
	for _, name := range scenarios.Bundled() {
		options := scenarios.Options{Set: []string{"character.con=2"}, Runs: "20"}
		s := try(scenarios.Load(name, options)).must(t)
		lacks(t, reportOf(t, odds(t, s), nil), "%!", "ZgotmplZ", "NaN", "<dd></dd>", " .<", "..<")
	}
}

func TestReportKeepsUsersTextAsText(t *testing.T) {
	r := odds(t, load(t, save(t, "it's $(here).yaml", hostile)))
	page := reportOf(t, r, charts.Standard(r))
	lacks(t, page, "<script", "<img src=x", "<b id", "<i id")
	contains(t, html.UnescapeString(page), `it'\''s $(here).yaml'`)
}

func TestReportOfResultsThatAProgramChanged(t *testing.T) {
	r := odds(t, parse(t, "rulesets: [5e, vf5e]\ncharacter: {con: 1..2}"))
	averaged := r.Average([]string{"character.con"})
	untypical := &analysis.Results{Scenario: r.Scenario, Cells: r.Cells[:1]}
	for _, refused := range []*analysis.Results{{Scenario: r.Scenario}, averaged, untypical} {
		if Report(io.Discard, refused, nil) == nil {
			t.Errorf("results of %d cells, averaged over %v, have a report", len(refused.Cells), refused.Averaged)
		}
	}
	contains(t, reportOf(t, &analysis.Results{Scenario: r.Scenario, Cells: r.Cells[:2]}, nil), "So 59.5% survive")
}

func TestCommandQuotes(t *testing.T) {
	got := command([]string{"run", "a b.yaml", "--set", "x=0%..5%", "", "`id`", "~", "a;b"})
	if want := "simulate run 'a b.yaml' --set x=0%..5% '' '`id`' '~' 'a;b'"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// huge gives 10,000 cells the answers of one, since only their number matters.
func huge(t testing.TB) *analysis.Results {
	s := parse(t, "rulesets: [vf5e]\ncharacter: {con: 0..9, max_hp: 1..100}\nrules: {death_save.dc: 6..15}")
	one := try(analysis.Solve(t.Context(), s.Cells()[:1], analysis.Options{})).must(t)[0]
	r := &analysis.Results{Scenario: s}
	for _, c := range s.Cells() {
		r.Cells = append(r.Cells, analysis.Answers{Cell: c, Measures: one.Measures})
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
	}{
		{"compare", compare, nil},
		{"compare-with-charts", compare, charts.Standard(compare)},
		{"10000-cells", huge(b), nil},
	} {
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
	contains(t, html.UnescapeString(reportOf(t, r, nil)), "With CON +5 and no medic", "So 84.4% survive")
	pictures := charts.Standard(r)
	fates := pictures[slices.IndexFunc(pictures, func(c *charts.Chart) bool { return c.Name == "fates" })]
	var svg strings.Builder
	if err := fates.SVG(&svg, charts.Style{}); err != nil {
		t.Fatal(err)
	}
	contains(t, svg.String(), "CON +5", "84.4%")
}
