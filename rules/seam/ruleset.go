// Package seam is where dying rules meet the game around them. A lone character's day and a party's
// campaign decide what happens when; a [Ruleset] says what each moment does to someone at 0 HP.
package seam

// Ruleset is a game's dying rules. S is whatever they keep track of; nobody else looks inside it.
// A method may depend only on its moment, its character and what it rolls.
type Ruleset[S comparable] interface {
	// AlliesActFirst reports whether the healer and the medic of a round act before the character's
	// turn in it. If so, each arrives one round earlier. A campaign goes by initiative instead.
	AlliesActFirst() bool
	// CountsFalls reports whether any move depends on the moment's Fall.
	CountsFalls() bool
	// Begin gives a fresh character their potions, their exhaustion and the rules' own part. See [Fresh].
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

	// BeginRest comes once after a fall, when nobody is dying any more. [Condition.NextInRest] says what follows.
	BeginRest(m *Moment, c *Character[S])
	// Rest plays one block of rest, and reports whether another follows. To leave the character dying
	// is a relapse: rounds are played until that ends, and then healing and Rest come again.
	Rest(m *Moment, c *Character[S]) (more bool)
	// Recover drops all that does not outlast a pause. It rolls no dice.
	Recover(m *Moment, c *Character[S], p Pause)

	// Stuck says what to change when the dying, or else the resting, never ends.
	Stuck(resting bool) string
}

// Fresh returns a character who is up, and has yet to fall.
func Fresh[S comparable](r Ruleset[S]) Character[S] {
	c := Character[S]{Condition: Condition{Status: Up}}
	r.Begin(&c)
	return c
}
