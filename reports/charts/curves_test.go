package charts

import (
	"math"
	"testing"

	"deathsdoor/reports/charts/drawing"
)

func TestACurveEndsOnTheTablesSurvival(t *testing.T) {
	r := solved(parse("rulesets: [5e, vf5e, 4e]"))
	lines := named(t, r, "survival-curves").figure.Body.(*drawing.Lines).Panels[0].Series
	for i, cell := range r.Cells {
		if got, want := lines[i].Last().Value, cell.Exact("survival").Value; got != want {
			t.Errorf("%s ends at %g, and its survival is %g", lines[i].Name, got, want)
		}
	}
	wantNone(t, named(t, solved(parse("rulesets: [5e]")), "survival-curves").Alt, "in the end")
}

func TestACurveOfOneFallAmongSeveralSaysSo(t *testing.T) {
	c := named(t, solved(parse("rulesets: [vf5e]\nfalls: 3")), "survival-curves")
	wantWords(t, c.Title, "first fall")
	wantWords(t, c.Alt, "59.5%", "with its later falls, survival is 8.8%")
}

func TestSurvivalFallByFall(t *testing.T) {
	const rest = "rulesets: [5e, vf5e]\nmedic.bonus: [2, 4, 6]\nrules.death_save.dc: 11..13\n"
	lines := named(t, solved(parse(rest+"falls: 3")), "survival-by-fall").figure.Body.(*drawing.Lines).Panels[0].Series
	days := solved(parse("rulesets: [5e, vf5e]\nmedic.bonus: 4\nrules.death_save.dc: 12\nfalls: 1..3"))
	for i, cell := range days.Cells {
		got, want := lines[i/3].Data[1+i%3].Value, cell.Exact("survival").Value
		if math.Abs(got-want) > 1e-12 {
			t.Errorf("%s is drawn at %g, want %g", cell.String(), got, want)
		}
	}
}
