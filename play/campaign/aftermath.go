package campaign

import (
	"errors"
	"slices"

	"deathsdoor/rules/seam"
)

const (
	mostAftermath = 10_000    // rounds and relapses
	mostBlocks    = 1_000_000 // of one member's rest
	longWaitHours = 8
)

var errNeverEnds = errors.New("the campaign never ends: one fight was followed by more than 10,000 rounds and " +
	"relapses, or a million blocks of rest. Give the ruleset a way to end the fall")

// aftermath is all that follows a fight, up to the next entry of the day.
func (p *Player) aftermath() {
	p.luck = p.fightLuck.stretch(stretchOfAftermath)
	// 1. Victorious foes may kill.
	if p.defeated && p.setup.foesKill {
		for m := range p.each(p.living()) {
			p.die(m, slices.Index(p.campaign.Causes, defeat))
		}
	}
	// 2. Rounds go on while anyone is dying. 3. Those who fell rest.
	wait := 0
	if p.fell != 0 {
		wait = p.recoverFromFalls()
	}
	// 4. The stable stand, and wounds are counted.
	for m := range p.each(p.fell &^ p.dead()) {
		if m.Down() {
			m.hp = 1
		}
		if m.Wound > 0 {
			p.counts.Wounds++
			p.counts.ByWound[m.Wound-1]++
		}
	}
	p.passAll(p.living(), afterFight)
	// 5. The party waits, and perhaps rests.
	p.counts.DowntimeHours += int64(wait)
	if p.story != nil {
		p.tellWait(wait)
	}
	switch {
	case p.entry.lastFight:
	case p.dead() != 0, p.defeated, wait >= longWaitHours && p.setup.longWaitRests:
		p.counts.EarlyRests++
		p.longRest()
	case wait > 0:
		p.shortRest()
	case p.shortRests < p.setup.shortRests && p.wantsShortRest():
		p.shortRests++
		p.shortRest()
	}
}

// recoverFromFalls returns the longest that anyone had to rest.
func (p *Player) recoverFromFalls() (hours int) {
	patience := mostAftermath
	p.tendTheDying(p.nextTurn, &patience)
	for m := range p.each(p.fell) {
		hours = max(hours, p.restFromFall(m, &patience))
	}
	return hours
}

// tendTheDying plays turns with the fight over, from a place in the order, until nobody is dying.
func (p *Player) tendTheDying(place int, patience *int) {
	for ; p.dying() != 0 && p.err == nil; place++ {
		if place == len(p.order) {
			place = 0
			p.spend(patience)
		}
		if p.order[place].actor >= firstFoe {
			continue
		}
		m := &p.party[p.order[place].actor]
		if p.story != nil {
			p.tellTurn(m.place)
		}
		if m.Down() {
			p.play(m, move{kind: turn})
		}
		if p.able().has(m) {
			p.help(m, fightOver)
		}
	}
}

func (p *Player) spend(patience *int) {
	*patience--
	if *patience < 0 && p.err == nil {
		p.err = errNeverEnds
	}
}

// restFromFall plays the ruleset's rest for someone who fell, and returns the hours that it took.
func (p *Player) restFromFall(m *member, patience *int) (hours int) {
	if p.dead().has(m) {
		return 0
	}
	if p.story != nil {
		p.tellTurn(m.place)
	}
	p.play(m, move{kind: beginRest})
	blocks := mostBlocks
	for !p.dead().has(m) && p.err == nil {
		kind := p.healAtRest(m)
		for more := true; more && p.err == nil && (m.Status == seam.Stable || m.Status == seam.Up); {
			block := p.play(m, move{kind: kind})
			hours, more = hours+int(block.hours), block.moreRest
			p.spend(&blocks)
		}
		if m.Status != seam.Dying {
			break
		}
		// A relapse, after which the rest begins again.
		p.spend(patience)
		p.tendTheDying(0, patience)
		if p.story != nil {
			p.tellTurn(m.place)
		}
	}
	return hours
}

// healAtRest gives any healing that is at hand as a rest begins, and returns the kind of rest that follows.
func (p *Player) healAtRest(m *member) moveKind {
	healable := m.Down() && m.HealableAtRest
	if healer := p.firstHealer(p.able()); healer != nil {
		if healable {
			p.castHeal(healer, m, move{kind: healAtRest})
		}
		return restWithHealer
	}
	for giver := range p.each(p.able()) {
		if healable && (m.Potions > 0 || giver.Potions > 0) {
			p.givePotion(giver, m, move{kind: healAtRest})
			break
		}
	}
	return restAlone
}
