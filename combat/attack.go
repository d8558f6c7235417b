package combat

import "deathsdoor/sheets"

// Hits reports whether the attack roll, as it stands, hits.
func (s *Strike) Hits() bool {
	return s.Natural >= s.critOn() || (s.Natural != 1 && s.Natural+s.Bonus >= s.To.Now.AC)
}

func (s *Strike) critOn() int {
	if on := s.Action.Attack.CritOn; on > 0 {
		return on
	}
	return 20
}

// Melee reports whether the strike is a melee attack.
func (s *Strike) Melee() bool { return s.Action.isMelee() }

// Reroll rolls the attack's d20 again.
func (s *Strike) Reroll() { s.Natural = s.From.D20(ForTraits, edgeOf(s.Advantage, s.Disadvantage)) }

// rollAttack makes the attack roll, and reports whether it hits.
func (s *Strike) rollAttack() bool {
	c, t := s.From, s.To
	s.Bonus = s.Action.Attack.Bonus + c.Now.AttackBonus - c.scoresLost[sheets.STR]/2
	s.findEdge()
	run(c.On.Attacking, s)
	run(t.On.Attacked, s)
	t = s.To // a hook may have put another in the way

	s.Natural = c.D20(forAttacks, edgeOf(s.Advantage, s.Disadvantage))
	// Each attack has damage dice of its own, so that a miss does not shift those of the next.
	c.luck[forDamage] = c.luck[forAttacks] ^ jump
	if c.Now.rolls {
		for i := range c.effects {
			if dice := c.effects[i].attackDice; dice != nil {
				s.Bonus += c.Roll(ForTraits, dice)
			}
		}
	}
	run(c.On.AttackRolled, s)
	if c.Now.inspired && s.Natural > 1 {
		s.Bonus += c.useInspiration(t.Now.AC - s.Natural - s.Bonus)
	}
	if c.Now.oneAttack {
		c.end(func(e *active) bool { return e.Until == sheets.NextAttackBy })
	}
	if t.Now.oneAttack {
		t.end(func(e *active) bool { return e.Until == sheets.NextAttackOn })
	}

	s.ac = t.Now.AC
	hit := s.Hits() && !(t.defends() && s.turned())
	// Whether a hit on someone down is critical is the ruleset's business.
	s.Critical = hit && (s.Natural >= s.critOn() || (t.Now.Conditions.Has(defenceless) && s.Melee() && t.Standing()))
	if n := c.Fight.Narrator; n != nil {
		n.attack(s, hit)
	}
	return hit
}

// findEdge gives the attack its advantage and disadvantage, from the conditions and effects on both creatures.
func (s *Strike) findEdge() {
	c, t := s.From, s.To
	s.Advantage, s.Disadvantage = c.Now.Advantage || t.Now.Exposed, c.Now.Disadvantage || t.Now.Guarded
	if t.Now.Conditions.Has(sheets.Prone) {
		s.Advantage, s.Disadvantage = s.Advantage || s.Melee(), s.Disadvantage || !s.Melee()
	}
	if c.Now.holder != nil && c.Now.holder != t {
		s.Disadvantage = true
	}
	if s.Action.sometimesAdvantage && s.meets(&s.Action.Attack.AdvantageIf) {
		s.Advantage = true
	}
}

// defends reports whether anything might turn a hit on the creature.
func (c *Creature) defends() bool {
	return c.triggered[sheets.WhenAttacked] != nil || c.On.AboutToBeHit != nil || len(c.Allies.watchers) > 0
}

// turned lets the target and its allies react to a hit, and reports whether they made it a miss.
func (s *Strike) turned() bool {
	t := s.To
	margin := s.Natural + s.Bonus - t.Now.AC
	for _, parry := range t.triggered[sheets.WhenAttacked] {
		enough := s.Natural < s.critOn() && parry.acGiven() > margin
		if enough && (!parry.If.Melee || s.Melee()) && t.CanUse(parry) && t.Affords(parry) {
			t.Use(parry, t)
			s.ac = t.Now.AC
			t.end(func(e *active) bool { return e.Until == sheets.NextAttackOn })
			return true
		}
	}
	run(t.On.AboutToBeHit, s)
	for _, ally := range t.Allies.watchers {
		for _, hook := range ally.On.AllyAboutToBeHit {
			if s.Hits() {
				hook(ally, s)
			}
		}
	}
	return !s.Hits()
}

func (a *Action) acGiven() (ac int) {
	for _, l := range a.effect.lasting {
		ac += l.AC
	}
	return ac
}
