// Package seam is where dying rules meet the game around them. A lone character's day and a party's
// campaign decide what happens when; a [Ruleset] says what each moment does to someone at 0 HP.
package seam

import "deathsdoor/sim"

// Ruleset is a game's dying rules. S is whatever they keep track of; nobody else looks inside it.
// A method may depend only on its moment, its character and what it rolls.
type Ruleset[S comparable] interface {
	// AlliesActFirst reports whether the healer and the medic of a round act before the character's
	// turn in it. If so, each arrives one round earlier. A campaign goes by initiative instead.
	AlliesActFirst() bool
	// CountsFalls reports whether any move depends on the moment's Fall.
	CountsFalls() bool
	// Begin sets up the rules' own part of a fresh character.
	Begin(c *Character[S])
	// Stance answers what others need to know about a living character.
	Stance(c *Character[S]) Stance

	// Fall is the drop to 0 HP. The character comes to it as [Condition.Drop] leaves them.
	Fall(m *Moment, c *Character[S])
	// Turn is the turn of someone down.
	Turn(m *Moment, c *Character[S])
	// AfterActing ends a turn that counted as acted, once the character has done all that they do in it.
	AfterActing(m *Moment, c *Character[S])
	// Blow is the moment's hit, landing on someone down.
	Blow(m *Moment, c *Character[S])
	// Heal is the moment's healing, given to someone whom it can help.
	Heal(m *Moment, c *Character[S])
	// Treat is a medic's turn with someone dying.
	Treat(m *Moment, c *Character[S])
	// EndRound comes to someone down at the end of each round of a fight. It rolls no dice.
	EndRound(m *Moment, c *Character[S])
	// EndFight comes to someone down when a campaign's fight ends. It rolls no dice.
	EndFight(m *Moment, c *Character[S])

	// BeginRest comes once after a fall, when nobody is dying any more. Any healing at hand follows,
	// and then Rest.
	BeginRest(m *Moment, c *Character[S])
	// Rest plays one block of rest, and reports whether another follows. To leave the character dying
	// is a relapse: rounds are played until that ends, and then healing and Rest come again.
	Rest(m *Moment, c *Character[S]) (more bool)
	// Recover drops all that does not outlast a pause. It rolls no dice.
	Recover(m *Moment, c *Character[S], p Pause)

	// Stuck says what to change when the dying, or else the resting, never ends.
	Stuck(resting bool) string
}

// Pause is a time at which rules let go of what they have kept.
type Pause uint8

// The pauses. A lone character's day has only the first, and a campaign only the others.
const (
	BetweenFalls Pause = iota
	BeforeFall         // just before each fall
	AfterFight         // for every living member, once all have rested from their falls
	ShortRest
	LongRest // the campaign itself restores the Condition's potions, and takes off a level of exhaustion
)

// Stance is what allies and foes can tell of a character, whatever the rules.
type Stance struct {
	LastStand bool // nobody's turn has any effect on them, and they give no help
	WildShape bool // hits land on them, but they get and give no help

	Healable       bool // healing would do something, before the rest
	HealableAtRest bool // and as a rest begins
	AlliesWait     bool // nobody else heals or treats them until the fight is over

	// The rest bear on a campaign alone.
	MedicWaits   bool // a medic would do nothing for them this turn
	CannotAttack bool
	AttackEdge   sim.Edge // on their own attack rolls
	AttackBonus  int
	Prone        bool // awake, but easier to hit in melee and harder at range
	// FallsBarHitDice is set if whoever has fallen spends no Hit Dice until a long rest.
	FallsBarHitDice bool
}
