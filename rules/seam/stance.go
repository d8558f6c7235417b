package seam

import "deathsdoor/sim"

// Stance is what allies and foes can tell of a character, whatever the rules.
type Stance struct {
	LastStand   bool // nobody's turn has any effect on them, and they give no help
	WildShape   bool // hits land on them, but they get and give no help
	Unconscious bool

	Healable       bool // healing would do something, before the rest
	HealableAtRest bool // and as a rest begins
	Treatable      bool // a medic would do something
	AlliesWait     bool // nobody else heals or treats them until the fight is over

	// The rest bear on a campaign alone.

	// Prone is set for someone down who lies on the ground, as the unconscious always do. It is for the
	// fight to keep them there once they are healed, until their next turn.
	Prone        bool
	CannotAttack bool
	NoTarget     bool // foes leave them alone
	Dazed        bool // they take an action or a bonus action, and not both
	// HighestSpell is the highest level of spell that they may cast: 0 for cantrips alone, -1 for none.
	HighestSpell int
	// FallsBarHitDice is set if whoever has fallen spends no Hit Dice until a long rest.
	FallsBarHitDice bool
	// AttackEdge and AttackBonus are all that the rules do to their own attack rolls, exhaustion included.
	AttackEdge  sim.Edge
	AttackBonus int
	Weariness   Weariness
}

// AnySpell is the HighestSpell of someone whom the rules do not limit.
const AnySpell = 9

// Weariness is what exhaustion does, to the standing too. A ruleset applies it to the saves that it
// rolls and to the attacks in its [Stance]; the fight applies it to everything else.
type Weariness struct {
	Penalty   int      // 0 or more, taken from every d20 test
	CheckEdge sim.Edge // on ability checks, such as initiative and Medicine
	SaveEdge  sim.Edge
	HalvesHP  bool
}

// MaxHP returns what is left of a hit point maximum.
func (w Weariness) MaxHP(full int) int {
	if w.HalvesHP {
		return max(1, full/2)
	}
	return full
}

// CanBeHealed reports whether someone else would heal the character now. Nobody waits to heal
// themselves, so for that, ask as if the fight were over.
func (s *Stance) CanBeHealed(fightOn bool) bool { return s.Healable && s.getsHelp(fightOn) }

// CanBeTreated reports whether a medic would treat the character now.
func (s *Stance) CanBeTreated(fightOn bool) bool { return s.Treatable && s.getsHelp(fightOn) }

// CanHelp reports whether the rules let the character heal or treat anyone.
func (s *Stance) CanHelp() bool { return !s.LastStand && !s.WildShape && !s.Unconscious }

func (s *Stance) getsHelp(fightOn bool) bool {
	return !s.LastStand && !s.WildShape && (!s.AlliesWait || !fightOn)
}
