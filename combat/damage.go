package combat

import (
	"deathsdoor/sheets"
)

// dealDamage rolls the damage, for a target who is standing or down.
//
//go:noinline
func (s *Strike) dealDamage() {
	t := s.To
	if t.Standing() {
		s.Total = s.rollDamage(s.Critical)
		s.takeDamage()
	} else if t.Down() {
		t.Member.takeBlow(s)
	}
}

// rollDamage returns the strike's damage, after the target's save and resistances.
func (s *Strike) rollDamage(twice bool) int {
	a := s.Action
	first := &a.firstDamage
	if twice && a.types != 0 {
		first = &a.effect.damage[0].twice().table
	}
	n := first.at(uint64(s.dice))
	if s.involves(addsToDamage|scaled, 0) || s.Saved || len(s.Extra) > 0 || s.To.Now.feels&a.types != 0 {
		return s.shapeDamage(n, twice)
	}
	n = max(1, n)
	s.Types, s.rolled[a.firstType%16] = a.types, int32(n)
	return n
}

// shapeDamage takes the roll of the first part of the damage, and returns what all the parts come to.
func (s *Strike) shapeDamage(first int, twice bool) (total int) {
	c := s.From
	boosted := c.Is(addsToDamage) && s.Natural > 0
	s.Types, s.rolled = 0, [16]int32{}
	if own := s.Action.effect.damage; own != nil {
		first = c.total(own[0].rolled(twice), first)
		if boosted {
			first += s.adjustment()
		}
		total = s.addPart(own[0].Type, max(1, first))
		for _, part := range own[1:] {
			total += s.rollPart(part, twice)
		}
	}
	for _, part := range s.Extra {
		total += s.rollPart(part, twice)
	}
	for i := 0; boosted && i < len(c.effects); i++ {
		for _, part := range c.effects[i].hitDamage {
			total += s.rollPart(part, twice)
		}
	}
	return total
}

// rollPart rolls a further part of the damage. One that is the only part is at least 1.
func (s *Strike) rollPart(part Damage, twice bool) int {
	return s.addPart(part.Type, max(oneIf(s.Types == 0), s.roll(part.rolled(twice))))
}

func (s *Strike) roll(a *Amount) int { return s.From.total(a, a.at(s.dice.Draw())) }

// addPart records one part of the damage, and returns how much of it the target takes.
func (s *Strike) addPart(kind sheets.DamageType, n int) int {
	if s.Saved || s.From.Is(scaled) {
		n = s.scale(n)
	}
	s.rolled[kind%16] += int32(n)
	s.Types |= kind.Set()
	if s.To.Now.feels.Has(kind) {
		return s.afterResistance(n, kind)
	}
	return n
}

// scale applies foes.damage, and halves the damage of one who has saved.
func (s *Strike) scale(n int) int {
	if s.From.Is(scaled) && n > 0 {
		n = Scale(n, s.From.Fight.DamagePercent)
	}
	if s.Saved && n > 1 {
		n /= 2
	}
	return n
}

// adjustment returns what effects add to each of the attacker's hits, which is mostly less than 0.
func (s *Strike) adjustment() (n int) {
	for _, e := range s.From.effects {
		if e.damageDice != nil {
			n += s.roll(e.damageDice)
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
	if immune.Has(kind) {
		t.shown |= t.Sheet.Immune & kind.Set()
		t.Allies.shown, t.Allies.wary = t.Allies.shown|t.shown, true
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
	for kind, amount := range s.rolled {
		if (types & s.Types).Has(sheets.DamageType(kind)) {
			n += int(amount)
		}
	}
	return n
}

// Taken returns how much damage of some types the target took.
func (s *Strike) Taken(types sheets.DamageTypes) (n int) {
	if types&s.Types == 0 || s.Total == 0 {
		return 0
	}
	for kind, amount := range s.rolled {
		if (types & s.Types).Has(sheets.DamageType(kind)) {
			n += s.afterResistance(int(amount), sheets.DamageType(kind))
		}
	}
	return min(n, s.Total)
}

// graze deals the damage of a miss, which nothing adds to.
//
//go:noinline
func (s *Strike) graze() {
	if parts := s.Action.effect.damage; s.To.Standing() && parts != nil {
		amount, kind := s.Action.Attack.Graze, parts[0].Type
		s.rolled, s.Types = [16]int32{}, kind.Set()
		s.rolled[kind] = int32(amount)
		s.Natural, s.Total = 0, s.afterResistance(amount, kind)
		s.takeDamage()
	}
}

// takeDamage takes the total off a standing target. It is the one way in which damage costs HP.
func (s *Strike) takeDamage() {
	t, lost := s.To, s.Total
	shaped := t.Is(shapesDamage) || t.TempHP > 0 || t.concentrating > 0
	if shaped {
		lost = s.soften()
	}
	*t.damageTaken += s.Total
	side := t.Allies
	t.HP -= lost
	side.HP -= lost
	if t != side.mark {
		t.unsettleAim()
	}
	if shaped || t.HP <= 0 {
		s.afterDamage()
	}
}

// soften lets the target's traits and temporary HP take their share, and returns what is left for its HP.
func (s *Strike) soften() int {
	t := s.To
	run(t.On.TakingDamage, s)
	absorbed := min(t.TempHP, s.Total)
	t.TempHP -= absorbed
	return s.Total - absorbed
}

// afterDamage plays what follows a loss of HP, which may have left fewer than 0.
func (s *Strike) afterDamage() {
	t := s.To
	s.Overkill = max(0, -t.HP)
	t.HP, t.Allies.HP = t.HP+s.Overkill, t.Allies.HP+s.Overkill
	if n := t.Fight.Narrator; n != nil {
		n.damage(s)
	}
	if t.HP == 0 {
		s.drop()
	}
	if s.Total > 0 && t.Standing() {
		t.endAt(damageTaken)
		if t.concentrating > 0 {
			t.keepConcentration(s.Total)
		}
		run(t.On.Damaged, s)
	}
}

func (c *Creature) keepConcentration(damage int) {
	const lowestDC, highestDC = 10, 30
	save := c.newSave(sheets.CON, min(max(lowestDC, damage/2), highestDC))
	save.Against, save.Concentration = "losing concentration", true
	if !save.roll() {
		c.endImposedAt(concentrationEnds)
	}
}
