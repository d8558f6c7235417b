package combat

import (
	"strings"

	"deathsdoor/combat/referee"
	"deathsdoor/sheets"
)

// apply does to the strike's target all of an effect but its damage.
func (s *Strike) apply(e *effect) {
	if e.harms {
		s.harm(e)
	}
	if (e.aids || e.lasting != nil) && !s.To.Dead() {
		s.From.bestow(e, s.To)
	}
}

// harm does what an effect does to drain, drop or slay.
func (s *Strike) harm(e *effect) {
	c, t := s.From, s.To
	if e.Feeds != 0 && s.Taken(e.Feeds) > 0 && c.Standing() {
		c.Heal(s.Taken(e.Feeds))
	}
	if (e.Drains != 0 || e.drainsMax != nil || e.drainScore != nil) && !t.Dead() {
		s.drain(e)
	}
	if e.Slays && !t.warded() {
		t.Slay()
	}
	if e.Drops && t.Standing() {
		s.Overkill = 0
		t.SetHP(0)
		s.drop()
	}
}

// applySelf does what an action does to its own user.
func (s *Strike) applySelf(a *Action) {
	if a.self != nil {
		s.From.bestow(a.self, s.From)
	}
}

// bestow gives a living creature an effect's healing, cures and lasting effects.
func (c *Creature) bestow(e *effect, t *Creature) {
	if e.aids {
		c.aid(e, t)
	}
	for _, l := range e.lasting {
		c.Impose(l, t)
	}
}

func (c *Creature) aid(e *effect, t *Creature) {
	if e.healing != nil {
		t.Heal(max(1, c.Roll(ForTraits, e.healing)))
	}
	if e.tempHP != nil {
		t.TempHP = max(t.TempHP, c.Roll(ForTraits, e.tempHP))
		if t.Told() {
			t.Does("has %d temporary HP", t.TempHP)
		}
	}
	if e.Stabilizes && t.Down() && t.Member.Treatable {
		t.Member.play(&referee.Move{Kind: referee.Treat, Medic: c.Fight.sureHand})
	}
	if e.Dispels {
		t.endImposedAt(concentrationEnds)
		t.endAt(dispelled)
	}
	if e.Cures != 0 {
		t.end(func(old *active) bool { return old.conditions.Has(e.Cures) })
	}
}

// Heal gives a living creature HP. What that does for someone down is the ruleset's business.
func (c *Creature) Heal(hp int) {
	switch {
	case c.Is(NoHealing):
		if n := c.Fight.Narrator; n != nil {
			n.does(c, "cannot regain HP")
		}
	case c.Standing():
		before := c.HP
		c.SetHP(c.HP + hp)
		if n := c.Fight.Narrator; n != nil {
			n.healed(c, c.HP-before)
		}
	case c.Down():
		c.Member.takeHealing(hp, false)
	}
}

// drain lowers the target's maximum HP or one of its scores, and slays it if that leaves none.
func (s *Strike) drain(e *effect) {
	c, t := s.From, s.To
	lost := s.Taken(e.Drains)
	if e.drainsMax != nil {
		lost += c.Roll(ForTraits, e.drainsMax)
	}
	if lost > 0 {
		emptied := lost >= t.MaxHP
		t.changeMaxHP(-lost)
		if t.Told() {
			t.Does("loses %d from the HP maximum, which is now %d", lost, t.MaxHP)
		}
		if emptied {
			t.Slay()
		}
	}
	if e.drainScore != nil && !t.Dead() {
		ability := e.DrainsScore.Ability
		t.scoresLost[ability] += int16(min(c.Roll(ForTraits, e.drainScore), t.score(ability)))
		t.refresh()
		if t.Told() {
			t.Does("is down to %s %d", strings.ToUpper(ability.String()), max(0, t.score(ability)))
		}
		if t.score(ability) <= 0 {
			t.Slay()
		}
	}
}

// score returns an ability score as it now is. One that the sheet lacks is 10.
func (c *Creature) score(ability sheets.Ability) int {
	whole := c.Sheet.Scores[ability]
	if whole == 0 {
		whole = 10
	}
	return whole - int(c.scoresLost[ability])
}

// changeMaxHP changes the maximum for the rest of the day. A rise brings as many HP with it.
func (c *Creature) changeMaxHP(by int) {
	if m := c.Member; m != nil {
		m.maxChanged += by
		m.settleMaxHP()
	} else {
		c.setMaxHP(c.MaxHP + by)
	}
	if by > 0 && c.Standing() {
		c.SetHP(c.HP + by)
	}
}

func (c *Creature) setMaxHP(hp int) {
	c.MaxHP = max(1, hp)
	if c.HP > c.MaxHP {
		c.SetHP(c.MaxHP)
	}
}
