package classes

import (
	"slices"

	"deathsdoor/sheets"
	"deathsdoor/sheets/spells"
)

// highestUpcast is the highest slot that a lesser spell that heals or lingers is cast with.
const highestUpcast = 5

// use is what a spell is cast for.
type use uint8

const (
	otherUse use = iota
	quickHeal
	fullHeal
	blast
	bolt
	lingering // it strikes again in each round
	smite
)

func useOf(a sheets.Action) use {
	switch heals, harms := a.Healing != nil && a.Count == 0, len(a.Damage) > 0 && a.When == sheets.Chosen; {
	case heals && a.Cost == sheets.BonusAction:
		return quickHeal
	case heals:
		return fullHeal
	case harms && a.Self != nil:
		return lingering
	case harms && a.Targets == sheets.Area:
		return blast
	case harms:
		return bolt
	case a.When == sheets.OnHit:
		return smite
	}
	return otherUse
}

// upcast gives each slot a spell for each use that it has none for: the highest spell below it.
// Every spell at every level would make a list too long to weigh at each turn.
func (b *builder) upcast(all []known, slots []int) {
	byUse := map[use][]known{}
	for _, spell := range all {
		if spell.Upcasts {
			u := useOf(b.cast(spell, 0)[0])
			byUse[u] = append(byUse[u], spell)
		}
	}
	for _, slot := range slots {
		pool := spells.Slot(slot)
		for u := quickHeal; u <= smite; u++ {
			has := slices.ContainsFunc(b.Actions, func(a sheets.Action) bool { return a.Pool == pool && useOf(a) == u })
			if has || (u <= fullHeal || u == lingering) && slot > highestUpcast {
				continue
			}
			var best known
			for _, spell := range byUse[u] {
				if spell.Level < slot && spell.Level >= best.Level {
					best = spell
				}
			}
			if best.Upcasts {
				b.addSpell(best, slot)
			}
		}
	}
}
