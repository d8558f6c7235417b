package combat

import (
	"slices"

	"deathsdoor/combat/referee"
	"deathsdoor/rules/seam"
	"deathsdoor/rules/situation"
	"deathsdoor/sheets"
)

// mayHelp reports whether anyone might need the member's help.
func (m *Member) mayHelp() bool {
	if m.Allies.down != 0 {
		return true
	}
	if m.tendsTheStanding() {
		for _, t := range m.Allies.Fighting {
			if !t.Able() || t.below(m.Fight.HealBelow) {
				return true
			}
		}
	}
	return false
}

// tendsTheStanding reports whether the member may have someone to help while nobody is down.
func (m *Member) tendsTheStanding() bool {
	return m.cures != nil || (m.heals != nil && m.Fight.HealBelow > 0)
}

// help is step 2 of a member's turn, and reports whether it ended the turn.
func (m *Member) help() (turnOver bool) {
	f := m.Fight
	if !m.CanHelp() {
		return false
	}
	standing := m.Standing()
	switch {
	case m.firstReady(m.heals) != nil:
		m.heal()
	case f.Party.down != 0 && f.firstHealer(true) == nil:
		m.giveFirstAid()
	}
	if f.on && m.cures != nil {
		m.cure()
	}
	// Someone who was down can help or attack, and not both.
	return !standing && m.spent&(needAction|needBonusAction) != 0
}

func (m *Member) heal() {
	f := m.Fight
	var patient *Member
	if f.Party.down != 0 {
		patient = m.firstToHeal(nil)
	}
	if patient == nil && f.on {
		patient = f.mostHurt()
	}
	if patient == nil || !m.reaches(patient) {
		return
	}
	heal := m.firstReady(m.quickHeals)
	if i := slices.IndexFunc(m.quickHeals, m.healsSeveral); f.Party.down.several() && i >= 0 {
		heal = m.quickHeals[i]
	} else if patient.Standing() {
		heal = m.biggestHeal(heal, patient, m.Affords)
	} else if !f.on {
		heal = m.firstReady(m.heals)
	}
	m.Use(heal, &patient.Creature)
}

// biggestHeal returns, of the heals that pass a test, the biggest that a patient has room for, or else the one given.
func (m *Member) biggestHeal(best *Action, patient *Member, allowed func(a *Action) bool) *Action {
	for _, a := range m.heals {
		mean := a.effect.healing.Mean
		if mean > best.effect.healing.Mean && int(mean) <= patient.MaxHP-patient.HP && m.ready(a) && allowed(a) {
			best = a
		}
	}
	return best
}

func (m *Member) healsSeveral(a *Action) bool { return a.Count > 1 && m.ready(a) }

// giveFirstAid gives a potion or a treatment, when nobody able has a heal left.
func (m *Member) giveFirstAid() {
	if patient := m.firstToHeal(m); patient != nil && (patient.Potions > 0 || m.Potions > 0) {
		if m.reaches(patient) {
			cost := sheets.MainAction
			if m.Fight.PotionIsBonus {
				cost = sheets.BonusAction
			}
			m.Take(cost)
			m.givePotion(patient)
		}
		return
	}
	fightOn := m.Fight.on
	patient := m.Fight.firstDown(func(p *Member) bool { return p != m && p.CanBeTreated(fightOn) })
	if patient == nil || m.skill() == noSkill || (fightOn && !m.isBestMedic(patient)) || !m.reaches(patient) {
		return
	}
	if spell := m.firstReady(m.stabilizers); spell != nil {
		m.Use(spell, &patient.Creature)
		return
	}
	m.Take(sheets.MainAction)
	if n := m.Fight.Narrator; n != nil {
		n.help(m, "treats", patient)
	}
	patient.play(&referee.Move{
		Kind: referee.Treat, Medic: m.build.Medicine,
		Circumstances: seam.Circumstances{MedicPenalty: m.Weariness.Penalty, MedicEdge: m.Weariness.CheckEdge},
	})
}

// sureHand returns the medic that a spell which stabilizes stands for. Every ruleset has a treatment, and this
// bonus meets any DC.
func sureHand(panel *referee.Panel) *referee.Medic {
	bonus, _ := situation.MedicBonus.Parse("100")
	return panel.Medic(bonus)
}

// cure frees an ally who is helpless from a condition that the member can end.
func (m *Member) cure() {
	for _, t := range m.Allies.Fighting {
		if !t.Standing() || t.Able() || t.Is(trapped) {
			continue
		}
		for _, a := range m.cures {
			if t.Now.Conditions.Has(a.Cures&helpless) && m.CanUse(a) {
				if m.reaches(t.Member) {
					m.Use(a, t)
				}
				return
			}
		}
	}
}

// firstToHeal returns the first who is dying, or else the first who is stable and healable, or nil.
func (m *Member) firstToHeal(except *Member) *Member {
	f := m.Fight
	for _, status := range [2]seam.Status{seam.Dying, seam.Stable} {
		if patient := f.firstDown(func(p *Member) bool {
			return p != except && p.Status == status && p.CanBeHealed(f.on && p != m) && !p.Is(NoHealing)
		}); patient != nil {
			return patient
		}
	}
	return nil
}

// firstDown returns, of those down who can be reached and pass a test, the one whose last fall came earliest.
func (f *Fight) firstDown(needsHelp func(p *Member) bool) (first *Member) {
	for _, p := range f.Members {
		if p.Down() && !p.Is(trapped) && (first == nil || p.fellAt < first.fellAt) && needsHelp(p) {
			first = p
		}
	}
	return first
}

// mostHurt returns, of those standing below party.heal_below, the one with the lowest share of HP, or nil.
func (f *Fight) mostHurt() (lowest *Member) {
	for _, c := range f.Party.Fighting {
		needs := c.Standing() && c.below(f.HealBelow) && !c.Is(trapped) && !c.Is(NoHealing)
		if needs && (lowest == nil || c.HP*lowest.MaxHP < lowest.HP*c.MaxHP) {
			lowest = c.Member
		}
	}
	return lowest
}

func (m *Member) firstReady(actions []*Action) *Action {
	for _, a := range actions {
		if m.ready(a) {
			return a
		}
	}
	return nil
}

// firstHealer returns the first able member who has a heal left, or nil.
func (f *Fight) firstHealer(canHelp bool) *Member {
	for _, c := range f.Party.All {
		if m := c.Member; c.Able() && !c.Is(trapped) && (!canHelp || m.CanHelp()) && m.firstReady(m.heals) != nil {
			return m
		}
	}
	return nil
}

const noSkill = -1000

// skill ranks the member as a medic.
func (m *Member) skill() float64 {
	switch {
	case m.firstReady(m.stabilizers) != nil:
		return m.Fight.sureHand.Skill
	case m.build.Medicine == nil:
		return noSkill
	default:
		return m.build.Medicine.Skill
	}
}

// isBestMedic reports whether no able member but the patient has a higher skill, nor an earlier one an equal.
func (m *Member) isBestMedic(patient *Member) bool {
	skill, earlier := m.skill(), true
	for _, c := range m.Allies.All {
		other := c.Member
		earlier = earlier && other != m
		if other != patient && c.Able() && !c.Is(trapped) && other.CanHelp() {
			if theirs := other.skill(); theirs > skill || (earlier && theirs == skill) {
				return false
			}
		}
	}
	return true
}

func (m *Member) reaches(patient *Member) bool {
	reached := patient == m || (!m.Is(trapped) && m.Reaches(&patient.Creature))
	if !reached {
		if n := m.Fight.Narrator; n != nil {
			n.help(m, "cannot reach", patient)
		}
	}
	return reached
}

// givePotion spends the patient's own potion if they have one, and otherwise the member's.
func (m *Member) givePotion(patient *Member) {
	if n := m.Fight.Narrator; n != nil {
		n.help(m, "gives a potion to", patient)
	}
	owner := m
	if patient.Potions > 0 {
		owner = patient
	}
	owner.pass(referee.HandOverPotion)
	patient.takeHealing(m.Roll(ForTraits, m.potion), true)
}
