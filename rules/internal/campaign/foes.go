package campaign

import (
	"math/bits"

	"deathsdoor/sim"
)

// foeTurn is a living foe's turn.
func (p *Player) foeTurn(actor int) {
	hindered := p.luck.happens(p.campaign.hindered)
	if p.story != nil {
		p.tellFoeTurn(actor, hindered)
	}
	if hindered {
		return
	}
	f := &p.entry.foes[actor-firstFoe]
	// 1. A ready blast is the whole turn.
	if f.blast != nil && (p.blastSpent>>actor&1 == 0 || p.luck.face(6) >= f.blast.Recharge) {
		p.blastSpent |= 1 << actor
		p.blast(f)
		return
	}
	// 2. Otherwise the foe attacks one target, until they fall or die.
	var target *member
	for i := range f.attacks {
		if target == nil && p.able != 0 {
			target = p.pickTarget()
		}
		if target == nil || p.able == 0 {
			return
		}
		dropped := p.attackMember(&f.attacks[i], target)
		if dropped {
			target = nil
		}
	}
}

func (p *Player) blast(f *foe) {
	full := p.rollAmount(f.blastDamage, 0)
	if p.story != nil {
		p.tellBlast(f, full)
	}
	for m := range p.each(p.living()) {
		if m.LastStand || !p.luck.happens(p.campaign.blastCatches) {
			continue
		}
		damage := full
		saved := p.able.has(m) && p.luck.face(20)+m.sheet.DexSave >= f.blast.DC
		if saved {
			damage = max(1, full/2)
		}
		if p.story != nil {
			p.tellCaught(m, damage, saved)
		}
		if m.Down() {
			p.play(m, move{kind: blow, fightOn: true, hit: area, input: int32(damage)})
			continue
		}
		m.hp -= damage
		if m.hp <= 0 {
			p.fall(m, area, false)
		}
	}
}

// pickTarget returns whom a foe attacks, or nil if there is nobody.
func (p *Player) pickTarget() *member {
	focused := p.luck.happens(p.campaign.focus)
	if focused && p.standing != 0 {
		var weakest *member
		for m := range p.each(p.standing) {
			if weakest == nil || m.hp < weakest.hp {
				weakest = m
			}
		}
		return weakest
	}
	var running [firstFoe]int
	total := 0
	for i := range p.party {
		total += p.party[i].weight
		running[i] = total
	}
	if total == 0 {
		for i := range p.party {
			if m := &p.party[i]; p.able.has(m) && !m.LastStand {
				total += m.sheet.Exposure
			}
			running[i] = total
		}
	}
	if total == 0 {
		return nil
	}
	// Count the running weights that the draw reaches, without a branch.
	drawn, _ := bits.Mul64(p.luck.draw(), uint64(total))
	place := 0
	for _, weight := range running[:len(p.party)] {
		place -= (weight - 1 - int(drawn)) >> 63
	}
	return &p.party[place]
}

// attackMember makes one attack, and reports whether it made its target fall or die.
func (p *Player) attackMember(a *attack, m *member) (dropped bool) {
	kind := melee
	if a.ranged {
		kind = ranged
	}
	if m.Down() {
		natural := p.attackRoll(a, edgeAgainst(m, kind))
		hit := hits(natural, a.bonus, m.sheet.AC)
		if p.story != nil {
			p.tellAttackOnDown(m, hit)
		}
		if hit {
			p.play(m, move{kind: blow, fightOn: true, hit: kind, natural20: natural == 20, input: a.number})
		}
		return p.dead.has(m)
	}
	damage, natural := p.strike(a, m.sheet.AC, sim.Normal)
	m.hp -= damage
	if p.story != nil {
		p.tellAttackOnStanding(m, damage)
	}
	if m.hp > 0 {
		return false
	}
	p.fall(m, kind, natural == 20)
	return true
}

// edgeAgainst returns the edge of an attack on someone down.
func edgeAgainst(m *member, kind hitKind) sim.Edge {
	prone := m.Awake && m.Prone && !m.WildShape
	switch {
	case kind == melee && (prone || !m.Awake):
		return sim.Advantage
	case prone:
		return sim.Disadvantage
	default:
		return sim.Normal
	}
}

// fall is a drop to 0 HP or below.
func (p *Player) fall(m *member, kind hitKind, natural20 bool) {
	p.counts.Falls++
	p.counts.MemberFalls[m.place]++
	if p.fell.has(m) {
		p.counts.RepeatFalls++
	}
	if p.story != nil {
		p.tellFall(m)
	}
	p.fell |= m.alone()
	m.lostTurns = 0
	p.play(m, move{kind: fall, fightOn: true, hit: kind, natural20: natural20, input: int32(-m.hp)})
}
