package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"net/url"
	"slices"
	"strconv"

	"deathsdoor/analysis/trace"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/scenarios"
)

// narration is one fall or one fight. It is in scenes, since the terminal's lines are too long for a phone.
type narration struct {
	Seed    string // that tells it again; as text, since it may be too big for JavaScript
	Ending  string
	Scenes  []scene
	Steered bool // its ending is so rare that dice were rerolled to reach it
}

// scene is what one actor does, or with no lines, a heading.
type scene struct {
	Name  string
	Lines []line
}

type line struct {
	Text string
	Roll bool
}

// story tells the first story from a seed on that has the ending asked for. With "another", that is the
// first which differs from it.
func (s *Site) story(ctx context.Context, query url.Values) (*narration, error) {
	const mostTries = 30 // some endings come about in only one way
	u, err := s.read(query)
	if err != nil {
		return nil, err
	}
	scenario, err := u.alone()
	if err != nil {
		return nil, err
	}
	if _, err := keys.ParseCount(query.Get("seed"), 0, math.MaxInt64); err != nil {
		return nil, errors.New("the seed picks the dice: give any whole number from 0 up")
	}
	if !u.Campaign {
		// A search compiles the cell with no limit of ours, so first see that it is within them.
		if _, err := s.solver.odds(ctx, u, []*entry{u.edited()}); err != nil {
			return nil, err
		}
	}
	first, err := s.tell(ctx, scenario, query.Get("seed"), query.Get("find"))
	if err != nil || query.Get("another") != "true" {
		return first, err
	}
	told := first
	for try := 0; try < mostTries && err == nil && sameStory(told, first); try++ {
		told, err = s.tell(ctx, scenario, seedAfter(told.Seed), query.Get("find"))
	}
	return told, err
}

func seedAfter(seed string) string {
	n, _ := strconv.ParseUint(seed, 10, 64)
	return strconv.FormatUint((n+1)%math.MaxInt64, 10)
}

func sameStory(a, b *narration) bool {
	return slices.EqualFunc(a.Scenes, b.Scenes, func(a, b scene) bool { return slices.Equal(a.Lines, b.Lines) })
}

func (s *Site) tell(ctx context.Context, scenario *scenarios.Scenario, seed, find string) (*narration, error) {
	story, err := trace.Tell(ctx, scenario, trace.Request{Seed: seed, Find: find})
	if err != nil {
		return nil, err
	}
	n := &narration{Seed: seed, Ending: story.Ending, Steered: story.Steered}
	if !n.Steered { // a search has gone on to the seed that it found
		n.Seed = fmt.Sprint(story.Seed)
	}
	for _, part := range story.Parts {
		n.Scenes = append(n.Scenes, scene{Name: part.Title})
		for _, told := range part.Scenes {
			one := scene{Name: phrase.Capital(cmp.Or(told.Actor, told.Heading))}
			if told.Actor != "" && told.Heading != "" {
				n.Scenes = append(n.Scenes, scene{Name: told.Heading})
			}
			for _, l := range told.Lines {
				one.Lines = append(one.Lines, line{l.Text, l.Event.Roll != nil})
			}
			n.Scenes = append(n.Scenes, one)
		}
	}
	return n, nil
}
