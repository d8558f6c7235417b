// Package trace picks the run of a scenario that a user asks to have told.
package trace

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/play"
	"deathsdoor/rules/mechanics"
	"deathsdoor/scenarios"
)

// Request says which run to tell, in the words of the command line.
type Request struct {
	Seed  string // "" for the scenario's
	Rolls string // the d20s, such as "12,1,20"
	Find  string // one of [Seekable], or the measure that counts it
	Fight int    // of an adventure or a day, from 1, in which that must happen; 0 for any
}

// Story is a run, with the cell of the scenario that it is from.
type Story struct {
	*play.Story
	Where string // the cell's place on the scenario's axes
}

// ErrCannotHappen reports that no run has what was sought.
var ErrCannotHappen = errors.New("cannot happen")

// mostDaysSearched is shared among a scenario's cells. It takes some seconds.
const mostDaysSearched = 100_000

// Tell tells a run of the scenario's first cell or, when seeking, of the first in which the thing sought happens.
func Tell(ctx context.Context, s *scenarios.Scenario, request Request) (*Story, error) {
	t, err := request.read(s)
	if err != nil {
		return nil, err
	}
	cells := slices.DeleteFunc(slices.Clone(s.Cells()), func(c scenarios.Cell) bool {
		return t.Find != "" && !slices.Contains(c.Seekable(), t.Find)
	})
	t.MostDays = mostDaysSearched / max(1, len(cells))
	for _, c := range cells {
		story, err := c.Tell(ctx, t)
		if err != nil {
			return nil, analysis.Blame(c, err)
		}
		if story != nil {
			return &Story{story, c.Where()}, nil
		}
	}
	if len(cells) > 0 && !s.Kind().Exact {
		return nil, notSeen{t.Find}
	}
	return nil, fmt.Errorf("%s %w in this scenario: its chance is exactly 0.%s", t.Find, ErrCannotHappen, needs[t.Find])
}

func (r Request) read(s *scenarios.Scenario) (t play.Telling, err error) {
	seed := s.Seed
	if r.Seed != "" {
		if seed, err = keys.ParseCount(r.Seed, 0, math.MaxInt64); err != nil {
			return t, fmt.Errorf("--seed: %w", err)
		}
	}
	t.Seed, t.Fight = uint64(seed), r.Fight
	switch {
	case r.Rolls != "" && r.Find != "":
		return t, errors.New("--rolls fixes the dice and --find searches them: use one")
	case r.Rolls != "" && s.IsCampaign():
		return t, errors.New("--rolls is for one character's day: for a campaign, use --seed or --find")
	}
	for _, text := range strings.Fields(strings.ReplaceAll(r.Rolls, ",", " ")) {
		face, err := (&keys.Key{Min: 1, Max: 20}).Parse(text)
		if err != nil {
			return t, fmt.Errorf("--rolls: %w", err)
		}
		t.D20s = append(t.D20s, face.Int())
	}
	if r.Find != "" {
		t.Find, err = sought(s, r.Find)
	}
	return t, err
}

// FightNumber returns the number, from 1, of the fight that was typed by its number or its name, or 0 for "".
func FightNumber(s *scenarios.Scenario, typed string) (int, error) {
	if typed == "" {
		return 0, nil
	}
	planned, err := s.Cells()[0].Plan()
	if err != nil {
		return 0, errors.New("--fight is for a party's fights, and this scenario has one character")
	}
	fights := planned.Fights()
	for i, e := range fights {
		if name := yamlfile.Name(typed); name == strconv.Itoa(i+1) || name == yamlfile.Name(e.Name) {
			return i + 1, nil
		}
	}
	return 0, fmt.Errorf("--fight: there is no fight %s here: give a fight's name, or a number from 1 to %d",
		problem.Quote(typed), len(fights))
}

// Seekable returns what [Request.Find] can name in a scenario.
func Seekable(s *scenarios.Scenario) []string {
	var names []string
	for _, c := range s.Cells() {
		for _, name := range c.Seekable() {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// sought also takes the name of a measure that counts something, such as defeats, any_death or fate.bled_out.
func sought(s *scenarios.Scenario, typed string) (string, error) {
	name, known := yamlfile.Name(typed), Seekable(s)
	if _, part, ok := strings.Cut(name, "."); ok {
		name = part
	}
	for _, candidate := range []string{
		name, strings.TrimSuffix(name, "s"), strings.TrimSuffix(name, "ed"), strings.TrimPrefix(name, "any_"),
	} {
		if slices.Contains(known, candidate) {
			return candidate, nil
		}
	}
	// A wound that no ruleset here rolls is no typing mistake.
	isNamed := func(row keys.Row) bool { return row["name"].String() == name }
	if slices.ContainsFunc(s.Cells()[0].Value(mechanics.WoundTable.Name).Rows(), isNamed) {
		return name, nil
	}
	return "", fmt.Errorf("--find: there is no fate, wound or event %s here: %s",
		problem.Quote(typed), problem.Suggest(name, known, "use "+phrase.Or(known)))
}

// needs says what it takes for some fates to happen.
var needs = map[string]string{
	"medic_error": " It needs a medic under the marks rule, as in severe-injury.",
	"struck_down": " It needs attacks: set fight.hit_chance.",
}

// notSeen reports a search that found nothing. It counts as [ErrCannotHappen], though it proves less.
type notSeen struct{ sought string }

func (e notSeen) Error() string {
	return fmt.Sprintf("%s did not happen in %s days of this scenario: it is very rare here, or cannot happen.",
		e.sought, phrase.Number(mostDaysSearched))
}

func (notSeen) Is(target error) bool { return target == ErrCannotHappen }
