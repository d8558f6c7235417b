package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

type open5eEntry struct{ Name, Desc string }

type open5eMonster struct {
	Name, Size, Type string

	Strength, Dexterity, Constitution, Intelligence, Wisdom, Charisma int

	AC              int           `json:"armor_class"`
	Armor           string        `json:"armor_desc"`
	HP              int           `json:"hit_points"`
	StrSave         *int          `json:"strength_save"`
	DexSave         *int          `json:"dexterity_save"`
	ConSave         *int          `json:"constitution_save"`
	IntSave         *int          `json:"intelligence_save"`
	WisSave         *int          `json:"wisdom_save"`
	ChaSave         *int          `json:"charisma_save"`
	Resistances     string        `json:"damage_resistances"`
	Immunities      string        `json:"damage_immunities"`
	Vulnerabilities string        `json:"damage_vulnerabilities"`
	Conditions      string        `json:"condition_immunities"`
	CR              string        `json:"challenge_rating"`
	Traits          []open5eEntry `json:"special_abilities"`
	Actions         []open5eEntry `json:"actions"`
	Reactions       []open5eEntry `json:"reactions"`
	Legendary       []open5eEntry `json:"legendary_actions"`
}

// read2014 sets the monsters out as a document of stat blocks.
func read2014(folder string) (string, error) {
	data, err := os.ReadFile(filepath.Join(folder, "monsters-2014.json"))
	if err != nil {
		return "", err
	}
	var monsters []open5eMonster
	if err := json.Unmarshal(data, &monsters); err != nil {
		return "", err
	}
	var document strings.Builder
	for _, m := range monsters {
		document.WriteString(m.statBlock())
	}
	return document.String(), nil
}

func (m open5eMonster) statBlock() string {
	text := fmt.Sprintf("\n## %s\n%s %s\nArmor Class %d (%s)\nHit Points %d\n",
		m.Name, m.Size, m.Type, m.AC, m.Armor, m.HP)
	text += fmt.Sprintln("STR DEX CON INT WIS CHA",
		m.Strength, m.Dexterity, m.Constitution, m.Intelligence, m.Wisdom, m.Charisma)
	text += "Saving Throws"
	for i, save := range []*int{m.StrSave, m.DexSave, m.ConSave, m.IntSave, m.WisSave, m.ChaSave} {
		if save != nil {
			text += fmt.Sprintf(" %s %+d", strings.Fields("Str Dex Con Int Wis Cha")[i], *save)
		}
	}
	text += fmt.Sprintf("\nDamage Resistances %s\nDamage Immunities %s\nDamage Vulnerabilities %s\n",
		m.Resistances, m.Immunities, m.Vulnerabilities)
	text += fmt.Sprintf("Condition Immunities %s\nChallenge %s\n", m.Conditions, m.CR)
	return text + section("Traits", m.Traits) + section("Actions", m.Actions) + section("Reactions", m.Reactions) +
		section("Legendary Actions", m.Legendary)
}

func section(heading string, entries []open5eEntry) string {
	if entries == nil {
		return ""
	}
	text := "#### " + heading + "\n"
	for _, e := range entries {
		if !strings.HasPrefix(e.Name, "Variant") { // an option, and no part of the monster
			text += fmt.Sprintf("***%s.*** %s\n", strings.TrimSuffix(e.Name, "."), e.Desc)
		}
	}
	return text
}
