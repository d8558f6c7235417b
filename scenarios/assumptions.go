package scenarios

import (
	"fmt"
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/rules"
)

// Assumptions says in one sentence what all the cells share. It leaves out the keys with several
// values, which a table or a chart shows or must name for itself.
func (s *Scenario) Assumptions() string {
	first := s.entries[0].ruleset
	var parts []string
	said := map[string]bool{}
	// say adds a phrase made of keys that each have one value.
	say := func(word func(v []keys.Value) string, names ...string) {
		var values []keys.Value
		for _, name := range names {
			all := distinct(s.Values(first, name))
			if len(all) > 1 {
				return
			}
			values = append(values, all[0])
		}
		if text := word(values); text != "" {
			parts = append(parts, text)
			for _, name := range names {
				said[name] = true
			}
		}
	}
	when := func(test bool, text string) string {
		if test {
			return text
		}
		return ""
	}
	say(func(v []keys.Value) string { return phrase.Count(v[0].Int(), "fall") }, "falls")
	say(func(v []keys.Value) string { return fmt.Sprintf("CON %+d", v[0].Int()) }, "character.con")
	say(func(v []keys.Value) string { return v[0].String() + " HP" }, "character.max_hp")
	say(func(v []keys.Value) string { return "hits of " + v[0].String() }, "fight.damage")
	say(func(v []keys.Value) string { return phrase.Count(v[0].Int(), "round") + " of fight left" }, "fight.rounds_left")
	say(func(v []keys.Value) string {
		return when(v[0].Chance() == 0 && v[1].Chance() == 0, "no attacks while down")
	}, "fight.hit_chance", "fight.hit_chance_awake")
	say(func(v []keys.Value) string { return when(v[0].Word() == "none", "no medic") }, "medic.bonus")
	if !said["medic.bonus"] {
		medic := "the medic (if any)"
		if bonus := distinct(s.Values(first, "medic.bonus")); len(bonus) == 1 {
			medic = fmt.Sprintf("a %+d medic", bonus[0].Int())
		}
		say(func(v []keys.Value) string { return medic + " from round " + v[0].String() }, "medic.arrives")
		said["medic.bonus"] = said["medic.arrives"]
	}
	say(func(v []keys.Value) string {
		if v[0].Word() == "none" {
			return "no healer"
		}
		return "a healer from round " + v[0].String()
	}, "healer.arrives")
	return phrase.Capital(strings.Join(append(parts, s.otherSettings(said)...), ", ")) + "."
}

// otherSettings lists what else the scenario sets to one value that is not the usual one.
func (s *Scenario) otherSettings(said map[string]bool) []string {
	var texts []string
	holders := map[string][]string{}
	for _, e := range s.entries {
		usual := rules.Cell{Ruleset: e.ruleset}
		// What goes by a built-in's name must own up to every way that it differs.
		if builtin, err := rules.Load(e.ruleset.Name, "", problem.Place{}); err == nil && builtin.Scripted() == e.ruleset.Scripted() {
			usual.Ruleset = builtin
		}
		for _, k := range usual.Keys() {
			v := distinct(s.Values(e.ruleset, k.Name))
			if said[k.Name] || len(v) > 1 || v[0].String() == "" || v[0].String() == usual.Value(k.Name).String() {
				continue
			}
			text := k.Label + " " + k.Show(v[0])
			if !k.Single() {
				text = k.Label + " changed"
			} else if k.Kind == keys.Switch {
				text = k.Label + map[bool]string{true: " on", false: " off"}[v[0].Bool()]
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
		run = run && v.Word() == "" && v.Int() == values[0].Int()+i
	}
	if n := len(texts); n > 8 && !run {
		return fmt.Sprintf("%d values from %s to %s", n, texts[0], texts[n-1])
	} else if n > 2 && run {
		return texts[0] + " to " + texts[n-1]
	}
	return phrase.And(texts)
}

// InWords returns one of the scenario's rulesets as sentences, with the scenario's changes to it.
func (s *Scenario) InWords(r *rules.Ruleset) []string {
	i := slices.IndexFunc(s.cells, func(c Cell) bool { return c.Ruleset == r })
	return s.cells[i].InWords(func(key string) string {
		if values := distinct(s.Values(r, key)); len(values) > 1 {
			return Summarize(keys.Find(r.Keys(), key), values)
		}
		return ""
	})
}
