package live

import (
	"context"
	"fmt"
	"maps"
	"math"
	"net/url"
	"slices"
	"strings"
	"testing"

	"deathsdoor/analysis"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

func TestViewFollowsChanges(t *testing.T) {
	s := siteOf(t, load(t, ""))
	start := numbers(t, s, "edit=5e")
	if got := start.survival(); got.Text != "59.5%" || got.Change != "" || start.Results.Difference.Moved || len(start.Results.Pictures) != 3 {
		t.Errorf("the start has %+v and %d charts", got, len(start.Results.Pictures))
	}
	v := numbers(t, s, "edit=5e&5e:death_save.dc=15&character.con=8&medic.bonus=3")
	want := odds(t, load(t, "", "5e:death_save.dc=15", "character.con=8", "medic.bonus=3"))
	for i, row := range v.Results.Scores.Rows {
		if row.Values[0].Text != shown(&want.Cells[i], "survival") {
			t.Errorf("%s shows %s", row.Name, row.Values[0].Text)
		}
	}
	d := v.Results.Difference
	contains(t, strings.Join(d.Head, " "), "none +0 +2 +3 +4 +6 +8")
	if here := d.Rows[0].Values[3]; !here.Here || here.Text != v.survival().Text || here.Shift >= 0 {
		t.Errorf("the situation's own case is %+v", here)
	}
}

func TestRenamedWoundsAreNotRecalled(t *testing.T) {
	s := siteOf(t, load(t, ""))
	for _, name := range []string{"limp", "lisp"} {
		v := numbers(t, s, "ruleset=vf5e&vf5e:wounds.table="+url.QueryEscape("[{up_to: 9, name: "+name+"}]"))
		contains(t, fmt.Sprint(v.Results.Endings), "wound."+name)
	}
}

func TestEveryRulesetHasAFormOfItsOwnKeys(t *testing.T) {
	s := siteOf(t, load(t, ""))
	for _, name := range rules.Builtins() {
		st := try(s.read(url.Values{"ruleset": {name}})).must(t)
		fields := st.form()
		if len(fields) != len(st.cells[0].Keys()) {
			t.Errorf("%s has %d fields", name, len(fields))
		}
		for _, f := range fields {
			if f.Stops != nil && !slices.Contains(f.Stops, f.Start) {
				t.Errorf("%s starts at %s, which is not among %v", f.Name, f.Start, f.Stops)
			}
		}
	}
	if got := numbers(t, s, "ruleset=pf2e&pf2e:dies_at=5").survival(); got.Shift <= 0 {
		t.Errorf("Diehard gives %+v", got)
	}
}

func TestIdleKeysAndBadValues(t *testing.T) {
	s := siteOf(t, load(t, ""))
	v := numbers(t, s, "ruleset=5e&character.con=14&5e:death_save.dc=")
	contains(t, v.field("character.con").Problem, "give the modifier, +2")
	contains(t, v.field("rules.death_save.dc").Problem, "empty")
	contains(t, v.field("rules.wounds.roll").Idle, "no wounds are rolled")
	contains(t, v.field("rules.medic.dc").Note, "only the map")
	if len(v.LeftOut) != 2 || v.survival().Text != "59.5%" {
		t.Errorf("leaving out %v gives %+v", v.LeftOut, v.survival())
	}
	v = fetch[view](t, s, "/view?character.failures=3")
	if contains(t, v.field("character.failures").Problem, "too many"); v.Results != nil {
		t.Error("values in conflict gave results")
	}
}

func TestOtherAxesAreHeld(t *testing.T) {
	file := "rulesets: [{name: hard, death_save: {dc: 12..14}}]\nfalls: 1..3\nrules: {medic: {dc: 11..12}}\nmedic: {bonus: [4, 1]}"
	s := siteOf(t, load(t, save(t, "axes.yaml", file)))
	v := numbers(t, s, url.Values{"ruleset": {s.offered[0], "5e"}, s.offered[0] + ":death_save.dc": {"10"}}.Encode())
	contains(t, v.field("falls").Note, "1 to 3")
	contains(t, strings.Join(v.Results.Difference.Head, " "), "Medic → +1 +4")
	if rows := v.Results.Scores.Rows; v.field("rules.medic.dc").Start != "11" || rows[0].Values[0].Text != rows[1].Values[0].Text {
		t.Errorf("the same rules give %+v", rows)
	}
}

func TestNameWithAnEqualsSign(t *testing.T) {
	s := siteOf(t, load(t, save(t, "name.yaml", "rulesets: [{name: DC=12, death_save: {dc: 12}}]")))
	if got := numbers(t, s, url.QueryEscape(s.offered[0]+":death_save.dc")+"=10").survival(); got.Text != "59.5%" {
		t.Errorf("DC 10 gives %+v", got)
	}
}

func TestDownloadsGiveThePagesNumbers(t *testing.T) {
	script := save(t, "mine.star", try(rules.BuiltinText("pf2e")).must(t))
	for _, c := range []struct{ ruleset, key string }{{"vf5e", "death_save.dc"}, {"pf2e", "recovery_dc"}, {script, "recovery_dc"}} {
		s := siteOf(t, try(scenarios.Load("", scenarios.Options{Rulesets: []string{c.ruleset}})).must(t))
		query := s.offered[0] + ":" + c.key + "=13&character.con=1&medic.bonus=3"
		want := numbers(t, s, query).survival()
		download := func(route string) string {
			return save(t, "file.yaml", get(t.Context(), s, route+"?"+query).text())
		}
		place := []string{"character.con=1", "medic.bonus=3"}
		for _, loaded := range []*scenarios.Scenario{
			load(t, download("/scenario"), place...),
			try(scenarios.Load("", scenarios.Options{Rulesets: []string{download("/ruleset")}, Set: place})).must(t),
		} {
			if got := shown(&odds(t, loaded).Cells[0], "survival"); got != want.Text || want.Shift == 0 {
				t.Errorf("%s: the file gives %s, and the page %+v", c.ruleset, got, want)
			}
		}
	}
}

func TestChartDownloads(t *testing.T) {
	s := siteOf(t, load(t, save(t, "hostile.yaml", hostile)))
	for _, name := range chartNames {
		w := get(t.Context(), s, "/chart?format=svg&chart="+name)
		contains(t, w.text(), "<svg")
		contains(t, w.File, name+".svg")
		if strings.Contains(w.text(), "<script") || strings.Contains(w.text(), "<img") {
			t.Errorf("%s holds a user's markup", name)
		}
	}
	contains(t, get(t.Context(), s, "/chart?format=png&chart=wounds").text(), "\x89PNG")
	contains(t, get(t.Context(), s, "/ruleset").File, "img-src-x-onerror-window-owned-1-a-b-tuned.yaml")
}

func TestTuneAndStory(t *testing.T) {
	s := siteOf(t, load(t, ""))
	const tune = "/tune?edit=5e&measure=survival&vary="
	contains(t, fetch[tuning](t, s, tune+"rules.death_save.dc&target=60%25").Verdict, "death save DC 10, which gives 59.5%")
	contains(t, fetch[tuning](t, s, tune+"rules.death_save.dc&target=1%25").Verdict, "out of reach")
	contains(t, fetch[tuning](t, s, tune+"character.con&target=60%25").Verdict, "no difference")
	contains(t, fetch[tuning](t, s, tune+"character.failures&target=0.3").Verdict, "failures brought in")
	contains(t, get(t.Context(), s, tune+"falls&target=75").text(), "such as 75%")
	for _, ending := range endings(&try(analysis.Solve(t.Context(), s.start.Cells()[2:], analysis.Options{})).must(t)[0]) {
		contains(t, string(fetch[narration](t, s, "/story?seed=1&find="+ending.Name).Events), "vf5e")
	}
	contains(t, get(t.Context(), s, "/story?seed=x").text(), "whole number")
}

func TestSolverGivesWhatOddsGives(t *testing.T) {
	s := load(t, "across-games", "character.con=0,3", "medic.bonus=2")
	var solver solver
	for range 2 { // afresh, and then from memory
		got := try(solver.odds(t.Context(), s, false)).must(t)
		for i, want := range odds(t, s).Cells {
			if math.Abs(number(&got.Cells[i], "survival").Value-number(&want, "survival").Value) > 1e-12 {
				t.Errorf("%s: got %s", want.Cell, shown(&got.Cells[i], "survival"))
			}
		}
	}
}

// BenchmarkChange times a request from a change of a ruleset's first number to its new numbers and
// charts, over the compare grid. Only the starting point is remembered, so the grid is solved each time.
func BenchmarkChange(b *testing.B) {
	for _, name := range rules.Builtins() {
		b.Run(name, func(b *testing.B) {
			s := siteOf(b, load(b, "compare"))
			fields := numbers(b, s, "ruleset="+name).Fields
			f := fields[slices.IndexFunc(fields, func(f field) bool { return f.OfRuleset && f.Control == "slider" })]
			start := s.solver.known
			query := "/view?width=600&" + url.Values{"ruleset": {name}, f.Name: {f.Stops[slices.Index(f.Stops, f.Start)+1]}}.Encode()
			for b.Loop() {
				s.solver.known, s.solver.values = maps.Clone(start), 0
				if w := get(b.Context(), s, query); len(s.solver.known) < 2*len(start) {
					b.Fatalf("%.300s", w.Body)
				}
			}
		})
	}
}

func TestNoRequestNamesAFile(t *testing.T) {
	s, path := siteOf(t, load(t, "")), url.QueryEscape(save(t, "mine.yaml", "title: private words\nbase: 5e"))
	for _, route := range []string{"view", "ruleset", "scenario"} {
		contains(t, get(t.Context(), s, "/"+route+"?ruleset="+path).text(), "there is no ruleset named")
		body := get(t.Context(), s, "/"+route+"?edit="+path+"&vf5e:base="+path+"&vf5e:script="+path).text()
		if strings.Contains(body, "private words") {
			t.Errorf("%s read the file", route)
		}
	}
	contains(t, get(t.Context(), s, "/tune?vary=falls&measure=survival&target="+path).text(), "give the target as a chance")
}

func TestWorkLimits(t *testing.T) {
	s := siteOf(t, load(t, ""))
	contains(t, fetch[view](t, s, "/view?falls=1..20").field("falls").Problem, "not a whole number")

	s = siteOf(t, load(t, ""))
	s.solver.options.MaxStates = 10
	if v := fetch[view](t, s, "/view"); v.Results != nil || len(v.Fields) == 0 || !strings.Contains(v.Problem, "too big") {
		t.Errorf("past the limit of states, the problem is %q, with %d fields", v.Problem, len(v.Fields))
	}
	contains(t, get(t.Context(), s, "/story?seed=1&find=death").text(), "too big")

	s = siteOf(t, load(t, ""))
	s.deadline = 0
	contains(t, get(t.Context(), s, "/view").text(), "longer than the page allows")

	if _, err := s.solver.odds(t.Context(), load(t, "compare", "falls=1..4"), false); err == nil {
		t.Error("504 cells were solved at once")
	}
}

func TestDroppedRequestDoesNoWork(t *testing.T) {
	s := siteOf(t, load(t, ""))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	contains(t, get(ctx, s, "/view").text(), "canceled")
	if len(s.solver.known) > 0 || len(s.turns) > 0 {
		t.Errorf("%d cells were solved, and %d turns are still held", len(s.solver.known), len(s.turns))
	}
}
