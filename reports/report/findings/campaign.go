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
		sized := m.Label + " (" + words.Difference(d, m.Unit) + ")"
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

// restsFlatter names the rulesets whose waits give the party many more long rests than their bases do.
func (s *Survey) restsFlatter() string {
	var flattered []*analysis.Answers
	for _, comparison := range s.Comparisons {
		isFlattered := func(c *analysis.Answers) bool { return restsMore(c, comparison.Base) }
		flattered = append(flattered, keep(comparison.Others, isFlattered)...)
	}
	if flattered == nil {
		return ""
	}
	return "Under " + few(s.names(flattered)) + ", long waits give the party extra long rests, " +
		"which makes a rule look safer than it is."
}

// restsMore reports whether a cell has early rests that its deaths and defeats cannot explain, and more of
// them than a base.
func restsMore(c, base *analysis.Answers) bool {
	unexplained := analysis.Sum(
		analysis.Term{Cell: c, Measure: measure.EarlyRests.Name, Weight: 1},
		analysis.Term{Cell: c, Measure: measure.Deaths.Name, Weight: -1},
		analysis.Term{Cell: c, Measure: measure.Defeats.Name, Weight: -1})
	return unexplained.Low.Value > 0 && analysis.Compare(c, base, measure.EarlyRests.Name).Low.Value > 0
}

func (s *Survey) campaignFindings() []Finding {
	list := []Finding{
		s.compared("Deaths", "Deaths a campaign average", measure.Deaths),
		s.rests(),
		s.compared("Downtime", "Hours spent waiting for the fallen average", measure.PartyDowntime),
		s.compared("Any death", "The chance that anyone dies is", measure.AnyDeath),
		s.compared("Defeats", "Fights that the party loses average", measure.Defeats),
		s.compared("Falls", "Drops to 0 HP average", measure.Falls),
		s.compared("Repeat falls", "Second and later falls in one fight average", measure.RepeatFalls),
		s.compared("Turns lost", "Turns that players sit out average", measure.TurnsLost),
		{Topic: "Wounds", Text: s.state("Lingering wounds a campaign average", measure.Wounds)},
		{Topic: "What kills", Text: s.largestPart("The commonest end is", measure.DeathsBy)},
		{Topic: "Who pays", Text: s.largestPart("The one who dies most often is", measure.MemberDeaths)},
	}
	return append(append(list, s.effects()...), s.extremes())
}

func (s *Survey) rests() Finding {
	f := s.compared("Early rests", "Long rests taken before the day is over average", measure.EarlyRests)
	if s.restsFlatter() != "" {
		f.Points = append(f.Points, "A wait of 8 hours or more counts as a long rest. To take that gift away, set "+
			plan.LongWait.Name+" to short_rest.")
	}
	return f
}

// largestPart says which measure of a family is the largest under each ruleset.
func (s *Survey) largestPart(opening string, family *measure.Measure) string {
	var alike groups
	for _, c := range s.Typical {
		var parts []figure
		for _, m := range c.Parts(family) {
			parts = append(parts, figure{c, m, phrase.Spaced(m.Part)})
		}
		top := highest(parts)
		if len(top) == len(parts) { // none stands out
			continue
		}
		names := namesOf(keep(parts, func(f figure) bool { return slices.Contains(top, f) }))
		text := "“" + strings.Join(names, "” or “") + "”"
		if len(top) > 1 {
			text += " (too close to tell)"
		}
		alike = alike.add(text, s.called(c))
	}
	var clauses []string
	for _, g := range alike {
		clauses = append(clauses, g.text+" under "+few(g.names))
	}
	if clauses == nil {
		return ""
	}
	return opening + " " + strings.Join(clauses, "; ") + "."
}
