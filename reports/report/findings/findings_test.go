package findings

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"deathsdoor/analysis"
	"deathsdoor/play/measure"
	"deathsdoor/scenarios"
)

func survey(t *testing.T, scenario, against string) *Survey {
	t.Helper()
	s, err := scenarios.Parse("test", scenario, nil)
	if err != nil {
		t.Fatal(err)
	}
	r, err := analysis.Odds(t.Context(), s, analysis.Options{NoCurves: true})
	if err != nil {
		t.Fatal(err)
	}
	r.Yardstick = against
	found, err := Of(r)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

// told returns all that a survey says, with a line for each finding.
func told(s *Survey) string {
	lines := []string{strings.Join(s.Answer(), " ")}
	for _, f := range s.List() {
		lines = append(lines, f.Topic+": "+strings.Join(slices.Concat([]string{f.Text}, f.Points, f.Command), " "))
	}
	return strings.Join(lines, "\n")
}

func TestWhatTheFindingsSay(t *testing.T) {
	for _, c := range []struct {
		name, scenario, against string
		says, neverSays         []string
	}{{
		name: "death and survival, and where a look-alike differs", scenario: "rulesets: [5e, vf5e]",
		says: []string{
			"The chance of death is 40.5% under D&D 5e and 40.6% under", "So 59.5% and 59.4% survive",
			"with 3 falls, the chance of death is 91.2% against 78.9%", "turns acted (2.56 against 0.00)",
			"Share of survivors with a lingering wound: 10.5%",
			"Chance of ending alive and wounded: 6.2%",
			"run campaign --rulesets 5e,vf5e",
		},
	}, {
		name: "the values that are held", scenario: "rulesets: [5e, {name: hard, death_save: {dc: 11..13}}]\nfalls: 2..3",
		says: []string{
			"With 2 falls, the chance of death is 64.6% under D&D 5e and 80.1% under hard (death save DC 12).",
			"D&D 5e: from 64.6% with 2 falls to 78.9% with 3 falls.",
			"hard: from 73.0% with death save DC 11 to 85.9% with death save DC 13.",
			"the worst is hard (death save DC 13) with 3 falls (94.7%)",
		},
		neverSays: []string{"--rulesets 5e,hard"},
	}, {
		name:      "nothing of what never happens",
		scenario:  "rulesets: [5e, 5e+failures-persist]\nfalls: 1..4\nhealer: {arrives: 3}",
		says:      []string{"with 4 falls, the chance of death is 94.2% against 49.5%"},
		neverSays: []string{"wound", "turns acted", "downtime", "0.00"},
	}, {
		name:     "an axis that matters only away from the held values",
		scenario: "rulesets: [5e]\nfight: {hit_chance: [0%, 50%], hit: [melee, ranged]}",
		says:     []string{"No difference: D&D 5e. With a 50% chance of a hit while down, it does matter"},
	}, {
		name: "recovery that is not modelled", scenario: "rulesets: [5e, pf2e]",
		says:      []string{"Recovery is not modelled for Pathfinder 2e."},
		neverSays: []string{"0.00 under Pathfinder 2e"},
	}, {
		name:     "each ruleset against the one that it changes",
		scenario: "rulesets: [5e, severe-injury, {name: hard, base: severe-injury, death_save.dc: 15}]",
		says:     []string{"and 27.7% under Severe Injury.", "Higher than Severe Injury: hard (+"},
	}, {
		name:     "the largest of many changes",
		scenario: "rulesets: [5e, pf2e, 4e, 5e+con-counts, 5e+meat-grinder, 5e+long-tracks]",
		says:     []string{"The change that matters most is D&D 5e + Meat grinder, with ", "against the 40.5% of D&D 5e."},
	}, {
		name: "or against the one asked for", scenario: "rulesets: [5e, severe-injury]", against: "severe-injury",
		says: []string{"death: 27.7% under Severe Injury. Higher: D&D 5e (+12.8pp)."},
	}, {
		name:     "a campaign's real differences",
		scenario: "rulesets: [5e, severe-injury]\nparty: {level: 5, long_wait: long_rest}\ncampaign.days: 4\nruns: 300",
		says: []string{
			"Against D&D 5e, Severe Injury has ", "turns lost (-",
			"Under Severe Injury, long waits give the party extra long rests",
		},
	}, {
		name:      "no gift of rests where waits are short ones",
		scenario:  "rulesets: [5e, severe-injury]\nparty: {long_wait: short_rest}\ncampaign.days: 4\nruns: 300",
		neverSays: []string{"extra long rests"},
	}, {
		name:      "the same rules under two names",
		scenario:  "rulesets: [5e, {name: copy}]\nparty: {level: 5}\ncampaign.days: 4\nruns: 100",
		says:      []string{"Every campaign went the same way under copy as under D&D 5e", "The same: copy"},
		neverSays: []string{"Higher", "Lower", "annot tell apart"},
	}, {
		name: "a party that is never in danger", scenario: "party: {level: 20}\nfoes: {budget: 10%}\nruns: 20",
		says:      []string{"Nobody ever dropped to 0 HP"},
		neverSays: []string{"Falls to 0 HP a campaign:", "Against"},
	}, {
		name:     "a difference that may be luck",
		scenario: "rulesets: [5e, vf5e]\nparty: {level: 5}\ncampaign.days: 4\nruns: 100",
		says:     []string{"Cannot tell apart from D&D 5e: Vanity Frankenstein (about ", " runs would settle it)"},
	}} {
		t.Run(c.name, func(t *testing.T) {
			text := told(survey(t, c.scenario, c.against))
			for _, want := range c.says {
				if !strings.Contains(text, want) {
					t.Errorf("no %q in:\n%s", want, text)
				}
			}
			for _, unwanted := range c.neverSays {
				if strings.Contains(text, unwanted) {
					t.Errorf("%q is in:\n%s", unwanted, text)
				}
			}
		})
	}
}

func TestEveryEstimateHasItsInterval(t *testing.T) {
	text := told(survey(t, "party: {level: [3, 5]}\ncampaign.days: 4\nruns: 200", ""))
	figures := regexp.MustCompile(`([<>±]?)\d+(?:\.\d+(?:%|pp)?|%|pp)(\x{a0}±[\d.]+)?`).FindAllStringSubmatch(text, -1)
	if len(figures) < 20 {
		t.Fatalf("only %d figures are in:\n%s", len(figures), text)
	}
	for _, figure := range figures {
		if figure[1] == "" && figure[2] == "" {
			t.Fatalf("%s has no interval in:\n%s", figure[0], text)
		}
	}
}

func TestOnlyClearDifferencesHaveADirection(t *testing.T) {
	s := survey(t, "rulesets: [5e, vf5e, 5e+tiring-falls, 5e+meat-grinder]\ncampaign.days: 4\nruns: 100", "")
	var directed, unclear int
	for _, m := range s.Scenario.Kind().Headline {
		v := s.judge(s.Comparisons[0], m)
		directed, unclear = directed+len(v.higher)+len(v.lower), unclear+len(v.unclear)
		for _, g := range v.higher {
			if g.Low.Value <= 0 {
				t.Errorf("%s is called higher under %s, by %+v", m.Name, g.name, g.Difference)
			}
		}
		for _, g := range v.lower {
			if g.High.Value >= 0 {
				t.Errorf("%s is called lower under %s, by %+v", m.Name, g.name, g.Difference)
			}
		}
	}
	if directed == 0 || unclear == 0 {
		t.Errorf("%d differences are clear and %d unclear: the test needs some of each", directed, unclear)
	}
}

// The same rules from many seeds differ by luck alone, and the luckiest must not be called the best.
func TestTheLuckiestOfManyIsNoFinding(t *testing.T) {
	var list []figure
	for seed := range 40 {
		s := survey(t, fmt.Sprintf("rulesets: [5e]\ncampaign: {days: 5}\nruns: 200\nseed: %d", seed), "")
		list = append(list, figure{cell: s.Typical[0], measure: measure.Falls})
	}
	low, high := lowest(list), highest(list)
	if !high[0].minus(low[0]).Clear() {
		t.Fatal("the extremes do not differ even on their own, so the test shows nothing")
	}
	if len(low) < len(list) {
		t.Errorf("the lowest is told from %d others", len(list)-len(low))
	}
}
