package scenarios

import (
	"errors"

	"deathsdoor/internal/problem"
	"deathsdoor/play"
	"deathsdoor/play/campaign/plan"
)

// Saved is a scenario as its results hold it.
type Saved struct {
	Text      string   // from [Scenario.Text]
	Arguments []string // that it was first loaded with
	// These are a campaign's. Results of format 2 have no plans.
	Plans    []*plan.Plan // one for each cell
	Measures []string
}

// standInsCaveat takes the place of the model's limits in results of format 2.
const standInsCaveat = "These results were saved by an earlier version, whose party was of stand-ins, with no class " +
	"features or spells, and whose monsters had no traits. Run the scenario again for today's fights."

// Plans returns the party and fights of each of a campaign's cells.
func (s *Scenario) Plans() ([]*plan.Plan, error) {
	plans := make([]*plan.Plan, len(s.cells))
	for i, c := range s.cells {
		var err error
		if plans[i], err = c.Plan(); err != nil {
			return nil, err
		}
	}
	return plans, nil
}

// Restore returns the scenario of saved results. A campaign's cells then answer from what was saved, and look
// up no class or monster. Source names it in messages.
func Restore(source string, saved Saved) (*Scenario, error) {
	s := &Scenario{
		Runs: play.Day.Runs, Seed: 1, kind: play.Day, arguments: saved.Arguments, saved: true,
		standIns: saved.Plans == nil,
	}
	var mistakes problem.List
	if err := s.read(source, saved.Text, "", &mistakes); err != nil {
		return nil, err
	}
	s, err := s.with(Options{}, "", mistakes)
	if err != nil || !s.IsCampaign() {
		return s, err
	}
	s.kind = play.Campaign.Holding(saved.Measures)
	if s.standIns {
		s.kind.Caveat = standInsCaveat
	} else if len(saved.Plans) != len(s.cells) {
		return nil, errors.New(source + " does not have a party and fights for each cell")
	}
	s.plans = map[string]*plan.Plan{}
	for i, p := range saved.Plans {
		s.plans[s.cells[i].String()] = p
	}
	s.restoreCells()
	return s, nil
}

// restoreCells gives each cell of a saved campaign the plan that it was played by.
func (s *Scenario) restoreCells() {
	for i := range s.cells {
		c := &s.cells[i]
		c.Kind = s.kind
		c.Cell = c.WithPlan(s.plans[c.String()])
	}
}
