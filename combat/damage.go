package combat

import (
	"deathsdoor/rules/seam"
	"deathsdoor/sheets"
)

// dealDamage is the one way in which anyone loses HP.
func (s *Strike) dealDamage() {
	c, t := s.From, s.To
	if len(s.Damage) == 0 {
		return
	}
	if c.Now.rolls && s.Natural > 0 {
		for i := range c.effects {
			s.Damage = append(s.Damage, c.effects[i].hitDamage...)
		}
	}
	run(c.On.DealingDamage, s)
	if t.Standing() {
		s.Total = s.rollDamage(s.Critical)
		s.takeDamage()
	} else if t.Down() {
		t.Member.takeBlow(s)
	}
}

// rollDamage returns the strike's damage, after the target's save and resistances.
func (s *Strike) rollDamage(twice bool) (total int) {
	c := s.From
	s.rolled, s.Types = s.rolled[:0], 0
	for i, part := range s.Damage {
		amount := part.Amount
		if twice {
			amount = amount.twice()
		}
		n := c.Roll(forDamage, amount)
		if i == 0 {
			n = max(1, n+s.weakening())
		}
		if percent := c.Allies.damagePercent; percent != 100 && n > 0 {
			n = Scale(n, percent)
		}
		if s.Saved && n > 1 {
			n /= 2
		}
		s.rolled, s.Types = append(s.rolled, max(0, n)), s.Types|part.Type.Set()
		total += s.afterResistance(max(0, n), part.Type)
	}
	return total
}

// weakening returns what effects on an attacker add to a hit's total, which is mostly less than 0.
func (s *Strike) weakening() (n int) {
	c := s.From
	if !c.Now.rolls || s.Natural == 0 {
		return 0
	}
	for i := range c.effects {
		if dice := c.effects[i].damageDice; dice != nil {
			n += c.Roll(forDamage, dice)
		}
	}
	return n
}

func (s *Strike) afterResistance(n int, kind sheets.DamageType) int {
	t := s.To
	immune, resists := t.Sheet.Immune, t.Now.Resists
	if !s.Action.Magical {
		immune, resists = immune|t.Sheet.ImmuneMundane, resists|t.Sheet.ResistsMundane
	}
	if !(immune | resists | t.Sheet.Vulnerable).Has(kind) {
		return n
	}
	if immune.Has(kind) {
		t.shown |= t.Sheet.Immune & kind.Set()
		return 0
	}
	if resists.Has(kind) {
		n /= 2
	}
	if t.Sheet.Vulnerable.Has(kind) {
		n *= 2
	}
	return n
}

// Rolled returns how much of the damage was of some types, before the target's resistances.
func (s *Strike) Rolled(types sheets.DamageTypes) (n int) {
	for i, part := range s.Damage {
		if types.Has(part.Type) {
			n += s.rolled[i]
		}
	}
	return n
}

// Taken returns how much damage of some types the target took.
func (s *Strike) Taken(types sheets.DamageTypes) (n int) {
	for i, part := range s.Damage {
		if types.Has(part.Type) && s.Total > 0 {
			n += s.afterResistance(s.rolled[i], part.Type)
		}
	}
	return min(n, s.Total)
}

// graze deals the damage of a miss, which nothing adds to.
func (s *Strike) graze() {
	if s.To.Standing() && s.Action.effect.damage != nil {
		first := s.Action.effect.damage[0]
		s.Damage, s.rolled, s.Types = append(s.Damage, first), append(s.rolled[:0], s.Action.Attack.Graze), first.Type.Set()
		s.Natural, s.Total = 0, s.afterResistance(s.rolled[0], first.Type)
		s.takeDamage()
	}
}

// takeDamage takes the total off a standing target.
func (s *Strike) takeDamage() {
	t := s.To
	run(t.On.TakingDamage, s)
	t.countDamage(s.Total)
	absorbed := min(t.TempHP, s.Total)
	lost := min(t.HP, s.Total-absorbed)
	s.Overkill = s.Total - absorbed - lost
	t.TempHP, t.HP, t.Allies.HP = t.TempHP-absorbed, t.HP-lost, t.Allies.HP-lost
	if t != t.Allies.weakest {
		t.Allies.weakest = nil
	}
	if n := t.Fight.Narrator; n != nil {
		n.damage(s)
	}
	if t.HP == 0 {
		s.drop()
	}
	if s.Total > 0 && t.Standing() {
		if len(t.effects) > 0 || t.concentrating > 0 {
			t.jolt(s.Total)
		}
		run(t.On.Damaged, s)
	}
}

func (c *Creature) countDamage(n int) {
	if c.Member != nil {
		c.Member.Tally.DamageTaken += n
	} else {
		c.Fight.DamageDealt += n
	}
}

// jolt ends the effects that damage ends, and tests the creature's concentration.
func (c *Creature) jolt(damage int) {
	const lowestDC, highestDC = 10, 30
	c.end(func(e *active) bool { return e.EndsOnDamage })
	if c.concentrating > 0 {
		save := c.newSave(sheets.CON, min(max(lowestDC, damage/2), highestDC))
		save.Against, save.Concentration = "losing concentration", true
		if !save.roll() {
			c.endConcentration()
		}
	}
}

// drop follows a drop to 0 HP. Unless a trait keeps it standing, a foe dies and a member falls.
func (s *Strike) drop() {
	t := s.To
	if t.warded() {
		t.SetHP(1)
		return
	}
	for _, hook := range t.On.Dropping {
		if hook(s); t.HP > 0 {
			return
		}
	}
	s.dropped, s.From.target = true, nil
	if t.Member != nil {
		t.Member.fall(s)
	} else {
		t.Slay()
		run(s.From.On.Killed, s)
	}
}

// warded spends a ward against death, and reports whether the creature had one.
func (c *Creature) warded() bool {
	had := c.Now.Warded
	if had {
		for _, e := range c.effects {
			if e.Wards && c.Told() {
				c.Does("is saved by %s, and stays standing", e.Name)
			}
		}
		c.remove(func(e *active) bool { return e.Wards }, false)
		c.refresh()
	}
	return had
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
		for _, burst := range c.triggered[sheets.OnDeath] {
			if n := c.Fight.Narrator; n != nil {
				n.use(c, burst, nil)
			}
			c.perform(burst, nil)
		}
	}
}

// leave takes a creature that has died out of the fight.
func (c *Creature) leave() {
	c.SetHP(0)
	c.Status = seam.Dead
	if len(c.effects) > 0 {
		c.remove(func(*active) bool { return true }, false)
	}
	c.Allies.recount()
	c.letGo()
}
