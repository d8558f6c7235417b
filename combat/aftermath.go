package combat

import (
	"errors"

	"deathsdoor/combat/referee"
	"deathsdoor/rules/seam"
)

const (
	mostAftermath = 10_000    // rounds and relapses
	mostBlocks    = 1_000_000 // of one member's rest
)

var errNeverEnds = errors.New("the campaign never ends: one fight was followed by more than 10,000 rounds and " +
	"relapses, or a million blocks of rest. Give the ruleset a way to end the fall")

// Aftermath plays what follows a fight until everyone is on their feet or dead. It returns the hours that took.
func (f *Fight) Aftermath() (wait int) {
	if f.falls > 0 {
		patience := mostAftermath
		f.tendTheDying(f.next, &patience)
		f.raiseTheDead()
		for _, c := range f.Party.All {
			if m := c.Member; m.Tally.Falls > 0 && !m.Tally.Died {
				wait = max(wait, m.restFromFall(&patience))
			}
		}
	}
	for _, c := range f.Party.All {
		if !c.Dead() {
			c.Member.recoverFromFight()
		}
	}
	if n := f.Narrator; n != nil {
		n.wait(f, wait)
	}
	if renew := f.Panel.Tidy(); renew != nil {
		for _, m := range f.Members {
			m.State = renew(m.build.Referee, m.State)
		}
	}
	return wait
}

// tendTheDying plays turns with the fight over, from a place in the order, until nobody is dying.
func (f *Fight) tendTheDying(place int, patience *int) {
	for ; f.anyDying() && f.Panel.Err == nil; place++ {
		if place >= len(f.order) {
			place = 0
			f.spend(patience)
		}
		m := f.order[place].Member
		if m == nil || m.Dead() {
			continue
		}
		if n := f.Narrator; n != nil {
			n.turn(&m.Creature)
		}
		m.newRound()
		if m.Down() {
			m.play(&referee.Move{Kind: referee.Turn})
		}
		if m.Able() {
			m.help()
		}
	}
}

func (f *Fight) anyDying() bool {
	for _, m := range f.Members {
		if m.Status == seam.Dying {
			return true
		}
	}
	return false
}

func (f *Fight) spend(patience *int) {
	*patience--
	if *patience < 0 && f.Panel.Err == nil {
		f.Panel.Err = errNeverEnds
	}
}

// raiseTheDead casts Revivify on those who have just died, while there are diamonds. It cannot undo what slays
// outright, nor reach those who were left to victorious foes.
func (f *Fight) raiseTheDead() {
	for _, c := range f.Party.All {
		m := c.Member
		if !c.Dead() || m.Tally.Cause < 0 || f.diamondsLeft == 0 {
			continue
		}
		for _, caster := range f.Party.All {
			if spell := caster.Member.firstReady(caster.revivals); spell != nil && caster.Able() {
				f.diamondsLeft--
				caster.spend(spell)
				if n := f.Narrator; n != nil {
					n.help(caster.Member, "spends a diamond on "+spell.Name+", and raises", m)
				}
				m.Tally.Raised, m.Status = true, seam.Stable // until they stand, with all the others
				m.refresh()
				f.Party.listLiving()
				m.recoverFromFight()
				break
			}
		}
	}
}

// restFromFall plays the ruleset's rest for someone who fell, and returns the hours that it took.
func (m *Member) restFromFall(patience *int) (hours int) {
	f := m.Fight
	var healer *Member
	blocks, more := mostBlocks, false
	for step := seam.RestBegins; step != seam.RestDone && !m.Dead() && f.Panel.Err == nil; {
		if n := f.Narrator; n != nil {
			n.turn(&m.Creature)
		}
		switch step {
		case seam.RestBegins:
			m.play(&referee.Move{Kind: referee.BeginRest})
		case seam.RestHeal:
			m.healAtRest(healer)
		case seam.RestBlock:
			block := m.play(&referee.Move{Kind: referee.Rest, HasHealer: healer != nil})
			hours, more = hours+block.Hours, block.MoreRest
			f.spend(&blocks)
		default:
			f.spend(patience)
			f.tendTheDying(0, patience)
		}
		canHeal := false
		if step == seam.RestBegins || step == seam.RestRelapse {
			healer = f.firstHealer(false)
			canHeal = m.Down() && m.HealableAtRest && !m.Is(NoHealing) && (healer != nil || m.potionGiver() != nil)
		}
		step = m.NextInRest(step, canHeal, more)
	}
	return hours
}

func (m *Member) healAtRest(healer *Member) {
	m.resting = true
	if healer != nil {
		healer.healOutOfFight(m)
	} else {
		m.potionGiver().givePotion(m)
	}
	m.resting = false
}

// potionGiver returns the first able member who can give this one a potion, their own or the patient's, or nil.
func (m *Member) potionGiver() *Member {
	for _, c := range m.Allies.All {
		if c.Able() && (m.Potions > 0 || c.Member.Potions > 0) {
			return c.Member
		}
	}
	return nil
}

// healOutOfFight spends the best heal of the cheapest level that the patient has room for.
func (m *Member) healOutOfFight(patient *Member) {
	cheapest := m.firstReady(m.heals)
	best := m.biggestHeal(cheapest, patient, func(a *Action) bool { return a.Level == cheapest.Level })
	if n := m.Fight.Narrator; n != nil {
		n.turn(&m.Creature)
	}
	m.Use(best, &patient.Creature)
}

// healBeforeFight gives one heal to each member who is below party.rest_below.
func (f *Fight) healBeforeFight() {
	for _, c := range f.Party.All {
		if !c.below(f.RestBelow) || c.Is(NoHealing) {
			continue
		}
		if healer := f.firstHealer(false); healer != nil {
			healer.healOutOfFight(c.Member)
			healer.newRound()
		}
	}
}

// recoverFromFight counts the member's wound, and has them stand with 1 HP if they are still stable.
func (m *Member) recoverFromFight() {
	if m.Wound > 0 {
		m.Tally.Wound = int(m.Wound)
		m.keepWound(m.Tally.Wound - 1)
	}
	wasDown := m.Down()
	m.pass(referee.AfterFight)
	if wasDown {
		m.SetHP(1)
	}
}
