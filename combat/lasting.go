package combat

import (
	"cmp"
	"slices"

	"deathsdoor/sheets"
)

// Lasting is a [sheets.Lasting], ready to be played.
type Lasting struct {
	flags      Flags
	ends       moments
	bars       needs
	resistible bool   // see [Creature.takesHold]
	id         int    // the same for all of one name
	idBit      uint64 // see [Profiles.idOf]
	sheets.Lasting

	magical                                       bool
	attackDice, saveDice, damageDice, inspiration *Amount
	hitDamage                                     []Damage
	ongoing                                       *Action // deals its damage at the start of each turn
	worse                                         *Lasting
}

// active is a lasting effect on one creature.
type active struct {
	*Lasting
	source     *Creature
	unlocks    needs
	conditions sheets.Conditions // less those that the bearer is immune to
	turn       int32             // of the fight, in which it began
	rounds     int16             // that it has lasted
}

// resistance records that a creature has saved against an effect that cannot take it again.
type resistance struct {
	source *Creature
	effect *Lasting
}

// NewLasting readies a lasting effect. A trait may make one of its own, for [Creature.Impose].
func (p *Profile) NewLasting(sheet sheets.Lasting) *Lasting { return p.newLasting(sheet, &Action{}) }

func (p *Profile) newLasting(sheet sheets.Lasting, of *Action) *Lasting {
	sheet.Name = cmp.Or(sheet.Name, of.Name)
	if of.When == sheets.AtDawn {
		sheet.Until = sheets.LongRest
	}
	l := &Lasting{
		Lasting: sheet, magical: of.Magical, hitDamage: p.newDamage(sheet.HitDamage),
		attackDice: p.Amount(sheet.AttackDice), saveDice: p.Amount(sheet.SaveDice),
		damageDice: p.Amount(sheet.DamageDice), inspiration: p.Amount(sheet.Inspiration),
	}
	l.id, l.idBit = p.maker.idOf(l.Name)
	l.findFlags()
	l.findEndings(of)
	l.resistible = l.Most > 0 || l.Conditions != 0 || l.ImmuneAfter
	if sheet.Damage != nil {
		l.ongoing = p.NewAction(&sheets.Action{Name: l.Name, Cost: sheets.Free, Effect: sheets.Effect{Damage: l.Damage}})
	}
	if sheet.Worsens != nil {
		worse := *sheet.Worsens
		worse.Name = cmp.Or(worse.Name, l.Name)
		l.worse = p.newLasting(worse, of)
	}
	return l
}

func (l *Lasting) findFlags() {
	for _, f := range []struct {
		flag Flags
		set  bool
	}{
		{Advantage, l.Advantage}, {Disadvantage, l.Disadvantage}, {Exposed, l.Exposed}, {Guarded, l.Guarded},
		{SavesWell, l.SavesWell}, {SavesBadly, l.SavesBadly}, {DeathSavesWell, l.DeathSavesWell},
		{NoReactions, l.NoReactions}, {NoHealing, l.NoHealing}, {NoSpells, l.NoSpells},
		{Slowed, l.Slowed}, {Hasted, l.Hasted}, {Swallowed, l.Swallowed}, {Away, l.Away}, {Warded, l.Wards},
		{trapped, l.Swallowed || l.Away || (l.Conditions.Has(sheets.Petrified) && l.Save == nil)},
		{beaten, l.Swallowed || (l.Conditions.Has(sheets.Petrified) && l.Save == nil)},
		{asleep, l.EndsOnDamage && l.Conditions.Has(helpless)},
		{held, l.Swallowed || l.Conditions.Has(sheets.Grappled)},
		{charmed, l.Conditions.Has(sheets.Charmed)},
		{inspired, l.Inspiration != nil},
		{addsToAttacks, l.AttackDice != nil},
		{addsToSaves, l.SaveDice != nil},
		{addsToDamage, l.DamageDice != nil || l.HitDamage != nil},
		{ticks, l.Damage != nil || l.Rounds > 0},
		{hasPrelude, l.LosesTurn > 0},
		{changesMore, l.Conditions != 0 || l.Swallowed || l.Away || l.AC != 0 || l.Resists != 0 || l.LosesTurn > 0},
		{savesAgain, l.Save != nil},
		{shapesAttacks, l.Until == sheets.NextAttackBy},
		{shapesAttacksOnIt, l.Until == sheets.NextAttackOn},
		{beginsTurns, l.Until == sheets.BearerTurnStarts},
		{endsTurns, l.Until == sheets.BearerTurnEnds},
		{shapesDamage, l.EndsOnDamage},
		{canEscape, l.Escape > 0 && (l.Conditions.Has(sheets.Restrained) || l.Damage != nil)},
	} {
		l.flags |= f.flag.when(f.set)
	}
	l.bars = needReaction.when(l.NoReactions) | needSpells.when(l.NoSpells)
}

// Under reports whether the creature is under an effect of that name.
func (c *Creature) Under(name string) bool {
	return slices.ContainsFunc(c.effects, func(e active) bool { return e.Name == name })
}

func (c *Creature) mayBeUnder(l *Lasting) bool { return c.Now.under&l.idBit != 0 }

// find returns the place among the creature's effects of the one that has the same name as another, or -1.
func (c *Creature) find(l *Lasting) int {
	if !c.mayBeUnder(l) {
		return -1
	}
	for i := range c.effects {
		if c.effects[i].id == l.id {
			return i
		}
	}
	return -1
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
	if on.Dead() || (l.ends&sourceHelpless != 0 && !c.Able()) || (l.resistible && !c.takesHold(l, on)) {
		return
	}
	conditions := l.Conditions &^ on.Sheet.ImmuneTo
	if n := c.Fight.Narrator; n != nil {
		n.effect(on, active{Lasting: l, source: c, conditions: conditions})
	}
	if conditions == sheets.Prone && l.Save == nil { // one who is only prone just stands up
		on.prone = true
		on.addEffects()
		return
	}
	if on.mayBeUnder(l) {
		on.useUp(l)
	}
	on.effects = append(on.effects, active{Lasting: l, source: c, conditions: conditions, turn: int32(c.Fight.turns)})
	c.imposedEndings, c.imposedOn = c.imposedEndings|l.ends&ofSource, c.imposedOn|on.bit
	c.concentrating += oneIf(l.ends&concentrationEnds != 0)
	if l.flags&changesMore != 0 || on.unlocking&l.idBit != 0 {
		on.settleUnder(&on.effects[len(on.effects)-1])
	} else {
		on.Now.addFlags(l)
	}
	if l.MaxHP != 0 {
		on.changeMaxHP(l.MaxHP)
	}
}

// takesHold reports whether the creature can hold one more by an effect, and another is not immune to it.
func (c *Creature) takesHold(l *Lasting, on *Creature) bool {
	if l.Most > 0 && c.holds(l, on) >= l.Most {
		return false
	}
	immune := on.immuneTo(l, c)
	if n := c.Fight.Narrator; n != nil && immune {
		n.immune(on, l)
	}
	return !immune
}

// settleUnder follows a new effect that does more than set flags.
func (c *Creature) settleUnder(added *active) {
	added.unlocks = c.unlockedBy(added.Name)
	e := *added
	c.prone = c.prone || e.conditions.Has(sheets.Prone|sheets.Unconscious)
	if e.Swallowed {
		c.end(func(old *active) bool {
			return old.Lasting != e.Lasting && old.source == e.source && old.conditions.Has(sheets.Grappled)
		})
	}
	c.addEffects()
	if !c.Able() {
		c.endImposedAt(sourceHelpless)
	}
}

// holds returns how many but one are under this creature's effect.
func (c *Creature) holds(l *Lasting, but *Creature) (n int) {
	for _, t := range c.Enemies.Fighting {
		i := t.find(l)
		n += oneIf(t != but && i >= 0 && t.effects[i].source == c)
	}
	return n
}

// tick counts a round for each effect, and deals ongoing damage.
func (c *Creature) tick() {
	c.end(func(e *active) bool {
		e.rounds++
		return e.Rounds > 0 && int(e.rounds) > e.Rounds
	})
	for i := 0; i < len(c.effects); i++ {
		if e := c.effects[i]; e.ongoing != nil {
			e.source.Strike(e.ongoing, c)
		}
	}
}

// repeatSaves lets the creature shake off effects as its turn ends.
func (c *Creature) repeatSaves() {
	for i := len(c.effects) - 1; i >= 0; i = min(i, len(c.effects)) - 1 {
		e := c.effects[i]
		if e.Save == nil || int(e.turn) == c.Fight.turns {
			continue
		}
		save := c.newSave(e.Save.Ability, e.Save.DC)
		save.Against, save.Magical, save.Conditions = e.Name, e.magical, e.conditions
		switch {
		case save.roll():
			c.End(e.Name)
			c.shrugOff(e.Lasting, e.source)
		case e.worse != nil:
			c.useUp(e.Lasting)
			e.source.Impose(e.worse, c)
		}
	}
}

// shrugOff follows a save that succeeded.
func (c *Creature) shrugOff(l *Lasting, source *Creature) {
	if l.ImmuneAfter {
		c.resisted = append(c.resisted, resistance{source, l})
	}
}
