package sheets

import "deathsdoor/internal/dice"

// Effect is what an action does to one target.
type Effect struct {
	Damage []Damage `json:"damage,omitzero"`
	// Drains lowers the target's maximum HP by the damage of these types that it took, until a long rest.
	// At a maximum of 0 it is slain.
	Drains DamageTypes `json:"drains,omitzero"`
	// Feeds heals the user by the damage of these types that the target took.
	Feeds DamageTypes `json:"feeds,omitzero"`
	// DrainsMax lowers the maximum by a roll, in the same way.
	DrainsMax *dice.Dice `json:"drains_max,omitzero"`
	// DrainsScore lowers an ability score until a rest. At 0 the target is slain.
	DrainsScore *ScoreDrain `json:"drains_score,omitzero"`
	Drops       bool        `json:"drops,omitzero"` // to 0 HP
	Slays       bool        `json:"slays,omitzero"` // outright, whatever the ruleset

	Healing    *dice.Dice `json:"healing,omitzero"`
	TempHP     *dice.Dice `json:"temp_hp,omitzero"`
	Stabilizes bool       `json:"stabilizes,omitzero"`
	Revives    bool       `json:"revives,omitzero"` // someone who died in this fight stands with 1 HP; it takes a diamond
	Cures      Conditions `json:"cures,omitzero"`
	Dispels    bool       `json:"dispels,omitzero"` // it ends the spells that the target is under

	Lasting []Lasting `json:"lasting,omitzero"`
}

// Damage is one typed part of a hit.
type Damage struct {
	Dice *dice.Dice `json:"dice"`
	Type DamageType `json:"type,omitzero"`
}

// ScoreDrain lowers an ability score.
type ScoreDrain struct {
	Ability Ability    `json:"ability"`
	Dice    *dice.Dice `json:"dice"`
}

// Lasting is a condition or a spell that stays on a creature. It ends in the first of the ways that it names,
// with its source's concentration, or with the fight.
type Lasting struct {
	// Name keeps a creature from being under the same effect twice. "" is the action's name.
	Name       string     `json:"name,omitzero"`
	Conditions Conditions `json:"conditions,omitzero"`
	Modifiers

	// Damage is taken at the start of each of the bearer's turns.
	Damage []Damage `json:"damage,omitzero"`
	// Swallowed puts the bearer inside the source: it can attack only the source, and nobody else can reach it.
	Swallowed bool `json:"swallowed,omitzero"`
	// Most is how many creatures the source can keep under the effect at once; 0 is any number.
	Most int `json:"most,omitzero"`

	Until  Until `json:"until,omitzero"`
	Rounds int   `json:"rounds,omitzero"` // it ends at the start of the bearer's turn, so many rounds on
	// Save is repeated at the end of each of the bearer's turns, and a success ends the effect.
	Save *Save `json:"save,omitzero"`
	// Worsens takes the effect's place when that save fails.
	Worsens *Lasting `json:"worsens,omitzero"`
	// Escape is the DC of the check with which the bearer can use an action to end it.
	Escape       int  `json:"escape,omitzero"`
	EndsOnDamage bool `json:"ends_on_damage,omitzero"`
	// EndsWithSource ends it when its source is dead or incapacitated, as any grapple does.
	EndsWithSource bool `json:"ends_with_source,omitzero"`
	// ImmuneAfter makes whoever has saved against it immune to this source's, for the rest of the fight.
	ImmuneAfter bool `json:"immune_after,omitzero"`
}

// Modifiers change a creature's numbers while an effect lasts.
type Modifiers struct {
	AC         int        `json:"ac,omitzero"`
	MaxHP      int        `json:"max_hp,omitzero"`      // raises the maximum and the HP alike
	AttackDice *dice.Dice `json:"attack_dice,omitzero"` // added to its attack rolls; may be negative
	SaveDice   *dice.Dice `json:"save_dice,omitzero"`   // added to its saves, death saves too; may be negative
	// HitDamage is added to each of its hits with an attack roll.
	HitDamage []Damage `json:"hit_damage,omitzero"`
	// DamageDice is added to the total of each of its hits, and is negative for a weakening breath.
	DamageDice *dice.Dice  `json:"damage_dice,omitzero"`
	Resists    DamageTypes `json:"resists,omitzero"`

	Advantage    bool `json:"advantage,omitzero"`    // on its attack rolls
	Disadvantage bool `json:"disadvantage,omitzero"` // on its attack rolls
	Exposed      bool `json:"exposed,omitzero"`      // attacks on it have advantage
	Guarded      bool `json:"guarded,omitzero"`      // attacks on it have disadvantage
	SavesWell    bool `json:"saves_well,omitzero"`   // advantage on saves, death saves too
	SavesBadly   bool `json:"saves_badly,omitzero"`  // disadvantage on them

	DeathSavesWell bool `json:"death_saves_well,omitzero"`
	// Inspiration is added to one attack roll or save that it could turn, or to a death save. Then the effect ends.
	Inspiration *dice.Dice `json:"inspiration,omitzero"`
	// Wards leaves the bearer with 1 HP when it would drop to 0 or be slain outright. Then the effect ends.
	Wards bool `json:"wards,omitzero"`
	Away  bool `json:"away,omitzero"` // nobody can reach it

	NoReactions bool `json:"no_reactions,omitzero"`
	NoHealing   bool `json:"no_healing,omitzero"`
	NoSpells    bool `json:"no_spells,omitzero"`
	Slowed      bool `json:"slowed,omitzero"` // one attack in a routine, and no bonus action after an action
	Hasted      bool `json:"hasted,omitzero"` // one more attack in each turn
	// LosesTurn is the chance, in percent, that it does nothing useful on its turn, as when confused or fleeing.
	LosesTurn int `json:"loses_turn,omitzero"`
}
