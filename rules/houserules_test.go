package rules_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/play"
	"deathsdoor/rules"
	"deathsdoor/sim"
)

func TestEvents(t *testing.T) {
	const (
		hits  = "fight.hit_chance=100% fight.rounds_left=1 fight.hit=ranged "
		awake = "rules.awake.rule=always "
		depth = "rules.negative_hp.tracked=yes "
	)
	playScenes(t, load(t, "5e"), fixedDice, []scene{
		{"a fall can mark", "rules.when.fall.failures=2", d20s(9), "bled_out saves=1"},
		{"a CON save avoids it all", "rules.when.fall.failures=3 rules.when.fall.unless_con_save=12",
			d20s(10, 20), "revived saves=1"},
		{"the turn's effects come before the save", "rules.when.turn.successes=3", nil, "stabilized hours=2"},
		{"a passed save", "rules.when.passed_save.exhaustion=1", d20s(10, 20), "revived saves=2 exhaustion=1"},
		{"a bad save misses by 5", "rules.when.bad_save.failures=1", d20s(6, 5), "bled_out saves=2"},
		{"a natural 1 is also failed and bad",
			"rules.death_save.failures=6 rules.when.failed_save.failures=1 rules.when.bad_save.failures=1 " +
				"rules.when.natural_1.failures=2", d20s(1), "bled_out saves=1"},
		{"acting has a price", awake + "rules.when.act.failures=1", d20s(9, 10), "bled_out saves=2 acted=2"},
		{"holding back avoids it", awake + "rules.when.act.failures=1 character.holds_back_at=2",
			d20s(9, 10, 20), "revived saves=3 acted=1|holds back"},
		{"a hit's save strikes down", hits + "rules.when.hit.death_save=yes", d20s(9, 9), "struck_down saves=2"},
		{"stabilizing", "rules.when.stabilize.exhaustion=6", d20s(10, 10, 10), "exhaustion saves=3"},
		{"getting up", "rules.when.get_up.exhaustion=2", d20s(20), "revived saves=1 exhaustion=2"},
		{"waking is not getting up", "rules.when.get_up.exhaustion=2", d20s(10, 10, 10), "stabilized saves=3 hours=2"},
		{"the rest", "rules.when.rest.wound=yes", d20s(20, 7), "revived saves=1 scar"},
		{"damage deepens", depth + "rules.when.turn.damage=13", d20s(10), "bled_out saves=1|At -18 HP"},
		{"depth raises the DC", depth + "rules.negative_hp.dc_every=2", d20s(11, 11, 11), "bled_out saves=3"},
		{"healing makes up the depth first", depth + "healer.arrives=1 healer.amount=3", d20s(9),
			"healed saves=1|Stable, at -2 HP"},
		{"big hits mark more", hits + "rules.hits.failure_every=1", d20s(10), "struck_down saves=1"},
		{"healing as a success", "rules.healing.rule=success healer.arrives=1", d20s(10, 10), "healed saves=2"},
		{"allies wait for failures", "allies.wait_for=2 healer.arrives=1", d20s(9, 10, 9), "healed saves=3"},
		{"unless they cannot see them", "allies.wait_for=2 healer.arrives=1 rules.death_save.secret=yes",
			d20s(9), "healed saves=1"},
	})
}

func TestEndlessRulesAreRefusedWithTheirLoop(t *testing.T) {
	c := cellOf(t, load(t, "5e"), "rules.death_save.natural_20=success rules.death_save.natural_1=1 "+
		"rules.when.passed_save.successes=-1 rules.when.failed_save.failures=-1")
	_, err := c.Model().Compile(t.Context(), sim.CompileOptions{})
	wantError(t, err, "never ends", "you lose 1 success.", "you lose 1 failure.")

	_, err = rules.Load("loop.yaml", folder(t, "loop.yaml", "when: {failed_save: {death_save: true}}"), problem.Place{})
	wantError(t, err, "loop.yaml:1:", "would call for a save, and so on for ever")
}

func TestEachHouseRuleIsItsFileLaidOver5e(t *testing.T) {
	if len(rules.Catalogue()) != 25 {
		t.Errorf("the catalogue has %d rules", len(rules.Catalogue()))
	}
	plain := play.Day.Cell(load(t, "5e"), nil)
	for _, rule := range rules.Catalogue() {
		if rule.Title == "" || rule.Summary == "" || len(rule.Also) < 2 {
			t.Errorf("%s lacks words: %+v", rule.Name, rule)
		}
		dir := folder(t, "copy.yaml", rule.Text, "with.yaml", "with: ["+rule.Name+"]")
		want := play.Day.Cell(load(t, "5e+"+rule.Name), nil).About(nil).Changes
		if len(want) != len(rule.Settings) || plain.About(nil).Changes != nil {
			t.Errorf("%s changes %q", rule.Name, want)
		}
		for _, reference := range []string{"copy.yaml", "with.yaml", rule.Name} {
			r, err := rules.Load(reference, dir, problem.Place{})
			if err != nil {
				t.Fatal(err)
			}
			got := play.Day.Cell(r, nil).About(nil).Changes
			if !slices.Equal(got, want) {
				t.Errorf("%s as %s changes %q, want %q", rule.Name, reference, got, want)
			}
		}
	}
}

func TestMixes(t *testing.T) {
	dir := folder(t, "a+b.yaml", "death_save.dc: 11", "last.yaml", "death_save.dc: 12\nwith: [meat-grinder]",
		"undo.yaml", "with: secret-saves, long-tracks\ndeath_save.secret: false")
	for reference, want := range map[string][3]string{
		"5e + Meat Grinder":    {"5e+meat-grinder", "rules.death_save.dc", "15"},
		"a+b.yaml":             {"a+b", "rules.death_save.dc", "11"},
		"a+b.yaml+long-tracks": {"a+b+long-tracks", "rules.death_save.failures", "5"},
		"last.yaml":            {"last", "rules.death_save.dc", "12"},
		"undo.yaml":            {"undo", "rules.death_save.secret", "false"},
		"vf5e+negative-hp+rising-dc+tiring-falls+tiring-revival+lingering-injuries+secret-saves": {
			"vf5e+negative-hp+rising-dc+tiring-falls+tiring-revival+lingering-injuries+secret-saves",
			"rules.awake.prone", "true",
		},
	} {
		r, err := rules.Load(reference, dir, problem.Place{})
		if err != nil {
			t.Fatal(err)
		}
		for _, r := range []*rules.Ruleset{r, savedAndRead(t, r)} {
			got := play.Day.Cell(r, nil).Value(want[1]).String()
			if r.Name != want[0] || got != want[2] {
				t.Errorf("%s is named %s and has %s, want %v", reference, r.Name, got, want)
			}
		}
	}
	for reference, want := range map[string]string{
		"5e+awake-at-zero+awake-unless-behind": "both set awake.rule",
		"5e+failures-prsist":                   "did you mean failures-persist?",
		"5e+hidden death saves":                "did you mean secret-saves?",
		"pf2e+meat-grinder":                    "a script lacks",
		"5e+":                                  "no house rule is named",
	} {
		_, err := rules.Open(reference)
		wantError(t, err, want)
	}
	_, err := play.Day.Cell(load(t, "severe-injury+negative-hp"), nil).Conflict()
	wantError(t, err, "both negative HP and the Zero HP State")
}

// savedAndRead returns a ruleset as saved results give it back.
func savedAndRead(t *testing.T, r *rules.Ruleset) *rules.Ruleset {
	t.Helper()
	node, err := yamlfile.Parse("saved", r.Whole(nil))
	if err != nil {
		t.Fatal(err)
	}
	again, _, err := rules.Read(node, "")
	if err != nil {
		t.Fatal(err)
	}
	return again
}

func TestAnIdleHouseRuleSaysWhatWouldShowIt(t *testing.T) {
	for name, want := range map[string]string{
		"failures-persist": "--set falls=3", "slow-to-rise": "--set campaign.days=20",
		"secret-saves": "--set allies.wait_for=2", "hero-dice": "--set character.hero_dice=1",
		"hits-force-a-save": "--set fight.hit_chance=30%", "harder-medicine": "--set medic.bonus=2",
		"healing-is-a-success": "--set healer.arrives=2", "lifetime-track": "--set falls=3",
	} {
		rule, err := rules.FindHouseRule(name)
		if err != nil {
			t.Fatal(err)
		}
		why := play.Day.Cell(load(t, "5e+"+name), nil).IdleRule(rule)
		if !strings.Contains(why, want) {
			t.Errorf("%s: %q lacks %q", name, why, want)
		}
	}
	plain := compile(t, play.Day.Cell(load(t, "5e"), nil)).Solution
	for _, rule := range rules.Catalogue() {
		c := play.Day.Cell(load(t, "5e+"+rule.Name), nil)
		changes := difference(plain, compile(t, c).Solution) != ""
		if changes == (c.IdleRule(rule) != "") {
			t.Errorf("%s: changes the odds is %v, and idle is %q", rule.Name, changes, c.IdleRule(rule))
		}
	}
}

func TestChangedRulesNeverPassForTheirSource(t *testing.T) {
	const srd = "System Reference Document 5.1, under CC BY 4.0"
	copied := func(name, old, changed string) string {
		text, err := rules.BuiltinText(name)
		if err != nil || !strings.Contains(text, old) {
			t.Fatalf("%s lacks %q: %v", name, old, err)
		}
		return strings.Replace(text, old, changed, 1)
	}
	dir := folder(t,
		"mine.yaml", "death_save: {dc: 15, failures: 1}",
		"ours.yaml", "source: Our blog\nlabel: Ours\ndeath_save.dc: 12",
		"copy.yaml", copied("vf5e", "at_failures: 2", "at_failures: 1"),
		"edited.star", copied("shadowdark", "def on_turn", "# edited\ndef on_turn"))
	for _, c := range []struct{ reference, set, label, title, credit, change string }{
		{"5e", "", "D&D 5e", "D&D 5e, as written", srd, ""},
		{"5e", "rules.death_save.dc=18", "D&D 5e (changed)", "Changed from D&D 5e",
			"changed from D&D 5e (" + srd + ")", "Death save DC: 10 → 18"},
		{"5e+meat-grinder", "", "D&D 5e + Meat grinder", "Changed from D&D 5e", "changed from",
			"Death save DC: 10 → 15"},
		{"mine.yaml", "", "mine", "Changed from D&D 5e", "changed from D&D 5e", "Failures to die: 3 → 1"},
		{"ours.yaml", "", "Ours", "Changed from D&D 5e", "Our blog, changed from D&D 5e", "Death save DC: 10 → 12"},
		{"copy.yaml", "", "copy", "Changed from Vanity Frankenstein", "changed from Vanity",
			"Wound roll at failures: 2 → 1"},
		{"edited.star", "", "edited", "Changed from Shadowdark", "changed from Shadowdark",
			"The rules are a script that is not the built-in one"},
		{"pf2e", "rules.dies_at=5", "Pathfinder 2e (changed)", "Changed from Pathfinder 2e", "changed from",
			"Dies at: 4 → 5"},
	} {
		r, err := rules.Load(c.reference, dir, problem.Place{})
		if err != nil {
			t.Fatal(err)
		}
		for _, r := range []*rules.Ruleset{r, savedAndRead(t, r)} {
			got := cellOf(t, r, c.set).About(nil)
			told := slices.Contains(got.Changes, c.change) || (c.change == "" && got.Changes == nil)
			if got.Label != c.label || got.Title != c.title || !strings.HasPrefix(got.Credit, c.credit) || !told {
				t.Errorf("%s %s: got %+v", c.reference, c.set, got)
			}
		}
	}
}

func TestEveryKeyThatChangesTheOddsChangesTheHandout(t *testing.T) {
	const eventful = "falls=2 fight.hit_chance=30% medic.bonus=1 healer.arrives=3 healer.chance=50% " +
		"allies.wait_for=1 " +
		"character.hero_dice=1 character.wild_shapes=1 character.death_save.bonus=1 character.exhaustion=1 " +
		"character.max_hp=14 character.shield=magic fight.rounds_left=2"
	random := rand.New(rand.NewPCG(5, 6))
	seen := map[string]bool{}
	for _, name := range []string{
		"5e", "severe-injury", "vf5e", "5e+rising-dc+awake-at-zero+failures-persist", "5e+exhaustion-not-saves",
		"vf5e+hits-force-a-save+exhaustion-not-saves", "pf2e",
	} {
		c := cellOf(t, load(t, name), eventful)
		before, _ := c.Passages()
		odds := compile(t, c).Solution
		for _, k := range slices.Repeat(c.Ruleset.Keys(), 4) {
			v, ok := randomValue(random, k)
			if !ok || v.String() == c.Value(k.Name).String() {
				continue
			}
			changed := c.With(k.Name, v)
			after, _ := changed.Passages()
			if !reflect.DeepEqual(textsOf(before), textsOf(after)) {
				seen[k.Name] = true
				continue
			}
			solution := solveIfSmall(t, changed, 50_000)
			if solution != nil && difference(odds, solution) != "" {
				t.Errorf("under %s, %s=%s changes the odds and not the handout", name, k.Name, v)
			}
		}
	}
	// What only a campaign reads cannot be solved here, and so must simply show.
	for _, k := range rules.RulesetKeys() {
		if (k.CampaignOnly || k.When == "") && !strings.Contains(k.Name, "narration") && !seen[k.Name] {
			t.Errorf("%s never changed a handout", k.Name)
		}
	}
}

func textsOf(passages []rules.Passage) []string {
	var texts []string
	for _, p := range passages {
		for _, line := range p.Lines {
			if !line.Dropped {
				texts = append(texts, line.Text)
			}
		}
	}
	return texts
}

func TestHandoutsMarkWhatDiffersAndNameNoKey(t *testing.T) {
	passages, base := cellOf(t, load(t, "vf5e"), "rules.death_save.dc=12 rules.death_save.hero_dice=no").Passages()
	var marked []string
	for _, p := range passages {
		for _, line := range p.Lines {
			if line.Changed || line.Dropped {
				marked = append(marked, line.Text)
			}
		}
	}
	if base.Name != "vf5e" || len(marked) != 2 || !strings.Contains(marked[0], "DC 12") ||
		!strings.Contains(marked[1], "Hero Die") {
		t.Errorf("against %s, marked %q", base.Name, marked)
	}

	names := rules.Builtins()
	for _, rule := range rules.Catalogue() {
		names = append(names, rule.Name)
	}
	for _, name := range names {
		passages, _ := play.Day.Cell(load(t, name), nil).Passages()
		for _, text := range textsOf(passages) {
			if strings.Contains(text, "_") || strings.Contains(text, "character.") &&
				!strings.HasSuffix(text, "character.") {
				t.Errorf("%s names a key: %s", name, text)
			}
		}
	}
}
