package combat

import (
	"deathsdoor/rules/seam"
	"deathsdoor/sheets"
	"deathsdoor/sim"
)

// What the conditions do. Prone, charmed and grappled depend on who attacks whom: see attack.go and aim.go.
const (
	helpless = sheets.Incapacitated | sheets.Paralyzed | sheets.Petrified | sheets.Stunned | sheets.Unconscious
	// These fail every STR and DEX save.
	motionless = sheets.Paralyzed | sheets.Petrified | sheets.Stunned | sheets.Unconscious
	// Attacks on these have advantage.
	exposed = motionless | sheets.Blinded | sheets.Restrained
	// These attack with disadvantage.
	hampered = sheets.Blinded | sheets.Frightened | sheets.Poisoned | sheets.Prone | sheets.Restrained
	// A melee hit on these is critical.
	defenceless = sheets.Paralyzed | sheets.Unconscious
	// These can neither stand up nor flee.
	pinned = helpless | sheets.Grappled | sheets.Restrained
)

// Flags is a set of the things that effects do to a creature, besides conditions. See [sheets.Modifiers].
type Flags uint64

// The flags. Those that every turn or attack asks about come first, where a test of several is quickest.
const (
	Advantage Flags = 1 << iota
	Disadvantage
	Exposed
	Guarded
	Slowed
	Hasted

	unable // it is helpless or dead
	dead
	delayed // something may come between its turn's start and its action: see [Creature.getsToAct]
	scaled  // its damage is, by foes.damage
	held
	charmed
	inspired
	addsToAttacks
	addsToDamage
	ticks      // some effect counts rounds or deals damage as its turn starts
	savesAgain // it repeats a save as its turn ends
	canEscape
	choosy // of an action: it does not simply strike the usual target

	// These are mostly a profile's: it has hooks or actions for the moment.
	beginsTurns
	endsTurns
	shapesAttacks
	shapesAttacksOnIt
	parries
	shapesDamage // that it takes
	shapesHits   // that it makes
	retaliates
	actsAgain
	hasBonusActions
	prepares    // it has a bonus action that may come before its action
	hooksDrops  // its own, or those of the foes that it kills
	shapesSaves // that it makes
	shapesInitiative
	startsFights
	hooksAttacks // by it or on it, with a trait or an AdvantageIf
	legendary    // it has legendary actions
	watches      // it has hooks on what happens to others
	guards       // it may turn a hit on an ally

	SavesWell
	SavesBadly
	DeathSavesWell
	NoReactions
	NoHealing
	NoSpells
	Swallowed
	Away
	Warded

	beaten  // it no longer keeps its side in the fight
	trapped // nobody can reach it: it is petrified, swallowed or away
	asleep  // it is helpless until it takes damage
	lying   // it is down, and the ruleset has it prone
	lastStand
	addsToSaves
	changesMore // of an effect: it does more than set flags
)

// Narration and scripted dice come in steps that most turns skip. With either, these flags skip nothing.
const everyStep = beginsTurns | shapesAttacks | shapesDamage | shapesSaves | shapesInitiative | endsTurns | parries | shapesHits | retaliates | hooksDrops | startsFights | hooksAttacks

func (f Flags) when(test bool) Flags { return f * Flags(oneIf(test)) }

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

// refresh works out the creature's bearing again, after a change in what bears on it.
func (c *Creature) refresh() {
	b := &c.bare
	*b = c.bearing
	b.flags |= c.Allies.flags | (dead | unable).when(c.Dead()) | delayed.when(c.surprised || c.turnsOwed > 0)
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
		b.Conditions, b.flags = b.Conditions|sheets.Prone, b.flags|delayed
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
	if (before^b.flags)&(trapped|asleep) != 0 {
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
		b.flags |= beaten.when(!m.Awake) | delayed | shapesDamage
	}
	if m.tendsTheStanding() {
		b.flags |= delayed
	}
	b.flags |= lastStand.when(m.LastStand)
	b.AC += m.wounded.AC
	b.AttackBonus += m.AttackBonus + m.wounded.Attack
	b.SaveBonus = m.wounded.Saves
	if m.wounded.Saves != 0 || m.wounded.Initiative != 0 || m.Weariness != (seam.Weariness{}) {
		b.flags |= shapesSaves | shapesInitiative
	}
}

func (b *Bearing) addConditions() {
	b.flags |= shapesAttacksOnIt | shapesSaves
	if b.Conditions.Has(sheets.Unconscious) {
		b.Conditions |= sheets.Prone
	}
	if b.Conditions.Has(helpless) {
		b.flags |= unable
		b.lacks |= needAction | needBonusAction | needReaction | needLegendary
	}
	if b.Conditions.Has(sheets.Petrified) {
		b.Resists, b.feels = sheets.AnyDamage, sheets.AnyDamage
	}
	if b.Conditions.Has(sheets.Invisible) {
		b.flags |= Advantage | Guarded
	}
	if b.Conditions.Has(hampered) {
		b.flags |= Disadvantage
	}
	if b.Conditions.Has(exposed) {
		b.flags |= Exposed
	}
}
