package combat

import (
	"deathsdoor/sheets"
)

// Strike is one use of an action on one target, while it is under way.
type Strike struct {
	From, To *Creature
	Action   *Action

	// The attack roll, if the action has one.
	Advantage, Disadvantage bool
	Critical                bool
	Natural, Bonus          int

	// Saved is set if the target made its save, and so takes half the damage.
	Saved bool
	// Extra is damage to be rolled with the action's own, and Total what it all came to after resistance.
	Extra  []Damage
	Total  int
	Types  sheets.DamageTypes // of the parts
	rolled [16]int32          // by type, before resistance
	// Overkill is how far past 0 HP the damage went.
	Overkill int

	// dice is the luck of its damage. An attack takes it from the draw of its d20, so that a miss shifts nothing.
	dice     Luck
	dropped  bool // the damage took the target to 0 HP
	missedBy int  // how far the last save fell short
}

// Strike uses an action on one target, at no cost.
//
//go:noinline
func (c *Creature) Strike(a *Action, t *Creature) {
	s := &c.strike
	s.To, s.Action = t, a
	if !a.attacks {
		s.withNoRoll()
		return
	}
	switch {
	case !s.rollAttack(c, a, t):
		s.miss()
	case s.involves(shapesHits, parries|retaliates) || !s.To.Standing():
		s.hit()
	default: // nothing comes of it but damage
		s.Total = s.rollDamage(s.Critical)
		s.takeDamage()
	}
	c.attacked = true
}

// involves reports whether the user or the action has any of some flags, or the target any of others.
func (s *Strike) involves(ofUser, ofTarget Flags) bool {
	return (s.From.Now.flags|s.Action.flags)&ofUser|s.To.Now.flags&ofTarget != 0
}

func (s *Strike) miss() {
	if s.Action.grazes {
		s.graze()
	}
}

// hit plays all that may come of an attack roll that has hit: reactions, the action's effects, and retaliation.
func (s *Strike) hit() {
	c, a, t := s.From, s.Action, s.To
	if t.Is(parries) && s.turned() {
		s.miss()
		return
	}
	s.land()
	if t.Is(retaliates) && a.When == sheets.Chosen {
		t.retaliate(c, a)
	}
}

// withNoRoll plays an action that has no attack roll, and may have a save.
func (s *Strike) withNoRoll() {
	a := s.Action
	if a.onlyBestows {
		if !s.To.Dead() {
			s.From.bestow(&a.effect, s.To)
		}
		return
	}
	s.Natural, s.Advantage, s.Disadvantage, s.Critical = 0, false, false, false
	s.dice = Luck(s.From.luck[forDamage].Draw())
	switch {
	case a.Save == nil, !s.targetSaves():
		s.land()
	case a.Save.Half && a.types != 0:
		s.Saved = true
		s.dealDamage()
		s.Saved = false
	}
}

func (s *Strike) targetSaves() bool {
	a := s.Action
	save := s.To.newSave(a.Save.Ability, a.Save.DC)
	save.Against, save.Action, save.Magical, save.Conditions = a.Name, a, a.Magical, a.effect.conditions
	if !save.roll() {
		s.missedBy = save.DC - save.Natural - save.Bonus
		return false
	}
	for _, l := range a.effect.lasting {
		s.To.shrugOff(l, s.From)
	}
	return true
}

// land plays an action that has hit, or was not saved against: first all its damage, and then all else.
func (s *Strike) land() {
	a := s.Action
	s.Total, s.dropped = 0, false
	if a.riders != nil || (s.From.Is(shapesHits) && s.mayAddToHit()) {
		s.landWithRiders()
		return
	}
	if a.types != 0 {
		s.dealDamage()
	}
	s.apply(&a.effect)
}

// retaliate uses what the creature does to an attacker who has hit it.
func (c *Creature) retaliate(attacker *Creature, hitBy *Action) {
	for _, a := range c.triggered[sheets.WhenHit] {
		touched := !a.If.Melee || hitBy.melee
		if touched && c.Standing() && attacker.Standing() && c.CanUse(a) && c.Affords(a) {
			c.Use(a, attacker)
		}
	}
}
