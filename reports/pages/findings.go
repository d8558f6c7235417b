package pages

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/internal/measure"
	"deathsdoor/internal/phrase"
	"deathsdoor/reports/internal/words"
	"deathsdoor/scenarios"
)

// mostNamed is how many rulesets one sentence names before it gives only the extremes.
const mostNamed = 6

// finding is a sentence computed from results, under a few words that say what it is about.
type finding struct{ Topic, Text string }

func (s *survey) findings() []finding {
	with := "With " + s.situation(s.typical[0], "") + ", "
	list := []finding{{"Survival", s.ranking(with+"the chance to survive is ", measure.Survival)}}
	for _, axis := range s.Scenario.Axes() {
		list = append(list, finding{phrase.Capital(axis.Key.Label), s.effect(axis)})
	}
	list = append(list,
		finding{"Best and worst", s.extremes()},
		finding{"Wounds", s.ranking(with+"the share of survivors with a lingering wound is ", measure.WoundRate)},
		finding{"Downtime", s.ranking(with+"a survivor's average hours of recovery are ", measure.Downtime)},
		finding{"Turns acted", s.ranking(with+"the average number of turns acted while down is ", measure.TurnsActed)},
	)
	return slices.DeleteFunc(list, func(f finding) bool { return f.Text == "" })
}

// ranking lists the typical cells by a measure, highest first. It returns "" if no ruleset has the measure.
func (s *survey) ranking(opening string, m *measure.Measure) string {
	var cells []*analysis.Cell
	var lacking []string
	why := ""
	for _, c := range s.typical {
		if lack := c.Lack(m); lack != "" {
			lacking, why = append(lacking, c.Ruleset.Name), lack
		} else if number(c, m).Known {
			cells = append(cells, c)
		}
	}
	if cells == nil {
		return ""
	}
	slices.SortStableFunc(cells, func(a, b *analysis.Cell) int { return by(m)(b, a) })
	var parts []string
	for _, c := range cells {
		parts = append(parts, shown(c, m)+" under "+s.name(c, ""))
	}
	if len(parts) > mostNamed {
		parts = []string{"anywhere from " + parts[len(parts)-1] + " to " + parts[0]}
	}
	text := opening + phrase.And(parts) + "."
	if lacking != nil {
		text += " There is " + why + " in " + few(lacking) + "."
	}
	return text
}

func few(names []string) string {
	if len(names) > mostNamed {
		return phrase.Count(len(names), "ruleset")
	}
	return phrase.Or(names)
}

// effect says how far one axis moves survival, with the others held.
func (s *survey) effect(axis scenarios.Axis) string {
	type move struct {
		size float64
		text string
	}
	var moves []move
	var still []string
	k := axis.Key
	for _, line := range s.lines[k.Name] {
		low, high := slices.MinFunc(line, by(measure.Survival)), slices.MaxFunc(line, by(measure.Survival))
		size := number(high, measure.Survival).Value - number(low, measure.Survival).Value
		if size < 1e-9 {
			still = append(still, s.name(low, k.Name))
			continue
		}
		// The ends of the axis tell it best, wherever they read the same as the extremes.
		for _, end := range []*analysis.Cell{line[0], line[len(line)-1]} {
			if at := shown(end, measure.Survival); at == shown(low, measure.Survival) && at != shown(high, measure.Survival) {
				low = end
			} else if at == shown(high, measure.Survival) && at != shown(low, measure.Survival) {
				high = end
			}
		}
		if slices.Index(line, high) < slices.Index(line, low) {
			low, high = high, low // so that the sentence runs the way the axis does
		}
		moves = append(moves, move{size, fmt.Sprintf("under %s, survival goes from %s (%s) to %s (%s).", s.name(low, k.Name),
			shown(low, measure.Survival), words.Setting(k, low.Value(k.Name)), shown(high, measure.Survival), words.Setting(k, high.Value(k.Name)))})
	}
	slices.SortStableFunc(moves, func(a, b move) int { return cmp.Compare(b.size, a.size) })
	var sentences []string
	for _, m := range moves[:min(len(moves), 3)] {
		sentences = append(sentences, m.text)
	}
	if more := len(moves) - 3; more > 0 {
		sentences = append(sentences, "it also moves survival under "+phrase.Count(more, "other ruleset")+", by no more than that.")
	}
	if still != nil {
		sentences = append(sentences, "it makes no difference to survival under "+few(still)+".")
	}
	if sentences == nil {
		return ""
	}
	text := "With " + s.situation(s.typical[0], k.Name) + ": " + sentences[0]
	for _, sentence := range sentences[1:] {
		text += " " + phrase.Capital(sentence)
	}
	return text
}

// extremes names the deadliest cell and the safest, where there is more than the typical ones.
func (s *survey) extremes() string {
	low, high := &s.Cells[0], &s.Cells[0]
	for i := range s.Cells {
		// Rounding error must not pick among equals.
		if c := &s.Cells[i]; number(c, measure.Survival).Value < number(low, measure.Survival).Value-1e-12 {
			low = c
		} else if number(c, measure.Survival).Value > number(high, measure.Survival).Value+1e-12 {
			high = c
		}
	}
	if low == high || len(s.Cells) == len(s.typical) {
		return ""
	}
	at := func(c *analysis.Cell) string {
		text, ties := shown(c, measure.Survival)+", under "+s.name(c, "")+" with "+s.situation(c, ""), -1
		for i := range s.Cells {
			if math.Abs(number(&s.Cells[i], measure.Survival).Value-number(c, measure.Survival).Value) <= 1e-12 {
				ties++
			}
		}
		if ties > 0 {
			text += ", and in " + phrase.Count(ties, "other case")
		}
		return text
	}
	return fmt.Sprintf("Of all %s, the lowest survival is %s. The highest is %s.", phrase.Count(len(s.Cells), "case"), at(low), at(high))
}

// method says where the numbers come from, and how well the two ways of getting them agree.
func (s *survey) method() string {
	if !s.Sampled {
		return "Every number is exact: worked out from the rules, with no dice rolled."
	}
	solved, inside := 0, 0
	for i := range s.Cells {
		if m := s.Cells[i].Get(measure.Survival); m.Exact.Known {
			solved++
			if m.Low.Value-1e-12 <= m.Exact.Value && m.Exact.Value <= m.High.Value+1e-12 {
				inside++
			}
		}
	}
	text := fmt.Sprintf("Each case was sampled %s, from seed %d.", phrase.Count(s.Scenario.Runs, "time"), s.Scenario.Seed)
	if solved > 0 {
		text += fmt.Sprintf(" The numbers shown are exact, and the samples check them: exact survival lies inside the sample's 95%% interval in %s of %s.",
			phrase.Number(inside), phrase.Count(solved, "case"))
	}
	if n := len(s.Cells) - solved; n > 0 {
		text += " Estimates stand in for exact numbers in " + phrase.Count(n, "case") + " too big to solve. The tables mark them with ~."
	}
	return text
}
