package classes

import (
	"cmp"
	"slices"

	"deathsdoor/internal/dice"
	"deathsdoor/sheets"
	"deathsdoor/sheets/spells"
)

// boost is what a feature adds to spells.
type boost struct {
	// It holds for those that meet each of these that is set.
	Spell    string            `json:"spell"`
	Cantrips bool              `json:"cantrips"`
	Type     sheets.DamageType `json:"type"`

	Damage int `json:"damage"` // is added to one roll, or to each ray's if Spell is set
	// Potent makes a miss or a successful save take half the damage.
	Potent bool `json:"potent"`
	// HealsMore is added to healing, with the level of the slot.
	HealsMore   int  `json:"heals_more"`
	MostHealing bool `json:"most_healing"`
	Advantage   bool `json:"advantage"` // on attack rolls, while the spell lasts
}

// cast returns the actions of a spell, as the character's features change them.
func (b *builder) cast(spell known, slot int) []sheets.Action {
	actions, _ := spells.Cast(spell.Name, slot, spell.caster)
	for _, f := range b.features {
		if o := f.Boost; o != nil && cmp.Or(o.Spell, spell.Name) == spell.Name && (!o.Cantrips || spell.Level == 0) {
			o.apply(&actions[0])
		}
	}
	return actions
}

func (o boost) apply(a *sheets.Action) {
	if a.Healing != nil && o.HealsMore != 0 {
		a.Healing = a.Healing.Plus(o.HealsMore + a.Level)
	}
	if a.Healing != nil && o.MostHealing {
		a.Healing = dice.Constant(a.Healing.Max())
	}
	if o.Advantage {
		a.Lasting[0].Advantage = true
	}
	if len(a.Damage) == 0 || o.Type != sheets.Untyped && o.Type != a.Damage[0].Type {
		return
	}
	if a.Times <= 1 || o.Spell != "" {
		a.Damage = slices.Clone(a.Damage)
		a.Damage[0].Dice = a.Damage[0].Dice.Plus(o.Damage)
	}
	switch {
	case o.Potent && a.Save != nil:
		a.Save.Half = true
	case o.Potent && a.Attack != nil:
		a.Attack.Graze = int(a.Damage[0].Dice.Mean() / 2)
	}
}
