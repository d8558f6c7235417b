package combat

import (
	"cmp"
	"slices"

	"deathsdoor/sheets"
)

// Lasting is a [sheets.Lasting], ready to be played.
type Lasting struct {
	sheets.Lasting
	concentration, magical, spell    bool
	rolls                            bool // it adds dice to its bearer's rolls
	attackDice, saveDice, damageDice *Amount
	inspiration                      *Amount
	hitDamage                        []Damage
	ongoing                          *Action // deals its damage at the start of each turn
	worse                            *Lasting
}

// active is a lasting effect on one creature.
type active struct {
	*Lasting
	source     *Creature
	conditions sheets.Conditions // less those that the bearer is immune to
	turn       int               // of the fight, in which it began
	rounds     int               // that it has lasted
	// lastsTheDay is set if it outlasts the fight, and so has nothing more to do with its source.
	lastsTheDay bool
}

// resistance records that a creature has saved against an effect that cannot take it again.
type resistance struct {
	source *Creature
	effect *Lasting
}

// NewLasting readies a lasting effect. A trait may make one of its own, for [Creature.Impose].
func (p *Profile) NewLasting(sheet sheets.Lasting) *Lasting {
	l := &Lasting{
		Lasting: sheet, hitDamage: p.newDamage(sheet.HitDamage),
		attackDice: p.Amount(sheet.AttackDice), saveDice: p.Amount(sheet.SaveDice), damageDice: p.Amount(sheet.DamageDice),
	}
	l.inspiration = p.Amount(sheet.Inspiration)
	l.rolls = l.attackDice != nil || l.saveDice != nil || l.damageDice != nil || l.hitDamage != nil
	l.EndsWithSource = l.EndsWithSource || l.Swallowed || l.Conditions.Has(sheets.Grappled)
	if sheet.Damage != nil {
		l.ongoing = p.NewAction(&sheets.Action{Name: l.Name, Cost: sheets.Free, Effect: sheets.Effect{Damage: l.Damage}})
	}
	if sheet.Worsens != nil {
		worse := *sheet.Worsens
		worse.Name = cmp.Or(worse.Name, l.Name)
		l.worse = p.NewLasting(worse)
	}
	return l
}

// Under reports whether the creature is under an effect of that name.
func (c *Creature) Under(name string) bool {
	for i := range c.effects {
		if c.effects[i].Name == name {
			return true
		}
	}
	return false
}

// immuneTo reports whether an effect could do nothing to the creature: all else that an effect does goes with its
// conditions.
func (c *Creature) immuneTo(l *Lasting, source *Creature) bool {
	const gateways = sheets.Charmed | sheets.Frightened | sheets.Poisoned | sheets.Grappled
	immune := l.Conditions & c.Sheet.ImmuneTo
	return (immune != 0 && (immune == l.Conditions || immune.Has(gateways))) ||
		(l.ImmuneAfter && slices.Contains(c.resisted, resistance{source, l}))
}

// Impose puts a creature under an effect of which this one is the source. One of the same name ends.
func (c *Creature) Impose(l *Lasting, on *Creature) {
	if on.Dead() || (l.EndsWithSource && !c.Able()) {
		return
	}
	if l.Most > 0 && c.holds(l.Name, on) >= l.Most {
		return
	}
	if on.immuneTo(l, c) {
		if n := c.Fight.Narrator; n != nil {
			n.immune(on, l)
		}
		return
	}
	e := active{Lasting: l, source: c, conditions: l.Conditions &^ on.Sheet.ImmuneTo, turn: c.Fight.turns}
	on.prone = on.prone || e.conditions.Has(sheets.Prone|sheets.Unconscious)
	if n := c.Fight.Narrator; n != nil {
		n.effect(on, &e)
	}
	if e.conditions != sheets.Prone || l.Save != nil { // one who is only prone just stands up
		on.remove(func(old *active) bool {
			return old.Name == l.Name || (l.Swallowed && old.source == c && old.conditions.Has(sheets.Grappled))
		}, false)
		e.lastsTheDay = l.Until == sheets.LongRest && !l.concentration && !l.EndsWithSource && !e.conditions.Has(helpless)
		on.effects = append(on.effects, e)
		c.imposed += oneIf(!e.lastsTheDay)
		if l.concentration {
			c.concentrating++
		}
		if l.MaxHP != 0 {
			on.changeMaxHP(l.MaxHP)
		}
	}
	on.refresh()
	if !on.Able() {
		on.letGo()
	}
}

// holds returns how many but one are under this creature's effect of that name.
func (c *Creature) holds(name string, but *Creature) (n int) {
	for _, t := range c.Enemies.Fighting {
		n += oneIf(t != but && slices.ContainsFunc(t.effects, func(e active) bool { return e.source == c && e.Name == name }))
	}
	return n
}

// Release frees all whom the creature has swallowed, who fall prone.
func (c *Creature) Release() { c.endImposed(func(e *active) bool { return e.Swallowed }) }

// End ends the effect of that name, if the creature is under one.
func (c *Creature) End(name string) { c.end(func(e *active) bool { return e.Name == name }) }

// end ends those of the creature's effects that a test picks.
func (c *Creature) end(ends func(e *active) bool) {
	if c.remove(ends, true) {
		c.refresh()
	}
}

func (c *Creature) remove(ends func(e *active) bool, told bool) (removed bool) {
	for i := len(c.effects) - 1; i >= 0; i-- {
		if !ends(&c.effects[i]) {
			continue
		}
		e := c.effects[i]
		c.effects, removed = append(c.effects[:i], c.effects[i+1:]...), true
		e.source.imposed -= oneIf(!e.lastsTheDay)
		if e.concentration {
			e.source.concentrating--
		}
		c.prone = c.prone || e.Swallowed
		if e.MaxHP != 0 {
			c.changeMaxHP(-e.MaxHP)
		}
		if told {
			if n := c.Fight.Narrator; n != nil {
				n.effectEnds(c, &e)
			}
		}
	}
	return removed
}

// endImposed ends those of the effects whose source the creature is that a test picks.
func (c *Creature) endImposed(ends func(e *active) bool) {
	if c.imposed == 0 {
		return
	}
	for _, bearer := range c.Fight.order {
		if len(bearer.effects) > 0 {
			bearer.end(func(e *active) bool { return e.source == c && !e.lastsTheDay && ends(e) })
		}
	}
}

// letGo ends all that a creature keeps up only while it is able: its concentration, its grapples and its rage.
func (c *Creature) letGo() {
	c.endImposed(func(e *active) bool {
		return e.concentration || (e.EndsWithSource && (!e.Swallowed || c.Dead()))
	})
}

func (c *Creature) endConcentration() {
	if c.concentrating > 0 {
		c.endImposed(func(e *active) bool { return e.concentration })
	}
}

// effectsAtTurnStart ends the effects that last until this moment, and deals ongoing damage.
func (c *Creature) effectsAtTurnStart() {
	c.endImposed(func(e *active) bool { return e.Until == sheets.SourceTurnStarts })
	c.end(func(e *active) bool {
		e.rounds++
		return e.Until == sheets.BearerTurnStarts || (e.Rounds > 0 && e.rounds > e.Rounds)
	})
	for i := 0; i < len(c.effects); i++ {
		if e := c.effects[i]; e.ongoing != nil {
			e.source.Strike(e.ongoing, c)
		}
	}
}

// effectsAtTurnEnd repeats saves, and ends the effects that last until this moment.
func (c *Creature) effectsAtTurnEnd() {
	now := c.Fight.turns
	for i := len(c.effects) - 1; i >= 0; i = min(i, len(c.effects)) - 1 {
		if e := c.effects[i]; e.Save != nil && e.turn != now {
			c.repeatSave(e)
		}
	}
	c.end(func(e *active) bool { return e.Until == sheets.BearerTurnEnds && e.turn != now })
	c.endImposed(func(e *active) bool {
		ends := e.Until == sheets.SourceTurnEnds || e.Until == sheets.NextAttackBy || e.Until == sheets.NextAttackOn
		return ends && e.turn != now
	})
}

func (c *Creature) repeatSave(e active) {
	save := c.newSave(e.Save.Ability, e.Save.DC)
	save.Against, save.Magical, save.Conditions = e.Name, e.magical, e.conditions
	switch {
	case save.roll():
		c.End(e.Name)
		c.shrugOff(e.Lasting, e.source)
	case e.worse != nil:
		c.remove(func(old *active) bool { return old.Lasting == e.Lasting }, false)
		c.refresh()
		e.worse.concentration, e.worse.magical = e.concentration, e.magical
		e.source.Impose(e.worse, c)
	}
}

// shrugOff follows a save that succeeded.
func (c *Creature) shrugOff(l *Lasting, source *Creature) {
	if l.ImmuneAfter {
		c.resisted = append(c.resisted, resistance{source, l})
	}
}
