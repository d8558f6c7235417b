// Package live answers the questions of the live page. It knows nothing of how they travel: a server
// carries them over HTTP, and the static site to a Web Worker.
//
// The page keeps what the user has set up, a [Bench], in its address, and sends that with every question.
// Each answer reads the address (address.go), checks and loads what it holds (setup.go), and works from there.
package live

import (
	"context"
	"encoding/json"
	"errors"
	"net/url"
	"reflect"
	"sync"
	"time"

	"deathsdoor/analysis"
	"deathsdoor/scenarios"
)

// The limits on the work of one question. They are the same whoever wrote the address.
const (
	mostRulesets = 10      // as many as a chart tells apart
	mostCells    = 400     // solved at once
	mostStates   = 250_000 // in each cell
	mostFights   = 4_000_000
	mostAddress  = 2 << 20 // bytes
	longest      = 20 * time.Second
	searchTimes  = 6 // as long is allowed to a search, which the user starts and can end
	mostAtOnce   = 4 // questions at work; others wait their turn
)

var (
	// ErrNoRoute reports a question that the page never asks.
	ErrNoRoute = errors.New("there is no such route")

	errTooSlow = errors.New("this takes longer than the page allows")
)

// Site answers the page. It keeps nothing about a visitor.
type Site struct {
	scenario *scenarios.Scenario // that the page starts from
	stock    func() stock
	solver   solver
	deadline time.Duration
	turns    chan struct{}
}

// New returns a site that starts from a scenario.
func New(s *scenarios.Scenario) *Site {
	site := &Site{
		scenario: s, deadline: longest, turns: make(chan struct{}, mostAtOnce),
		solver: solver{options: analysis.Options{MaxStates: mostStates}},
	}
	site.stock = sync.OnceValue(site.makeStock)
	return site
}

// Usual returns the site that `simulate serve` has when it is given no scenario.
func Usual() *Site {
	s, _ := scenarios.Load("", scenarios.Options{}) // with nothing to read, nothing can be wrong
	return New(s)
}

// Reply is an answer. One with a file name is a download.
type Reply struct {
	Kind, File string
	Body       []byte
}

// route answers one kind of question.
type route struct {
	answer func(*Site, context.Context, url.Values) (Reply, error)
	reply  reflect.Type // of its JSON, from which the scripts' types are made; nil for a download
}

var routes = map[string]route{
	"open": inJSON((*Site).open), "load": inJSON((*Site).load), "form": inJSON((*Site).form),
	"numbers": inJSON((*Site).numbers), "grids": inJSON((*Site).grids), "story": inJSON((*Site).story),
	"tune": inJSON((*Site).tune), "match": inJSON((*Site).match), "handout": inJSON((*Site).handout),
	"rank": inJSON((*Site).rank), "monsters": inJSON((*Site).monsters), "statblock": inJSON((*Site).statblock),

	"chart": {answer: (*Site).chartFile}, "ruleset": {answer: (*Site).rulesetFile},
	"scenario": {answer: (*Site).scenarioFile}, "sheet": {answer: (*Site).handoutFile},
}

func inJSON[T any](answer func(*Site, context.Context, url.Values) (T, error)) route {
	return route{reply: reflect.TypeFor[T](), answer: func(s *Site, ctx context.Context, query url.Values) (Reply, error) {
		v, err := answer(s, ctx, query)
		if err != nil {
			return Reply{}, err
		}
		body, err := json.Marshal(v)
		return Reply{Kind: "application/json", Body: body}, err
	}}
}

// Answer answers one question within the limits. An error is worded for the page's user.
func (s *Site) Answer(ctx context.Context, name string, query url.Values) (Reply, error) {
	route, known := routes[name]
	if !known {
		return Reply{}, ErrNoRoute
	}
	allowed := s.deadline
	if name == "rank" || name == "tune" || name == "match" {
		allowed *= searchTimes
	}
	ctx, cancel := context.WithTimeout(ctx, allowed)
	defer cancel()
	select {
	case s.turns <- struct{}{}:
		defer func() { <-s.turns }()
	case <-ctx.Done():
		return Reply{}, explain(ctx.Err())
	}
	reply, err := route.answer(s, ctx, query)
	return reply, explain(err)
}

func explain(err error) error {
	if errors.Is(err, context.DeadlineExceeded) {
		return errTooSlow
	}
	return err
}
