// Package live answers the questions of the live page. It knows nothing of how they travel.
package live

import (
	"context"
	"encoding/json"
	"errors"
	"net/url"
	"slices"
	"time"

	"deathsdoor/analysis"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// The work limits of one request.
const (
	mostCells  = 400
	mostStates = 250_000 // in each cell
	longest    = 20 * time.Second
	mostAtOnce = 4 // requests at work; others wait their turn
)

var errTooSlow = errors.New("this takes longer than the page allows: show fewer rulesets or fewer falls, or download the scenario and give it to `simulate odds`")

// Site answers the page. It keeps nothing about a visitor: each request carries the whole state.
type Site struct {
	scenario *scenarios.Scenario
	start    *scenarios.Scenario // with one cell for each ruleset
	offered  []string            // the scenario's rulesets, then the other built-ins
	solver   solver
	deadline time.Duration
	turns    chan struct{}
}

// New returns a site that starts from a scenario.
func New(s *scenarios.Scenario) (*Site, error) {
	s, err := addressable(s)
	if err != nil {
		return nil, err
	}
	start, err := pinned(s)
	if err != nil {
		return nil, err
	}
	var offered []string
	for _, r := range s.Rulesets() {
		offered = append(offered, r.Name)
	}
	for _, name := range rules.Builtins() {
		if !slices.ContainsFunc(offered, func(other string) bool { return rules.SameName(name, other) }) {
			offered = append(offered, name)
		}
	}
	return &Site{
		scenario: s, start: start, offered: offered, deadline: longest, turns: make(chan struct{}, mostAtOnce),
		solver: solver{options: analysis.Options{MaxStates: mostStates}},
	}, nil
}

// Reply is an answer's body. One with a file name is a download.
type Reply struct {
	Kind, File string
	Body       []byte
}

func asJSON[T any](v T) (Reply, error) {
	body, err := json.Marshal(v)
	return Reply{Kind: "application/json", Body: body}, err
}

func explain(err error) string {
	if errors.Is(err, context.DeadlineExceeded) {
		err = errTooSlow
	}
	return err.Error()
}

// routes returns the questions that the page can ask, by name.
func (s *Site) routes() map[string]func(context.Context, url.Values) (Reply, error) {
	return map[string]func(context.Context, url.Values) (Reply, error){
		"view": s.view, "story": s.story, "tune": s.tune,
		"chart": s.chartFile, "ruleset": s.rulesetFile, "scenario": s.scenarioFile,
	}
}

// ErrNoRoute reports a question that the page never asks.
var ErrNoRoute = errors.New("there is no such route")

// Answer answers one question within the work limits. An error is worded for the page's user.
func (s *Site) Answer(ctx context.Context, route string, query url.Values) (Reply, error) {
	answer := s.routes()[route]
	if answer == nil {
		return Reply{}, ErrNoRoute
	}
	ctx, cancel := context.WithTimeout(ctx, s.deadline)
	defer cancel()
	select {
	case s.turns <- struct{}{}:
		defer func() { <-s.turns }()
	case <-ctx.Done():
		return Reply{}, errors.New(explain(ctx.Err()))
	}
	out, err := answer(ctx, query)
	if err != nil {
		return Reply{}, errors.New(explain(err))
	}
	return out, nil
}
