package combat

import (
	"slices"

	"deathsdoor/sheets"
)

// mostRiders is how many riders, smites and the like can come of one strike.
const mostRiders = 8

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
