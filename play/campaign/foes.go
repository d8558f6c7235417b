package campaign

import (
	"deathsdoor/play/campaign/plan"
	"deathsdoor/sim"
)

// foeTurn is a living foe's turn.
func (p *Player) foeTurn(actor int) {
	draw := p.luck.draw() // its low half picks the first target
	hindered := p.setup.hindered.covers(draw)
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
		if target == nil && p.able() != 0 {
			target = p.pickTarget(draw)
		}
		if target == nil || p.able() == 0 {
			return
		}
		dropped := p.attackMember(&f.attacks[i], target)
		if dropped {
			target, draw = nil, p.luck.draw()
		}
	}
}

func (p *Player) blast(f *foe) {
	full := p.rollAmount(f.blastDamage)
	if p.story != nil {
		p.tellBlast(f, full)
	}
	for m := range p.each(p.living()) {
		if m.LastStand || !p.luck.happens(p.setup.blastCatches) {
			continue
		}
		damage := full
		saved := p.able().has(m) && p.luck.face(20)+m.sheet.DexSave >= f.blast.DC
		if saved {
			damage = max(1, full/2)
		}
		if p.story != nil {
			p.tellCaught(m, damage, saved)
		}
		if m.Down() {
			p.play(m, move{kind: blow, when: areaHit, input: int32(damage)})
			continue
		}
		m.hp -= damage
		if m.hp <= 0 {
			p.fall(m, areaHit)
		}
	}
}

// pickTarget returns whom a foe attacks, or nil if there is nobody. If no weight is above 0, it goes by the
// exposure of the able.
func (p *Player) pickTarget(draw uint64) *member {
	focused := p.setup.focus > 0 && p.luck.happens(p.setup.focus)
	if focused && p.standing() != 0 {
		var weakest *member
		for m := range p.each(p.standing()) {
			if weakest == nil || m.hp < weakest.hp {
				weakest = m
			}
		}
		return weakest
	}
	weights := &p.weights
	if weights.total == 0 {
		weights = &weighting{}
		for i := range p.party {
			exposure := 0
			if m := &p.party[i]; p.able().has(m) && !m.LastStand {
				exposure = m.sheet.Exposure
			}
			weights.set(i, exposure)
		}
	}
	if weights.total == 0 {
		return nil
	}
	return &p.party[weights.pick(draw, len(p.party))]
}

// weighting holds how much each place in the party draws attacks.
type weighting struct {
	of    [plan.MostMembers]int
	total int
}

func (w *weighting) set(place, weight int) {
	w.total += weight - w.of[place]
	w.of[place] = weight
}

// pick turns the low half of a draw into one of so many places, by weight.
func (w *weighting) pick(draw uint64, places int) (place int) {
	past := ^int(uint64(uint32(draw)) * uint64(w.total) >> 32) // negative until the weights pass the draw
	for _, weight := range w.of[:places-1] {
		past += weight
		place -= past >> 63
	}
	return place
}

// attackMember makes one attack, and reports whether it made its target fall or die.
func (p *Player) attackMember(a *attack, m *member) (dropped bool) {
	if m.Down() {
		natural, _ := p.attackRoll(a, edgeAgainst(m, a))
		hit := hits(natural, a.bonus, m.sheet.AC)
		if p.story != nil {
			p.tellAttackOnDown(m, hit)
		}
		if hit {
			p.play(m, move{kind: blow, when: a.occasion(natural), input: a.number})
		}
		return p.dead().has(m)
	}
	damage, natural := p.strike(a, m.sheet.AC, sim.Normal)
	m.hp -= damage
	if p.story != nil {
		p.tellAttackOnStanding(m, damage)
	}
	if m.hp > 0 {
		return false
	}
	p.fall(m, a.occasion(natural))
	return true
}

// edgeAgainst returns the edge of an attack on someone down.
func edgeAgainst(m *member, a *attack) sim.Edge {
	prone := m.Awake && m.Prone && !m.WildShape
	switch {
	case !a.ranged && (prone || !m.Awake):
		return sim.Advantage
	case prone:
		return sim.Disadvantage
	default:
		return sim.Normal
	}
}

// fall is a drop to 0 HP or below.
func (p *Player) fall(m *member, hit occasion) {
	p.counts.Falls++
	p.counts.MemberFalls[m.place]++
	if p.fell.has(m) {
		p.counts.RepeatFalls++
	}
	if p.story != nil {
		p.tellFall(m)
	}
	p.fell |= m.alone
	m.lostTurns = 0
	p.owing &^= m.alone
	p.play(m, move{kind: fall, when: hit, input: int32(-m.hp)})
}
