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
	"deathsdoor/play/campaign/plan"
	"deathsdoor/scenarios"
	"deathsdoor/sim"
)

// narration is one fall or one fight. It is in scenes, since the terminal's lines are too long for a phone.
type narration struct {
	Seed           string // that tells it again; as text, since it may be too big for JavaScript
	Summary, Notes []string
	Scenes         []scene

	Needs string    // why there is no story with the ending that was asked for
	SetUp *Settings // the changes that let it happen
}

// scene is what one actor does, or with no lines, a heading.
type scene struct {
	Name  string
	Lines []sceneLine
}

type sceneLine struct {
	Text string
	Mark string // roll, fall, death or ""
}

// story tells the first story from a seed on that has the ending asked for. With "another", that is the
// first which differs from it.
func (s *Site) story(ctx context.Context, query url.Values) (*narration, error) {
	const mostTries = 30 // some endings come about in only one way
	u, err := s.read(query)
	if err != nil {
		return nil, err
	}
	if u.Campaign && query.Get("play") != "" {
		u.Table[plan.Play.Name] = query.Get("play")
		u = newSetup(u.Bench)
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
		if _, err := s.solver.odds(ctx, u, []*contender{u.edited()}); err != nil {
			return nil, err
		}
	}
	request := trace.Request{Seed: query.Get("seed"), Find: query.Get("find")}
	request.Fight, _ = strconv.Atoi(query.Get("fight"))
	first, err := s.tell(ctx, scenario, request)
	if _, explained := endingNeeds[request.Find]; explained && !u.Campaign && errors.Is(err, trace.ErrCannotHappen) {
		return s.wayTo(ctx, u, request.Find)
	}
	if err != nil || query.Get("another") != "true" {
		return first, err
	}
	told := first
	for try := 0; try < mostTries && err == nil && sameStory(told, first); try++ {
		request.Seed = seedAfter(told.Seed)
		told, err = s.tell(ctx, scenario, request)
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

func (s *Site) tell(ctx context.Context, scenario *scenarios.Scenario, request trace.Request) (*narration, error) {
	story, err := trace.Tell(ctx, scenario, request)
	if err != nil {
		return nil, err
	}
	n := &narration{Seed: fmt.Sprint(story.Seed), Summary: story.Summary} // a search may have gone on to a later seed
	if story.Ending != "" {
		n.Summary = append(n.Summary, story.Ending)
	}
	if story.Steered {
		n.Seed = request.Seed
		n.Notes = append(n.Notes, "This ending is too rare to wait for, so dice were rerolled until it came.")
	}
	for _, part := range story.Parts {
		n.Scenes = append(n.Scenes, scene{Name: part.Title})
		for _, told := range part.Scenes {
			one := scene{Name: phrase.Capital(cmp.Or(told.Actor, told.Heading))}
			if told.Actor != "" && told.Heading != "" {
				n.Scenes = append(n.Scenes, scene{Name: told.Heading})
			}
			for _, l := range told.Lines {
				one.Lines = append(one.Lines, sceneLine{l.Text, markOf(l.Event)})
			}
			n.Scenes = append(n.Scenes, one)
		}
	}
	return n, nil
}

func markOf(e sim.Event) string {
	switch {
	case e.Mark == sim.Death:
		return "death"
	case e.Mark == sim.Fall:
		return "fall"
	case e.Roll != nil:
		return "roll"
	default:
		return ""
	}
}
