package gate

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"deathsdoor/scenarios"
)

func TestTheHeadlineLeadsAndEachFactIsToldOnce(t *testing.T) {
	r := repositoryOf(t, "rulesets: [vf5e]\nmedic.bonus: 4\n")
	var told, mirrored []string
	for _, f := range r.verdict(scenarios.Options{Set: []string{"rules.medic.dc=15"}}, false).Findings {
		if f.Mirror {
			mirrored = append(mirrored, f.Measure)
		} else {
			told = append(told, f.Measure)
		}
	}
	if !slices.Equal(told[:4], []string{"survival", "wound_rate", "turns_acted", "downtime_hours"}) ||
		!slices.Equal(mirrored, []string{"death", "fate.bled_out"}) {
		t.Errorf("told %v, and left out %v", told, mirrored)
	}
}

func TestAnUpdateAcceptsWhatWouldHaveFailed(t *testing.T) {
	r := newRepository(t)
	r.write("mine.yaml", "name: =mine\nbase: vf5e\nmedic: {dc: 11}\n")
	failed, updated := r.verdict(scenarios.Options{}, false), r.verdict(scenarios.Options{}, true)
	if len(failed.Findings) == 0 || !slices.Equal(updated.Accepted, failed.Findings) || len(updated.Findings) > 0 {
		t.Errorf("%d failed, and %d were accepted", len(failed.Findings), len(updated.Accepted))
	}
	r.write("balance.baseline.csv", "<<<<<<< ours\n"+r.baseline())
	if v := r.verdict(scenarios.Options{}, true); !v.Updated || !strings.Contains(v.Notes[0], "could not be read") {
		t.Errorf("over a damaged baseline: %+v", v)
	}
}

func TestChosenMeasures(t *testing.T) {
	r := repositoryOf(t, "rulesets: [5e, vf5e]\ncheck: {measures: [Death, wound.*]}")
	got := r.baseline()
	if strings.Count(got, "\n5e,") != 1 || !strings.Contains(got, "wound.scar") || strings.Contains(got, "survival") {
		t.Error(got)
	}
	r.write("balance.yaml", "rulesets: [5e, vf5e]\ncheck: {measures: wound.scar}")
	if v := r.verdict(scenarios.Options{}, false); len(v.Findings) > 0 || v.Values != 1 {
		t.Errorf("with fewer: %+v", v)
	}
	r.write("balance.yaml", "rulesets: [5e, vf5e]\ncheck: {measures: [death, relapse]}")
	if v := r.verdict(scenarios.Options{}, false); len(v.Findings) != 2 || v.Findings[0].Kind != Appeared {
		t.Errorf("with one that the baseline lacks: %+v", v)
	}
	r.write("balance.yaml", "check: {measures: [deth]}")
	if _, err := r.check(false); err == nil || !strings.Contains(err.Error(), "1:19: there is no measure \"deth\"") {
		t.Error(err)
	}
}

func TestARequiredBaseline(t *testing.T) {
	r := repositoryOf(t, "check: {baseline: required, expect: [{measure: survival, min: 1%}]}")
	must(t, os.Remove(filepath.Join(r.dir, "balance.baseline.csv")))
	if v := r.verdict(scenarios.Options{}, false); len(v.Findings) != 1 || v.Findings[0].Kind != NoBaseline {
		t.Errorf("%+v", v)
	}
}

func TestABaselineThatSharesNoMeasureIsRefused(t *testing.T) {
	r := repositoryOf(t, "rulesets: [5e]")
	r.write("balance.baseline.csv", "ruleset,character.con,medic.bonus,measure,exact\n5e,2,none,exhaustion,\n")
	if findings, err := r.check(false); err == nil && len(findings) == 0 {
		t.Error("it passes")
	}
}

// Baselines of format 1 hold 0 for the downtime of games whose recovery is not modelled.
func TestAnOldZeroForWhatIsNotModelledPasses(t *testing.T) {
	r := repositoryOf(t, "rulesets: [4e]")
	old := strings.Replace(r.baseline(), "downtime_hours,hours,\n", "downtime_hours,hours,0\n", 1)
	if old == r.baseline() {
		t.Fatal("4e has a downtime")
	}
	r.write("balance.baseline.csv", old)
	if v := r.verdict(scenarios.Options{}, false); len(v.Findings) > 0 || len(v.Notes) != 1 {
		t.Errorf("%+v", v)
	}
}

func TestATrendStepsOverNulls(t *testing.T) {
	// Nobody survives an overkill of 30, so there is no mean among survivors.
	const scenario = "rulesets: [5e]\ncharacter.max_hp: 30\n" +
		"check: {expect: [{measure: exhaustion, rises_with: overkill}]}\n"
	r := repositoryOf(t, scenario+"overkill: [0, 5, 30]")
	r.write("balance.yaml", scenario+"overkill: [0, 30]")
	if _, err := r.check(true); err == nil || !strings.Contains(err.Error(), "no two cells") {
		t.Error(err)
	}
}
