package pages

import (
	"context"
	"fmt"
	"sync"

	"deathsdoor/analysis"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// mostRemembered bounds the answers kept, counted in values: about 20 MB.
const mostRemembered = 250_000

// solver gives exact results, and remembers cells: most of a view, and all of its starting point,
// is the same as in the view before.
type solver struct {
	options analysis.Options

	mu     sync.Mutex
	known  map[cellKey]analysis.Cell
	values int
}

type cellKey struct {
	ruleset *rules.Ruleset
	// An identity leaves out the names of wounds, which measures carry.
	identity, wounds string
	curves           bool
}

func (s *solver) odds(ctx context.Context, scenario *scenarios.Scenario, curves bool) (*analysis.Results, error) {
	cells := scenario.Cells()
	if len(cells) > mostCells {
		return nil, fmt.Errorf("that is %d cases, and the page works out at most %d at once", len(cells), mostCells)
	}
	r := &analysis.Results{Scenario: scenario, Cells: make([]analysis.Cell, len(cells))}
	names := make([]cellKey, len(cells))
	var missing []scenarios.Cell
	var places []int
	for i, c := range cells {
		names[i] = cellKey{c.Ruleset, c.Identity(), fmt.Sprint(c.Wounds()), curves}
		if old, ok := s.recall(names[i]); ok {
			r.Cells[i] = analysis.Cell{Cell: c, Measures: old.Measures, Curves: old.Curves}
		} else {
			missing, places = append(missing, c), append(places, i)
		}
	}
	o := s.options
	o.NoCurves = !curves
	solved, err := analysis.Solve(ctx, missing, o)
	if err != nil {
		return nil, err
	}
	for j, i := range places {
		r.Cells[i] = solved[j]
		s.remember(names[i], solved[j])
	}
	return r, nil
}

func (s *solver) recall(key cellKey) (analysis.Cell, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	c, ok := s.known[key]
	return c, ok
}

func (s *solver) remember(key cellKey, c analysis.Cell) {
	size := len(c.Measures) + len(key.identity)/64
	for _, curve := range c.Curves {
		size += len(curve.Rounds)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.values += size; s.known == nil || s.values > mostRemembered {
		s.known, s.values = map[cellKey]analysis.Cell{}, size
	}
	s.known[key] = analysis.Cell{Measures: c.Measures, Curves: c.Curves}
}
