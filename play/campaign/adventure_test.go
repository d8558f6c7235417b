package campaign_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"deathsdoor/play/campaign"
	"deathsdoor/sim"
)

// duelist is a plain member who kills a straw man at the first blow, and whom a reaper drops with no roll.
const duelist = `
rulesets: [5e]
party: {members: {Ann: {role: none, max_hp: 20, initiative: 50, attacks: +100 50}}, hindered: 0%, flees_below: 0%}
foes: {hindered: 0%, flee_below: 0%, blast_catches: 100%}
monsters:
  straw man: {ac: 1, hp: 1, attacks: none}
  post: {ac: 1, hp: 10000, attacks: none}
  reaper: {ac: 1, hp: 10000, initiative: 100, attacks: none, blast: 100 dc 100}
`

func TestAnAdventureIsPlayedOnceAndItsDaysEndAtLongRests(t *testing.T) {
	r := runnerOf(t, parse(t, duelist+"adventure: [{foes: post, rounds: 3}, long rest, reaper, {foes: post, rounds: 2}]"))
	got := play(t, r, 0)
	want := []campaign.FightCounts{
		{Played: 1, Rounds: 3, HPLeft: 1},
		{Played: 1, Rounds: 1, WithFall: 1, Falls: 1, WithDeath: 1, Deaths: 1, Defeats: 1},
		{Played: 1, Rounds: 2, HPLeft: 1}, // by a newcomer, after an early rest
	}
	if diff := cmp.Diff(want, got.Fights); diff != "" {
		t.Error(diff)
	}
	if r.Days != 2 || got.Members[0].DiedOn != 2 || got.EarlyRests != 1 || got.TotalPartyKills != 1 {
		t.Errorf("in %d days: %+v", r.Days, got)
	}
}

func TestANewLevelBringsItsHPAndSpentUsesStaySpent(t *testing.T) {
	story, err := runnerOf(t, parse(t, `
rulesets: [5e]
party: {level: 1, members: {Ann: {role: fighter, hp: 5}}, rest_below: 0%, hindered: 100%, spent: 100%}
monsters: {post: {ac: 1, hp: 100, attacks: none}}
adventure: [{foes: post, rounds: 1}, level up, {foes: post, rounds: 1}]
`)).Tell(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	text := textOf(story)
	if !strings.Contains(text, "Ann 5/12") || !strings.Contains(text, "Ann 13/20") ||
		strings.Contains(text, "Second Wind") {
		t.Error(text)
	}
}

func textOf(story *campaign.Story) string {
	var lines []string
	for _, part := range story.Parts {
		lines = append(lines, part.Title)
		for _, e := range part.Events {
			lines = append(lines, e.Text)
		}
	}
	return strings.Join(lines, "\n")
}

func TestAStoryIsOfTheVeryCampaignThatIsCounted(t *testing.T) {
	for _, ruleset := range []string{"5e", "vf5e", "pf2e"} {
		r := runnerOf(t, load(t, ruleset, "campaign.days=1", "party.level=2", "day=high, high", "foes.play=ruthless"))
		marks := map[sim.Mark]int64{}
		var counted campaign.FightCounts
		for seed := range uint64(15) {
			story, err := r.Tell(t.Context(), seed)
			var counts campaign.Counts
			if err = errors.Join(err, r.Play(seed, 0, &counts)); err != nil {
				t.Fatal(err)
			}
			counted.Falls, counted.Deaths = counted.Falls+counts.All.Falls, counted.Deaths+counts.All.Deaths
			for _, part := range story.Parts {
				for _, e := range part.Events {
					marks[e.Mark]++
				}
			}
		}
		if marks[sim.Fall] != counted.Falls || marks[sim.Death] != counted.Deaths || counted.Deaths == 0 {
			t.Errorf("under %s, the stories mark %v, and the counts are %+v", ruleset, marks, counted)
		}
	}
}

func TestFindTellsTheFightThatIsAskedFor(t *testing.T) {
	r := runnerOf(t, parse(t, duelist+"adventure: [straw man, {name: The end, foes: reaper}]"))
	story, err := r.Find(t.Context(), 1, "tpk", 0, 5)
	if err != nil || len(story.Parts) != 1 || story.Parts[0].Title != "Fight 2, The end: reaper" ||
		story.Parts[0].Summary != "Defeated after 1 round. Ann fell and died (massive damage)." {
		t.Errorf("got %+v, %v", story, err)
	}
	if story, err := r.Find(t.Context(), 1, "death", 1, 5); story != nil || err != nil {
		t.Errorf("a straw man killed: %+v, %v", story, err)
	}
}

func TestTheOrderOfTypingChangesNoFigureBeyondNoise(t *testing.T) {
	with := func(members string) map[string]mean {
		return sample(t, load(t, "5e", "campaign.days=2", "party.level=2", "party.members="+members), campaigns(4000))
	}
	one, other := with("fighter, rogue, cleric, wizard"), with("cleric, wizard, rogue, fighter")
	for name, a := range one {
		if b := other[name]; !agree(a.value(), a.variance(), a.n, b.value(), b.variance(), b.n) {
			t.Errorf("%s is %.4f in one order, and %.4f in another", name, a.value(), b.value())
		}
	}
}

func TestASmallChangeIsMeasuredThreeTimesBetterForBeingPaired(t *testing.T) {
	usual := runnerOf(t, load(t, "5e", "campaign.days=20"))
	changed := runnerOf(t, load(t, "5e", "campaign.days=20", "rules.death_save.dc=11"))
	var a, b, difference mean
	for n := range int64(600) {
		x, y := float64(play(t, usual, n).All.Deaths), float64(play(t, changed, n).All.Deaths)
		a, b, difference = a.with(x), b.with(y), difference.with(x-y)
	}
	ratio := math.Sqrt(difference.variance() / (a.variance() + b.variance()))
	if t.Log(ratio); ratio == 0 || ratio > 1.0/3 {
		t.Errorf("the paired interval is %.2f of the separate one", ratio)
	}
}
