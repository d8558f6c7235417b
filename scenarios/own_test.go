package scenarios_test

import (
	"strings"
	"testing"

	"deathsdoor/scenarios"
)

// valuesOf lists a key's value in each cell, and checks that saving the scenario in either way keeps them.
func valuesOf(t *testing.T, s *scenarios.Scenario, key string) string {
	t.Helper()
	list := func(s *scenarios.Scenario) string {
		var values []string
		for _, c := range s.Cells() {
			values = append(values, c.Value(key).String())
		}
		return strings.Join(values, " ")
	}
	for _, text := range []string{s.Text(), s.File(nil)} {
		saved, err := scenarios.Parse("saved", text, nil)
		if err != nil {
			t.Fatal(err, "\n", text)
		}
		if list(saved) != list(s) {
			t.Errorf("%s is %s once saved, and was %s", key, list(saved), list(s))
		}
	}
	return list(s)
}

func TestARulesetHasItsOwnValueOfAScenarioKey(t *testing.T) {
	const ownHP = "rulesets: [{base: shadowdark, character: {max_hp: 5}}, 5e]\ncharacter.max_hp: 20"
	const script = "rulesets: [{base: 5e, medic: {dc: 12, bonus: [1, 2]}}, vf5e]\nmedic.bonus: 7"
	const party = "party: {level: 3, members: [Ann: rogue]}\nrulesets: "
	for _, c := range []struct{ file, set, key, want string }{
		{"rulesets: [shadowdark, 5e]", "shadowdark:character.max_hp=5", "character.max_hp", "5 30"},
		{"rulesets: [5e, vf5e]", "vf5e:falls=2,3", "falls", "1 2 3"},
		{ownHP, "", "character.max_hp", "5 20"},
		{ownHP, "character.max_hp=9", "character.max_hp", "9 9"},
		{ownHP, "shadowdark:character.max_hp=9", "character.max_hp", "9 20"},
		{script, "", "medic.bonus", "1 2 7"},
		{script, "", "rules.medic.dc", "12 12 10"},
		{"rulesets: [5e, vf5e]", "vf5e:campaign.days=3", "campaign.days", "20 3"},
		{party + "[5e, {base: vf5e, party.level: 5}]", "", "party.level", "3 5"},
		{party + "[5e, vf5e]", "5e:party.members.Ann.ac=25", "party.members", "{Ann: rogue} {Ann: rogue}"},
		{
			party + "[{base: vf5e, party.members: {Bob: {role: cleric, ac: 25}}}, 5e]", "5e:party.members.Ann.ac=7",
			"party.members", "{Bob: cleric} {Ann: rogue}",
		},
	} {
		s, err := scenarios.Parse("test", c.file, nil)
		if err == nil && c.set != "" {
			s, err = s.With(scenarios.Options{Set: []string{c.set}})
		}
		if err != nil {
			t.Errorf("%s: %v", c.file, err)
		} else if got := valuesOf(t, s, c.key); got != c.want {
			t.Errorf("%s with %s: %s is %s, want %s", c.file, c.set, c.key, got, c.want)
		}
	}
}

func TestOwnValuesLeaveWithTheirRuleset(t *testing.T) {
	s, err := scenarios.Parse("test", "rulesets: [{base: shadowdark, character.max_hp: 5}, 5e]", nil)
	if err != nil {
		t.Fatal(err)
	}
	if own := s.Own(s.Rulesets()[0]); len(own) != 1 || s.Own(s.Rulesets()[1]) != nil || s.Shared() != nil {
		t.Errorf("own %v, shared %v", own, s.Shared())
	}
	if s, err = s.With(scenarios.Options{Rulesets: []string{"5e"}}); err != nil || s.Own(s.Rulesets()[0]) != nil {
		t.Error(err)
	}
}
