package play

import (
	"context"
	"slices"
	"sync"

	"deathsdoor/internal/keys"
	"deathsdoor/play/campaign"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/play/day"
	"deathsdoor/rules"
	"deathsdoor/sim"
)

// Cell is a ruleset in one scenario's situation: a value for every key. Make one with [Kind.Cell].
type Cell struct {
	rules.Cell
	Kind *Kind
	// Plan gives a campaign's party and fights, which are built once. It is nil for a lone character.
	plan func() (*plan.Plan, error)
}

// Cell returns a cell of this kind. The values replace the defaults, and must not be changed afterwards.
func (k *Kind) Cell(r *rules.Ruleset, set map[string]keys.Value) Cell {
	c := Cell{Cell: rules.Cell{Ruleset: r, Set: set}, Kind: k}
	if k == Campaign {
		c.plan = sync.OnceValues(func() (*plan.Plan, error) { return plan.Of(set) })
		c.Party = c.characters
	}
	return c
}

// Plan returns a campaign's party and fights, with every name looked up.
func (c Cell) Plan() (*plan.Plan, error) { return c.plan() }

// characters returns each member as the ruleset sees them. A plan with a mistake has none.
func (c Cell) characters() []map[string]keys.Value {
	planned, err := c.Plan()
	if err != nil {
		return nil
	}
	var party []map[string]keys.Value
	for i := range planned.Party {
		party = append(party, planned.Party[i].Values)
	}
	return party
}

// Keys returns the scenario's keys, and then the ruleset's.
func (c Cell) Keys() []*keys.Key {
	if c.IsCampaign() {
		return slices.Concat(plan.KeysOf(c.Set), c.Ruleset.Keys())
	}
	return slices.Concat(c.Kind.Keys, c.Ruleset.Keys())
}

// Value returns a key's value, or the zero value if the cell has no such key.
func (c Cell) Value(key string) keys.Value {
	if _, set := c.Set[key]; !set && plan.Claims(key) {
		v, _ := plan.Value(c.Set, key)
		return v
	}
	return c.Cell.Value(key)
}

// With returns the cell with one value changed.
func (c Cell) With(key string, v keys.Value) Cell {
	return c.Kind.Cell(c.Ruleset, c.WithValues(map[string]keys.Value{key: v}).Set)
}

// Conflict returns a key whose value the others rule out, and why; or "" and nil.
func (c Cell) Conflict() (key string, err error) {
	key, err = c.Cell.Conflict()
	if err == nil && c.IsCampaign() {
		return plan.Conflict(c.Set)
	}
	return key, err
}

// Idle says why no value of a key could change a measure of this cell. It returns "" if one might.
func (c Cell) Idle(key string) string {
	if c.IsCampaign() && plan.PlaysItself(key) {
		return plan.Idle(c.Set, key)
	}
	return c.Cell.Idle(plan.ForRuleset(key))
}

// Ignores says why the ruleset cannot honour a scenario's key in any situation, or returns "".
func (c Cell) Ignores(key string) string {
	if c.IsCampaign() && plan.PlaysItself(key) {
		return ""
	}
	return c.Cell.Ignores(plan.ForRuleset(key))
}

// Identity returns the text that seeds a lone character's dice.
func (c Cell) Identity() string { return c.Cell.Identity(c.Keys(), c.Value) }

// Model returns the game of one character's day.
func (c Cell) Model() sim.Model { return day.Model(day.SituationOf(c.Value), c.Cell) }

// Campaign prepares the cell's campaign.
func (c Cell) Campaign(ctx context.Context) (*campaign.Campaign, error) {
	planned, err := c.Plan()
	if err != nil {
		return nil, err
	}
	return campaign.New(ctx, planned, c.Cell)
}
