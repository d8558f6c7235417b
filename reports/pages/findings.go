package pages

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
	"deathsdoor/reports/internal/tidy"
	"deathsdoor/scenarios"
)

// mostNamed is how many rulesets one sentence names before it gives only the extremes.
const mostNamed = 6

// finding is a sentence computed from results, under a few words that say what it is about.
type finding struct{ Topic, Text string }

func (s *survey) findings() []finding {
	with := "With " + s.situation(s.typical[0], "") + ", "
	list := []finding{{"Survival", s.ranking(with+"the chance to survive is ", "survival")}}
	for _, axis := range s.Scenario.Axes() {
		list = append(list, finding{phrase.Capital(axis.Key.Label), s.effect(axis)})
	}
	list = append(list,
		finding{"Best and worst", s.extremes()},
		finding{"Wounds", s.ranking(with+"the share of survivors with a lingering wound is ", "wound_rate")},
		finding{"Downtime", s.ranking(with+"a survivor's average hours of recovery are ", "downtime_hours")},
		finding{"Turns acted", s.ranking(with+"the average number of turns acted while down is ", "turns_acted")},
	)
	return slices.DeleteFunc(list, func(f finding) bool { return f.Text == "" })
}

// ranking lists the typical cells by a measure, highest first. It returns "" if no ruleset has the measure.
func (s *survey) ranking(opening, measure string) string {
	var cells []*analysis.Cell
	var lacking []string
	why := ""
	for _, c := range s.typical {
		if lack := tidy.Lacks(c.Cell, measure); lack != "" {
			lacking, why = append(lacking, c.Ruleset.Name), lack
		} else if number(c, measure).Known {
			cells = append(cells, c)
		}
	}
	if cells == nil {
		return ""
	}
	slices.SortStableFunc(cells, func(a, b *analysis.Cell) int { return by(measure)(b, a) })
	var parts []string
	for _, c := range cells {
		parts = append(parts, shown(c, measure)+" under "+s.name(c, ""))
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
		low, high := slices.MinFunc(line, by("survival")), slices.MaxFunc(line, by("survival"))
		size := number(high, "survival").Value - number(low, "survival").Value
		if size < 1e-9 {
			still = append(still, s.name(low, k.Name))
			continue
		}
		// The ends of the axis tell it best, wherever they read the same as the extremes.
		for _, end := range []*analysis.Cell{line[0], line[len(line)-1]} {
			if at := shown(end, "survival"); at == shown(low, "survival") && at != shown(high, "survival") {
				low = end
			} else if at == shown(high, "survival") && at != shown(low, "survival") {
				high = end
			}
		}
		if slices.Index(line, high) < slices.Index(line, low) {
			low, high = high, low // so that the sentence runs the way the axis does
		}
		moves = append(moves, move{size, fmt.Sprintf("under %s, survival goes from %s (%s) to %s (%s).", s.name(low, k.Name),
			shown(low, "survival"), tidy.Setting(k, low.Value(k.Name)), shown(high, "survival"), tidy.Setting(k, high.Value(k.Name)))})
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
		if c := &s.Cells[i]; number(c, "survival").Value < number(low, "survival").Value-1e-12 {
			low = c
		} else if number(c, "survival").Value > number(high, "survival").Value+1e-12 {
			high = c
		}
	}
	if low == high || len(s.Cells) == len(s.typical) {
		return ""
	}
	at := func(c *analysis.Cell) string {
		text, ties := shown(c, "survival")+", under "+s.name(c, "")+" with "+s.situation(c, ""), -1
		for i := range s.Cells {
			if math.Abs(number(&s.Cells[i], "survival").Value-number(c, "survival").Value) <= 1e-12 {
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
		if m, _ := s.Cells[i].Measure("survival"); m.Exact.Known {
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
