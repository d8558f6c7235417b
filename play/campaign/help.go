package campaign

// healBeforeFight gives one heal to each member who is below party.rest_below.
func (p *Player) healBeforeFight() {
	for i := range p.party {
		m := &p.party[i]
		if m.hp >= m.sheet.restBelow {
			continue
		}
		if healer := p.firstHealer(p.standing()); healer != nil {
			p.castHeal(healer, m, move{})
		}
	}
}

// help is step 2 of a member's turn, and reports whether it ended the turn.
func (p *Player) help(m *member, when occasion) (turnOver bool) {
	fightOn := when == inFight
	if p.aloof().has(m) {
		return false
	}
	if m.heals > 0 {
		patient := p.firstToHeal(p.patientsOf(m, fightOn))
		if patient == nil && fightOn {
			patient = p.mostHurt()
		}
		if patient == nil || !p.reaches(m, patient, fightOn) {
			return false
		}
		stillAttacks := m.sheet.BonusHeal && p.standing().has(m)
		p.castHeal(m, patient, move{kind: heal, when: when})
		return !stillAttacks
	}
	others := p.patientsOf(m, fightOn) &^ m.alone
	if others == 0 || p.firstHealer(p.able()&^p.aloof()) != nil {
		return false
	}
	patient := p.firstToHeal(others)
	if patient != nil && (patient.Potions > 0 || m.Potions > 0) {
		reached := p.reaches(m, patient, fightOn)
		if reached {
			p.givePotion(m, patient, move{kind: heal, when: when})
		}
		return reached
	}
	patient = p.firstToTreat(others)
	if patient == nil || !m.sheet.Medic || (fightOn && !p.isBestMedic(m, patient)) || !p.reaches(m, patient, fightOn) {
		return false
	}
	if p.story != nil {
		p.tellHelp(m, "treats", patient)
	}
	p.play(patient, move{kind: treat, when: when, input: int32(m.place)})
	return true
}

// patientsOf returns those down whom a member may help.
func (p *Player) patientsOf(helper *member, fightOn bool) members {
	patients := p.down() &^ p.aloof()
	for m := range p.each(patients & p.dying()) {
		if fightOn && m.AlliesWait && m != helper {
			patients &^= m.alone
		}
	}
	return patients
}

// firstToHeal returns the first who is dying, or else the first who is stable and healable, or nil.
func (p *Player) firstToHeal(patients members) *member {
	if patients&p.dying() != 0 {
		return p.first(patients & p.dying())
	}
	for m := range p.each(patients) {
		if m.Healable {
			return m
		}
	}
	return nil
}

func (p *Player) firstToTreat(patients members) *member {
	for m := range p.each(patients & p.dying()) {
		if m.Treatable {
			return m
		}
	}
	return nil
}

// mostHurt returns, of those standing below party.heal_below, the one with the lowest share of HP, or nil.
func (p *Player) mostHurt() *member {
	var lowest *member
	for m := range p.each(p.standing()) {
		if m.hp < m.sheet.healBelow && (lowest == nil || m.hp*lowest.sheet.MaxHP < lowest.hp*m.sheet.MaxHP) {
			lowest = m
		}
	}
	return lowest
}

// firstHealer returns the first of a set who has a heal left, or nil.
func (p *Player) firstHealer(among members) *member {
	return p.first(among & p.healers)
}

func (p *Player) isBestMedic(medic, patient *member) bool {
	for m := range p.each(p.able() &^ p.aloof() &^ patient.alone) {
		better := m.sheet.medicine > medic.sheet.medicine
		earlierEqual := m.sheet.medicine == medic.sheet.medicine && m.place < medic.place
		if m.sheet.Medic && (better || earlierEqual) {
			return false
		}
	}
	return true
}

func (p *Player) reaches(helper, patient *member, fightOn bool) bool {
	reached := !fightOn || helper == patient || p.luck.happens(p.setup.helpChance)
	if !reached && p.story != nil {
		p.tellHelp(helper, "cannot reach", patient)
	}
	return reached
}

// castHeal spends a heal. The move is the one to make if the patient is down.
func (p *Player) castHeal(healer, patient *member, mv move) {
	healer.heals--
	p.healers.put(healer, healer.heals > 0)
	if patient.Down() {
		if p.story != nil {
			p.tellHeal(healer, patient)
		}
		mv.input = int32(healer.place)
		p.play(patient, mv)
		return
	}
	patient.hp = min(patient.hp+p.rollAmount(healer.sheet.heal), patient.sheet.MaxHP)
	if p.story != nil {
		p.tellHeal(healer, patient)
	}
}

// givePotion spends the patient's own potion if they have one, and otherwise the giver's.
func (p *Player) givePotion(giver, patient *member, mv move) {
	if p.story != nil {
		p.tellHelp(giver, "gives a potion to", patient)
	}
	if patient.Potions > 0 {
		giver = patient
	}
	p.pass(giver, handOverPotion)
	if patient.Down() {
		mv.input = byPotion
		p.play(patient, mv)
	}
}
