package campaign

func (m *member) canSpendHitDie() bool { return m.hitDice > 0 && (!m.FallsBarHitDice || !m.hasFallen) }

func (p *Player) wantsShortRest() bool {
	for m := range p.each(p.standing()) {
		if m.hp < m.sheet.restBelow && m.canSpendHitDie() {
			return true
		}
	}
	return false
}

// shortRest has each living member spend Hit Dice while below 75% of their HP.
func (p *Player) shortRest() {
	for m := range p.each(p.standing()) {
		for m.hp*4 < m.sheet.MaxHP*3 && m.canSpendHitDie() {
			m.hitDice--
			m.hp = min(m.hp+max(1, p.luck.face(m.sheet.HitDie)+m.sheet.CON), m.sheet.MaxHP)
		}
	}
	p.passAll(p.standing(), shortRest)
	if p.story != nil {
		p.tellRest("Short rest")
	}
}

// longRest restores the living, and replaces the dead.
func (p *Player) longRest() {
	p.passAll(p.standing(), longRest)
	for m := range p.each(p.dead()) {
		if p.story != nil {
			p.tellReplaced(m)
		}
		p.setState(m, m.freshState)
	}
	p.refresh()
	if p.story != nil {
		p.tellRest("Long rest")
	}
}

// refresh gives everyone all their HP, Hit Dice and heals.
func (p *Player) refresh() {
	for i := range p.party {
		m := &p.party[i]
		m.hp, m.hitDice, m.heals = m.sheet.MaxHP, m.sheet.Level, m.sheet.Heals
		p.healers.put(m, m.heals > 0)
	}
	p.shortRests = 0
}
