package mechanics

import (
	"deathsdoor/rules/explain"
	"deathsdoor/rules/seam"
	"deathsdoor/rules/situation"
)

var (
	somethingHappens = explain.Needs(
		explain.Either(situation.HitsCanLand, awakeDown.Holds, alliesCount.Holds, anyEffect(onRest)),
		"nobody attacks or acts while the character is down")
	aCampaign = explain.Needs(situation.IsEventful, "it is felt only in a campaign").Try("campaign.days", "20")
)

var turns = mechanic{
	needs: needs{
		situation.Potions:     {awakeDying},
		situation.HoldsBackAt: {awakeDying},
		situation.RoundsLeft:  {somethingHappens},
	},
}

// Turn is the character's turn.
func (r *Rules) Turn(m *seam.Moment, c *character) {
	if c.Own.shapeHits > 0 && !m.FightOn {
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
		r.happen(m, c, onTurn)
		if c.Status == seam.Dying && r.On(savesRolled) {
			r.deathSave(m, c, seam.BledOut)
		}
		r.keepFighting(m, c)
	}

	// 7. Acting.
	switch {
	case c.Awake && r.holdsBack(c):
		m.Say("Awake, but holds back.")
	case c.Awake && c.Down():
		r.act(m, c)
	case c.Status == seam.Stable:
		m.Say("Lies unconscious, but stable.")
	}
}

func (r *Rules) holdsBack(c *character) bool {
	return c.Status == seam.Dying && !r.Is(situation.HoldsBackAt, "never") &&
		int(c.Own.failures) >= r.Int(situation.HoldsBackAt) && !r.wantsPotion(c)
}

// act is the turn of someone awake: a potion if it would help, or else a wild shape.
func (r *Rules) act(m *seam.Moment, c *character) {
	m.Act()
	switch {
	case r.wantsPotion(c):
		drinkPotion(m, c)
		r.heal(m, c, seam.Potion)
	case c.Status == seam.Dying && c.Own.wildShapes > 0 && r.On(wildShapeAllowed) && m.WithinFight(2) == 2:
		c.Own.wildShapes--
		c.Own.shapeHits = int8(r.Int(situation.WildShapeHits))
		m.Say("Takes a wild shape, which holds off the death saves.")
	case m.FightOn:
		m.Say("Awake, and takes a turn.")
	}
}

// AfterActing is the price of a turn that was acted in step 7.
func (r *Rules) AfterActing(m *seam.Moment, c *character) {
	if c.Status == seam.Dying && c.Own.lastStand == 0 && c.Own.shapeHits == 0 {
		r.happen(m, c, onAct)
	}
}
