package main

import (
	"slices"
	"strings"

	"deathsdoor/internal/adventure"
	"deathsdoor/internal/keys"
	"deathsdoor/scenarios"
)

// campaignKeys returns the keys on offer that a scenario does not have yet. Any of a campaign's keys makes it one,
// and any monster can be changed.
func campaignKeys(s *scenarios.Scenario, typed string) []*keys.Key {
	var list []*keys.Key
	if !s.IsCampaign() {
		list = adventure.Keys()
		if strings.HasPrefix(typed, adventure.Members.Name) {
			list = adventure.KeysOf(nil)
		}
	}
	if name, _, ok := adventure.SplitMonsterKey(typed); ok && slices.Contains(adventure.MonsterNames(), name) {
		for _, field := range adventure.MonsterFields() {
			list = append(list, adventure.MonsterKey(name, field))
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
	for _, name := range adventure.MonsterNames() {
		if typed != group+name+"." {
			groups = append(groups, group+name+".")
		}
	}
	return groups
}

// wordsOf returns the words that a key's value can be, or be made of.
func wordsOf(k *keys.Key) []string {
	_, monsterField, _ := adventure.SplitMonsterKey(k.Name)
	switch {
	case k == adventure.Members:
		return adventure.Role.Words
	case k == adventure.Day:
		return slices.Concat(adventure.Difficulties(), []string{"short_rest"}, adventure.MonsterNames())
	case monsterField == adventure.Base.Name:
		return adventure.MonsterNames()
	default:
		return k.Words
	}
}
