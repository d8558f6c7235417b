package rules

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/rules/internal/day"
	"deathsdoor/sim"
)

// Cell is a ruleset in one situation: a value for every key.
type Cell struct {
	Ruleset *Ruleset
	// Set holds, by name, the values that replace the scenario's defaults and the ruleset's own.
	Set map[string]keys.Value
}

type (
	// Outcome is how a day ended. Fate indexes [Cell.Fates]; Wound counts from 1 in [Cell.Wounds].
	Outcome = day.Outcome
	// Fate names a way for a fall to end.
	Fate = day.FateName
)

// OutcomeOf reads the ending of a cell's game.
func OutcomeOf(e sim.Ending) Outcome { return day.OutcomeOf(e) }

// The counters of a cell's game.
const (
	DeathSaves = day.DeathSaves
	TurnsActed = day.TurnsActed
	Hours      = day.Hours
)

// The views on the curves of a cell's game.
const (
	DyingUnconscious = day.ViewDyingUnconscious
	DyingAwake       = day.ViewDyingAwake
	Stable           = day.ViewStable
	Up               = day.ViewUp
)

// Keys returns the scenario's keys, and then the ruleset's.
func (c Cell) Keys() []*keys.Key { return slices.Concat(scenarioKeys, c.Ruleset.Keys()) }

// Value returns a key's value, or the zero value if the cell has no such key.
func (c Cell) Value(key string) keys.Value {
	if v, ok := c.Set[key]; ok {
		return v
	}
	if v, ok := c.Ruleset.values[key]; ok {
		return v
	}
	return scenarioDefaults[key]
}

// With returns the cell with one value changed.
func (c Cell) With(key string, v keys.Value) Cell {
	set := make(map[string]keys.Value, len(c.Set)+1)
	maps.Copy(set, c.Set)
	set[key] = v
	return Cell{c.Ruleset, set}
}

// Conflict returns a key whose value the others rule out, and why; or "" and nil.
func (c Cell) Conflict() (key string, err error) {
	if c.Ruleset.Scripted() {
		return "", nil
	}
	for _, marks := range []string{"successes", "failures"} {
		key, limit := "character."+marks, c.Value("rules.death_save."+marks).Int()
		most := limit - 1
		if c.Value("rules.death_save.resolve").Word() == "next_turn" {
			most = limit
		}
		if n := c.Value(key).Int(); n > most {
			return key, fmt.Errorf("%s: %d is too many under %s, whose limit is %d: use 0 to %d", key, n, c.Ruleset.Name, limit, most)
		}
	}
	return "", nil
}

// Model returns the cell's game.
func (c Cell) Model() sim.Model {
	if s := c.Ruleset.script; s != nil {
		return s.Model(c.situation(), c.Value)
	}
	r := newMechanics(c)
	return day.Model(c.situation(), func() day.Ruleset[record] { return r })
}

func (c Cell) situation() day.Situation {
	s := day.Situation{
		Falls: c.Value("falls").Int(), MaxHP: c.Value("character.max_hp").Int(), Overkill: c.Value("overkill").Dice(),
		RoundsLeft: c.Value("fight.rounds_left").Int(), Damage: c.Value("fight.damage").Dice(),
		HitChance: c.Value("fight.hit_chance").Chance(), HitChanceAwake: c.Value("fight.hit_chance_awake").Chance(),
	}
	if c.Value("fight.hit_chance_awake").Word() == "same" {
		s.HitChanceAwake = s.HitChance
	}
	if c.Value("medic.bonus").Word() != "none" {
		s.Medic = day.Ally{Comes: true, Arrives: c.Value("medic.arrives").Int(), Chance: 1}
	}
	if arrives, chance := c.Value("healer.arrives"), c.Value("healer.chance").Chance(); arrives.Word() != "none" && chance > 0 {
		s.Healer = day.Ally{Comes: true, Arrives: arrives.Int(), Chance: chance}
	}
	return s
}

// Fates returns the ways that a fall can end.
func (c Cell) Fates() []Fate {
	if s := c.Ruleset.script; s != nil {
		return s.Fates
	}
	return day.Fates
}

// Wounds returns the names of the lingering wounds, worst first, or nil if none are rolled.
func (c Cell) Wounds() []string {
	if s := c.Ruleset.script; s != nil {
		return s.Wounds
	}
	if c.Value("rules.wounds.at_failures").Word() == "none" {
		return nil
	}
	var names []string
	for _, row := range c.Value("rules.wounds.table").Rows() {
		names = append(names, row["name"].String())
	}
	return names
}

// HasRecovery reports whether the ruleset says anything of rest. If not, its downtime is 0 for want of a rule.
func (c Cell) HasRecovery() bool { return c.Ruleset.script == nil || c.Ruleset.script.Rests }

// UsesStandInWounds reports whether the cell's wounds come from our stand-in for the vf5e table.
func (c Cell) UsesStandInWounds() bool {
	return c.Value("rules.wounds.table").String() == standInWounds && c.Value("rules.wounds.at_failures").Word() != "none"
}

// Identity returns text made of the cell's values that are not defaults, and of no name or title. It
// seeds the cell's dice, so that renaming a ruleset or adding a key to the program changes no sample.
func (c Cell) Identity() string {
	var b strings.Builder
	for _, k := range c.Keys() {
		v := c.Value(k.Name)
		switch {
		case strings.HasPrefix(k.Name, "rules.narration."), v.String() == k.Default:
		case k.Kind == keys.Rows:
			if table := nameless(v); table != nameless(rulesetDefaults[k.Name]) {
				b.WriteString(table)
			}
		default:
			fmt.Fprintf(&b, "%s=%s\n", k.Name, v)
		}
	}
	if s := c.Ruleset.script; s != nil {
		fmt.Fprintf(&b, "script %v", keys.Names(s.Parameters))
	}
	return b.String()
}

func nameless(wounds keys.Value) (text string) {
	for _, row := range woundTable(wounds.Rows()) {
		text += fmt.Sprintf("wound %d %t %d\n", row.upTo, row.limb, row.lesser)
	}
	return text
}
