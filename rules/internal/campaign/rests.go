package campaign

func (m *member) canSpendHitDie() bool { return m.hitDice > 0 && (!m.FallsBarHitDice || !m.hasFallen) }

func (p *Player) wantsShortRest() bool {
	for m := range p.each(p.standing) {
		if m.hp < m.sheet.restBelow && m.canSpendHitDie() {
			return true
		}
	}
	return false
}

// shortRest has each living member spend Hit Dice while below 75% of their HP.
func (p *Player) shortRest() {
	for m := range p.each(p.standing) {
		for m.canSpendHitDie() && m.hp*4 < m.sheet.MaxHP*3 {
			m.hitDice--
			m.hp = min(m.hp+max(1, p.luck.face(m.sheet.HitDie)+m.sheet.CON), m.sheet.MaxHP)
		}
		p.pass(m, shortRest)
	}
	if p.story != nil {
		p.tellRest("Short rest")
	}
}

// longRest restores the living, and replaces the dead.
func (p *Player) longRest() {
	for i := range p.party {
		m := &p.party[i]
		if p.dead.has(m) {
			p.replace(m)
			continue
		}
		m.refresh()
		p.pass(m, longRest)
	}
	p.shortRests = 0
	if p.story != nil {
		p.tellRest("Long rest")
	}
}

func (p *Player) replace(m *member) {
	if p.story != nil {
		p.tellReplaced(m)
	}
	p.join(m)
}
