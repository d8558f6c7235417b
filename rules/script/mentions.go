package script

import (
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/rules/situation"
)

// mention is a name in the script's text, with any dots that follow it, such as character.con.
type mention struct {
	path  string
	place problem.Place
}

// alwaysUsed are the keys that the day itself acts on.
var alwaysUsed = []*keys.Key{
	situation.Falls, situation.RoundsLeft, situation.HitChance, situation.HitChanceAwake,
	situation.MedicBonus, situation.MedicArrives, situation.HealerArrives, situation.HealerChance,
	situation.Exhaustion,
}

// usedByVerb gives the keys that a verb reads for the script.
var usedByVerb = map[string][]*keys.Key{
	"overkill":   {situation.Overkill, situation.Damage, situation.MaxHP},
	"damage":     {situation.Overkill, situation.Damage, situation.MaxHP},
	"healing":    {situation.HealerAmount},
	"con_save":   {situation.CON, situation.CONSaveBonus},
	"death_save": {situation.SaveBonus, situation.SaveRoll, situation.RerollOnes, situation.CritOn},
}

// Uses reports whether anything in the script could read a key.
func (s *Script) Uses(key string) bool {
	readsIt := func(m mention) bool { return keys.Find(usedByVerb[m.path], key) != nil }
	return keys.Find(alwaysUsed, key) != nil || s.Reads(key) || slices.ContainsFunc(s.mentions, readsIt)
}

// Reads reports whether the script's own text names a key or a verb, or the group that holds it.
func (s *Script) Reads(name string) bool {
	return slices.ContainsFunc(s.mentions, func(m mention) bool { return within(name, m.path) })
}

// within reports whether a dotted name is a path, or lies under it.
func within(name, path string) bool { return name == path || strings.HasPrefix(name, path+".") }

// checkMentions finds misspelt keys and counters at once, even on lines that seldom run.
func (s *Script) checkMentions(mistakes *problem.List) {
	known := slices.Concat(keys.Names(s.scenarioKeys), keys.Names(s.Parameters))
	known = append(known, dayFall, dayFightOn, dayInCampaign)
	for _, name := range s.fieldNames() {
		known = append(known, "me."+name)
	}
	for _, m := range s.mentions {
		object, name, dotted := strings.Cut(m.path, ".")
		exists := slices.ContainsFunc(known, func(k string) bool { return within(k, m.path) })
		if exists || !dotted || !slices.Contains(objects, object) {
			continue
		}
		var fix string
		switch {
		case object == "me" && slices.Contains(known, "character."+name):
			fix = "declare it with counter(), or did you mean character." + name + "?"
		case object == "me":
			fix = problem.Suggest(m.path, known, "declare it with counter()")
		case object == "rules":
			fix = problem.Suggest(m.path, known, "declare it with parameter()")
		default:
			fix = problem.Suggest(m.path, known, "`simulate keys` lists the keys")
		}
		mistakes.Add(m.place.Errorf("there is no %s: %s", m.path, fix))
	}
}
