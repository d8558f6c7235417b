package live

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net/url"
	"slices"
	"strconv"

	"deathsdoor/analysis/design"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/reports/printing"
	"deathsdoor/reports/text"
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

// event is the part of a row of Events that the page tells.
type event struct {
	Fall, Round       int
	Actor, Kind, Text string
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
	story, err := design.Trace(ctx, scenario, design.TraceRequest{Seed: seed, Find: find}, s.solver.options)
	if err != nil {
		return nil, err
	}
	var rows bytes.Buffer
	if err := text.Story(&rows, story, printing.JSON); err != nil {
		return nil, err
	}
	var events []event
	if err := json.Unmarshal(rows.Bytes(), &events); err != nil {
		return nil, err
	}
	n := &narration{Seed: seed}
	if story.Campaign != nil {
		n.Scenes = turnsOf(events)
		return n, nil
	}
	n.Ending, n.Scenes = phrase.Spaced(events[len(events)-1].Text), scenesOf(events[:len(events)-1])
	n.Steered = len(story.Notes) > 0
	if !n.Steered { // a search has gone on to the seed that it found
		n.Seed = fmt.Sprint(story.Sequence.Seed)
	}
	return n, nil
}

// turnsOf sets out a campaign's fights, under a heading for each fight and each round.
func turnsOf(events []event) []scene {
	var scenes []scene
	var before event
	for _, e := range events {
		if e.Kind == "title" {
			scenes, before = append(scenes, scene{Name: e.Text}), e
			continue
		}
		if e.Round != before.Round && e.Round > 0 {
			scenes = append(scenes, scene{Name: "Round " + strconv.Itoa(e.Round)})
		} else if e.Round != before.Round {
			scenes = append(scenes, scene{Name: "Afterwards"})
		}
		if scenes[len(scenes)-1].Lines == nil || e.Actor != before.Actor {
			scenes = append(scenes, scene{Name: e.Actor})
		}
		last := &scenes[len(scenes)-1]
		last.Lines, before = append(last.Lines, line{e.Text, e.Kind == "roll"}), e
	}
	return scenes
}

func scenesOf(events []event) []scene {
	var scenes []scene
	var before event
	for i, e := range events {
		if i == 0 || e.Fall != before.Fall || e.Round != before.Round || e.Actor != before.Actor {
			scenes = append(scenes, scene{Name: e.sceneName()})
		}
		last := &scenes[len(scenes)-1]
		last.Lines, before = append(last.Lines, line{e.Text, e.Kind == "roll"}), e
	}
	return scenes
}

func (e event) sceneName() string {
	switch e.Actor {
	case "fall":
		return "Fall " + strconv.Itoa(e.Fall)
	case "character":
		return "Round " + strconv.Itoa(e.Round)
	default:
		return phrase.Capital(e.Actor)
	}
}
