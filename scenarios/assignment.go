package scenarios

import (
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/play"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules"
	"deathsdoor/sheets/exports"
)

// assignment is a key as a file or a flag gave it. Its value is read for each ruleset in turn, since
// two scripts may give one name different types.
type assignment struct {
	yamlfile.Field
	only string // the ruleset that it is for; "" for all
	flag bool
	// optional marks a key for rulesets that may have been replaced.
	optional bool
	ready    keys.Setting // of a Change or a monster, which needs no more reading

	shelved  bool           // it is a stat block of a bestiary file, which is read only if it is wanted
	setAside bool           // it is of a monster that no fight has
	export   *exports.Sheet // that a member's sheet was read from
}

func (a assignment) read(k *keys.Key) (keys.Setting, error) {
	// The keys of members and monsters are made afresh for each scenario.
	if (a.ready.Key == k || k.Owner != "") && len(a.ready.Values) > 0 {
		return keys.Setting{Key: k, Values: a.ready.Values, Place: a.ready.Place}, nil
	}
	return k.Read(a.Value)
}

func parseSet(text string) (assignment, error) {
	place := problem.Place{Source: problem.Quote(text)}
	name, value, ok := strings.Cut(text, "=")
	if !ok {
		return assignment{}, place.Errorf("a setting is KEY=VALUES, such as medic.bonus=none,0,4")
	}
	a := assignment{flag: true}
	if i := strings.LastIndex(name, ":"); i >= 0 {
		a.only, name = strings.TrimSpace(name[:i]), name[i+1:]
	}
	name = yamlfile.Name(name)
	if a.only != "" && !strings.HasPrefix(name, "rules.") && !isScenarioKey(name) {
		name = "rules." + name
	}
	node := &yamlfile.Node{Place: place, Kind: yamlfile.Scalar, Text: value}
	a.Field = yamlfile.Field{Name: name, Place: place, Value: node}
	return a, nil
}

// KeyIn returns the name of the key that a setting such as "vf5e:death_save.dc=8..14" gives values
// to, and a test of which rulesets it is for.
func KeyIn(setting string) (key string, isFor func(r *rules.Ruleset) bool) {
	a, _ := parseSet(setting)
	return a.Name, func(r *rules.Ruleset) bool {
		return (plan.Claims(a.Name) && a.isFor(r)) || a.keyOf(r, play.Day.Keys) != nil
	}
}

func (a assignment) isFor(r *rules.Ruleset) bool {
	return a.only == "" || rules.SameName(a.only, r.Name)
}

// keyOf returns the key that an assignment sets for a ruleset, or nil.
func (a assignment) keyOf(r *rules.Ruleset, situation []*keys.Key) *keys.Key {
	if !a.isFor(r) {
		return nil
	}
	if strings.HasPrefix(a.Name, "rules.") {
		return keys.Find(r.Keys(), a.Name)
	}
	if a.only != "" { // a script's parameter may have the name of a scenario's key
		if k := keys.Find(r.Keys(), "rules."+a.Name); k != nil {
			return k
		}
	}
	return keys.Find(situation, a.Name)
}
