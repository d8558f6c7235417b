package combat

import (
	"fmt"
	"slices"

	"deathsdoor/combat/referee"
	"deathsdoor/rules/seam"
	"deathsdoor/sheets"
	"deathsdoor/sim"
)

// play makes one of the ruleset's moves for the member, and returns how it ended.
func (m *Member) play(mv *referee.Move) *referee.Result {
	f := m.Fight
	mv.MaxHP, mv.InFight = m.fullHP(), f.on
	luck := &m.otherLuck
	if mv.Kind == referee.Turn {
		luck = &m.turnLuck
	}
	if mv.Kind <= referee.Blow {
		m.addCircumstances(mv)
	}

	var result *referee.Result
	if f.Scripted != nil {
		result = m.playScripted(*mv)
	} else {
		draw := luck.Draw()
		result = m.build.Referee.Play(m.State, mv, draw)
		if f.Narrator != nil {
			m.tell(*mv, draw, result)
		}
	}
	m.Tally.DeathSaves += result.DeathSaves
	to := result.To
	if (to.Fate != m.Fate && to.Fate != seam.NeverDying) || (mv.Kind == referee.Fall && to.Status != seam.Dying) {
		m.Tally.Fates |= 1 << to.Fate
	}
	getsUp := to.Status == seam.Up && (mv.Kind == referee.Fall || m.Down())
	m.prone = m.prone || (getsUp && m.Prone && f.on)
	m.takeState(to)
	if getsUp {
		m.SetHP(max(1, result.HP))
		m.turnsOwed = result.LostTurns
		if m.turnsOwed > 0 {
			m.refresh()
		}
		if n := f.Narrator; n != nil {
			n.say(fmt.Sprintf("Up again: %s has %d HP.", m.Name(), m.HP))
		}
	}
	return result
}

func (m *Member) tell(mv referee.Move, draw uint64, result *referee.Result) {
	events := m.build.Referee.Tell(m.State, mv, draw, result)
	m.Fight.Narrator.passOn(m, slices.DeleteFunc(events, func(e sim.Event) bool {
		return mv.Medic == m.Fight.sureHand && e.Roll != nil // a spell rolls nothing
	}))
}

func (m *Member) playScripted(mv referee.Move) *referee.Result {
	script := m.Fight.Scripted
	result, events, rolled := m.build.Referee.PlayWith(m.State, mv, script.D20s())
	script.Rolled(rolled)
	if m.Fight.Narrator != nil {
		m.Fight.Narrator.passOn(m, events)
	}
	return result
}

// addCircumstances tells the ruleset what bears on any save that the move may call for.
func (m *Member) addCircumstances(mv *referee.Move) {
	save := m.newSave(sheets.CON, 0)
	save.Death, save.OfRuleset = mv.Kind == referee.Turn && m.Status == seam.Dying, true
	save.addCircumstances()
	if save.Death {
		save.Advantage = save.Advantage || m.Is(DeathSavesWell)
		save.Bonus += m.useInspiration(1)
	}
	mv.SaveBonus, mv.SaveEdge = save.Bonus, edgeOf(save.Advantage, save.Disadvantage)
}

// pass makes one of the ruleset's moves that roll no dice.
func (m *Member) pass(kind referee.Kind) {
	if n := m.Fight.Narrator; n != nil {
		n.passOn(m, m.build.Referee.TellPass(m.State, kind))
	}
	if !m.Stays(kind) || m.State.Status != m.Status {
		m.takeState(m.build.Referee.Pass(m.State, kind))
	}
}

func (m *Member) takeState(to *referee.State) {
	from := m.State
	if to.Status == seam.Dead {
		m.die(Cause(to.Fate))
		return
	}
	if to == from && to.Status == m.Status {
		return
	}
	m.State = to
	if to.Weariness.HalvesHP != from.Weariness.HalvesHP {
		m.settleMaxHP()
	}
	if to.Status != m.Status || to.Awake != from.Awake || to.Stance != from.Stance {
		m.Status = to.Status
		m.refresh()
		m.recount()
		if !m.Able() {
			m.endImposedAt(sourceHelpless)
		}
	}
}

// fall is a drop to 0 HP.
func (m *Member) fall(s *Strike) {
	f := m.Fight
	f.falls++
	m.Tally.Falls++
	m.fellAt, m.turnsOwed, m.TempHP = f.falls, 0, 0
	if n := f.Narrator; n != nil {
		n.fall(m)
	}
	mv := referee.Move{Kind: referee.Fall}
	s.describe(&mv)
	mv.Amount, mv.Damage, mv.Doubled = s.Overkill, s.Total, s.Total
	m.play(&mv)
	m.endImposedAt(concentrationEnds)
}

// takeBlow is damage to someone down. The ruleset says whether an attack's dice count twice, so both are rolled.
func (m *Member) takeBlow(s *Strike) {
	mv := referee.Move{Kind: referee.Blow}
	s.describe(&mv)
	s.Total = s.rollDamage(false)
	mv.Damage, mv.Doubled = s.Total, s.Total
	if s.Natural > 0 {
		mv.Doubled = s.rollDamage(true)
	}
	if mv.Doubled == 0 { // they are immune
		return
	}
	if s.Total = mv.Damage; m.play(&mv).Doubled || mv.Natural20 {
		s.Total = mv.Doubled
	}
	m.Tally.DamageTaken += s.Total
}

// describe tells the ruleset what kind of hit the strike is.
func (s *Strike) describe(mv *referee.Move) {
	mv.Hit = referee.Area
	if s.Natural > 0 {
		mv.Hit, mv.Natural20 = referee.Ranged, s.Natural >= s.Action.critOn
		if s.Action.melee {
			mv.Hit = referee.Melee
		}
	}
}

// takeHealing is a heal or a potion for someone down.
func (m *Member) takeHealing(hp int, potion bool) {
	m.play(&referee.Move{Kind: referee.Heal, Amount: hp, AtRest: m.resting, Potion: potion})
}

func (m *Member) die(cause Cause) {
	if m.Dead() {
		return
	}
	m.Tally.Died, m.Tally.Cause = true, cause
	if n := m.Fight.Narrator; n != nil {
		n.death(m)
	}
	m.leave()
}
