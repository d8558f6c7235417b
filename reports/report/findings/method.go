package findings

import (
	"fmt"

	"deathsdoor/internal/phrase"
	"deathsdoor/play/measure"
	"deathsdoor/reports/words"
)

// Method says where the numbers come from, and how far to trust them.
func (s *Survey) Method() string {
	runs, seed := s.Scenario.Runs, s.Scenario.Seed
	switch {
	case !s.Sampled:
		return "Every number is exact: worked out from the rules, with no dice rolled."
	case s.Estimated:
		return fmt.Sprintf("Every number is an estimate from %s for each case, played from seed %d, and ± gives its "+
			"95%% interval. All cases meet the same luck until their rules part, so a difference is known better than "+
			"two intervals suggest. Where there is no real difference, about 1 comparison in 20 still shows one.",
			words.OfRuns(s.Scenario, phrase.Count(runs, s.Scenario.Kind().Run)), seed)
	default:
		return fmt.Sprintf("Each case was sampled %s, from seed %d.", phrase.Count(runs, "time"), seed) + s.agreement()
	}
}

// agreement says how well the samples bear out the exact numbers.
func (s *Survey) agreement() string {
	const rounding = 1e-12
	solved, inside := 0, 0
	for i := range s.Cells {
		v := s.Cells[i].Get(measure.Survival)
		if !v.Exact.Known {
			continue
		}
		solved++
		if v.Low.Value-rounding <= v.Exact.Value && v.Exact.Value <= v.High.Value+rounding {
			inside++
		}
	}
	text := ""
	if solved > 0 {
		text += fmt.Sprintf(" The numbers shown are exact, and the samples check them: exact survival lies inside "+
			"the sample's 95%% interval in %s of %s.", phrase.Number(inside), phrase.Count(solved, "case"))
	}
	if solved < len(s.Cells) {
		text += " Estimates stand in for exact numbers in " + phrase.Count(len(s.Cells)-solved, "case") +
			" too big to solve. They have a ± for their 95% interval."
	}
	return text
}
