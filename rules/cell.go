package rules

import (
	"maps"
	"slices"
	"strings"

	"deathsdoor/play/campaign/plan"
	"deathsdoor/play/day"
	"deathsdoor/rules/mechanics"
	"deathsdoor/rules/seam"
	"deathsdoor/sim"
)

// Cell is a ruleset in one situation: a value for every key.
type Cell struct {
	Ruleset *Ruleset
	// Set holds, by name, the values that replace the scenario's defaults and the ruleset's own.
	Set map[string]Value
}

type (
	// Outcome is how a day ended. Fate indexes [Cell.Fates]; Wound counts from 1 in [Cell.Wounds].
	Outcome = day.Outcome
	// Fate names a way for a fall to end.
	Fate = seam.FateName
)

// OutcomeOf reads the ending of a cell's game.
func OutcomeOf(e sim.Ending) Outcome { return day.OutcomeOf(e) }

// The counters of a cell's game.
const (
	DeathSaves = seam.DeathSaves
	TurnsActed = seam.TurnsActed
	Hours      = seam.Hours
)

// The views on the curves of a cell's game.
const (
	DyingUnconscious = day.ViewDyingUnconscious
	DyingAwake       = day.ViewDyingAwake
	Stable           = day.ViewStable
	Up               = day.ViewUp
)

// Keys returns the scenario's keys, and then the ruleset's.
func (c Cell) Keys() []*Key {
	if c.IsCampaign() {
		return slices.Concat(plan.KeysOf(c.Set), c.book().keys())
	}
	return slices.Concat(scenarioKeys, c.book().keys())
}

// Value returns a key's value, or the zero value if the cell has no such key.
func (c Cell) Value(key string) Value {
	if v, ok := c.Set[key]; ok {
		return v
	}
	if v, ok := c.Ruleset.values[key]; ok {
		return v
	}
	v, ok := scenarioDefaults[key]
	if !ok {
		v, _ = plan.Value(c.Set, key)
	}
	return v
}

// With returns the cell with one value changed.
func (c Cell) With(key string, v Value) Cell {
	set := make(map[string]Value, len(c.Set)+1)
	maps.Copy(set, c.Set)
	set[key] = v
	return Cell{c.Ruleset, set}
}

func (c Cell) book() rulebook { return c.Ruleset.book() }

// Conflict returns a key whose value the others rule out, and why; or "" and nil.
func (c Cell) Conflict() (key string, err error) {
	key, err = c.book().conflict(c)
	if err == nil && c.IsCampaign() {
		return plan.Conflict(c.Set)
	}
	return key, err
}

// Model returns the game of one character's day. For a campaign, see [Cell.Campaign].
func (c Cell) Model() sim.Model { return c.book().day(day.SituationOf(c.Value), c) }

// Chooses reports whether the cell may leave a choice to best play, and so needs solving before play.
func (c Cell) Chooses() bool { return c.book().chooses(c) }

// Fates returns the ways that a fall can end.
func (c Cell) Fates() []Fate { return c.book().fates() }

// Wounds returns the names of the lingering wounds, worst first, or nil if none are rolled.
func (c Cell) Wounds() []string { return c.book().wounds(c.Value) }

// HasRecovery reports whether the ruleset says anything of rest. If not, its downtime is 0 for want of a rule.
func (c Cell) HasRecovery() bool { return c.book().hasRecovery() }

// ModelsRecovery is false for a script which declares that its game's recovery is left out. Its downtime
// is then unknown, and not 0.
func (c Cell) ModelsRecovery() bool { return c.book().modelsRecovery() }

// UsesStandInWounds reports whether the cell's wounds come from our stand-in for the vf5e table.
func (c Cell) UsesStandInWounds() bool { return mechanics.UsesStandInWounds(c.Value) }

// Identity returns text made of the cell's values that are not defaults, and of no name or title. It
// seeds the cell's dice, so renaming a ruleset changes no sample, and nor does a new key at its default.
func (c Cell) Identity() string {
	var b strings.Builder
	for _, k := range c.Keys() {
		v := c.Value(k.Name)
		if v.String() != k.Default && (!k.CampaignOnly || c.IsCampaign()) {
			b.WriteString(mechanics.Identity(k, v))
		}
	}
	return b.String() + c.book().identity()
}
