package seam

// RestStep is a step of the rest that follows a fall.
type RestStep uint8

// The steps of a rest.
const (
	RestBegins  RestStep = iota // [Ruleset.BeginRest]
	RestHeal                    // [Ruleset.Heal], with Healing.AtRest
	RestBlock                   // [Ruleset.Rest]
	RestRelapse                 // rounds are played, with the fight over, until the character is not dying
	RestDone                    // the character has recovered, or died
)

// NextInRest returns the step that follows the last one. CanHeal says that healing is at hand and the
// character is [Stance.HealableAtRest], and more is what the last block of rest returned.
func (c *Condition) NextInRest(last RestStep, canHeal, more bool) RestStep {
	starting := last == RestBegins || last == RestRelapse
	switch {
	case c.Status == Dead:
		return RestDone
	case c.Status == Dying:
		return RestRelapse
	case starting && canHeal:
		return RestHeal
	case last != RestBlock || more:
		return RestBlock
	default:
		return RestDone
	}
}

// Pause is a time at which rules let go of what they have kept.
type Pause uint8

// The pauses. A lone character's day has only the first, and a campaign only the others.
const (
	BetweenFalls Pause = iota
	BeforeFall         // just before each fall
	AfterFight         // for every living member, once all have rested from their falls and wounds are counted
	ShortRest
	LongRest
)

// Recover is the part of [Ruleset.Recover] that all rulesets share. After a fight the character is up,
// and its wound is forgotten. A long rest removes a level of exhaustion, and gives back so many potions.
func (c *Condition) Recover(p Pause, potions int) {
	switch p {
	case AfterFight:
		c.Status, c.Awake, c.Fate, c.Wound = Up, false, NeverDying, 0
	case LongRest:
		c.Potions, c.Exhaustion = uint8(potions), max(1, c.Exhaustion)-1
	default:
	}
}
