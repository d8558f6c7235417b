package rules

import (
	"fmt"
	"maps"

	"deathsdoor/internal/keys"
	"deathsdoor/rules/explain"
	"deathsdoor/rules/mechanics"
	"deathsdoor/rules/script"
	"deathsdoor/rules/seam"
	"deathsdoor/rules/situation"
)

// Cell is a ruleset with a value for each of its keys, and for each key of the situation.
type Cell struct {
	Ruleset *Ruleset
	// Set holds, by name, the values that replace the situation's defaults and the ruleset's own.
	Set map[string]keys.Value
	// Party gives, for each member of a campaign, the values that describe them as the character who falls.
	// It is nil for a lone character.
	Party func() []map[string]keys.Value
}

// IsCampaign reports whether the rules are played by a party, and not by a lone character.
func (c Cell) IsCampaign() bool { return c.Party != nil }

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

// WithValues returns the cell with some values changed.
func (c Cell) WithValues(values map[string]keys.Value) Cell {
	set := make(map[string]keys.Value, len(c.Set)+len(values))
	maps.Copy(set, c.Set)
	maps.Copy(set, values)
	c.Set = set
	return c
}

func (c Cell) book() rulebook { return c.Ruleset.book() }

// Keyed returns the rules of a cell whose ruleset is not [Ruleset.Scripted].
func (c Cell) Keyed() seam.Ruleset[mechanics.Record] {
	return mechanics.New(c.current, c.Ruleset.sheet().With(c.Set), c.IsCampaign())
}

// Scripted returns the rules of a cell whose ruleset is [Ruleset.Scripted].
func (c Cell) Scripted() seam.Ruleset[script.Counters] {
	return c.book().(scripted).Ruleset(c.Value, c.IsCampaign())
}

// Conflict returns a key whose value the others rule out, and why; or "" and nil.
func (c Cell) Conflict() (key string, err error) { return c.book().conflict(c) }

// Chooses reports whether the cell may leave a choice to best play, and so needs solving before play.
func (c Cell) Chooses() bool { return c.book().chooses(c) }

// Fates returns the ways that a fall can end.
func (c Cell) Fates() []seam.FateName { return c.book().fates() }

// Wounds returns the names of the lingering wounds, worst first, or nil if none are rolled.
func (c Cell) Wounds() []string { return c.book().wounds(c.Value) }

// WoundEffects returns what each of [Cell.Wounds] does in a campaign, or nil if they are only counted.
func (c Cell) WoundEffects() []seam.WoundEffect { return c.book().woundEffects(c) }

// HasFirstAid reports whether the ruleset has a rule of its own for a medic.
func (c Cell) HasFirstAid() bool { return c.book().hasFirstAid() }

// HeroDice returns how many the character has, which is the game's own allowance unless the cell gives a number.
func (c Cell) HeroDice() int {
	if v := c.Value(situation.HeroDice.Name); v.Word() == "" {
		return v.Int()
	}
	return c.book().usualHeroDice()
}

// HasRecovery reports whether the ruleset says anything of rest. If not, its downtime is 0 for want of a rule.
func (c Cell) HasRecovery() bool { return c.book().hasRecovery() }

// ModelsRecovery is false for a script which declares that its game's recovery is left out. Its downtime
// is then unknown, and not 0.
func (c Cell) ModelsRecovery() bool { return c.book().modelsRecovery() }

// UsesStandInWounds reports whether the cell's wounds come from our stand-in for the vf5e table.
func (c Cell) UsesStandInWounds() bool { return mechanics.UsesStandInWounds(c.Value) }

// Identity returns text made of the values of these keys that are not defaults, and of no name or title. It
// seeds the cell's dice, so renaming a ruleset changes no sample, and nor does a new key at its default.
func (c Cell) Identity(of []*keys.Key, value explain.Values) string {
	text := ""
	for _, k := range of {
		v := value.Of(k)
		if k == situation.HeroDice {
			if c.HeroDice() > 0 {
				text += fmt.Sprintf("%s=%d\n", k.Name, c.HeroDice())
			}
		} else if v.String() != k.Default && (!k.CampaignOnly || c.IsCampaign()) {
			text += mechanics.Identity(k, v)
		}
	}
	return text + c.book().identity()
}
