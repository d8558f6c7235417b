package play

import (
	"cmp"
	"context"
	"errors"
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

	// These are nil for a lone character. The plan is built once, when it is first wanted, and cells that are made
	// from one another share the planner.
	plan    func() (*plan.Plan, error)
	planner *plan.Planner
	saved   bool // the plan is that of saved results
}

// ErrNoPlan is the error of [Cell.Plan] for a lone character, and for saved results that lack their party and foes.
var ErrNoPlan = errors.New("these results were saved without their party and foes")

// Cell returns a cell of this kind. The values replace the defaults, and must not be changed afterwards.
func (k *Kind) Cell(r *rules.Ruleset, set map[string]keys.Value) Cell {
	return Cell{Cell: rules.Cell{Ruleset: r}, Kind: k}.WithAll(set)
}

// WithAll returns the cell with these values in the place of all that it sets.
func (c Cell) WithAll(set map[string]keys.Value) Cell {
	c.Set, c.saved = set, false
	if c.Kind == Campaign {
		planner := cmp.Or(c.planner, new(plan.Planner))
		c.planner, c.plan = planner, sync.OnceValues(func() (*plan.Plan, error) { return planner.Plan(set) })
		c.Party = c.characters
	}
	return c
}

// WithPlan returns a campaign's cell with the plan that saved results hold, or with none. It then looks nothing up
// in today's classes, monsters or defaults.
func (c Cell) WithPlan(stored *plan.Plan) Cell {
	c.saved = true
	c.plan = func() (*plan.Plan, error) {
		if stored == nil {
			return nil, ErrNoPlan
		}
		return stored, nil
	}
	c.Party = c.characters
	return c
}

// Plan returns a campaign's party and fights, with every name looked up.
func (c Cell) Plan() (*plan.Plan, error) {
	if c.plan == nil {
		return nil, ErrNoPlan
	}
	return c.plan()
}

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
	if _, set := c.Set[key]; set || !plan.Claims(key) {
		return c.Cell.Value(key)
	}
	usual, hasDefault := plan.Default(c.Set, key)
	if !c.IsCampaign() || hasDefault && !c.saved && key != plan.Days.Name {
		return usual
	}
	planned, err := c.Plan()
	if err != nil && c.saved {
		return keys.Value{}
	} else if err != nil {
		return usual
	}
	if played := planned.Value(key); played.String() != "" {
		return played
	}
	return usual
}

// With returns the cell with one value changed.
func (c Cell) With(key string, v keys.Value) Cell {
	return c.WithAll(c.WithValues(map[string]keys.Value{key: v}).Set)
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
		if planned, err := c.Plan(); err == nil {
			return planned.Idle(c.Set, key)
		}
		return ""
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
