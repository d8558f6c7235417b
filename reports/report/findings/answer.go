package findings

import (
	"fmt"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/play/measure"
	"deathsdoor/reports/words"
)

// felt are what a table feels of a rule, besides its deaths.
var felt = measure.Table{measure.Defeats, measure.RepeatFalls, measure.TurnsLost}

// Answer returns the few sentences that a report opens with.
func (s *Survey) Answer() []string {
	switch {
	case words.IsAdventure(s.Scenario):
		return s.adventureAnswer()
	case s.Scenario.IsCampaign():
		return written(s.campaignAnswer())
	default:
		return written(s.dayAnswer())
	}
}

// adventureAnswer tells the first ruleset's risk. A table has that of the others.
func (s *Survey) adventureAnswer() []string {
	c := s.Typical[0]
	sentences := words.RiskOf(c).Sentences
	if len(s.Cells) > 1 {
		where := strings.TrimSuffix(s.called(c)+", with "+s.Situation(c), ", with ")
		sentences[0] = "Under " + where + ": " + sentences[0]
	}
	return sentences
}

func (s *Survey) dayAnswer() []string {
	sentences := []string{
		with(s.Situation(s.Typical[0]), subject(measure.Death)+" is "+s.levels(measure.Death)+". "+s.survivals()),
		s.largestChange(),
		s.mainEffect(),
	}
	for _, t := range s.twins[:min(len(s.twins), 2)] {
		sentences = append(sentences, s.inBrief(t))
	}
	return sentences
}

// survivals gives the other side of the chances of death, in their order.
func (s *Survey) survivals() string {
	list := s.figures(s.Typical, measure.Survival)
	var texts []string
	for _, f := range list {
		if !slices.Contains(texts, f.String()) {
			texts = append(texts, f.String())
		}
	}
	if len(texts) > mostNamed {
		return fmt.Sprintf("So between %s and %s survive.", slices.MinFunc(list, byValue), slices.MaxFunc(list, byValue))
	}
	return "So " + phrase.And(texts) + " survive."
}

// largestChange names the ruleset that is furthest from the one that it changes, where there are too many
// for the answer to give each.
func (s *Survey) largestChange() string {
	text, largest := "", nearlySame
	for _, comparison := range s.Comparisons {
		base := comparison.Base
		for _, c := range comparison.Others {
			gap := deathGap(c, base)
			if len(s.Typical) > mostNamed && s.about[c.Ruleset].Base == base.Ruleset.Name && gap > largest {
				largest = gap
				text = fmt.Sprintf("The change that matters most is %s, with %s against the %s of %s.",
					s.called(c), shown(c, measure.Death), shown(base, measure.Death), s.called(base))
			}
		}
	}
	return text
}

func (s *Survey) campaignAnswer() []string {
	situation := s.Situation(s.Typical[0])
	sentences := []string{with(situation, "deaths in a campaign average "+s.levels(measure.Deaths)+".")}
	if s.Scenario.Runs == 1 {
		return append(sentences, "That is from one campaign, which gives no interval and may be all luck.")
	}
	if !s.happens(measure.Falls) {
		return append(sentences, with(situation, "nobody ever dropped to 0 HP, so the dying rules never came into play."))
	}
	if len(s.Typical) > mostNamed {
		for _, c := range s.Comparisons {
			sentences = append(sentences, s.headcount(c, measure.Deaths))
		}
		return append(sentences, s.fewest(measure.RepeatFalls), s.fewest(measure.TurnsLost), s.restsFlatter())
	}
	sentences = append(sentences, "The chance that anyone dies is "+s.levels(measure.AnyDeath)+".")
	for _, comparison := range s.Comparisons {
		for _, c := range comparison.Others {
			sentences = append(sentences, s.inShort(c, comparison.Base))
		}
	}
	if len(s.Typical) == 1 {
		c := s.Typical[0]
		sentences = append(sentences, fmt.Sprintf("Someone drops to 0 HP %s times, and the players lose %s turns.",
			shown(c, measure.Falls), shown(c, measure.TurnsLost)), s.mainEffect())
	}
	return append(sentences, s.restsFlatter())
}

// inShort says how far a ruleset moves each thing that a table feels.
func (s *Survey) inShort(c, base *analysis.Answers) string {
	if analysis.PlayedAlike(c, base) {
		return "Every campaign went the same way under " + s.called(c) + " as under " + s.called(base) + "."
	}
	var more, fewer, unclear []string
	for _, m := range append(measure.Table{measure.Deaths}, felt...) {
		d := analysis.Compare(c, base, m.Name)
		sized := m.Label + " (" + shownChange(d, m) + ")"
		switch {
		case !d.Clear():
			unclear = append(unclear, m.Label)
		case d.Change.Value > 0:
			more = append(more, sized)
		default:
			fewer = append(fewer, sized)
		}
	}
	var sides []string
	if more != nil {
		sides = append(sides, "more "+phrase.And(more))
	}
	if fewer != nil {
		sides = append(sides, "fewer "+phrase.And(fewer))
	}
	if sides == nil {
		return "We " + words.CannotTell + " " + s.called(base) + " and " + s.called(c) + "."
	}
	text := "Against " + s.called(base) + ", " + s.called(c) + " has " + strings.Join(sides, ", but ")
	if unclear != nil {
		text += "; we " + words.CannotTell + " their " + phrase.Or(unclear)
	}
	return text + "."
}

// fewest names the ruleset with the least of a count, beside the base that it improves on, and its
// price in deaths.
func (s *Survey) fewest(m *measure.Measure) string {
	low, base := lowest(s.figures(s.Typical, m)), s.Comparisons[0].Base
	if slices.ContainsFunc(low, func(f figure) bool { return f.cell == base }) {
		return "No ruleset has clearly fewer " + m.Label + " than " + s.called(base) + "."
	}
	return fmt.Sprintf("%s go from %s under %s down to %s, where deaths average %s.",
		phrase.Capital(m.Label), shown(base, m), s.called(base), under(low), shown(low[0].cell, measure.Deaths))
}

// restsFlatter names the rulesets whose waits give the party more long rests than their bases do.
func (s *Survey) restsFlatter() string {
	var flattered []*analysis.Answers
	for _, comparison := range s.Comparisons {
		flattered = append(flattered, keep(comparison.Others, func(c *analysis.Answers) bool {
			isMore := func(m *measure.Measure) bool { return analysis.Compare(c, comparison.Base, m.Name).Low.Value > 0 }
			return c.Value(plan.LongWait.Name).Word() == "long_rest" && isMore(measure.EarlyRests) &&
				isMore(measure.PartyDowntime)
		})...)
	}
	if flattered == nil {
		return ""
	}
	return "Under " + few(s.names(flattered)) + ", long waits give the party extra long rests, " +
		"which makes a rule look safer than it is."
}
