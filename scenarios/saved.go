package scenarios

import (
	"errors"
	"slices"
	"strings"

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
const standInsCaveat = "The party was of an earlier version's stand-ins: they had no class features or spells, and " +
	"the monsters had no traits. Run the scenario again for today's fights."

// Caveat returns the line that every output gives on what the model leaves out, or "".
func (s *Scenario) Caveat() string {
	caveat := s.kind.Caveat
	if s.standIns && s.IsCampaign() {
		caveat = standInsCaveat
	}
	return strings.TrimSpace(caveat + " " + s.Earlier)
}

// Predates reports whether the scenario is that of saved results which lack a measure, as it was added since.
func (s *Scenario) Predates(measure string) bool {
	return s.measures != nil && !slices.Contains(s.measures, measure)
}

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
		standIns: saved.Plans == nil, measures: saved.Measures,
	}
	var mistakes problem.List
	if err := s.read(source, saved.Text, "", &mistakes); err != nil {
		return nil, err
	}
	s, err := s.with(Options{}, "", mistakes)
	if err != nil || !s.IsCampaign() {
		return s, err
	}
	if !s.standIns && len(saved.Plans) != len(s.cells) {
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
		s.cells[i].Cell = s.cells[i].WithPlan(s.plans[s.cells[i].String()])
	}
}
