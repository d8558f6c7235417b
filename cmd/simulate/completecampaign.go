package main

import (
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/scenarios"
	"deathsdoor/sheets/bestiary"
)

// campaignKeys returns the keys on offer that a scenario does not have yet. Any of a campaign's keys makes it one,
// and any monster can be changed.
func campaignKeys(s *scenarios.Scenario, typed string) []*keys.Key {
	list := append(plan.FileKeys(), plan.Day, plan.Adventure)
	if !s.IsCampaign() {
		list = append(list, plan.Keys()...)
		if strings.HasPrefix(typed, plan.Members.Name) {
			list = append(list, plan.KeysOf(nil)...)
		}
	}
	if name, _, ok := plan.SplitMonsterKey(typed); ok && slices.Contains(bestiary.Names(), name) {
		for _, field := range plan.MonsterFields() {
			list = append(list, plan.MonsterKey(name, field))
		}
	}
	return list
}

// monsterGroups returns "monsters." or, once that is typed, the same with each monster's name.
func monsterGroups(typed string) []string {
	const group = "monsters."
	if !strings.HasPrefix(typed, group) {
		return []string{group + "\ta monster's key"}
	}
	var groups []string
	for _, name := range bestiary.Names() {
		if typed != group+name+"." {
			groups = append(groups, group+name+".")
		}
	}
	return groups
}

// wordsOf returns the words that a key's value can be, or be made of.
func wordsOf(k *keys.Key) []string {
	_, monsterField, _ := plan.SplitMonsterKey(k.Name)
	switch {
	case k == plan.Members:
		return plan.Role.Words
	case k == plan.Day:
		return slices.Concat(plan.Difficulties(), []string{"short_rest"}, bestiary.Names())
	case k == plan.Adventure:
		return slices.Concat(plan.Difficulties(), []string{"short_rest", "long_rest", "level_up"}, bestiary.Names())
	case monsterField == plan.Base.Name:
		return bestiary.Names()
	default:
		return k.Words
	}
}
