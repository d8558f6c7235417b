package tune

import (
	"cmp"
	"fmt"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/scenarios"
)

// trial is a cell to work out, with the one that each target compares it with, or nil for a number.
type trial struct {
	cell       *analysis.Answers
	yardsticks []*analysis.Answers
}

func (t *Tuning) trials(unvaried *scenarios.Scenario, cells []scenarios.Cell) ([]trial, error) {
	trials := make([]trial, len(cells))
	shared := map[string]*analysis.Answers{}
	for i, c := range cells {
		trials[i] = trial{&analysis.Answers{Cell: c}, make([]*analysis.Answers, len(t.Targets))}
		for j, target := range t.Targets {
			if target.Ruleset == nil {
				continue
			}
			y, err := target.yardstick(unvaried, c)
			if err != nil {
				return nil, err
			}
			identity := y.Ruleset.Name + "\n" + y.Identity()
			shared[identity] = cmp.Or(shared[identity], &analysis.Answers{Cell: y})
			trials[i].yardsticks[j] = shared[identity]
		}
	}
	return trials, nil
}

// cellsIn returns all that some trials need worked out, each once.
func cellsIn(trials []trial) []*analysis.Answers {
	var cells []*analysis.Answers
	seen := map[*analysis.Answers]bool{nil: true}
	for _, x := range trials {
		for _, c := range append([]*analysis.Answers{x.cell}, x.yardsticks...) {
			if !seen[c] {
				seen[c], cells = true, append(cells, c)
			}
		}
	}
	return cells
}

// yardstick returns the target's ruleset in a cell's situation. The ruleset is taken as the scenario has
// it before anything is varied; a built-in that the scenario lacks is taken as it comes.
func (t Target) yardstick(s *scenarios.Scenario, c scenarios.Cell) (scenarios.Cell, error) {
	set := map[string]keys.Value{}
	settings := s.Settings(t.Ruleset)
	listed := settings != nil
	if !listed {
		settings = s.Shared()
	}
	for _, setting := range settings {
		v, shared := c.At(setting.Key.Name)
		switch {
		case !listed && setting.Key.OfRuleset():
		case len(setting.Values) == 1:
			set[setting.Key.Name] = setting.Values[0]
		case shared:
			set[setting.Key.Name] = v
		default:
			return c, fmt.Errorf("%s has several values of %s, so it is no one target: give it one",
				t.Ruleset.Name, setting.Key.Name)
		}
	}
	c.Ruleset = t.Ruleset
	y := scenarios.Cell{Cell: c.WithAll(set)}
	_, err := y.Conflict()
	return y, err
}
