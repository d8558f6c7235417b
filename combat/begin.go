package combat

import (
	"deathsdoor/sheets"
)

// Begin sets a fight up, as far as the first turn.
func (f *Fight) Begin(e *Encounter, luck Luck) {
	f.luck, f.Rounds, f.turns, f.falls, f.DamageDealt, f.actor = luck, 0, 0, 0, 0, 0
	f.lastRound, f.lastHarm, f.dealtBefore = MostRounds, 0, 0
	if e.Rounds > 0 {
		f.lastRound = min(e.Rounds, MostRounds)
	}
	f.drawLots()
	f.placeFoes(e.Foes)
	f.healBeforeFight()
	f.Party.muster()
	f.Foes.muster()
	f.flagSide(&f.Party, &f.Foes, 0)
	f.flagSide(&f.Foes, &f.Party, scaled.when(f.DamagePercent != 100))
	for _, m := range f.Members {
		if len(m.Pools) > 0 {
			m.budget(max(1, e.FightsLeft))
		}
	}
	f.on = true
	f.rollInitiative(e)
	if (f.Party.has|f.Foes.has)&startsFights != 0 {
		for _, c := range f.order {
			f.Party.mark = nil
			c.trigger(sheets.AtFightStart)
		}
	}
}

// flagSide gives everyone on a side the flags of the steps that others, and not they themselves, bring about.
func (f *Fight) flagSide(s, enemies *Side, more Flags) {
	s.giveAll(more | parries.when(s.has&guards != 0) | shapesSaves.when(s.has&watches != 0) |
		endsTurns.when(enemies.has&legendary != 0) | everyStep.when(f.Narrator != nil || f.Scripted != nil))
}

// drawLots puts the members in an order by lot, so that the order in which they were written decides nothing.
func (f *Fight) drawLots() {
	lots := f.luck.Branch(0)
	for i, m := range f.Members {
		m.enter()
		place := i
		if f.Scripted == nil {
			place = lots.Below(i + 1)
		}
		f.Party.All[i] = f.Party.All[place]
		f.Party.All[place] = &m.Creature
	}
}

func (f *Fight) placeFoes(foes []*Profile) {
	for len(f.spareFoes) < len(foes) {
		c := &Creature{}
		f.enrol(c, mostMembers+len(f.spareFoes))
		c.Allies, c.Enemies, c.damageTaken = &f.Foes, &f.Party, &f.DamageDealt
		f.spareFoes = append(f.spareFoes, c)
	}
	f.Foes.All = f.spareFoes[:len(foes)]
	for i, c := range f.Foes.All {
		c.become(foes[i], Scale(foes[i].Sheet.HP, f.HPPercent))
		c.enterFight()
	}
}

// enterFight clears what a creature has kept of the last fight.
func (c *Creature) enterFight() {
	c.takeLuck(c.Fight.luck)
	c.newRound()
	c.legendary = c.Sheet.Legendary
	c.attacked, c.hasActed, c.hindered, c.surprised = false, false, false, false
	c.resisted = c.resisted[:0]
}
