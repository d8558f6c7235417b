package combat

import (
	"deathsdoor/rules/seam"
	"deathsdoor/sheets"
	"deathsdoor/sim"
)

// Bearing is a creature's numbers and conditions as they are now, with all its effects, wounds and exhaustion.
type Bearing struct {
	flags      Flags
	Conditions sheets.Conditions
	Resists    sheets.DamageTypes
	feels      sheets.DamageTypes // those that it may take otherwise than in full
	endings    moments            // at which any of its effects ends
	under      uint64             // the idBit of each of its effects
	lacks      needs              // what its conditions and effects keep it from doing

	AC, AttackBonus, SaveBonus int
	LosesTurn                  int // a chance, in percent

	holder, charmer group // one creature, or none
}

// Is reports whether any of the flags is set for the creature.
func (c *Creature) Is(flags Flags) bool { return c.Now.flags&flags != 0 }

// refresh works out the creature's bearing again, after a change in its dying state, wounds, scores or side.
func (c *Creature) refresh() {
	b := &c.bare
	*b = c.bearing
	b.flags |= c.Allies.flags | (dead | unable).when(c.Dead()) | hasPrelude.when(c.surprised || c.turnsOwed > 0)
	if c.scoresLost != [6]int16{} {
		b.AttackBonus, b.flags = -int(c.scoresLost[sheets.STR]/2), b.flags|shapesSaves
	}
	if c.Member != nil {
		b.addDying(c.Member)
	}
	c.addEffects()
}

// addEffects is the part of [Creature.refresh] that follows a change in effects alone, or in being prone.
func (c *Creature) addEffects() {
	b := &c.Now
	before := b.flags
	*b = c.bare
	if c.prone {
		b.Conditions, b.flags = b.Conditions|sheets.Prone, b.flags|hasPrelude
	}
	for i := range c.effects {
		e := &c.effects[i]
		if b.addFlags(e.Lasting); e.flags&changesMore != 0 || e.unlocks != 0 {
			b.addMore(e)
		}
	}
	if b.Conditions != 0 {
		b.addConditions()
	}
	if b.flags&lying != 0 {
		// This comes last, to bear only on attacks on them: the ruleset says how those who are down attack.
		b.Conditions |= sheets.Prone
	}
	if (before^b.flags)&(trapped|asleep|beaten|Away) != 0 {
		c.recount()
	}
}

func (b *Bearing) addFlags(l *Lasting) {
	b.flags, b.endings, b.lacks, b.under = b.flags|l.flags, b.endings|l.ends, b.lacks|l.bars, b.under|l.idBit
}

// addMore adds all of an effect but its flags.
func (b *Bearing) addMore(e *active) {
	b.Conditions, b.lacks = b.Conditions|e.conditions, b.lacks&^e.unlocks
	// An action that it unlocks may be one for the start or the end of a turn.
	b.flags |= (beginsTurns | endsTurns).when(e.unlocks != 0)
	b.AC, b.LosesTurn = b.AC+e.AC, max(b.LosesTurn, e.LosesTurn)
	b.Resists, b.feels = b.Resists|e.Resists, b.feels|e.Resists
	if e.flags&held != 0 && (b.flags&Swallowed == 0 || e.Swallowed) {
		b.holder = e.source.bit
	}
	if e.flags&charmed != 0 {
		b.charmer = e.source.bit
	}
}

// addDying adds what the dying rules have left on a member: being down, exhaustion and wounds.
func (b *Bearing) addDying(m *Member) {
	if m.Unconscious {
		b.Conditions |= sheets.Unconscious
	}
	if m.AttackEdge == sim.Disadvantage {
		b.flags |= Disadvantage
	}
	b.lacks |= needEnemy.when(m.CannotAttack)
	b.flags |= shapesAttacks.when(m.blazing) | (lying | shapesAttacksOnIt).when(m.Prone)
	if m.Down() {
		b.lacks |= needReaction | needConcentration | spellsAbove(m.HighestSpell)
		b.flags |= beaten.when(!m.Awake) | hasPrelude
	}
	if m.tendsTheStanding() {
		b.flags |= hasPrelude
	}
	b.flags |= lastStand.when(m.LastStand)
	b.AC += m.wounded.AC
	b.AttackBonus += m.AttackBonus + m.wounded.Attack
	b.SaveBonus = m.wounded.Saves
	if m.wounded.Saves != 0 || m.wounded.Initiative != 0 || m.Weariness != (seam.Weariness{}) {
		b.flags |= shapesSaves | shapesInitiative
	}
}
