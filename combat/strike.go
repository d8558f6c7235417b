package combat

import (
	"slices"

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

// mostRiders is how many riders, smites and the like can come of one strike.
const mostRiders = 8

// Strike uses an action on one target, at no cost.
func (c *Creature) Strike(a *Action, t *Creature) {
	s := &c.strike
	s.To, s.Action = t, a
	if !a.attacks {
		s.withNoRoll()
		return
	}
	switch {
	case !s.rollAttack(c, a, t):
		if a.grazes {
			s.graze()
		}
	case s.involves(shapesHits, parries|retaliates):
		s.hit()
	default:
		s.dealDamage()
	}
	c.attacked = true
}

// involves reports whether the user or the action has any of some flags, or the target any of others.
func (s *Strike) involves(ofUser, ofTarget Flags) bool {
	return (s.From.Now.flags|s.Action.flags)&ofUser|s.To.Now.flags&ofTarget != 0
}

// hit plays all that may come of an attack roll that has hit: reactions, the action's effects, and retaliation.
func (s *Strike) hit() {
	c, a, t := s.From, s.Action, s.To
	if t.Is(parries) && s.turned() {
		if a.grazes {
			s.graze()
		}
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
	save.Against, save.Action, save.Magical = a.Name, a, a.Magical
	save.Conditions = a.effect.conditions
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

// mayAddToHit reports whether the user has a trait that adds to the damage, or something left to spend on a hit.
func (s *Strike) mayAddToHit() bool {
	c := s.From
	return (s.Action.attacks && c.onHitNeeds&c.spent == 0) || c.On.DealingDamage != nil
}

func (s *Strike) landWithRiders() {
	c, a, t := s.From, s.Action, s.To
	riders := s.gatherRiders(make([]*Action, 0, mostRiders))
	for _, r := range riders {
		if r.partOfHit {
			s.Extra = append(s.Extra, r.effect.damage...)
		}
	}
	if a.types != 0 || len(s.Extra) > 0 {
		run(c.On.DealingDamage, s)
		s.dealDamage()
	}
	s.Extra = s.Extra[:0]
	s.apply(&a.effect)
	for _, r := range riders {
		if r.partOfHit {
			s.apply(&r.effect)
		}
	}
	dropped := s.dropped
	for _, r := range riders {
		if r.partOfHit || t.Dead() || (r.If.Dropped && !dropped) || (r.If.FailsBy > 0 && s.missedBy < r.If.FailsBy) ||
			r.idleOn(t, c) {
			continue
		}
		// What is spent to force a save, such as a Stunning Strike, waits to see whether the hit kills.
		if r.When != sheets.OnHit {
			c.Strike(r, t)
		} else if c.CanUse(r) {
			c.Use(r, t)
		}
	}
}

// gatherRiders adds those of the action's riders that hold, and what the user spends on the hit, such as a smite.
func (s *Strike) gatherRiders(riders []*Action) []*Action {
	c := s.From
	s.missedBy *= oneIf(s.Action.Save != nil)
	for _, r := range s.Action.riders {
		if !r.conditional || s.meets(&r.If) {
			riders = append(riders, r)
		}
	}
	if s.Action.Attack == nil {
		return riders
	}
	for _, extra := range c.triggered[sheets.OnHit] {
		if !c.CanUse(extra) || !c.Affords(extra) || !s.meets(&extra.If) || extra.idleOn(s.To, c) {
			continue
		}
		riders = append(riders, extra)
		if !extra.partOfHit {
			continue
		}
		c.pay(extra)
		if n := c.Fight.Narrator; n != nil {
			n.use(c, extra, nil)
		}
		s.applySelf(extra)
		for _, r := range extra.riders {
			if s.meets(&r.If) {
				riders = append(riders, r)
			}
		}
	}
	return riders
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

// meets reports whether the strike and its target are as a rider or a smite needs. What depends on the damage or
// the save is left for later.
func (s *Strike) meets(need *sheets.If) bool {
	advantage, disadvantage := s.Advantage && !s.Disadvantage, s.Disadvantage && !s.Advantage
	switch {
	case need.Advantage && !advantage,
		need.Flanked && !advantage && (disadvantage || !s.From.HasAlly()),
		need.Melee && !s.Melee(),
		need.Weapon && s.Action.Spell:
		return false
	default:
		return s.From.admits(need, s.To)
	}
}

// admits reports whether the creature and a target are as an action needs.
func (c *Creature) admits(need *sheets.If, t *Creature) bool {
	switch {
	case need.Has != 0 && !t.Now.Conditions.Has(need.Has),
		need.Held && (t.Now.holder != c.bit || t.Is(Swallowed)),
		need.Size != 0 && t.Sheet.Size > need.Size,
		need.Types != 0 && t.Sheet.Type&need.Types == 0,
		t.Sheet.Type&need.NotTypes != 0,
		need.HPAtMost > 0 && t.HP > need.HPAtMost,
		need.HPAbove > 0 && t.HP <= need.HPAbove,
		need.Hurt && t.HP >= t.MaxHP,
		need.Bloodied && !t.Bloodied(),
		need.UserBloodied && !c.Bloodied(),
		need.UserHealthy && c.Bloodied(),
		need.Charging && c.attacked,
		need.HandsFree && c.holdsAnyone():
		return false
	default:
		return true
	}
}

func (c *Creature) holdsAnyone() bool {
	return slices.ContainsFunc(c.Enemies.Fighting, func(t *Creature) bool { return t.Now.holder == c.bit })
}

func oneIf(test bool) int {
	if test {
		return 1
	}
	return 0
}
