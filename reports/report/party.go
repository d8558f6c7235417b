package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/reports/report/findings"
	"deathsdoor/reports/words"
	"deathsdoor/sheets"
)

// party lays out a campaign's members as they were played, and its fights.
func party(s *findings.Survey) []tableSet {
	fights := words.Fights(s.Scenario)
	planned, err := s.Typical[0].Plan()
	if fights.Rows == nil {
		return nil
	} else if err != nil {
		return []tableSet{{Title: "Each day's fights", Tables: fit(fights)}}
	}
	title := "The members, as played"
	if slices.ContainsFunc(s.Scenario.Varying(), shapesMembers) {
		title = titleWith(title, s)
	}
	if len(s.Scenario.Own(s.Typical[0].Ruleset)) > 0 {
		title += ", under " + s.Name(s.Typical[0])
	}
	sets := []tableSet{{Title: title, Tables: fit(members(planned.Party)), Notes: words.PartyAsPlayed(s.Scenario)}}
	if planned.Adventure { // what is left out of its fights comes with the answer
		return append(sets, tableSet{Title: "The fights", Tables: fit(fights)})
	}
	return append(sets, tableSet{
		Title: "Each day's fights", Tables: fit(fights), Notes: words.FoesLeftOut(s.Scenario),
	})
}

// risks lays out an adventure's risk under each ruleset, and then fight by fight.
func risks(s *findings.Survey) []tableSet {
	byFight := words.WithoutFoes(words.RiskByFight(s.Typical, s.Name))
	title := byFight.Title
	// One label keeps the table narrow enough for a phone. That of the fights has the foes and the XP.
	byFight.Title, byFight.Head, byFight.Labels = "", slices.Delete(byFight.Head, 1, 2), 1
	for i, row := range byFight.Rows {
		byFight.Rows[i] = row[:1]
	}
	sets := []tableSet{{Title: titleWith(title, s), Tables: fit(byFight), Notes: words.FoesLeftOut(s.Scenario)}}
	if len(s.Typical) == 1 {
		return sets
	}
	each := words.Risks(s.Typical, s.Name)
	for i, heading := range each.Head {
		each.Head[i] = phrase.Capital(heading)
	}
	return append([]tableSet{{Title: titleWith("The risk", s), Tables: fit(each)}}, sets...)
}

// shapesMembers reports whether a key can change what a member is.
func shapesMembers(k *keys.Key) bool {
	_, _, isOwn := plan.SplitMemberKey(k.Name)
	return isOwn || k == plan.Level || slices.Contains(plan.SharedKeys(), k)
}

func members(party []plan.Member) words.Grid {
	g := words.Grid{Head: []string{"member", "class", "Level", "AC", "HP", "CON"}, Labels: 2}
	for _, m := range party {
		g.Rows = append(g.Rows, []string{
			m.Name, strings.TrimSpace(m.Species + " " + m.Class), strconv.Itoa(m.Level), strconv.Itoa(m.AC),
			strconv.Itoa(m.HP), fmt.Sprintf("%+d", sheets.Modifier(m.Scores[sheets.CON])),
		})
	}
	return g
}
