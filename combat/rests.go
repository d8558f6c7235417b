package combat

import (
	"deathsdoor/combat/referee"
	"deathsdoor/sheets"
)

func (m *Member) canSpendHitDie() bool { return m.hitDice > 0 && (!m.FallsBarHitDice || !m.HasFallen) }

// WantsShortRest reports whether someone below party.rest_below could spend a Hit Die.
func (f *Fight) WantsShortRest() bool {
	for _, m := range f.Members {
		if m.Standing() && m.below(f.RestBelow) && m.canSpendHitDie() {
			return true
		}
	}
	return false
}

// ShortRest has each living member spend Hit Dice while below 75% of their HP, and gives back some uses.
func (f *Fight) ShortRest() {
	const enough = 0.75
	for _, m := range f.Members {
		if m.Dead() {
			continue
		}
		for m.below(enough) && m.canSpendHitDie() && !m.Is(NoHealing) {
			m.hitDice--
			m.SetHP(m.HP + max(1, m.Die(ForTraits, m.Character.HitDie)+m.build.CON))
		}
		for i := range m.Pools {
			if pool := &m.Pools[i]; pool.shortRest > 0 {
				m.SetUses(i, min(pool.uses, pool.Left+pool.shortRest))
			}
		}
		m.rested(referee.ShortRest)
	}
	if n := f.Narrator; n != nil {
		n.aside("Short rest" + ": " + f.partyWords() + ".")
	}
}

// LongRest restores the living, and replaces the dead and the retired. The day ends too if it is the night's rest.
func (f *Fight) LongRest(dayEnds bool) {
	for _, m := range f.Members {
		if m.Dead() || m.Retires() {
			if n := f.Narrator; n != nil {
				n.replaced(m)
			}
			m.join(m.build)
			continue
		}
		if len(m.effects) > 0 {
			m.removeAll()
			m.refresh()
		}
		if dayEnds {
			m.ageWounds()
		}
		m.hitDice, m.maxChanged, m.TempHP = m.Character.Level, 0, 0
		m.refill()
		m.rested(referee.LongRest)
		m.settleMaxHP()
		m.HP = m.MaxHP
	}
	f.Party.muster()
	if n := f.Narrator; n != nil {
		n.aside("Long rest" + ": " + f.partyWords() + ".")
	}
	f.dawn()
}

func (m *Member) rested(rest referee.Kind) {
	if m.scoresLost != [6]int16{} {
		m.scoresLost = [6]int16{}
		m.refresh()
	}
	m.pass(rest)
	for _, hook := range m.On.Rested {
		hook(&m.Creature, rest == referee.LongRest)
	}
}

// dawn casts the spells that last the day.
func (f *Fight) dawn() {
	for _, m := range f.Members {
		for _, a := range m.triggered[sheets.AtDawn] {
			if m.ready(a) && m.hasTarget(a) {
				if n := f.Narrator; n != nil {
					n.turn(&m.Creature)
				}
				m.Use(a, nil)
			}
		}
	}
}
