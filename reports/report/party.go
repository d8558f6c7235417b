package report

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/play"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/reports/report/findings"
	"deathsdoor/reports/words"
	"deathsdoor/rules/situation"
)

// party lays out a campaign's members and fights.
func party(s *findings.Survey) ([]tableSet, error) {
	if !s.Scenario.IsCampaign() {
		return nil, nil
	}
	planned, err := s.Typical[0].Plan()
	if errors.Is(err, play.ErrNoPlan) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	title := "The members"
	if slices.ContainsFunc(s.Scenario.Varying(), shapesMembers) {
		title = titleWith(title, s)
	}
	return []tableSet{
		{Title: title, Tables: fit(members(planned.Party))},
		{Title: "Each day's fights", Tables: fit(words.Fights(s.Scenario))},
	}, nil
}

// shapesMembers reports whether a key can change what a member is.
func shapesMembers(k *keys.Key) bool {
	_, _, isOwn := plan.SplitMemberKey(k.Name)
	return isOwn || k == plan.Level || slices.Contains(plan.SharedKeys(), k)
}

func members(party []plan.Member) words.Grid {
	g := words.Grid{Head: []string{"member", "level", "AC", "HP", "CON", "Medicine"}}
	for _, m := range party {
		name := m.Name
		if !strings.HasPrefix(name, m.Class) {
			name += " (" + m.Class + ")"
		}
		g.Rows = append(g.Rows, []string{
			name, strconv.Itoa(m.Level), strconv.Itoa(m.AC), strconv.Itoa(m.HP),
			situation.CON.Show(m.Values[situation.CON.Name]),
			plan.Medicine.Show(m.Value(plan.Medicine)),
		})
	}
	g.Labels = len(g.Head)
	return g
}
