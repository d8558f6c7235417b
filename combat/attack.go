package combat

import (
	"math/bits"

	"deathsdoor/sheets"
	"deathsdoor/sim"
)

// Hits reports whether the attack roll, as it stands, hits. A natural 1 never does, and a critical hit always.
func (s *Strike) Hits() bool {
	return s.Action.hits(s.Natural, s.Bonus, s.To)
}

func (a *Action) hits(natural, bonus int, t *Creature) bool {
	return natural >= min(max(2, t.Now.AC-bonus), a.critOn)
}

// Melee reports whether the strike is a melee attack.
func (s *Strike) Melee() bool { return s.Action.melee }

// Reroll rolls the attack's d20 again.
func (s *Strike) Reroll() { s.Natural = s.From.D20(ForTraits, edgeOf(s.Advantage, s.Disadvantage)) }

// rollAttack makes the attack roll, and reports whether it hits.
func (s *Strike) rollAttack(c *Creature, a *Action, t *Creature) bool {
	draw := c.luck[forAttacks].Draw()
	natural, rest := d20(draw)
	s.dice = Luck(bits.RotateLeft64(draw, 32)) // the half that the d20 does not go by
	bonus := a.bonus + c.Now.AttackBonus
	s.Natural, s.Bonus, s.Advantage, s.Disadvantage, s.Critical = natural, bonus, false, false, natural >= a.critOn
	const onAttacker = Advantage | Disadvantage | held | addsToAttacks | inspired | shapesAttacks
	if (c.Now.flags|a.flags)&onAttacker|t.Now.flags&(Exposed|Guarded|shapesAttacksOnIt) != 0 {
		s.shapeRoll(rest)
		natural, bonus, t = s.Natural, s.Bonus, s.To
	}
	return a.hits(natural, bonus, t)
}

// shapeRoll applies all that bears on the attack roll. The rest of its draw gives any second d20.
func (s *Strike) shapeRoll(rest uint64) {
	c := s.From
	if s.involves(Advantage|Disadvantage|held|hooksAttacks, Exposed|Guarded|shapesAttacksOnIt) {
		s.Natural = c.withEdge(s.Natural, rest, s.findEdge())
	}
	s.adjustRoll()
	if n := c.Fight.Narrator; n != nil {
		n.attack(s)
	}
}

// findEdge gives the attack its advantage and disadvantage, from the conditions and traits of both creatures.
func (s *Strike) findEdge() sim.Edge {
	c, t := s.From, s.To
	s.Advantage, s.Disadvantage = s.involves(Advantage, Exposed), s.involves(Disadvantage, Guarded)
	if t.Now.Conditions.Has(sheets.Prone) {
		s.Advantage, s.Disadvantage = s.Advantage || s.Melee(), s.Disadvantage || !s.Melee()
	}
	if c.Is(held) && c.Now.holder != t.bit {
		s.Disadvantage = true
	}
	if s.involves(hooksAttacks, hooksAttacks) {
		if s.Action.flags&hooksAttacks != 0 && s.meets(&s.Action.Attack.AdvantageIf) {
			s.Advantage = true
		}
		run(c.On.Attacking, s)
		run(t.On.Attacked, s)
	}
	return edgeOf(s.Advantage, s.Disadvantage)
}

// adjustRoll adds the dice of Bless and the like, and lets the attacker's traits mend the roll. Then it ends what
// lasted for one attack.
func (s *Strike) adjustRoll() {
	c, t := s.From, s.To
	if c.blazing {
		s.Natural = 20
	}
	if c.Is(addsToAttacks) {
		for i := range c.effects {
			if dice := c.effects[i].attackDice; dice != nil {
				s.Bonus += c.Roll(ForTraits, dice)
			}
		}
	}
	if c.Is(hooksAttacks | inspired) {
		run(c.On.AttackRolled, s)
		if c.Is(inspired) && s.Natural > 1 {
			s.Bonus += c.useInspiration(s.To.Now.AC - s.Natural - s.Bonus)
		}
	}
	s.Critical = s.Natural >= s.Action.critOn
	// Whether a hit on someone down is critical is the ruleset's business.
	if t.Now.Conditions.Has(defenceless) && s.Melee() && t.Standing() {
		s.Critical = true
	}
	c.endAt(attackMade)
	t.endAt(attackTaken)
}

// turned lets the target and its allies react to a hit, and reports whether they made it a miss.
func (s *Strike) turned() bool {
	t := s.To
	for _, parry := range t.triggered[sheets.WhenAttacked] {
		enough := s.Natural < s.Action.critOn && s.Natural+s.Bonus < t.Now.AC+parry.acGiven()
		if enough && (!parry.If.Melee || s.Melee()) && t.CanUse(parry) && t.Affords(parry) {
			t.Use(parry, t)
			break
		}
	}
	if s.Hits() {
		run(t.On.AboutToBeHit, s)
	}
	for _, ally := range t.Allies.watchers {
		for _, hook := range ally.On.AllyAboutToBeHit {
			if s.Hits() {
				hook(ally, s)
			}
		}
	}
	turned := !s.Hits()
	if n := t.Fight.Narrator; n != nil && turned {
		n.turned(s)
	}
	t.endAt(attackTaken)
	return turned
}

func (a *Action) acGiven() (ac int) {
	for _, l := range a.effect.lasting {
		ac += l.AC
	}
	return ac
}
