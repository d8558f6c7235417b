package live

import (
	"context"
	"fmt"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

func TestDifferenceIsTheRulesAlone(t *testing.T) {
	const address = "ruleset=5e&ruleset=mine&mine:base=5e&mine:death_save.keep_failures=true&falls=3&medic.bonus=none"
	n := fetch[numbers](t, Usual(), about("numbers", address))
	death, survival := n.Rows[1].Values[0], n.Rows[1].Values[1]
	equal(t, []string{death.Change, death.Verdict, survival.Change}, []string{"+12.3pp", "worse", "-12.3pp"})
	here := fetch[chartSet](t, Usual(), about("grids", address)).Difference.Rows[0].Values[0]
	if !here.Here || here.Text != survival.Text || here.Change != survival.Change {
		t.Errorf("the map's own case is %+v", here)
	}
}

func TestSolverGivesWhatOddsGives(t *testing.T) {
	s := Usual()
	names := rules.Builtins()
	for _, some := range [][]string{names[:mostRulesets], names[len(names)-mostRulesets:]} { // partly from memory
		want := leadOf(t, try(scenarios.Load("", scenarios.Options{Rulesets: some, Set: []string{"medic.bonus=2"}})).must(t))
		equal(t, lead(t, s, "medic.bonus=2&"+url.Values{"ruleset": some}.Encode()), want)
	}
}

func TestEditedWoundsAndScriptsAreNotRecalled(t *testing.T) {
	s := Usual()
	for _, name := range []string{"limp", "lisp"} {
		address := "ruleset=a&a:base=vf5e&a:wounds.table=" + url.QueryEscape("[{up_to: 9, name: "+name+"}]")
		contains(t, fmt.Sprint(fetch[numbers](t, s, about("numbers", address)).Endings), "wound."+name)
	}
	for deed, want := range map[string]string{"die": "100.0%", "get_up": "0.0%"} {
		script := fmt.Sprintf("def on_turn():\n    %s()\n", deed)
		equal(t, lead(t, s, "ruleset=a&a:script="+url.QueryEscape(script)), []string{want})
	}
}

func TestEstimatesSharpenToThoseOfOdds(t *testing.T) {
	const address = "ruleset=5e&ruleset=twin&twin:base=5e&ruleset=vf5e&show=table&runs=300&seed=5"
	var methods []string
	var n numbers
	for more := true; more; more = n.NextRuns > 0 {
		n = fetch[numbers](t, patient(), about("numbers", address, fmt.Sprint("runs=", n.NextRuns)))
		methods = append(methods, strings.Fields(n.Method)[2])
	}
	equal(t, methods, []string{"5", "25", "125", "300"})
	equal(t, n.Rows[1].Values[0].Verdict, "same")
	equal(t, n.Rows[2].Values[0].Text, leadOf(t, try(scenarios.Load("", scenarios.Options{
		Rulesets: []string{"vf5e"}, Set: []string{"party.level=5"}, Runs: "300", Seed: "5",
	})).must(t))[0])
}

func TestEveryEndingCanBeToldOrSetUp(t *testing.T) {
	s := Usual()
	for _, name := range rules.Family() {
		address := "ruleset=a&a:base=" + name
		for _, e := range fetch[numbers](t, s, about("numbers", address)).Endings {
			changed := address
			if setUp := fetch[narration](t, s, about("story", address, "seed=1", "find="+e.Name)).SetUp; setUp != nil {
				for key, value := range *setUp {
					changed += "&" + strings.Replace(key, rulesPrefix, "a:", 1) + "=" + url.QueryEscape(value)
				}
			}
			told := fetch[narration](t, s, about("story", changed, "seed=1", "find="+e.Name))
			if told.Scenes == nil && (changed != address || told.Needs == "") {
				t.Errorf("%s, %s: %+v", changed, e.Name, told)
			}
		}
	}
}

func TestSettingUpAnEndingClearsWhatIsInItsWay(t *testing.T) {
	question := about("story", "ruleset=5e&medic.bonus=2&healer.arrives=1", "seed=1", "find=fate.medic_error")
	equal(t, fetch[narration](t, Usual(), question).SetUp, &Settings{"healer.arrives": "", "rules.medic.rule": "marks"})
}

func TestAnotherStoryIsAnother(t *testing.T) {
	s := Usual()
	for _, find := range []string{"", "death", "fate.revived"} {
		told := fetch[*narration](t, s, about("story", "", "seed=1", "find="+find))
		for range 20 {
			next := fetch[*narration](t, s, about("story", "", "seed="+told.Seed, "find="+find, "another=true"))
			if sameStory(told, next) {
				t.Fatalf("%q: seed %s tells the story of %s again", find, next.Seed, told.Seed)
			}
			told = next
		}
	}
}

func TestTargets(t *testing.T) {
	for question, want := range map[string]string{
		"vary=rules.death_save.dc&target=60":     "death save DC 10, which gives 59.5%",
		"vary=rules.death_save.dc&target=60+%25": "death save DC 10, which gives 59.5%",
		"vary=rules.death_save.dc&target=1":      "out of reach",
		"vary=character.con&target=0.6":          "no difference",
		"vary=falls&target=101":                  "from 0% to 100%",
		"vary=rules.wounds.table&target=5":       "not a setting that can be searched",
	} {
		contains(t, get(t.Context(), Usual(), about("tune", "", "measure=survival", question)).text(), want)
	}
}

func TestWorkLimits(t *testing.T) {
	s := Usual()
	contains(t, fieldNamed(t, fetch[form](t, s, about("form", "falls=1..20")).Situation, "falls").Problem, "not a whole")
	contains(t, get(t.Context(), s, about("open", strings.Repeat("member=a&", 9))).text(), "limit of 8 members")
	contains(t, get(t.Context(), s, about("open", strings.Repeat("a", mostAddress)+"=1")).text(), "2 MiB")
	many := url.Values{"ruleset": rules.Builtins()}.Encode()
	equal(t, len(fetch[opened](t, s, about("open", many)).Bench.Rulesets), mostRulesets)

	u := try(s.read(url.Values{"address": {"show=table&table.campaign.days=1000"}})).must(t)
	equal(t, u.runsWithin(mostFights, mostRulesets), 100)

	s.solver.options.MaxStates = 10
	contains(t, get(t.Context(), s, about("numbers", "")).text(), "too big")
	contains(t, get(t.Context(), s, about("story", "", "seed=1&find=death")).text(), "too big")
	s.deadline = 0
	contains(t, get(t.Context(), s, about("numbers", "")).text(), "longer than the page allows")
}

func TestDroppedQuestionStopsItsWork(t *testing.T) {
	s := Usual()
	ctx, cancel := context.WithCancel(t.Context())
	var played atomic.Int64
	s.deadline = time.Hour
	s.solver.options.Progress = func(runs int) {
		played.Add(int64(runs))
		cancel()
	}
	contains(t, get(ctx, s, about("numbers", "show=table&runs=60000", "runs=60000")).text(), "canceled")
	if n := played.Load(); n == 0 || n > 30_000 || len(s.turns) > 0 {
		t.Errorf("%d campaigns were played, and %d turns are still held", n, len(s.turns))
	}
}

// FuzzAddress holds that no link makes the engine panic.
func FuzzAddress(f *testing.F) {
	for _, address := range []string{
		"", "ruleset=&edit=x&%zz", "ruleset=5e&5e:base=pf2e&5e:with=meat-grinder", "ruleset=a&a:base=&embed=survival-map",
		"ruleset=a&a:base=5e&ruleset=b&b:script=&edit=b&slider=x", "ruleset=a&a:base=5e&a:zero_hp_state=1&a:with=negative-hp",
		"show=table&member=a&member=A&member.1.role=x&day=short+rest", "show=table&day=x&table.monsters.x.hp=3",
		"show=table&runs=1&table.character.con=&table.medic.bonus=1d4&embed=survival-map", "seed=-1&runs=0",
	} {
		f.Add(address)
	}
	s := Usual()
	s.deadline = time.Second
	f.Fuzz(func(t *testing.T, address string) {
		for route := range routes {
			get(t.Context(), s, about(route, address, "width=400&seed=1&chart=fates&vary=falls&measure=death&target=5"))
		}
	})
}

func TestEmbeddedPageAlwaysHasOneChart(t *testing.T) {
	for address, want := range map[string]string{
		"embed=survival-by-fall&falls=3": fallsChart,
		"embed=survival-by-fall":         fallsChart, // it stays as a reader slides down to one fall
		"embed=wounds":                   curvesChart,
		"embed=members&show=table":       membersChart,
	} {
		pictures := fetch[numbers](t, Usual(), about("numbers", address+"&runs=50", "width=400")).Charts.Pictures
		if len(pictures) != 1 || pictures[0].Name != want {
			t.Errorf("%s has %d charts, of which the first should be %s", address, len(pictures), want)
		}
	}
}
