package design

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/play/campaign"
	"deathsdoor/play/day"
	"deathsdoor/scenarios"
	"deathsdoor/sim"
	"deathsdoor/sim/chain"
)

// TraceRequest says which sequence to narrate, in the words of the command line.
type TraceRequest struct {
	Seed  string // "" for the scenario's
	Rolls string // the d20s, such as "12,1,20"
	Find  string // a fate, a wound, "wound", "relapse", "death" or "survival"
}

// Story is one sequence, narrated.
type Story struct {
	Cell     scenarios.Cell
	Sequence analysis.Sequence
	Events   []sim.Event
	// Campaign, if the cell is one, stands in place of the Sequence and its Events.
	Campaign *campaign.Story
	Notes    []string // on how its dice were got
}

// ErrCannotHappen reports that no sequence has what was sought.
var ErrCannotHappen = errors.New("cannot happen")

// Trace narrates a sequence of the scenario's first cell or, when seeking, of the first in which the
// thing sought can happen.
func Trace(ctx context.Context, s *scenarios.Scenario, request TraceRequest, o analysis.Options) (*Story, error) {
	seed, d20s, err := request.dice(s.Seed)
	if err != nil {
		return nil, err
	}
	if s.IsCampaign() {
		return traceCampaign(ctx, s, seed, request)
	}
	if request.Find != "" {
		return seek(ctx, s, seed, request.Find)
	}
	c := s.Cells()[0]
	newPlayer, err := analysis.Players(ctx, c, o)
	if err != nil {
		return nil, err
	}
	played, err := newPlayer().Narrate(ctx, seed, d20s)
	if err != nil {
		return nil, analysis.Blame(c, err)
	}
	story := tell(c, played)
	if d20s != nil && played.DrawnD20s > 0 {
		story.Notes = append(story.Notes,
			fmt.Sprintf("The d20s given ran out after %d, and the seed rolled the rest.", len(d20s)))
	} else if played.SpareD20s > 0 {
		story.Notes = append(story.Notes,
			fmt.Sprintf("The sequence ended with %s to spare.", phrase.Count(played.SpareD20s, "given roll")))
	}
	return story, nil
}

func (r TraceRequest) dice(scenarioSeed int64) (seed uint64, d20s []int, err error) {
	if r.Seed != "" {
		scenarioSeed, err = keys.ParseCount(r.Seed, 0, math.MaxInt64)
		if err != nil {
			return 0, nil, fmt.Errorf("--seed: %w", err)
		}
	}
	if r.Rolls != "" && r.Find != "" {
		return 0, nil, errors.New("--rolls fixes the dice and --find searches them: use one")
	}
	for _, text := range strings.Fields(strings.ReplaceAll(r.Rolls, ",", " ")) {
		face, err := (&keys.Key{Min: 1, Max: 20}).Parse(text)
		if err != nil {
			return 0, nil, fmt.Errorf("--rolls: %w", err)
		}
		d20s = append(d20s, face.Int())
	}
	return uint64(scenarioSeed), d20s, nil
}

func tell(c scenarios.Cell, played sim.Sequence) *Story {
	story := &Story{Cell: c, Sequence: analysis.Summarize(c.Cell, played), Events: played.Events}
	if played.Steered {
		story.Notes = append(story.Notes, "This is too rare to wait for, so dice were rerolled until it happened. "+
			"The same --find repeats it; the seed alone does not.")
	}
	return story
}

// seekable returns a test for each thing that can be sought in a cell.
func seekable(c scenarios.Cell) map[string]func(day.Outcome) bool {
	wounded := func(o day.Outcome) bool { return o.Wound > 0 }
	tests := map[string]func(day.Outcome) bool{
		"survival": func(o day.Outcome) bool { return o.Alive },
		"death":    func(o day.Outcome) bool { return !o.Alive },
		"relapse":  func(o day.Outcome) bool { return o.Relapsed },
		"wound":    wounded, "wounded": wounded,
	}
	for i, wound := range c.Wounds() {
		tests[wound] = func(o day.Outcome) bool { return o.Wound == i+1 }
		tests["wound."+wound] = tests[wound]
	}
	for i, fate := range c.Fates() {
		tests[fate.Name] = func(o day.Outcome) bool { return o.Fate == i }
		tests["fate."+fate.Name] = tests[fate.Name]
	}
	return tests
}

// Seekable returns what [TraceRequest.Find] can name in a scenario.
func Seekable(s *scenarios.Scenario) []string {
	if s.IsCampaign() {
		return seekableInCampaigns(s)
	}
	names := []string{"wound"}
	for _, measure := range analysis.MeasureNames(s) {
		if _, name, ok := strings.Cut(measure, "."); ok {
			names = append(names, name)
		} else if slices.Contains([]string{"survival", "death", "relapse"}, measure) {
			names = append(names, measure)
		}
	}
	return names
}

func seek(ctx context.Context, s *scenarios.Scenario, seed uint64, typed string) (*Story, error) {
	name := yamlfile.Name(typed)
	known := isInWoundTable(s.Cells()[0], name)
	for _, c := range s.Cells() {
		test := seekable(c)[name]
		if test == nil {
			continue
		}
		known = true
		played, err := find(ctx, c, seed, func(e chain.Ending) bool { return test(day.OutcomeOf(e)) })
		if err != nil {
			return nil, analysis.Blame(c, err)
		}
		if played != nil {
			return tell(c, *played), nil
		}
	}
	if !known {
		return nil, fmt.Errorf("--find: there is no fate or wound %s here: %s", problem.Quote(typed),
			problem.Suggest(name, Seekable(s), "use "+phrase.Or(Seekable(s))))
	}
	return nil, fmt.Errorf("%s %w in this scenario: its chance is exactly 0.%s", name, ErrCannotHappen, needs[name])
}

// needs says what it takes for some fates to happen.
var needs = map[string]string{
	"medic_error": " It needs a medic under the marks rule, as in severe-injury.",
	"struck_down": " It needs attacks: set fight.hit_chance.",
}

// isInWoundTable reports whether a name is a real wound, even if the cell rolls none.
func isInWoundTable(c scenarios.Cell, name string) bool {
	return slices.ContainsFunc(c.Value("rules.wounds.table").Rows(), func(row keys.Row) bool {
		return strings.TrimPrefix(name, "wound.") == row["name"].String()
	})
}

// find returns a sequence with a wanted ending, or nil if there can be none. A cell too big to solve is
// searched by playing it. If that finds nothing, nobody can say whether it can happen, and the error stands.
func find(ctx context.Context, c scenarios.Cell, seed uint64, want func(chain.Ending) bool) (*sim.Sequence, error) {
	const triesWithoutOdds = 200_000
	played, err := c.Model().Find(ctx, seed, want)
	_, tooBig := errors.AsType[*chain.TooBigError](err)
	if !tooBig || c.Chooses() {
		return played, err
	}
	found, searchErr := c.Model().Player().Search(ctx, seed, triesWithoutOdds, want)
	if found == nil && searchErr == nil {
		return nil, err
	}
	return found, searchErr
}
