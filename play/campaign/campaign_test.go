package campaign_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"deathsdoor/play/campaign"
	"deathsdoor/scenarios"
)

func TestWhatARunnerPlayedBeforeChangesNoCampaign(t *testing.T) {
	cells := []scenarios.Cell{load(t, "vf5e", "campaign.days=3", "party.level=7", "day=high, high")}
	for _, reference := range referenceCases(t)[:campaigns(30)] {
		cells = append(cells, parse(t, string(reference.Scenario)))
	}
	for _, cell := range cells {
		used := runnerOf(t, cell)
		for n := range int64(5) {
			play(t, used, n+1000)
			if diff := cmp.Diff(play(t, runnerOf(t, cell), n), play(t, used, n)); diff != "" {
				t.Fatalf("%s, campaign %d:\n%s", cell, n, diff)
			}
		}
	}
}

func TestARunnerWithItsTablesAllocatesNothing(t *testing.T) {
	r := runnerOf(t, load(t, "vf5e", "campaign.days=20"))
	var counts campaign.Counts
	if n := testing.AllocsPerRun(10, func() { _ = r.Play(1, 7, &counts) }); n != 0 || counts.All.Falls == 0 {
		t.Errorf("a campaign with %d falls allocates %v times", counts.All.Falls, n)
	}
}

func TestCellsMeetTheSameLuckUntilTheirRulesPart(t *testing.T) {
	usual := runnerOf(t, load(t, "5e", "campaign.days=1"))
	harder := runnerOf(t, load(t, "5e", "campaign.days=1", "rules.death_save.dc=20", "rules.medic.dc=20"))
	same, differ := 0, 0
	for n := range int64(300) {
		a, b := play(t, usual, n), play(t, harder, n)
		switch equal := cmp.Equal(a, b); {
		case a.All.Falls == 0 && !equal:
			t.Fatalf("in campaign %d nobody fell, and yet: %s", n, cmp.Diff(a, b))
		case a.All.Falls == 0:
			same++
		case !equal:
			differ++
		}
	}
	if same == 0 || differ == 0 {
		t.Errorf("%d campaigns had no fall, and %d differed", same, differ)
	}
}

func TestAFightIsBrokenOffAfterRound100(t *testing.T) {
	cell := load(t, "5e", "campaign.days=2", "day=ogre", "foes.hindered=100%", "party.hindered=100%",
		"party.flees_below=0%")
	if got := play(t, runnerOf(t, cell), 0); got.All.Rounds != 200 || got.Stalemates != 2 {
		t.Errorf("got %+v", got)
	}
}

func TestAHugeHitStillKills(t *testing.T) {
	r := runnerOf(t, load(t, "5e", "campaign.days=1", "day=ogre", "party.members=wizard", "foes.hindered=0%",
		"foes.damage=1000%", "monsters.ogre.attacks=20 x +100 9000", "monsters.ogre.initiative=100"))
	got := play(t, r, 0)
	if got.All.Deaths != 1 || got.ByCause[slices.Index(r.Causes, "massive_damage")] != 1 || got.Members[0].DiedOn != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestPlayStopsWhenCancelled(t *testing.T) {
	c, err := load(t, "5e", "campaign.days=1000").Campaign(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var counts campaign.Counts
	if err := c.Runner(ctx).Play(1, 0, &counts); !errors.Is(err, context.Canceled) || counts.Fights[0].Played > 1 {
		t.Errorf("got %v after %d days", err, counts.Fights[0].Played)
	}
}

func TestRulesThatACampaignRefuses(t *testing.T) {
	for script, want := range map[string]string{
		"def on_turn(): pass": "for fighter, with no help: the day never ends",
		// Alone, the character dies at once. With a treatment, never.
		"counter('helped')\ndef on_treatment(): me.helped = 1\n" +
			"def on_healing(): pass\ndef on_turn():\n  if not me.helped: die('bled_out')": "more than 10,000 rounds",
		"def on_turn():\n  if choose('fate', ['live', 'die']) == 'live': stabilize()\n  else: die('bled_out')": "choose",
	} {
		text := "party.level: 5\nrulesets:\n- name: mine\n  script: |\n    " + strings.ReplaceAll(script, "\n", "\n    ")
		s, err := scenarios.Parse("test", text, nil)
		if err != nil {
			t.Fatal(err)
		}
		c, err := s.Cells()[0].Campaign(t.Context())
		for n := int64(0); err == nil && n < 20; n++ {
			err = c.Runner(t.Context()).Play(1, n, new(campaign.Counts))
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error with %q", script, err, want)
		}
	}
}
