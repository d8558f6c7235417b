package findings

import (
	"slices"
	"strings"

	"deathsdoor/internal/phrase"
	"deathsdoor/play/measure"
	"deathsdoor/reports/words"
)

// List returns the findings that have something to say.
func (s *Survey) List() []Finding {
	var list []Finding
	for _, m := range s.Scenario.Kind().Findings {
		f := Finding{Topic: m.Quantity, Text: s.state(m)}
		if s.Estimated || m == s.Toll { // exact figures can be compared by eye
			f = s.compared(m)
		}
		f.Topic = words.OfRuns(s.Scenario, f.Topic)
		list = append(list, f)
	}
	list = slices.Concat(list, []Finding{
		s.conclusion(),
		{Topic: "Alike at first sight", Text: s.inFull(s.twins)},
		{Topic: "What kills", Text: s.largestPart("The commonest end is", measure.DeathsBy)},
		{Topic: "Who pays", Text: s.largestPart("The one who dies most often is", measure.MemberDeaths)},
	}, s.effects(), []Finding{s.extremes(), s.towardsCampaign(), {Topic: "No effect here", Points: s.Scenario.Idle()}})
	return keep(list, func(f Finding) bool { return f.Text != "" || f.Points != nil })
}

func (s *Survey) conclusion() Finding {
	f := Finding{Topic: "Does the conclusion hold?", Points: words.Conclusion(s.Results, s.Toll, s.Label)}
	if len(f.Points) == 1 {
		f.Text, f.Points = f.Points[0], nil
	}
	return f
}

// largestPart says which measure of a family is the largest under each ruleset.
func (s *Survey) largestPart(opening string, family *measure.Measure) string {
	var alike groups
	for _, c := range s.Typical {
		var names []string
		for _, m := range words.Leaders(c, family) {
			names = append(names, phrase.Spaced(m.Part))
		}
		if names == nil {
			continue
		}
		text := "“" + strings.Join(names, "” or “") + "”"
		if len(names) > 1 {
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

// towardsCampaign says what a lone day cannot show, and how to see it.
func (s *Survey) towardsCampaign() Finding {
	if s.Scenario.IsCampaign() {
		return Finding{}
	}
	f := Finding{
		Topic: "At the table",
		Text: "These are the odds once someone has fallen. Rules also change how often a party falls, is beaten or " +
			"sits out, and only whole fights show that.",
		Command: []string{"run", "campaign"},
	}
	var names []string
	for _, r := range s.Scenario.Rulesets() {
		if about := s.about[r]; about.Base != r.Name || about.Changes != nil || len(s.Typical) > mostNamed {
			f.Text += " This plays a campaign, and --rulesets says under which rules:"
			return f
		}
		names = append(names, r.Name)
	}
	f.Text += " This plays a campaign under the same rules:"
	f.Command = append(f.Command, "--rulesets", strings.Join(names, ","))
	return f
}
