package live

import (
	"context"
	"fmt"
	"sync"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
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
	names, answers := make([]cellKey, len(cells)), map[cellKey]analysis.Cell{}
	var missing []scenarios.Cell
	var missingNames []cellKey
	for i, c := range cells {
		names[i] = keyOf(c.Cell, curves)
		if _, seen := answers[names[i]]; seen {
			continue
		}
		var known bool
		if answers[names[i]], known = s.recall(names[i]); !known {
			missing, missingNames = append(missing, c), append(missingNames, names[i])
		}
	}
	o := s.options
	o.NoCurves = !curves
	solved, err := analysis.Solve(ctx, missing, o)
	if err != nil {
		return nil, err
	}
	for i, name := range missingNames {
		answers[name] = solved[i]
		s.remember(name, solved[i])
	}
	r := &analysis.Results{Scenario: scenario}
	for i, c := range cells {
		r.Cells = append(r.Cells, analysis.Cell{Cell: c, Measures: answers[names[i]].Measures, Curves: answers[names[i]].Curves})
	}
	return r, nil
}

func keyOf(c rules.Cell, curves bool) cellKey {
	// Where CON changes no measure, one row of the map serves for all.
	if !curves && c.Idle(conKey) != "" {
		c = c.With(conKey, keys.Value{})
	}
	return cellKey{c.Ruleset, c.Identity(), fmt.Sprint(c.Wounds()), curves}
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
