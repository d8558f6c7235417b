package live

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"sync"

	"deathsdoor/analysis"
	"deathsdoor/scenarios"
)

// mostRemembered bounds the answers kept, counted in values: about 20 MB.
const mostRemembered = 250_000

// solver gives exact results, and remembers cells, since a change to one ruleset leaves the others as they were.
type solver struct {
	options analysis.Options

	mu     sync.Mutex
	known  map[cellKey]analysis.Answers
	values int

	// The last estimate is kept, so that one of its charts can be downloaded without playing it all again.
	lastKey cellKey
	last    *analysis.Results
}

// estimate plays a table's scenario.
func (s *solver) estimate(ctx context.Context, scenario *scenarios.Scenario) (*analysis.Results, error) {
	key := sha256.Sum256([]byte(scenario.Text()))
	s.mu.Lock()
	last, known := s.last, s.lastKey == key
	s.mu.Unlock()
	if known {
		return last, nil
	}
	r, err := analysis.Odds(ctx, scenario, s.options)
	if err != nil {
		return nil, reasonOf(err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.last, s.lastKey = r, key
	return r, nil
}

// reasonOf words a cell's failure for its card, which already says whose it is.
func reasonOf(err error) error {
	if errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return errors.New(inPlainWords(withoutPlaces(cmp.Or(errors.Unwrap(err), err)).Error()))
}

// cellKey is a digest of all that a cell's answers depend on.
type cellKey [sha256.Size]byte

func keyOf(e *contender, c scenarios.Cell, curves bool) cellKey {
	// An identity leaves out the script, and the names of wounds, which measures carry.
	return sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q %t", e.Base, e.Script, c.Identity(), c.Wounds(), curves))
}

// odds solves some rulesets in the situation. With no axes, the results have curves.
func (s *solver) odds(
	ctx context.Context, u *setup, contenders []*contender, axes ...scenarios.Change,
) (*analysis.Results, error) {
	scenario, err := u.scenario(contenders, axes...)
	if err != nil {
		return nil, err
	}
	cells := scenario.Cells()
	if len(cells) > mostCells {
		return nil, fmt.Errorf("that is %d cases, and the page works out at most %d at once", len(cells), mostCells)
	}
	o := s.options
	o.NoCurves = len(axes) > 0
	r := &analysis.Results{Scenario: scenario, Cells: make([]analysis.Answers, len(cells))}
	names := make([]cellKey, len(cells))
	var missing []scenarios.Cell
	var places []int // of the missing among all
	for i, c := range cells {
		names[i] = keyOf(contenders[i*len(contenders)/len(cells)], c, !o.NoCurves) // each ruleset has as many cells
		answer, known := s.recall(names[i])
		r.Cells[i] = analysis.Answers{Cell: c, Measures: answer.Measures, Curves: answer.Curves}
		if !known {
			missing, places = append(missing, c), append(places, i)
		}
	}
	solved, err := analysis.Solve(ctx, missing, o)
	if err != nil {
		return nil, reasonOf(err)
	}
	for i, place := range places {
		r.Cells[place] = solved[i]
		s.remember(names[place], solved[i])
	}
	return r, nil
}

func (s *solver) recall(key cellKey) (analysis.Answers, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	c, ok := s.known[key]
	return c, ok
}

func (s *solver) remember(key cellKey, c analysis.Answers) {
	size := len(c.Measures)
	for _, curve := range c.Curves {
		size += len(curve.Rounds)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.values += size
	if s.known == nil || s.values > mostRemembered {
		s.known, s.values = map[cellKey]analysis.Answers{}, size
	}
	s.known[key] = analysis.Answers{Measures: c.Measures, Curves: c.Curves}
}
