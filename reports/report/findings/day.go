package findings

import (
	"fmt"
	"slices"
	"strings"

	"deathsdoor/internal/phrase"
	"deathsdoor/play/measure"
)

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

func (s *Survey) dayFindings() []Finding {
	var list []Finding
	if s.Comparisons != nil {
		list = []Finding{
			s.compared("Death", "The chance of death is", measure.Death),
			{Topic: "Alike at first sight", Text: s.inFull(s.twins)},
		}
	}
	list = append(list, s.effects()...)
	return append(list,
		s.extremes(),
		Finding{Topic: "Wounds", Text: s.dayWounds()},
		Finding{Topic: "Turns acted", Text: s.state("Turns acted while down average", measure.TurnsActed)},
		Finding{Topic: "Exhaustion", Text: s.state("A survivor's levels of exhaustion average", measure.Exhaustion)},
		Finding{Topic: "Downtime", Text: s.state("A survivor's hours of downtime average", measure.Downtime)},
		s.towardsCampaign(),
	)
}

func (s *Survey) dayWounds() string {
	if !s.happens(measure.Wounded) {
		return ""
	}
	return paragraph(
		"Of those who survive, the share with a lingering wound is "+s.levels(measure.WoundRate)+".",
		s.state("Of all who fall, counting the dead, the share who live on wounded is", measure.Wounded))
}

// towardsCampaign says what a lone day cannot show, and how to see it.
func (s *Survey) towardsCampaign() Finding {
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
