package analysis

import (
	"encoding/json"
	"errors"

	"deathsdoor/analysis/tally"
	"deathsdoor/play/measure"
)

// tallies is what a cell's campaigns have added up to.
type tallies struct {
	Seed       int64                   `json:"seed"`
	Runs       int64                   `json:"runs"`
	Stalemates int64                   `json:"stalemates"`
	Measures   map[string]tally.Packed `json:"measures"`

	curves map[string][]tally.Count // kept only for [Options.PairedCurves]
}

// estimateFrom fills in a cell's measures, and gives it the curves that were tallied.
func (c *Answers) estimateFrom(t *tallies) {
	c.tallies, c.Curves = t, nil
	reach := quantile(uint64(t.Runs))
	for i, m := range c.Measures {
		if count, ok := t.Measures[m.Name]; ok {
			c.Measures[i].Value = estimateOf(count.Unpack(), m.Unit, reach)
		}
	}
	for _, m := range measure.CurvesOfCampaign {
		curve := Curve{Name: m.Name}
		for _, count := range t.curves[m.Name] {
			curve.Rounds = append(curve.Rounds, estimateOf(count, m.Unit, reach))
		}
		if curve.Rounds != nil {
			c.Curves = append(c.Curves, curve)
		}
	}
}

// Tallies returns, as JSON, what [Compare] needs of a campaign's results besides their tables.
func (r *Results) Tallies() string {
	list := make([]*tallies, len(r.Cells))
	for i, c := range r.Cells {
		list[i] = c.tallies
	}
	text, _ := json.Marshal(list) // numbers always can be
	return string(text)
}

// RestoreTallies gives saved results back what [Results.Tallies] returned.
func (r *Results) RestoreTallies(text string) error {
	misfit := errors.New("its tallies are not those of its cells")
	var list []*tallies
	if err := json.Unmarshal([]byte(text), &list); err != nil || len(list) != len(r.Cells) {
		return misfit
	}
	for i, t := range list {
		if t == nil {
			return misfit
		}
		for _, count := range t.Measures {
			if !count.Valid() {
				return misfit
			}
		}
		r.Cells[i].tallies = t
	}
	return nil
}
