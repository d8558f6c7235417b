package words

import (
	"slices"
	"strconv"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules"
	"deathsdoor/rules/situation"
	"deathsdoor/scenarios"
)

// Assumptions says what all the cells share. It leaves out the keys with several
// values, which a table or a chart shows or must name for itself.
func Assumptions(s *scenarios.Scenario) string {
	return NamedAssumptions(s, func(r *rules.Ruleset) string { return r.Name })
}

// NamedAssumptions is [Assumptions], with other names for the rulesets than their plain ones.
func NamedAssumptions(s *scenarios.Scenario, name func(*rules.Ruleset) string) string {
	var parts []string
	said := map[string]bool{}
	say := func(text string, about ...*keys.Key) {
		parts = append(parts, text)
		for _, k := range about {
			said[k.Name] = true
		}
	}
	if s.IsCampaign() {
		assumedOfCampaign(s, say)
	} else {
		assumedOfDay(s, say)
	}
	return phrase.Capital(strings.Join(append(parts, otherSettings(s, said, name)...), ", ")) + "." +
		acrossGames(s) +
		playedWith(s, name)
}

// acrossGames owns up to what a comparison of several games holds equal, or returns "".
func acrossGames(s *scenarios.Scenario) string {
	games, opening := map[string]bool{}, " Every game gets "
	for _, r := range s.Rulesets() {
		games[otherGame(r)] = true
		if len(s.Own(r)) > 0 {
			opening = " Otherwise every game gets "
		}
	}
	switch {
	case len(games) == 1:
		return ""
	case s.IsCampaign():
		return opening + "5e's combat, with the same HP and the same size of hit."
	default:
		return opening + "the same HP and the same size of hit, though these differ in play."
	}
}

// otherGame returns the built-in script that a ruleset rests on, or "". It goes by the credit, which
// a copy and a saved scenario both keep.
func otherGame(r *rules.Ruleset) string {
	if !r.Scripted() {
		return ""
	}
	for _, name := range rules.Builtins() {
		builtin, err := rules.Open(name)
		if err == nil && builtin.Scripted() && builtin.Source == r.Base().Source {
			return name
		}
	}
	return ""
}

func assumedOfCampaign(s *scenarios.Scenario, say func(text string, about ...*keys.Key)) {
	say(partyInWords(s), plan.Members, plan.Level, plan.Day, plan.Adventure) // the fights get a table of their own
	if v, ok := s.Only(plan.Days); ok && !IsAdventure(s) {
		say(plan.Days.Say(v), plan.Days)
	}
	if v, ok := s.Only(plan.Play); ok && len(plansOf(s)) > 0 { // older results were played with no such key
		say(Setting(plan.Play, v), plan.Play)
	}
	for _, axis := range s.Axes() {
		if v, ok := s.Only(axis.Key); ok && !axis.Key.OfRuleset() {
			say(axis.Key.Say(v), axis.Key)
		}
	}
}

// partyInWords names the members with their classes, and their levels unless an axis gives those.
func partyInWords(s *scenarios.Scenario) string {
	members, _ := s.Only(plan.Members)
	names, at := plan.MemberNames(members), ""
	level, oneLevel := s.Only(plan.Level)
	if oneLevel {
		at = " at " + plan.Level.Say(level)
	}
	sharing := slices.IndexFunc(s.Cells(), func(c scenarios.Cell) bool { return len(s.Own(c.Ruleset)) == 0 })
	planned, err := s.Cells()[max(0, sharing)].Plan()
	if err != nil {
		return "a party of " + phrase.And(names) + at
	}
	first := planned.Party[0].Level
	mixed := slices.ContainsFunc(planned.Party, func(m plan.Member) bool { return m.Level != first })
	names = nil
	for _, m := range planned.Party {
		var about []string
		if m.Class != "none" && !strings.Contains(strings.ToLower(m.Name), m.Class) {
			about = append(about, m.Class)
		}
		if mixed && oneLevel {
			about = append(about, "level "+strconv.Itoa(m.Level))
		}
		names = append(names, strings.TrimSuffix(m.Name+" ("+strings.Join(about, ", ")+")", " ()"))
	}
	if mixed || !oneLevel {
		return "a party of " + phrase.And(names)
	}
	return "a party of " + phrase.And(names) + " at level " + strconv.Itoa(first)
}

func assumedOfDay(s *scenarios.Scenario, say func(text string, about ...*keys.Key)) {
	if v, ok := s.Only(situation.Falls); ok {
		say(phrase.Count(v.Int(), "fall"), situation.Falls)
	}
	if v, ok := s.Only(situation.CON); ok {
		say(situation.CON.Say(v), situation.CON)
	}
	if v, ok := s.Only(situation.MaxHP); ok {
		say(v.String()+" HP", situation.MaxHP)
	}
	if v, ok := s.Only(situation.Damage); ok {
		say("hits of "+v.String(), situation.Damage)
	}
	if v, ok := s.Only(situation.RoundsLeft); ok {
		say(phrase.Count(v.Int(), "round")+" of fight left", situation.RoundsLeft)
	}
	down, oneDown := s.Only(situation.HitChance)
	awake, oneAwake := s.Only(situation.HitChanceAwake)
	if oneDown && oneAwake && down.Chance() == 0 && awake.Chance() == 0 {
		say("no attacks while down", situation.HitChance, situation.HitChanceAwake)
	}
	bonus, oneBonus := s.Only(situation.MedicBonus)
	arrives, oneRound := s.Only(situation.MedicArrives)
	switch {
	case oneBonus && bonus.Word() == "none":
		say(situation.MedicBonus.Say(bonus), situation.MedicBonus)
	case oneBonus && oneRound:
		medic := "a " + situation.MedicBonus.Show(bonus) + " medic"
		say(medic+" from round "+arrives.String(), situation.MedicBonus, situation.MedicArrives)
	case oneRound:
		say("the medic (if any) from round "+arrives.String(), situation.MedicArrives)
	}
	if v, ok := s.Only(situation.HealerArrives); ok && v.Word() == "none" {
		say("no healer", situation.HealerArrives)
	} else if ok {
		say("a healer from round "+v.String(), situation.HealerArrives)
	}
}
