package scenarios

import (
	"slices"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules"
)

// Varying returns the keys of the axes that have more than one value.
func (s *Scenario) Varying() []*keys.Key {
	var list []*keys.Key
	for _, axis := range s.axes {
		if len(axis.Values) > 1 {
			list = append(list, axis.Key)
		}
	}
	return list
}

// Held returns the value that stands for an axis where only one can be shown. That is the value which
// the key has when nothing sets it or, if the axis lacks that, its middle one.
func (s *Scenario) Held(r *rules.Ruleset, key string) keys.Value {
	values := keys.Distinct(s.Values(r, key))
	usual := s.unset(r, key)
	if slices.ContainsFunc(values, func(v keys.Value) bool { return v.String() == usual.String() }) {
		return usual
	}
	return values[(len(values)-1)/2]
}

// HeldCell returns the cell of one of the scenario's rulesets that has every axis at its held value.
func (s *Scenario) HeldCell(r *rules.Ruleset) Cell {
	held := map[*keys.Key]string{}
	for _, k := range s.firstCell(r).axes {
		held[k] = s.Held(r, k.Name).String()
	}
	return s.cells[slices.IndexFunc(s.cells, func(c Cell) bool {
		isElsewhere := func(k *keys.Key) bool { return c.Value(k.Name).String() != held[k] }
		return c.Ruleset == r && !slices.ContainsFunc(c.axes, isElsewhere)
	})]
}

func (s *Scenario) firstCell(r *rules.Ruleset) Cell {
	return s.cells[slices.IndexFunc(s.cells, func(c Cell) bool { return c.Ruleset == r })]
}

// unset returns the value that a key has when nothing sets it. That of a member or a monster follows from other
// keys, which are taken at their first values. It is not known once the key is set, since saved results lack it.
func (s *Scenario) unset(r *rules.Ruleset, key string) keys.Value {
	if !plan.Claims(key) {
		return s.kind.Cell(r, nil).Value(key)
	}
	first := slices.IndexFunc(s.cells, func(c Cell) bool { return c.Ruleset.Name == r.Name })
	cell := s.cells[max(first, 0)]
	if _, isSet := cell.Set[key]; isSet {
		usual, _ := plan.Default(cell.Set, key)
		return usual
	}
	return cell.Value(key)
}

// Only returns the first value of a key of the situation, and whether it is the only one, but for rulesets
// that have their own. Saved results may have none.
func (s *Scenario) Only(k *keys.Key) (keys.Value, bool) {
	var values []keys.Value
	for _, e := range s.entries {
		if settingOf(e.own, k.Name) == nil {
			values = append(values, s.Values(e.ruleset, k.Name)...)
		}
	}
	if values == nil {
		return s.Values(s.entries[0].ruleset, k.Name)[0], false
	}
	return values[0], len(keys.Distinct(values)) == 1 && values[0].String() != ""
}

// Unusual returns the keys that have one value for a ruleset, where that is not the usual one.
func (s *Scenario) Unusual(r *rules.Ruleset) []keys.Setting {
	usual := r
	// What goes by a built-in's name must own up to every way that it differs.
	if builtin, err := rules.Load(r.Name, "", problem.Place{}); err == nil && builtin.Scripted() == r.Scripted() {
		usual = builtin
	}
	var list []keys.Setting
	for _, k := range s.keysOf(usual) {
		inherited := k.Owner != "" && settingOf(s.Settings(r), k.Name) == nil
		if inherited || (k.CampaignOnly && !s.IsCampaign()) {
			continue
		}
		v := keys.Distinct(s.Values(r, k.Name))
		if len(v) == 1 && v[0].String() != "" && v[0].String() != s.unset(usual, k.Name).String() {
			list = append(list, keys.Setting{Key: k, Values: v})
		}
	}
	return list
}
