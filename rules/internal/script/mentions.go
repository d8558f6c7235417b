package script

import (
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
)

// mention is a name in the script's text, with any dots that follow it, such as character.con.
type mention struct {
	path  string
	place problem.Place
}

// alwaysUsed are the keys that the day itself acts on.
var alwaysUsed = []string{
	"falls", "fight.rounds_left", "fight.hit_chance", "fight.hit_chance_awake",
	"medic.bonus", "medic.arrives", "healer.arrives", "healer.chance",
}

// usedByVerb gives the keys that a verb reads for the script.
var usedByVerb = map[string][]string{
	"overkill": {"overkill", "fight.damage", "character.max_hp"},
	"damage":   {"fight.damage"},
	"con_save": {"character.con", "character.con_save_bonus"},
	"death_save": {
		"character.death_save.bonus", "character.death_save.roll",
		"character.death_save.reroll_ones", "character.death_save.crit_on",
	},
}

// Uses reports whether anything in the script could read a key.
func (s *Script) Uses(key string) bool {
	return slices.Contains(alwaysUsed, key) || s.Reads(key) ||
		slices.ContainsFunc(s.mentions, func(m mention) bool { return slices.Contains(usedByVerb[m.path], key) })
}

// Reads reports whether the script's own text names a key or a verb, or the group that holds it.
func (s *Script) Reads(name string) bool {
	return slices.ContainsFunc(s.mentions, func(m mention) bool { return m.path == name || strings.HasPrefix(name, m.path+".") })
}

// checkMentions finds misspelt keys and counters at once, even on lines that seldom run.
func (s *Script) checkMentions(mistakes *problem.List) {
	known := slices.Concat(keys.Names(s.scenarioKeys), keys.Names(s.Parameters), []string{"day.fall", "day.fight_on"})
	for _, name := range s.fieldNames() {
		known = append(known, "me."+name)
	}
	for _, m := range s.mentions {
		object, _, dotted := strings.Cut(m.path, ".")
		exists := slices.ContainsFunc(known, func(k string) bool { return k == m.path || strings.HasPrefix(k, m.path+".") })
		if exists || !dotted || !slices.Contains(objects, object) {
			continue
		}
		fix := map[string]string{"me": "declare it with counter()", "rules": "declare it with parameter()"}[object]
		if fix == "" {
			fix = "`simulate keys` lists the keys"
		}
		if name := m.path[len(object)+1:]; object == "me" && slices.Contains(known, "character."+name) {
			mistakes.Add(m.place.Errorf("there is no %s: %s, or did you mean character.%s?", m.path, fix, name))
			continue
		}
		mistakes.Add(m.place.Errorf("there is no %s: %s", m.path, problem.Suggest(m.path, known, fix)))
	}
}
