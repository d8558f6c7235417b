package words

import (
	"slices"
	"strconv"
	"strings"

	"deathsdoor/internal/phrase"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/scenarios"
)

// IsAdventure reports whether a scenario's fights are a list that is played once.
func IsAdventure(s *scenarios.Scenario) bool {
	planned, err := s.Cells()[0].Plan()
	return err == nil && planned.Adventure
}

// OfRuns suits a text that speaks of campaigns, such as a measure's quantity, to what a scenario plays.
func OfRuns(s *scenarios.Scenario, text string) string {
	planned, err := s.Cells()[0].Plan()
	if err != nil || !planned.Adventure {
		return text
	}
	run := "adventure"
	if len(planned.Fights()) == 1 {
		run = "fight"
	}
	return strings.NewReplacer("in a campaign", "in the "+run, "a campaign", "in the "+run, "campaign", run).Replace(text)
}

// plansOf returns the plans of a scenario's cells, each once. A lone character has none.
func plansOf(s *scenarios.Scenario) []*plan.Plan {
	var plans []*plan.Plan
	seen := map[*plan.Plan]bool{}
	for _, c := range s.Cells() {
		if planned, err := c.Plan(); err == nil && !seen[planned] {
			plans, seen[planned] = append(plans, planned), true
		}
	}
	return plans
}

// PartyAsPlayed returns sentences on how a scenario's members were read, and on what of them is not played.
func PartyAsPlayed(s *scenarios.Scenario) []string {
	var notes []string
	var members []string
	leftOut := map[string][]string{}
	for _, planned := range plansOf(s) {
		notes = appendNew(notes, planned.Notes()...)
		party := planned.Party
		for _, e := range planned.Entries {
			party = slices.Concat(party, e.Party)
		}
		for _, m := range party {
			if len(m.LeftOut) > 0 {
				members, leftOut[m.Name] = appendNew(members, m.Name), appendNew(leftOut[m.Name], m.LeftOut...)
			}
		}
	}
	for _, name := range members {
		notes = append(notes, "Not played for "+name+": "+phrase.And(leftOut[name])+".")
	}
	return notes
}

// FoesLeftOut returns a sentence for each monster of a scenario that is not wholly played, with its fights.
func FoesLeftOut(s *scenarios.Scenario) []string {
	var lines []string
	fights := map[string][]string{}
	several := false
	for _, planned := range plansOf(s) {
		for i, e := range planned.Fights() {
			several = several || i > 0
			for _, line := range e.LeftOut() {
				lines, fights[line] = appendNew(lines, line), appendNew(fights[line], strconv.Itoa(i+1))
			}
		}
	}
	for i, line := range lines {
		where := ""
		if len(fights[line]) > 1 {
			where = " in fights " + phrase.And(fights[line])
		} else if several {
			where = " in fight " + fights[line][0]
		}
		lines[i] = "Not played" + where + ", for the " + line + "."
	}
	return lines
}

func appendNew(list []string, items ...string) []string {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}
