package mechanics

import (
	"deathsdoor/internal/dice"
	"deathsdoor/internal/keys"
	"deathsdoor/rules/explain"
	"deathsdoor/rules/seam"
	"deathsdoor/rules/situation"
)

var healingRule = keys.Declare(&keys.Key{
	Name: "rules.healing.rule", Label: "what healing does",
	Kind: keys.Word, Words: []string{"get_up", "stabilize", "success"}, Default: "get_up",
	Help: "What a heal or a potion does for someone down, before the rest: gets them up, stabilizes, or is a success.",
	Also: []string{"yo-yo", "whack-a-mole", "healing word", "potion", "getting back up", "revive"},
})

var anyHealing = explain.Needs(explain.Either(situation.AHealer.Holds, explain.Not(situation.Potions, "0")),
	"there is no healer and no potion").TryAs(situation.AHealer)

var healing = mechanic{
	keys:  []*keys.Key{healingRule},
	needs: needs{healingRule: {anyHealing}},
	words: func(w *explain.Wording) {
		getUp, later := "Any healing gets you up, with the hit points that it gives.", " Once the fight and the dying "+
			"are both over, healing gets you up."
		if w.Is(zeroHPState, "true") {
			getUp = "Healing ends the dying, and puts you back in the Zero HP State. Hit points come only with rest."
			later = " Hit points come only with rest."
		} else if !w.Is(depthTracked, "false") {
			getUp = "Healing first makes up your hit points below 0. If any is left over you get up with that, " +
				"and otherwise you are stable." + later
		}
		w.Say(explain.OnHelp, healingRule, w.By(healingRule, map[string]string{
			"get_up":    getUp,
			"stabilize": "Healing while you are dying only makes you stable." + later,
			"success":   "Healing while you are dying only counts as 1 success." + later,
		}))
	},
}

// Heal is healing magic, or a potion that someone else gives.
func (r *Rules) Heal(m *seam.Moment, c *character) {
	if !m.Healing.Potion && !r.inCampaign { // a campaign says whose it is
		m.Say("Healing magic arrives.")
	}
	if m.Healing.AtRest {
		r.healToFeet(m, c, m.Healing.Amount)
	} else {
		r.heal(m, c, m.Healing.Amount)
	}
}

// heal follows the rule for healing, which holds until the rest.
func (r *Rules) heal(m *seam.Moment, c *character, amount *dice.Dice) {
	switch {
	case r.Is(healingRule, "stabilize"):
		r.stabilize(m, c, seam.Stabilized)
	case r.Is(healingRule, "success"):
		r.mark(m, c, 1, 0, seam.BledOut)
	case r.On(depthTracked):
		r.healFromDepth(m, c, m.RollHealing(amount))
	default:
		r.healToFeet(m, c, amount)
	}
}

func (r *Rules) healToFeet(m *seam.Moment, c *character, amount *dice.Dice) {
	if r.inCampaign && !r.On(zeroHPState) { // a lone character's day has no use for the number
		m.StandWith(m.RollHealing(amount))
	}
	r.getUp(m, c, seam.Healed)
}

func (r *Rules) healFromDepth(m *seam.Moment, c *character, hp int) {
	if hp > int(c.Own.depth) {
		m.StandWith(hp - int(c.Own.depth))
		r.getUp(m, c, seam.Healed)
		return
	}
	c.Own.depth -= int16(hp)
	if c.Status == seam.Dying {
		r.stabilize(m, c, seam.Stabilized)
	} else {
		m.Sayf("Still down, at %d HP.", -c.Own.depth)
	}
}

func (r *Rules) healable(c *character) bool {
	return c.Status == seam.Dying || (r.healableAtRest(c) && r.Is(healingRule, "get_up"))
}

func (r *Rules) healableAtRest(c *character) bool {
	return c.Status == seam.Dying || (c.Status == seam.Stable && !r.On(zeroHPState))
}

func (r *Rules) wantsPotion(c *character) bool { return c.Potions > 0 && c.Awake && r.healable(c) }

func drinkPotion(m *seam.Moment, c *character) {
	c.Potions--
	m.Say("Drinks a potion.")
}
