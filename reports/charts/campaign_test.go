package charts

import (
	"math"
	"strings"
	"testing"

	"deathsdoor/analysis"
	"deathsdoor/analysis/sensitivity"
	"deathsdoor/play/measure"
	"deathsdoor/reports/charts/drawing"
)

// heldCell returns the cell of the test campaign that its charts show for a ruleset.
func heldCell(t *testing.T, ruleset string) *analysis.Answers {
	t.Helper()
	for i, c := range campaign().Cells {
		if c.String() == ruleset+", character.con=2, medic.bonus=none" {
			return &campaign().Cells[i]
		}
	}
	t.Fatalf("%s has no held cell", ruleset)
	return nil
}

func firstRow(t *testing.T, spec Spec) []drawing.Stack {
	t.Helper()
	spec.Sort = "given"
	return must(One(campaign(), spec)).figure.Body.(*drawing.Bars).Rows[0].Stacks
}

func TestACampaignsCharts(t *testing.T) {
	var names []string
	for _, c := range Standard(campaign()) {
		names = append(names, c.Name)
		for _, size := range []Style{{}, sized(420, 520), sized(400, 400)} {
			wantWords(t, wordsOf(c, size), "with no map", "CC BY 4.0")
		}
		wantWords(t, wordsOf(c, Style{}), "fights: low, moderate, moderate")
		if c.Name != "survival-curves" && !strings.HasPrefix(c.Name, "wound") {
			wantWords(t, wordsOf(c, Style{}), "Early", "downtime")
		}
	}
	const want = "deaths costs survival-curves deaths-by-con deaths-by-medic deaths-map causes wounds wound-rates members"
	if got := strings.Join(names, " "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestACampaignsBarsAreItsEstimates(t *testing.T) {
	cell := heldCell(t, "5e")
	for kind, measures := range map[string][]string{
		"deaths":  {"deaths", "early_rests", "downtime_hours"},
		"costs":   {"deaths", "repeat_falls", "turns_lost", "early_rests", "downtime_hours"},
		"members": {"member.fighter.deaths", "member.rogue.deaths", "member.cleric.deaths", "member.wizard.deaths"},
	} {
		row := firstRow(t, Spec{Kind: kind})
		for i, name := range measures {
			want, _ := cell.Measure(name)
			got := row[i].Total
			if got.Value != want.Estimate.Value || got.Low != want.Low.Value || got.High != want.High.Value || got.High == 0 {
				t.Errorf("%s draws %s as %+v, want %+v", kind, name, got, want)
			}
		}
	}
	causes := firstRow(t, Spec{Kind: "fates"})[0]
	if sum := (drawing.Stack{Blocks: causes.Blocks}).Length(); math.Abs(sum-best(cell, measure.Deaths)) > 1e-9 {
		t.Errorf("the causes add up to %g of %g deaths", sum, best(cell, measure.Deaths))
	}
}

func TestCurvesByDay(t *testing.T) {
	c := must(One(campaign(), Spec{X: "day", Measure: "no_death"}))
	got, want := c.figure.Body.(*drawing.Lines).Panels[0].Series[0].Data, heldCell(t, "5e").Curve("no_death")
	end := got[len(got)-1]
	if c.Name != "no-death-by-day" || len(got) != 6 || end.Value != want[5].Estimate.Value || end.Low >= end.High {
		t.Errorf("%s has %v, want %v", c.Name, got, want)
	}
	wantWords(t, must(One(campaign(), Spec{X: "days"})).Alt, "still alive", "on day 5")
}

func TestDifferencesArePaired(t *testing.T) {
	got := firstRow(t, Spec{Kind: "deaths", Against: "vf5e"})[0].Total
	want := analysis.Compare(heldCell(t, "5e"), heldCell(t, "vf5e"), "deaths")
	if got.Value != want.Change.Value || got.Low != want.Low.Value || got.High != want.High.Value || got.Low == got.High {
		t.Errorf("drawn as %+v, want %+v", got, want)
	}
}

func TestNoiseIsNotShownAsADifference(t *testing.T) {
	r := solved(parse(`{rulesets: [5e, 5e+harder-medicine, 5e+meat-grinder], runs: 200,
		campaign.days: 3, medic.bonus: none, foes.play: ruthless}`))
	r.Yardstick = "5e"
	c := named(t, r, "differences")
	wantWords(t, wordsOf(c, Style{}), "cannot tell apart D&D 5e and Harder medicine", "paired 95% intervals")
	looks := map[string]drawing.Look{}
	for _, row := range c.figure.Body.(*drawing.Bars).Rows {
		looks[row.Name] = row.Stacks[0].Look
	}
	if looks["Harder medicine"] != drawing.Muted || looks["Meat grinder"] != drawing.Worse {
		t.Errorf("the looks are %v", looks)
	}
	wantWords(t, named(t, r, "deaths").Alt, "cannot tell apart")
}

func TestFiguresHaveNoMoreDigitsThanAChartNeeds(t *testing.T) {
	for _, c := range []struct {
		figure string
		value  float64
		unit   measure.Unit
		want   string
	}{
		{"+0.141", 0.1412, measure.Count, "+0.14"},
		{"+0.003", 0.0031, measure.Count, "+0.003"},
		{"0.0000", 0, measure.Count, "0"},
		{"<0.004", 0, measure.Count, "<0.004"},
		{"32.7", 32.685, measure.Count, "32.7"},
		{"-1.28", -1.281, measure.Hours, "-1.3 h"},
		{"7,610", 7611.2, measure.Hours, "7,610 h"},
		{"84.16%", 0.84156, measure.Share, "84.2%"},
		{"-1.25pp", -0.01254, measure.Share, "-1.3pp"},
	} {
		if got := roughly(c.figure, c.value, c.unit); got != c.want {
			t.Errorf("%s became %s, want %s", c.figure, got, c.want)
		}
	}
}

func TestATornadoOfEstimates(t *testing.T) {
	s := parse("rulesets: [5e]\nruns: 100\nparty.level: 1\nadventure: [2 ogres]")
	list := must(sensitivity.Rank(t.Context(), s, "deaths", analysis.Options{}))
	c := must(Tornado(s, list))
	panel := c.figure.Body.(*drawing.Tornado).Panels[0]
	ranked := 0
	for _, e := range list[0].Effects {
		if e.Unclear {
			wantWords(t, panel.Remark, label(e.Key))
		} else if e.Size > 0 {
			ranked++
		}
	}
	got, want := panel.Rows[0].Moves[0], list[0].Effects[0].Moves[0].Change
	if len(panel.Rows) != ranked || got.Low != want.Low.Value || got.High != want.High.Value || got.Low == got.High {
		t.Errorf("%d of %d keys are ranked, the first at %+v, want %+v", len(panel.Rows), ranked, got, want)
	}
	wantWords(t, wordsOf(c, c.Style), "Lost in noise", "paired 95% intervals", "with no map", "Early long rests")
	checkLayout(t, c, c.Style)
}

func TestEachFightHasABar(t *testing.T) {
	r := solved(parse("rulesets: [5e, vf5e]\nruns: 100\nparty.level: 2\nadventure: [rat, {name: Lair, foes: troll}]"))
	c := named(t, r, "risk-by-fight")
	rows, want := c.figure.Body.(*drawing.Bars).Rows, r.Cells[1].Get(measure.FightAnyDeath.Of("2"))
	if got := rows[1].Stacks[1].Total; rows[1].Name != "2: Lair" || got.Value != want.Estimate.Value || got.High == 0 {
		t.Errorf("%s is drawn as %+v, want %+v", rows[1].Name, got, want)
	}
	checkLayout(t, c, sized(400, 500))
}
