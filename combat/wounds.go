package combat

import (
	"deathsdoor/internal/phrase"
	"deathsdoor/rules/seam"
)

const forEver = -1

// keepWound gives the member a lasting wound, by its place in the ruleset's table. The same wound again only
// starts its days afresh.
func (m *Member) keepWound(wound int) {
	m.wounds[wound] = forEver
	if days := m.build.WoundEffects[wound].Days; days > 0 {
		m.wounds[wound] = days + 1 // the day on which it is taken does not count
	}
	if n := m.Fight.Narrator; n != nil {
		n.does(&m.Creature, "carries a wound from this fight: "+phrase.Spaced(n.Wounds[wound]))
	}
	m.sumWounds()
}

// ageWounds passes a day.
func (m *Member) ageWounds() {
	for i, days := range m.wounds {
		if days > 0 {
			m.wounds[i]--
			m.sumWounds()
		}
	}
}

func (m *Member) sumWounds() {
	var sum seam.WoundEffect
	for i, days := range m.wounds {
		if e := &m.build.WoundEffects[i]; days != 0 {
			sum.Attack, sum.AC, sum.Saves = sum.Attack+e.Attack, sum.AC+e.AC, sum.Saves+e.Saves
			sum.Initiative, sum.MaxHPPercent = sum.Initiative+e.Initiative, sum.MaxHPPercent+e.MaxHPPercent
			sum.Retire = sum.Retire || e.Retire
		}
	}
	m.wounded = sum
	m.settleMaxHP()
	m.refresh()
}

// Retires reports whether a wound will have the member replaced at the next long rest.
func (m *Member) Retires() bool { return m.wounded.Retire && !m.Dead() }

// WorstWound returns the worst wound that the member still has, numbered from 1, or 0.
func (m *Member) WorstWound() int {
	for i, days := range m.wounds {
		if days != 0 {
			return i + 1
		}
	}
	return 0
}
