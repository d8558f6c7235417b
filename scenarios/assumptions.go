package scenarios

import (
	"fmt"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules"
	"deathsdoor/rules/situation"
)

// Assumptions says what all the cells share. It leaves out the keys with several
// values, which a table or a chart shows or must name for itself.
func (s *Scenario) Assumptions() string {
	var parts []string
	said := map[string]bool{}
	say := func(text string, about ...*keys.Key) {
		parts = append(parts, text)
		for _, k := range about {
			said[k.Name] = true
		}
	}
	if s.IsCampaign() {
		s.assumedOfCampaign(say)
	} else {
		s.assumedOfDay(say)
	}
	return phrase.Capital(strings.Join(append(parts, s.otherSettings(said)...), ", ")) + "." + s.acrossGames()
}

// acrossGames owns up to what a comparison of several games holds equal, or returns "".
func (s *Scenario) acrossGames() string {
	games := map[string]bool{}
	for _, e := range s.entries {
		games[otherGame(e.ruleset)] = true
	}
	switch {
	case len(games) == 1:
		return ""
	case s.IsCampaign():
		return " Every game gets 5e's combat, with the same HP and the same size of hit."
	default:
		return " Every game gets the same HP and the same size of hit, though these differ in play."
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

func (s *Scenario) assumedOfCampaign(say func(text string, about ...*keys.Key)) {
	members, _ := s.only(plan.Members)
	party := "a party of " + phrase.And(plan.MemberNames(members))
	if v, ok := s.only(plan.Level); ok {
		party += " at " + plan.Level.Say(v)
	}
	say(party, plan.Members, plan.Level, plan.Day) // the day's fights get a table of their own
	for _, k := range append([]*keys.Key{plan.Days, plan.Hindered}, s.standing()...) {
		if v, ok := s.only(k); ok {
			say(k.Say(v), k)
		}
	}
}

func (s *Scenario) assumedOfDay(say func(text string, about ...*keys.Key)) {
	if v, ok := s.only(situation.Falls); ok {
		say(phrase.Count(v.Int(), "fall"), situation.Falls)
	}
	if v, ok := s.only(situation.CON); ok {
		say(situation.CON.Say(v), situation.CON)
	}
	if v, ok := s.only(situation.MaxHP); ok {
		say(v.String()+" HP", situation.MaxHP)
	}
	if v, ok := s.only(situation.Damage); ok {
		say("hits of "+v.String(), situation.Damage)
	}
	if v, ok := s.only(situation.RoundsLeft); ok {
		say(phrase.Count(v.Int(), "round")+" of fight left", situation.RoundsLeft)
	}
	down, oneDown := s.only(situation.HitChance)
	awake, oneAwake := s.only(situation.HitChanceAwake)
	if oneDown && oneAwake && down.Chance() == 0 && awake.Chance() == 0 {
		say("no attacks while down", situation.HitChance, situation.HitChanceAwake)
	}
	bonus, oneBonus := s.only(situation.MedicBonus)
	arrives, oneRound := s.only(situation.MedicArrives)
	switch {
	case oneBonus && bonus.Word() == "none":
		say(situation.MedicBonus.Say(bonus), situation.MedicBonus)
	case oneBonus && oneRound:
		medic := "a " + situation.MedicBonus.Show(bonus) + " medic"
		say(medic+" from round "+arrives.String(), situation.MedicBonus, situation.MedicArrives)
	case oneRound:
		say("the medic (if any) from round "+arrives.String(), situation.MedicArrives)
	}
	if v, ok := s.only(situation.HealerArrives); ok && v.Word() == "none" {
		say("no healer", situation.HealerArrives)
	} else if ok {
		say("a healer from round "+v.String(), situation.HealerArrives)
	}
}

// only returns the value of a key of the situation, and whether that is its only one.
func (s *Scenario) only(k *keys.Key) (keys.Value, bool) {
	values := distinct(s.Values(s.entries[0].ruleset, k.Name))
	return values[0], len(values) == 1
}

// otherSettings lists what else the scenario sets to one value that is not the usual one.
func (s *Scenario) otherSettings(said map[string]bool) []string {
	var texts []string
	holders := map[string][]string{}
	for _, e := range s.entries {
		usual := rules.Cell{Ruleset: e.ruleset}
		// What goes by a built-in's name must own up to every way that it differs.
		builtin, err := rules.Load(e.ruleset.Name, "", problem.Place{})
		if err == nil && builtin.Scripted() == e.ruleset.Scripted() {
			usual.Ruleset = builtin
		}
		for _, k := range s.keysOf(usual.Ruleset) {
			inherited := k.Owner != "" && settingOf(e.settings, k.Name) == nil
			if inherited || (k.CampaignOnly && !s.IsCampaign()) {
				continue
			}
			v := distinct(s.Values(e.ruleset, k.Name))
			if said[k.Name] || len(v) > 1 || v[0].String() == "" || v[0].String() == s.unset(usual.Ruleset, k.Name).String() {
				continue
			}
			if k.CampaignOnly && !s.IsCampaign() && v[0].String() == k.Default {
				continue // results that were saved before the key existed lack it
			}
			text := k.Label + " " + k.Show(v[0])
			if !k.Single() {
				text = k.Label + " changed"
			} else if k.Kind == keys.Switch && v[0].Bool() {
				text = k.Label + " on"
			} else if k.Kind == keys.Switch {
				text = k.Label + " off"
			}
			if holders[text] == nil {
				texts = append(texts, text)
			}
			holders[text] = append(holders[text], e.ruleset.Name)
		}
	}
	for i, text := range texts {
		if len(holders[text]) < len(s.entries) {
			texts[i] += " (" + phrase.And(holders[text]) + ")"
		}
	}
	return texts
}

// Summarize words a key's values briefly, as in "+2", "-1 to +5" or "none, +0 and +4".
func Summarize(k *keys.Key, values []keys.Value) string {
	values = distinct(values)
	run := k.Kind == keys.Integer
	texts := make([]string, len(values))
	for i, v := range values {
		texts[i] = k.Show(v)
		run = run && v.Word() == "" && v.Rolled() == nil && v.Int() == values[0].Int()+i
	}
	if n := len(texts); n > 8 && !run {
		return fmt.Sprintf("%d values from %s to %s", n, texts[0], texts[n-1])
	} else if n > 2 && run {
		return texts[0] + " to " + texts[n-1]
	}
	return phrase.And(texts)
}
