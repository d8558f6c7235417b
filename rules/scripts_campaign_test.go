package rules_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"deathsdoor/play/campaign"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// A few days, with foes keen enough that members fall often.
var hardDays = []string{"campaign.days=3", "foes.hindered=10%"}

// playCampaigns returns the counts of the first 100 campaigns under a ruleset.
func playCampaigns(t *testing.T, r *rules.Ruleset, set ...string) ([]campaign.Counts, error) {
	t.Helper()
	s, err := scenarios.Load("", scenarios.Options{
		Rulesets: []string{r.Name}, Loaded: []*rules.Ruleset{r}, Set: append(set, hardDays...),
	})
	if err != nil {
		t.Fatal(err)
	}
	made, err := s.Cells()[0].Campaign(t.Context())
	if err != nil {
		return nil, err
	}
	runner, all := made.Runner(t.Context()), make([]campaign.Counts, 100)
	for n := range all {
		if err := runner.Play(1, int64(n), &all[n]); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// totals adds up the falls and deaths of 100 campaigns.
func totals(t *testing.T, r *rules.Ruleset, set ...string) campaign.FightCounts {
	t.Helper()
	all, err := playCampaigns(t, r, set...)
	if err != nil {
		t.Fatal(err)
	}
	var sum campaign.FightCounts
	for _, counts := range all {
		sum.Falls += counts.All.Falls
		sum.Deaths += counts.All.Deaths
	}
	return sum
}

func TestScripted5ePlaysTheSameCampaigns(t *testing.T) {
	for _, set := range [][]string{
		nil,
		{"party.level=1", "character.potions=1", "medic.bonus=1d4+1", "foes.strike_unconscious=100%"},
		{"party.members=fighter, rogue", "character.death_save.bonus=1d4"},
	} {
		keyed, err := playCampaigns(t, load(t, "5e"), set...)
		if err != nil {
			t.Fatal(err)
		}
		scripted, err := playCampaigns(t, load(t, "5e.star"), set...)
		if d := cmp.Diff(keyed, scripted); err != nil || d != "" {
			t.Errorf("%v: %v %.500s", set, err, d)
		}
	}
}

func TestEveryScriptPlaysACampaign(t *testing.T) {
	for _, name := range allScripts() {
		sum := totals(t, load(t, name), "character.hero_dice=2", "party.level=1", "foes.strike_unconscious=100%",
			"day=3 ogres")
		if (sum.Deaths == 0) != (name == "daggerheart") || sum.Deaths >= sum.Falls {
			t.Errorf("%s: %d of %d falls end in death", name, sum.Deaths, sum.Falls)
		}
	}
}

func TestCountersLastAsLongAsTheyAreKept(t *testing.T) {
	// A second fall is deadly while the first is remembered, so a longer memory kills more.
	var before int64
	for i, keep := range []string{"False", "'fight'", "'short_rest'", "True", "'never'"} {
		r := mustScript(t, "counter('falls', keep="+keep+")\n"+
			"def on_fall():\n    me.falls += 1\n    die() if me.falls > 1 else stabilize()\n"+onTurn("stabilize()"))
		deaths := totals(t, r, "party.level=2", "day=[2 ogres, 2 ogres, short rest, 2 ogres]", "party.short_rests=0").Deaths
		if (i == 0 && deaths != 0) || (i > 0 && deaths <= before) {
			t.Errorf("keep=%s: %d deaths, after %d", keep, deaths, before)
		}
		before = deaths
	}
}

func TestTheTopLevelSeesEachHitAndEachMedic(t *testing.T) {
	script := func(top, ranged, skilled string) *rules.Ruleset {
		return mustScript(t, top+onTurn("if chance('20%'): die()")+
			"def on_blow():\n    if "+ranged+": die()\n"+
			"def on_treatment():\n    if "+skilled+": stabilize()\n")
	}
	const ranged, skilled = "fight.hit == 'ranged'", "medic.bonus != 'none' and medic.bonus > 3"
	set := []string{
		"day=4 scouts + 2 ogres", "party.level=3", "foes.strike_unconscious=100%",
		"party.members.cleric.heals=0", "party.members.cleric.medicine=5",
	}
	inside := totals(t, script("", ranged, skilled), set...)
	atTop := totals(t, script("a = "+ranged+"\nb = "+skilled+"\n", "a", "b"), set...)
	if d := cmp.Diff(inside, atTop); d != "" {
		t.Error(d)
	}
	for _, other := range []*rules.Ruleset{script("", "False", skilled), script("", ranged, "False")} {
		if totals(t, other, set...).Deaths == inside.Deaths {
			t.Error("the kind of hit or the medic's skill makes no difference")
		}
	}
}

func TestCriticalIsANatural20(t *testing.T) {
	r := mustScript(t, "def on_fall():\n    die() if critical() else stabilize()")
	if death(t, cellOf(t, r, "")) != 0 {
		t.Error("a lone character is felled by a natural 20")
	}
	// Only a natural 20 hits this armour.
	sum := totals(t, r, "party.members=fighter", "party.members.fighter.ac=40", "day=8 ogres")
	if sum.Falls == 0 || sum.Deaths != sum.Falls {
		t.Errorf("%d of %d falls were critical", sum.Deaths, sum.Falls)
	}
}

func TestChooseIsRefusedInACampaignWhenItComesUp(t *testing.T) {
	r := mustScript(t, onTurn("if character.hero_dice > 0: choose('Why', 'a', 'b')", "die()"))
	totals(t, r)
	_, err := playCampaigns(t, r, "character.hero_dice=1")
	wantError(t, err, "mine.star:3:", "day.in_campaign")
}
