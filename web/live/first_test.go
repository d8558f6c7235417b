package live

import (
	"encoding/json"
	"fmt"
	"math"
	"net/url"
	"os"
	"testing"

	"deathsdoor/play/measure"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// The file holds parts of what the first release answered. Never make it again.
func TestRoutesAnswerAsInTheFirstRelease(t *testing.T) {
	var answers map[string]any
	if err := json.Unmarshal(try(os.ReadFile("testdata/first-release.json")).must(t), &answers); err != nil {
		t.Fatal(err)
	}
	for target, old := range answers {
		holdsAll(t, target, fetch[any](t, Usual(), target), old)
	}
}

// holdsAll checks that some JSON has all of an older one, in the same places.
func holdsAll(t *testing.T, path string, got, old any) {
	switch old := old.(type) {
	case map[string]any:
		fields, _ := got.(map[string]any)
		for name, value := range old {
			holdsAll(t, path+"."+name, fields[name], value)
		}
	case []any:
		items, _ := got.([]any)
		if len(items) < len(old) {
			t.Fatalf("%s has %d items, and had %d", path, len(items), len(old))
		}
		for i, item := range old {
			holdsAll(t, fmt.Sprintf("%s[%d]", path, i), items[i], item)
		}
	case float64:
		if n, isNumber := got.(float64); !isNumber || math.Abs(n-old) > 1e-9 {
			t.Errorf("%s is %v, and was %v", path, got, old)
		}
	default:
		if got != old {
			t.Errorf("%s is %v, and was %v", path, got, old)
		}
	}
}

func TestFirstDownloadsGiveTheViewsNumbers(t *testing.T) {
	script := save(t, "mine.star", try(rules.BuiltinText("pf2e")).must(t))
	for ruleset, key := range map[string]string{"vf5e": "death_save.dc", "pf2e": "recovery_dc", script: "recovery_dc"} {
		s := New(try(scenarios.Load("", scenarios.Options{Rulesets: []string{ruleset}})).must(t))
		query := s.firstOffered()[0] + ":" + key + "=13&character.con=1&medic.bonus=3"
		want := fetch[view](t, s, "/view?"+query).Results.Scores.Rows[0].Values[0]
		download := func(route string) string { return save(t, "file.yaml", get(t.Context(), s, route+"?"+query).text()) }
		place := []string{"character.con=1", "medic.bonus=3"}
		equal(t, len(load(t, download("/scenario")).Cells()), 7*7)
		for _, loaded := range []*scenarios.Scenario{
			load(t, download("/scenario"), place...),
			try(scenarios.Load("", scenarios.Options{Rulesets: []string{download("/ruleset")}, Set: place})).must(t),
		} {
			got := scoreOf(&odds(t, loaded).Cells[0], nil, measure.Survival)
			if got.Text != want.Text || want.Shift == 0 {
				t.Errorf("%s: the file gives %s, and the view %+v", ruleset, got.Text, want)
			}
		}
	}
}

func TestFirstAddressesChangeTheScenarioThatIsServed(t *testing.T) {
	file := "rulesets: [5e, {name: DC=12, death_save: {dc: 12}}]\nfalls: 2\nrules: {medic: {dc: 11}}"
	s := New(load(t, save(t, "mine.yaml", file)))
	query := url.Values{"ruleset": {"DC＝12", "vf5e", "gone"}, "DC＝12:death_save.natural_1": {"3"}, "5e:awake.dc": {"1"}}
	o := fetch[opened](t, s, "/open?query="+url.QueryEscape(query.Encode()))
	equal(t, o.Bench.Situation, Settings{"falls": "2"})
	equal(t, o.Bench.Rulesets[0].Set, Settings{
		"rules.death_save.dc": "12", "rules.death_save.natural_1": "3", "rules.medic.dc": "11",
	})
	equal(t, o.Bench.Rulesets[1].Name, "vf5e changed")
	contains(t, fmt.Sprint(o.Notices), `no ruleset named "gone"`, `"5e:awake.dc", which is for no ruleset shown`)
}
