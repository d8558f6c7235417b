package diff

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

type files map[string]string

func folderOf(t *testing.T, contents files) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range contents {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777))
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
	return dir
}

func review(t *testing.T, before, after files) *Review {
	t.Helper()
	r, err := Compare(t.Context(), folderOf(t, before), folderOf(t, after), Options{})
	must(t, err)
	return r
}

// told lists a review's changes, but for those of the measures.
func told(r *Review) (lines []string) {
	for _, c := range r.Changes {
		if c.Topic != Measure {
			lines = append(lines, strings.Join(strings.Fields(string(c.Topic)+" "+c.Scenario+" "+c.Ruleset+" "+c.Text), " "))
		}
	}
	return lines
}

func TestAReviewOfTwoFolders(t *testing.T) {
	const core = "rulesets: [5e, ../house.yaml]\ncharacter.death_save.bonus: [9, 0]\n"
	r := review(t,
		files{
			"house.yaml": "base: 5e", "lonely.yaml": "base: 5e", "a/core.yaml": core, "a/core.baseline.csv": "",
			"gone.yml": "falls: 2", "gone.baseline.csv": "", "same.yaml": "falls: 2",
		},
		files{
			"house.yaml": "{death_save.dc: 12, medic.dc: 15}", "lonely.yaml": "massive_damage: no", "a/core.yaml": core,
			"new.yaml": "falls: 2", "same.yaml": "# a remark\nfalls: 2",
		})
	want := []string{
		"rule a/core.yaml house Death save DC: 10 → 12",
		"rule a/core.yaml house Medicine DC: 10 → 15",
		"rule lonely.yaml lonely Massive damage: yes → no",
		"loosened a/core.yaml The baseline was deleted",
		"added new.yaml The scenario is new",
		"removed gone.yml The scenario is gone, with its baseline",
		"unexercised house Medicine DC: 10 → 15, but",
		"unexercised lonely Massive damage: yes → no, but no scenario lists this ruleset",
	}
	beginsAlike := cmp.Comparer(func(a, b string) bool { return strings.HasPrefix(a, b) || strings.HasPrefix(b, a) })
	if diff := cmp.Diff(want, told(r), beginsAlike); diff != "" {
		t.Error(diff)
	}
	worst := r.Changes[3]
	if worst.Measure != "survival" || !strings.HasPrefix(worst.Cell, "house, ") ||
		!strings.HasSuffix(worst.Cell, "bonus=0") ||
		strconv.FormatFloat(worst.Old.Exact.Value, 'g', 4, 64) != "0.5951" ||
		strconv.FormatFloat(worst.New.Exact.Value, 'g', 4, 64) != "0.4458" {
		t.Errorf("the first move is %+v", worst)
	}
}

func TestAChangeThatAnyScenarioExercisesIsExercised(t *testing.T) {
	const without, with = "rulesets: [house.yaml]", "{rulesets: [house.yaml], medic.bonus: 4}"
	for name, before := range map[string]files{
		"an old scenario": {"house.yaml": "base: 5e", "a.yaml": without, "b.yaml": with},
		"a new scenario":  {"house.yaml": "base: 5e", "a.yaml": without},
	} {
		r := review(t, before, files{"house.yaml": "medic.dc: 15", "a.yaml": without, "b.yaml": with})
		if last := r.Changes[len(r.Changes)-1]; last.Topic == Unexercised {
			t.Errorf("%s: %+v", name, last)
		}
	}
}

func TestAChangedRuleThatTheScenarioReplacesIsNotExercised(t *testing.T) {
	const sweep = "{rulesets: [house.yaml], rules.death_save.dc: 8..9}"
	r := review(t,
		files{"house.yaml": "base: 5e", "a.yaml": sweep},
		files{"house.yaml": "death_save.dc: 12", "a.yaml": sweep})
	want := []string{
		"rule a.yaml house Death save DC: 10 → 12",
		"unexercised house Death save DC: 10 → 12, but a.yaml sets that rule itself",
	}
	if diff := cmp.Diff(want, told(r)); diff != "" {
		t.Error(diff)
	}
}

func TestWhatLoosensACheck(t *testing.T) {
	const (
		scenario = "rulesets: [5e, vf5e]\ncharacter.con: [0, 3]\ncheck: "
		floor    = "{expect: [{measure: survival, min: 50%}]}"
		rising   = "{expect: [{measure: survival, rises_with: character.con}]}"
	)
	for _, c := range []struct{ before, after, want string }{
		{"{}", "{tolerance: 1pp}", "Tolerance: 0.01pp → 1pp"},
		{"{mean_tolerance: 1%}", "{mean_tolerance: 5%}", "Tolerance of means: 1% → 5%"},
		{"{baseline: required}", "{}", "no longer required"},
		{"{}", "{measures: [death]}", "now holds only death"},
		{"{measures: [death, relapse]}", "{measures: [death]}", "no longer holds relapse"},
		{floor, "{}", "(survival, min 50%): removed"},
		{floor, "{expect: [{measure: survival, min: 40%}]}", "min 50% → 40%"},
		{floor, "{expect: [{measure: survival, max: 90%}]}", "min 50% → none"},
		{floor, "{expect: [{measure: survival, min: 50%, where: {character.con: 3}}]}", "gone from 2 cells"},
		{floor, "{expect: [{measure: wounded, min: 50%}]}", "removed"},
		{
			"{expect: [{measure: death, per: survival, min: 1%, max: 80%}]}",
			"{expect: [{measure: death, per: survival, min: 1%, max: 0.9}]}", "max 80% → 90%",
		},
		{
			"{expect: [{measure: death, smooth_over: character.con, within: 2}]}",
			"{expect: [{measure: death, smooth_over: character.con, within: 3}]}", "no longer held everywhere",
		},
		{rising, "{expect: [{ruleset: 5e, measure: survival, rises_with: character.con}]}", "no longer held everywhere"},
		{rising, "{expect: [{measure: survival, falls_with: character.con}]}", "removed"},

		{"{tolerance: 1pp}", "{}", ""},
		{"{measures: [death]}", "{}", ""},
		{floor, "{expect: [{name: Reworded, measure: Survival, min: 0.55}]}", ""},
		{floor, "{expect: [{ruleset: vf5e, measure: survival, min: 50%}, {ruleset: 5e, measure: survival, min: 50%}]}", ""},
	} {
		got := told(review(t, files{"a.yaml": scenario + c.before}, files{"a.yaml": scenario + c.after}))
		if len(got) != min(1, len(c.want)) || (c.want != "" && !strings.Contains(got[0], c.want)) {
			t.Errorf("%s to %s: got %q, want %q", c.before, c.after, got, c.want)
		}
	}
}

func TestCellsAreMatchedByWhatVaries(t *testing.T) {
	r := review(t,
		files{"a.yaml": "{rulesets: [severe-injury], character.con: 2}"},
		files{"a.yaml": "{rulesets: [severe-injury], character.con: 0..3}"})
	want := []string{
		"situation a.yaml CON modifier: 2 → 0, 1, 2, 3",
		"added a.yaml Its axes gained 3 cells, with nothing to be compared with",
	}
	if diff := cmp.Diff(want, told(r)); diff != "" || len(r.Changes) != len(want) {
		t.Error(diff, r.Changes)
	}
}

func TestCampaignsAreComparedOnTheSameLuck(t *testing.T) {
	const campaign = "campaign.days: 2\nrulesets: [5e, house.yaml]\n"
	r := review(t,
		files{"a.yaml": campaign + "runs: 5000", "house.yaml": "base: 5e"},
		files{"a.yaml": campaign + "runs: 2000\nseed: 9", "house.yaml": "death_save.dc: 15"})
	for _, c := range r.Changes {
		if c.Topic == Measure && (c.Ruleset != "house" || c.Difference.N != 2000) {
			t.Errorf("%+v", c)
		}
	}
	deaths := r.Changes[1]
	if deaths.Measure != "deaths" || deaths.Difference.Low.Value <= 0 {
		t.Errorf("%+v", deaths)
	}
	if !strings.Contains(told(r)[1], "Runs: 5,000 → 2,000") {
		t.Error(told(r))
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestWhatMovedMostHasItsFiguresThoughItIsNoHeadline(t *testing.T) {
	side := func(worst int) files {
		return files{"s.yaml": fmt.Sprintf("rulesets: [{name: mine, base: vf5e, wounds.table: "+
			"[{name: maimed, up_to: %d}, {name: scarred, up_to: 40}]}]\n", worst)}
	}
	changes := slices.DeleteFunc(review(t, side(3), side(6)).Changes, func(c Change) bool { return c.Topic != Measure })
	if len(changes) == 0 || changes[0].Measure != "wound.maimed" || changes[0].Difference.Change.Value <= 0 {
		t.Errorf("%+v", changes)
	}
}

func TestAChangeToOneRulesetsOwnSituationIsSeen(t *testing.T) {
	side := func(con string) files {
		return files{"s.yaml": "rulesets: [5e, {name: mine, base: vf5e" + con + "}]\n"}
	}
	r := review(t, side(""), side(", character.con: 5"))
	if got := told(r); len(got) != 1 || !strings.HasPrefix(got[0], "situation s.yaml mine CON") || len(r.Changes) < 2 {
		t.Error(got)
	}
}

func TestOnlyTheStepsThatChangedAreTold(t *testing.T) {
	side := func(steps string) files {
		return files{"s.yaml": "rulesets: [5e]\nruns: 20\nadventure: [wolf, short rest, " + steps + "zombie]\n"}
	}
	got := told(review(t, side(""), side("ogre, long rest, ")))
	if len(got) != 1 || !strings.HasSuffix(got[0], "from step 3, nothing → ogre; long rest") {
		t.Error(got)
	}
}
