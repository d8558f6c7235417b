package mechanics

import (
	"deathsdoor/internal/situation"
	"deathsdoor/rules/internal/day"
	"deathsdoor/rules/internal/explain"
	"deathsdoor/rules/internal/seam"
)

var somethingHappens = explain.Needs(explain.Either(day.HitsCanLand, awakeDown.Holds),
	"nobody attacks or acts while the character is down")

var turns = mechanic{
	needs: needs{
		situation.Potions:    {awakeDying},
		situation.RoundsLeft: {somethingHappens},
	},
}

// Turn is the character's turn.
func (r *Rules) Turn(m *seam.Moment, c *character) {
	if c.Own.shapeHits > 0 && m.FightLeft == 0 {
		c.Own.shapeHits = 0
		m.Say("The fight is over, and the wild shape ends.")
	}
	nextTurn := r.Is(resolve, "next_turn")
	switch {
	case c.Status == seam.Stable: // straight to step 7

	// 1. A last stand, or a wild shape.
	case c.Own.lastStand > 0:
		m.Say("Fights on in the last stand.")
		m.Act()
		return
	case c.Own.shapeHits > 0:
		m.Say("Fights on in the wild shape, with no death save.")
		m.Act()
		return

	// 2. A full tally that waited for this turn.
	case nextTurn && r.atFailureLimit(c):
		r.lastStandOrDeath(m, c)
		return
	case nextTurn && r.atSuccessLimit(c):
		r.stabilize(m, c, seam.Stabilized)

	// 3 to 5, the death save, and 6, the save to keep fighting.
	default:
		r.deathSave(m, c)
		r.keepFighting(m, c)
	}

	// 7. Acting.
	if c.Awake && c.Down() {
		r.act(m, c)
	} else if c.Status == seam.Stable {
		m.Say("Lies unconscious, but stable.")
	}
}

// act is the turn of someone awake: a potion if it would help, or else a wild shape.
func (r *Rules) act(m *seam.Moment, c *character) {
	m.Act()
	switch {
	case r.wantsPotion(c):
		r.drinkPotion(m, c)
	case c.Status == seam.Dying && c.Own.wildShapes > 0 && r.On(wildShapeAllowed) && m.FightLeft > 1:
		c.Own.wildShapes--
		c.Own.shapeHits = int8(r.Int(situation.WildShapeHits))
		m.Say("Takes a wild shape, which holds off the death saves.")
	case m.FightLeft > 0:
		m.Say("Awake, and takes a turn.")
	}
}

// AfterActing does nothing: acting has no price.
func (*Rules) AfterActing(*seam.Moment, *character) {}
