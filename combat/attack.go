package combat

import "deathsdoor/sheets"

// Hits reports whether the attack roll, as it stands, hits.
func (s *Strike) Hits() bool {
	return s.Natural >= s.Action.critOn || (s.Natural != 1 && s.Natural+s.Bonus >= s.To.Now.AC)
}

// Melee reports whether the strike is a melee attack.
func (s *Strike) Melee() bool { return s.Action.melee }

// Reroll rolls the attack's d20 again.
func (s *Strike) Reroll() { s.Natural = s.From.D20(ForTraits, edgeOf(s.Advantage, s.Disadvantage)) }

// rollAttack makes the attack roll, and reports whether it hits.
func (s *Strike) rollAttack() bool {
	c, t, a := s.From, s.To, s.Action
	s.Bonus = a.bonus + c.Now.AttackBonus
	// Most attacks have nothing that bears on them, before the roll or after it.
	const onAttacker = Advantage | Disadvantage | held | addsToAttacks | inspired | shapesAttacks
	affected := c.Is(onAttacker) || t.Is(Exposed|Guarded|shapesAttacksOnIt) || a.sometimesAdvantage
	if affected {
		s.findEdge()
	}
	s.Natural = c.D20(forAttacks, edgeOf(s.Advantage, s.Disadvantage))
	if c.blazing {
		s.Natural = 20
	}
	// Each attack has damage dice of its own, so that a miss does not shift those of the next.
	c.luck[forDamage] = c.luck[forAttacks] ^ jump
	if affected {
		s.adjustRoll()
		t = s.To // a hook may have put another in the way
	}

	s.ac = t.Now.AC
	hit := s.Hits() && !((t.Is(parries) || t.Allies.guarded) && s.turned())
	// Whether a hit on someone down is critical is the ruleset's business.
	s.Critical = hit && (s.Natural >= a.critOn || (t.Now.Conditions.Has(defenceless) && a.melee && t.Standing()))
	if n := c.Fight.Narrator; n != nil {
		n.attack(s, hit)
	}
	return hit
}

// findEdge gives the attack its advantage and disadvantage, from the conditions and traits of both creatures.
func (s *Strike) findEdge() {
	c, t := s.From, s.To
	s.Advantage, s.Disadvantage = c.Is(Advantage) || t.Is(Exposed), c.Is(Disadvantage) || t.Is(Guarded)
	if t.Now.Conditions.Has(sheets.Prone) {
		s.Advantage, s.Disadvantage = s.Advantage || s.Melee(), s.Disadvantage || !s.Melee()
	}
	if c.Is(held) && c.Now.holder != t {
		s.Disadvantage = true
	}
	if s.Action.sometimesAdvantage && s.meets(&s.Action.Attack.AdvantageIf) {
		s.Advantage = true
	}
	run(c.On.Attacking, s)
	run(t.On.Attacked, s)
}

// adjustRoll adds the dice of Bless and the like, and lets the attacker's traits mend the roll. Then it ends what
// lasted for one attack.
func (s *Strike) adjustRoll() {
	c := s.From
	if c.Is(addsToAttacks) {
		for i := range c.effects {
			if dice := c.effects[i].attackDice; dice != nil {
				s.Bonus += c.Roll(ForTraits, dice)
			}
		}
	}
	run(c.On.AttackRolled, s)
	if c.Is(inspired) && s.Natural > 1 {
		s.Bonus += c.useInspiration(s.To.Now.AC - s.Natural - s.Bonus)
	}
	c.endAt(attackMade)
	s.To.endAt(attackTaken)
}

// turned lets the target and its allies react to a hit, and reports whether they made it a miss.
func (s *Strike) turned() bool {
	t := s.To
	margin := s.Natural + s.Bonus - t.Now.AC
	for _, parry := range t.triggered[sheets.WhenAttacked] {
		enough := s.Natural < s.Action.critOn && parry.acGiven() > margin
		if enough && (!parry.If.Melee || s.Melee()) && t.CanUse(parry) && t.Affords(parry) {
			t.Use(parry, t)
			s.ac = t.Now.AC
			t.endAt(attackTaken)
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
