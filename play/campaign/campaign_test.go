package campaign_test

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"deathsdoor/play/campaign"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

func play(t *testing.T, p *campaign.Player, n int64) campaign.Counts {
	t.Helper()
	var counts campaign.Counts
	if err := p.Play(t.Context(), 1, n, &counts); err != nil {
		t.Fatal(err)
	}
	return counts
}

// The reference cases reach every kind of turn, so they serve here too.
func TestNeitherSkirmishesNorTablesKeptChangeAnyCampaign(t *testing.T) {
	for _, reference := range referenceCases(t) {
		c := parse(t, string(reference.Scenario))
		usual, other := c.Player(), c.Player()
		other.PlayNoSkirmishes()
		for n := range campaigns(100) {
			want := play(t, usual, n)
			play(t, usual, n+1000) // what a player played before must not matter
			if diff := cmp.Diff(want, play(t, other, n)); diff != "" {
				t.Fatalf("%s, campaign %d:\n%s", reference.Name, n, diff)
			}
			if n%25 == 0 {
				other.ForgetTables()
			}
		}
	}
}

func TestTheScriptOf5eGivesTheNumbersOf5e(t *testing.T) {
	for _, set := range [][]string{
		{"campaign.days=20"},
		{"party.level=3", "day=young white dragon, 6 scouts", "character.potions=1", "foes.strike_unconscious=100%",
			"party.members.cleric.heals=1", "party.members.rogue.death_save.roll=advantage", "campaign.days=3"},
	} {
		keyed, scripted := load(t, "5e", set...), load(t, "examples/5e.star", set...)
		got := sample(t, scripted, scripted.Player().Play, 1, campaigns(4000))
		for name, want := range sample(t, keyed, keyed.Player().Play, 1, campaigns(4000)) {
			g := got[name]
			if !agree(g.value(), g.variance(), g.n, want.value(), want.variance(), want.n) {
				t.Errorf("%v: %s is %.3f by the script, and %.3f by keys", set, name, g.value(), want.value())
			}
		}
	}
}

func TestEveryBuiltInAndExamplePlaysAlikeByTablesAndByDice(t *testing.T) {
	examples, _ := filepath.Glob(filepath.Join(moduleFolder, "examples", "*.star"))
	for _, ruleset := range slices.Concat(rules.Builtins(), examples) {
		t.Run(filepath.Base(ruleset), func(t *testing.T) {
			c := load(t, ruleset, "campaign.days=1", "party.level=3", "day=high, hell hound + 4 scouts",
				"foes.strike_unconscious=50%", "party.members.cleric.heals=1", "party.members.rogue.potions=1")
			fast := sample(t, c, c.Player().Play, 1, campaigns(1000))
			if fast["falls"].sum == 0 {
				t.Error("nobody fell")
			}
			for name, slow := range sample(t, c, c.Player().PlayByHand, 2, campaigns(400)) {
				f := fast[name]
				if !agree(f.value(), f.variance(), f.n, slow.value(), slow.variance(), slow.n) {
					t.Errorf("%s is %.4f from tables, and %.4f dice by dice", name, f.value(), slow.value())
				}
			}
		})
	}
}

func TestAPlayerWithItsTablesAllocatesNothing(t *testing.T) {
	p, ctx := load(t, "vf5e", "campaign.days=20").Player(), t.Context()
	var counts campaign.Counts
	if n := testing.AllocsPerRun(10, func() { _ = p.Play(ctx, 1, 7, &counts) }); n != 0 || counts.Falls == 0 {
		t.Errorf("a campaign with %d falls allocates %v times", counts.Falls, n)
	}
}

func TestCellsMeetTheSameLuckUntilTheirRulesPart(t *testing.T) {
	usual := load(t, "5e", "campaign.days=1").Player()
	harder := load(t, "5e", "campaign.days=1", "rules.death_save.dc=20", "rules.medic.dc=20").Player()
	same, differ := 0, 0
	for n := range int64(300) {
		a, b := play(t, usual, n), play(t, harder, n)
		switch equal := cmp.Equal(a, b); {
		case a.Falls == 0 && !equal:
			t.Fatalf("in campaign %d nobody fell, and yet: %s", n, cmp.Diff(a, b))
		case a.Falls == 0:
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
	c := load(t, "5e", "campaign.days=2", "day=ogre", "monsters.ogre.hp=10000", "foes.hp=200%", "foes.hindered=100%")
	for _, p := range []playFunc{c.Player().Play, c.Player().PlayByHand} {
		var got campaign.Counts
		if err := p(t.Context(), 1, 0, &got); err != nil || got.Rounds != 200 || got.Stalemates != 2 {
			t.Errorf("got %+v, %v", got, err)
		}
	}
}

func TestAHitPastEveryTableStillKills(t *testing.T) {
	c := load(t, "5e", "campaign.days=1", "day=ogre", "party.members=wizard", "foes.hindered=0%", "foes.damage=1000%",
		"monsters.ogre.attacks=20 x +100 9000", "monsters.ogre.initiative=100")
	got := play(t, c.Player(), 0)
	if got.Deaths != 1 || got.ByCause[slices.Index(c.Causes, "massive_damage")] != 1 || got.DiedOn[0] != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestPlayStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var counts campaign.Counts
	err := load(t, "5e", "campaign.days=1000").Player().Play(ctx, 1, 0, &counts)
	if !errors.Is(err, context.Canceled) || counts.Rounds > 300 {
		t.Errorf("got %v after %d rounds", err, counts.Rounds)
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
			err = c.Player().Play(t.Context(), 1, n, new(campaign.Counts))
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error with %q", script, err, want)
		}
	}
}
