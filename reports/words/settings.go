package words

import (
	"slices"

	"deathsdoor/internal/group"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// otherSettings lists what else the scenario sets to one value that is not the usual one, and for which
// rulesets if not for all. What is set for one ruleset alone is always named.
func otherSettings(s *scenarios.Scenario, said map[string]bool, name func(*rules.Ruleset) string) []string {
	type holder struct{ text, ruleset string }
	var holders []holder
	for _, r := range s.Rulesets() {
		own := s.Own(r)
		shared := slices.DeleteFunc(s.Unusual(r), func(setting keys.Setting) bool {
			isSame := func(other keys.Setting) bool { return other.Key.Name == setting.Key.Name }
			return said[setting.Key.Name] || isDescribed(setting.Key) || slices.ContainsFunc(own, isSame)
		})
		for _, text := range slices.Concat(briefly(s, r, shared), spelledOut(s, r, own)) {
			if h := (holder{text, name(r)}); !slices.Contains(holders, h) {
				holders = append(holders, h)
			}
		}
	}
	var texts []string
	for _, alike := range group.By(holders, func(h holder) string { return h.text }) {
		var names []string
		for _, h := range alike {
			names = append(names, h.ruleset)
		}
		text := alike[0].text
		if len(names) < len(s.Rulesets()) {
			text += " (" + phrase.And(names) + ")"
		}
		texts = append(texts, text)
	}
	return texts
}

// spelledOut words each of some settings that has one value.
func spelledOut(s *scenarios.Scenario, r *rules.Ruleset, settings []keys.Setting) (texts []string) {
	for _, setting := range settings {
		text := labelled(setting.Key, setting.Values[0])
		if monster, _, ok := plan.SplitMonsterKey(setting.Key.Name); ok && isOwnMonster(s, r, monster) {
			text = "the scenario's own " + monster
		}
		if len(keys.Distinct(setting.Values)) == 1 {
			texts = appendNew(texts, text)
		}
	}
	return texts
}

// briefly is [spelledOut], but of many numbers of members and monsters it says only whose they are.
func briefly(s *scenarios.Scenario, r *rules.Ruleset, settings []keys.Setting) []string {
	const mostNumbers, mostNames = 3, 4
	var numbers, others []keys.Setting
	var members, monsters []string
	for _, setting := range settings {
		if len(keys.Distinct(setting.Values)) > 1 {
			continue
		}
		if member, _, ok := plan.SplitMemberKey(setting.Key.Name); ok {
			numbers, members = append(numbers, setting), appendNew(members, member)
		} else if monster, _, ok := plan.SplitMonsterKey(setting.Key.Name); ok {
			numbers, monsters = append(numbers, setting), appendNew(monsters, monster)
		} else {
			others = append(others, setting)
		}
	}
	if len(spelledOut(s, r, numbers)) <= mostNumbers {
		return spelledOut(s, r, settings)
	}
	if len(members) > mostNames {
		members = []string{phrase.Count(len(members), "member")}
	}
	if len(members)+len(monsters) > mostNames && len(monsters) > 1 {
		monsters = []string{phrase.Count(len(monsters), "monster")}
	}
	return append(spelledOut(s, r, others), "their own numbers for "+phrase.And(slices.Concat(members, monsters)))
}

// isDescribed reports whether a key holds a whole member or monster, which the party or the fights name,
// or a member's HP to begin with, which the notes on the party give.
func isDescribed(k *keys.Key) bool {
	_, ofMember, _ := plan.SplitMemberKey(k.Name)
	_, ofMonster, _ := plan.SplitMonsterKey(k.Name)
	return ofMember == plan.Sheet.Name || ofMember == "role" || ofMember == "hp" || ofMonster == plan.Statblock.Name
}

// isOwnMonster reports whether a monster is made from another, and is no mere change to one of the bestiary.
func isOwnMonster(s *scenarios.Scenario, r *rules.Ruleset, name string) bool {
	base := plan.MonsterKey(name, plan.Base).Name
	return slices.ContainsFunc(s.Settings(r), func(setting keys.Setting) bool { return setting.Key.Name == base })
}

func labelled(k *keys.Key, v keys.Value) string {
	switch {
	case !k.Single():
		return k.Label + " changed"
	case k.Kind == keys.Switch, k == plan.Spent:
		return Setting(k, v)
	default:
		return k.Label + " " + phrase.Spaced(k.Show(v))
	}
}
