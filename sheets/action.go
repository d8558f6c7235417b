package sheets

// Action is an attack, a spell, a breath, an aura or a Multiattack.
//
// It is used on each of its targets in turn. With an Attack, its Effect needs a hit, and with a Save, a failed
// save; with neither, it always takes effect. Its Riders come after an Effect that did.
// A spell that can be cast with slots of several levels is one action for each.
type Action struct {
	Name string  `json:"name"`
	Cost Cost    `json:"cost,omitzero"`
	When Trigger `json:"when,omitzero"`

	Pool     string `json:"pool,omitzero"`     // the [Pool] that it spends, or a Recharge that actions share
	Spends   int    `json:"spends,omitzero"`   // uses of that pool; 0 is 1
	Recharge int    `json:"recharge,omitzero"` // the lowest face of a d6 that makes it ready again; 7 for never
	// Legendary is how many legendary uses it takes, if its Cost is [LegendaryAction]; 0 is 1.
	Legendary int `json:"legendary,omitzero"`
	// OnceARound bars another use until the user's next turn begins.
	OnceARound bool `json:"once_a_round,omitzero"`
	// While names a [Lasting] effect that the user must be under, such as Rage.
	While string `json:"while,omitzero"`

	Spell         bool `json:"spell,omitzero"`
	Level         int  `json:"level,omitzero"`   // of the slot; 0 for a cantrip
	Magical       bool `json:"magical,omitzero"` // as every spell is
	Concentration bool `json:"concentration,omitzero"`

	// Routine makes the action a series of others, as Multiattack and Extra Attack are. Each pays its own pool
	// and recharge, and no other cost. An action with a Routine has none of the fields below.
	Routine []Step `json:"routine,omitzero"`

	Targets Targets `json:"targets,omitzero"`
	Count   int     `json:"count,omitzero"` // how many separate targets; 0 is one, or for an area, no limit
	Times   int     `json:"times,omitzero"` // rays or darts, each aimed on its own; 0 is 1
	If      If      `json:"if,omitzero"`    // whom it can be used on

	Attack *Attack `json:"attack,omitzero"`
	Save   *Save   `json:"save,omitzero"`
	Effect
	Riders []Rider `json:"riders,omitzero"`
	// Self is what happens to the user as well, once for each use.
	Self *Effect `json:"self,omitzero"`
}

// Step is part of a routine: so many uses, each of whichever of the named actions is best at the time.
type Step struct {
	Count int      `json:"count"`
	Of    []string `json:"of"`
}

// Attack is an attack roll.
type Attack struct {
	Bonus  int  `json:"bonus"`
	Ranged bool `json:"ranged,omitzero"`
	CritOn int  `json:"crit_on,omitzero"` // the lowest face that is a critical hit; 0 is 20
	Graze  int  `json:"graze,omitzero"`   // damage on a miss
	// AdvantageIf gives the roll advantage, where it holds.
	AdvantageIf If `json:"advantage_if,omitzero"`
}

// Save is a saving throw.
type Save struct {
	Ability Ability `json:"ability"`
	DC      int     `json:"dc"`
	Half    bool    `json:"half,omitzero"` // a success takes half the damage, and nothing else
}

// Rider is something more that an action does, perhaps with a save of its own. The damage of one that has no
// save is part of the hit, and a critical hit rolls its dice twice.
type Rider struct {
	If   If    `json:"if,omitzero"`
	Save *Save `json:"save,omitzero"`
	Effect
}

// If is what must be so of a target, and of the attack on it. Every field that is set must hold.
type If struct {
	Has      Conditions `json:"has,omitzero"`  // any one of them
	Held     bool       `json:"held,omitzero"` // grappled by the user
	Size     Size       `json:"size,omitzero"` // at most
	Types    Types      `json:"types,omitzero"`
	NotTypes Types      `json:"not_types,omitzero"`
	HPAtMost int        `json:"hp_at_most,omitzero"`
	HPAbove  int        `json:"hp_above,omitzero"`
	Hurt     bool       `json:"hurt,omitzero"`     // below its maximum
	Bloodied bool       `json:"bloodied,omitzero"` // at half its maximum or below

	UserBloodied bool `json:"user_bloodied,omitzero"`
	UserHealthy  bool `json:"user_healthy,omitzero"` // above half
	HandsFree    bool `json:"hands_free,omitzero"`   // the user holds nobody, and has swallowed nobody
	Charging     bool `json:"charging,omitzero"`     // it is the user's first attack of the fight
	Advantage    bool `json:"advantage,omitzero"`    // the attack roll had it
	// Flanked holds with advantage, or with an able ally in the fight and no disadvantage, as for Sneak Attack.
	Flanked bool `json:"flanked,omitzero"`
	Melee   bool `json:"melee,omitzero"`
	Weapon  bool `json:"weapon,omitzero"`   // the attack is no spell
	Dropped bool `json:"dropped,omitzero"`  // the action's damage took the target to 0 HP
	FailsBy int  `json:"fails_by,omitzero"` // the last save of the action missed its DC by so much
}
