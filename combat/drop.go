package combat

import (
	"deathsdoor/rules/seam"
	"deathsdoor/sheets"
)

// drop follows a drop to 0 HP. Unless a trait keeps it standing, a foe dies and a member falls.
func (s *Strike) drop() {
	t := s.To
	if t.warded() {
		t.SetHP(1)
		return
	}
	if t.Is(shapesDrops) && s.staysStanding() {
		return
	}
	s.dropped, t.Allies.mark = true, nil
	if t.Member != nil {
		t.Member.fall(s)
	} else {
		t.Slay()
		run(s.From.On.Killed, s)
	}
}

func (s *Strike) staysStanding() bool {
	for _, hook := range s.To.On.Dropping {
		if hook(s); s.To.HP > 0 {
			return true
		}
	}
	return false
}

// warded spends a ward against death, and reports whether the creature had one.
func (c *Creature) warded() bool {
	for i := 0; c.Is(Warded); i++ {
		if ward := c.effects[i]; ward.Wards {
			if c.Told() {
				c.Does("is saved by %s, and stays standing", ward.Name)
			}
			c.useUp(ward.Lasting)
			return true
		}
	}
	return false
}

// Slay kills the creature outright, whatever the ruleset.
func (c *Creature) Slay() {
	switch {
	case c.Dead():
	case c.Member != nil:
		c.Member.die(Slain)
	default:
		if n := c.Fight.Narrator; n != nil {
			n.does(c, "dies")
		}
		c.leave()
		if c.Is(shapesDrops) {
			c.burst()
		}
	}
}

// burst uses what comes of a foe's death.
func (c *Creature) burst() {
	for _, a := range c.triggered[sheets.OnDeath] {
		if n := c.Fight.Narrator; n != nil {
			n.use(c, a, nil)
		}
		c.Enemies.mark = nil
		c.perform(a, nil)
	}
}

// leave takes a creature that has died out of the fight.
func (c *Creature) leave() {
	s := c.Allies
	s.HP, c.HP, c.Status = s.HP-c.HP, 0, seam.Dead
	c.removeAll()
	c.Now.endings, c.Now.flags, c.bare.flags = 0, c.Now.flags|dead|unable, c.bare.flags|dead|unable
	c.spent |= needCost
	s.present, s.fights, s.down, s.mark = s.present&^c.bit, s.fights&^c.bit, s.down&^c.bit, nil
	s.listLiving()
	c.endImposedAt(sourceDies)
}
