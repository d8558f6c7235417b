package combat

import "deathsdoor/sheets"

// moments is a set of the moments at which a lasting effect ends.
type moments uint16

const (
	turnStarts moments = 1 << iota // of the bearer
	turnEnds
	attackMade
	attackTaken
	damageTaken
	dispelled
	fightEnds

	sourceTurnStarts
	sourceTurnEnds
	concentrationEnds
	sourceHelpless
	sourceDies

	ofSource = sourceTurnStarts | sourceTurnEnds | concentrationEnds | sourceHelpless | sourceDies
)

var endingsOf = [...]moments{
	sheets.SourceTurnStarts: sourceTurnStarts, sheets.SourceTurnEnds: sourceTurnEnds,
	sheets.BearerTurnStarts: turnStarts, sheets.BearerTurnEnds: turnEnds,
	sheets.NextAttackBy: attackMade | sourceTurnEnds, sheets.NextAttackOn: attackTaken | sourceTurnEnds,
	sheets.LongRest: 0,
}

func (l *Lasting) findEndings(of *Action) {
	l.ends = endingsOf[l.Until]
	if of.Concentration {
		l.ends |= concentrationEnds | sourceHelpless | sourceDies
	}
	if l.Swallowed {
		l.ends |= sourceDies
	} else if l.EndsWithSource || l.Conditions.Has(sheets.Grappled) {
		l.ends |= sourceHelpless | sourceDies
	}
	// Nothing that ties a member to a foe, or leaves them helpless, is carried into the next fight.
	if l.Until != sheets.LongRest || l.ends != 0 || l.Conditions.Has(helpless|sheets.Charmed) || l.flags&ticks != 0 {
		l.ends |= fightEnds
	}
	if l.EndsOnDamage {
		l.ends |= damageTaken
	}
	if of.Spell {
		l.ends |= dispelled
	}
}

// endAt ends those of the creature's effects that last until a moment.
func (c *Creature) endAt(now moments) {
	if c.Now.endings&now != 0 {
		c.endFrom(nil, now)
	}
}

// endImposedAt ends the effects that last until a moment of this creature's, whoever is under them.
func (c *Creature) endImposedAt(now moments) {
	if c.imposedEndings&now != 0 {
		c.endImposed(now)
	}
}

//go:noinline
func (c *Creature) endImposed(now moments) {
	c.imposedEndings &^= now
	for bearers := c.imposedOn; bearers != 0; bearers &= bearers - 1 {
		if bearer := c.Fight.first(bearers); bearer.Now.endings&now != 0 {
			bearer.endFrom(c, now)
		}
	}
}

// endFrom ends the effects of one source, or with nil of any, that last until a moment.
//
//go:noinline
func (c *Creature) endFrom(source *Creature, now moments) {
	before := len(c.effects)
	for i := before - 1; i >= 0; i-- {
		e := &c.effects[i]
		switch {
		case e.ends&now == 0, source != nil && e.source != source:
		case now&(turnEnds|sourceTurnEnds) != 0 && int(e.turn) == c.Fight.turns:
			e.source.imposedEndings |= e.ends & ofSource // it lasts until the next
		default:
			c.expire(i)
		}
	}
	if len(c.effects) < before {
		c.addEffects()
	}
}

// End ends the effect of that name, if the creature is under one.
func (c *Creature) End(name string) { c.end(func(e *active) bool { return e.Name == name }) }

// Release frees all whom the creature has swallowed, who fall prone.
func (c *Creature) Release() {
	for _, t := range c.Enemies.All {
		t.end(func(e *active) bool { return e.Swallowed && e.source == c })
	}
}

// end ends those of the creature's effects that a test picks.
func (c *Creature) end(ends func(e *active) bool) {
	before := len(c.effects)
	for i := before - 1; i >= 0; i-- {
		if ends(&c.effects[i]) {
			c.expire(i)
		}
	}
	if len(c.effects) < before {
		c.addEffects()
	}
}

// useUp ends an effect that has done its work, which needs no telling.
func (c *Creature) useUp(l *Lasting) {
	if i := c.find(l); i >= 0 {
		c.remove(i)
		c.addEffects()
	}
}

func (c *Creature) expire(i int) {
	if n := c.Fight.Narrator; n != nil && c.Fight.on {
		n.effectEnds(c, &c.effects[i])
	}
	c.remove(i)
}

func (c *Creature) removeAll() {
	for len(c.effects) > 0 {
		c.remove(len(c.effects) - 1)
	}
}

// remove takes an effect off the creature, which then needs [Creature.addEffects]. The last effect takes its place.
func (c *Creature) remove(i int) {
	e, source, last := c.effects[i].Lasting, c.effects[i].source, len(c.effects)-1
	if i < last {
		c.effects[i] = c.effects[last]
	}
	c.effects = c.effects[:last]
	source.concentrating -= oneIf(e.ends&concentrationEnds != 0)
	c.prone = c.prone || e.flags&Swallowed != 0
	if e.MaxHP != 0 {
		c.changeMaxHP(-e.MaxHP)
	}
}
