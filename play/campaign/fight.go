package campaign

import (
	"deathsdoor/play/campaign/plan"
	"deathsdoor/sim"
)

const (
	mostRounds = 100

	// An actor is a member's place in the party, or firstFoe plus a foe's place in the fight.
	firstFoe   = plan.MostMembers
	mostActors = 64
)

// A fight's luck is cut into a stretch for each actor in each round, from round 1. These come before.
const (
	stretchBeforeFight = iota
	stretchOfInitiative
	stretchOfAftermath
	stretchesOfRuleset // one for each member
)

// fight is the fight under way.
type fight struct {
	entry     *entry
	fightLuck stream
	roundLuck stream
	luck      stream // of the turn under way

	order    []*skirmisher
	totals   [mostActors]int // of initiative
	round    int
	nextTurn int // its place in the order

	progress
	blastSpent uint64 // those whose blast has to recharge

	fell     members
	defeated bool
}

// playFight plays a fight up to its aftermath.
func (p *Player) playFight(e *entry, luck stream) {
	p.entry, p.fightLuck = e, luck
	p.blastSpent, p.fell, p.owing = 0, 0, 0
	for i := range p.party {
		p.party[i].luck, p.party[i].lostTurns = luck.stretch(stretchesOfRuleset+i), 0
	}
	p.luck = luck.stretch(stretchBeforeFight)
	p.healBeforeFight()
	p.luck = luck.stretch(stretchOfInitiative)
	p.rollInitiative()
	p.progress = progress{foeHP: e.weakestFirst[0].hp}

	p.playRounds()
	p.passAll(p.down(), endFight)
	p.defeated = p.able() == 0 && !p.won()
	if p.defeated {
		p.counts.Defeats++
	} else if !p.won() {
		p.counts.Stalemates++
	}
	if p.story != nil {
		p.tellEnd()
	}
}

// progress is how far the members have come through the foes, weakest first.
type progress struct {
	foesSlain int // which is also the place in weakestFirst of the foe that members strike
	foeHP     int // of that foe; 0 once there is none
}

func (p progress) won() bool { return p.foeHP == 0 }

// damageFoe takes damage off the foe that members strike.
func (p *Player) damageFoe(damage int) {
	left := p.foeHP - damage
	slain := (left - 1) >> 63 // all ones or none, where a branch would often be guessed wrong
	p.foesSlain -= slain
	p.foeHP = left&^slain | p.entry.weakestFirst[p.foesSlain].hp&slain
}

// playRounds returns when no foe is left, when no member is able, or after the last round.
func (p *Player) playRounds() {
	for p.round = 0; p.round < mostRounds && p.able() != 0; {
		p.beginRound()
		if p.story != nil {
			p.tellRound()
		}
		for p.nextTurn = 0; p.nextTurn < len(p.order); {
			if p.skirmishes {
				p.skirmish()
			}
			if p.nextTurn < len(p.order) && !p.won() {
				p.playTurn()
			}
			if p.able() == 0 || p.won() {
				return
			}
		}
		p.passAll(p.down(), endRound)
	}
}

func (p *Player) beginRound() {
	p.round++
	p.counts.Rounds++
	p.roundLuck = p.fightLuck.stretch(p.round * mostActors)
}

func (p *Player) playTurn() {
	s := p.order[p.nextTurn]
	actor := s.actor
	p.nextTurn++
	p.luck = p.roundLuck.stretch(actor)
	if actor < firstFoe {
		p.memberTurn(&p.party[actor])
	} else if s.weakness >= p.foesSlain {
		p.foeTurn(actor)
	}
}

// memberTurn is a member's turn in a fight.
func (p *Player) memberTurn(m *member) {
	if p.story != nil {
		p.tellTurn(m.place)
	}
	// 1. Someone down plays the ruleset's turn.
	acted := false
	if m.Down() {
		acted = p.play(m, move{kind: turn, when: inFight}).acted
	}
	goesOn := p.standing().has(m) || (acted && p.able().has(m))
	if !goesOn || m.lostTurns > 0 {
		p.loseTurn(m)
		return
	}
	// 2. Help. 3. Attack.
	needed := p.down() != 0 || p.setup.healsStanding
	turnOver := needed && p.help(m, inFight)
	if !turnOver && !m.CannotAttack {
		p.attackFoes(m)
	}
	if acted && m.Down() {
		p.play(m, move{kind: afterActing, when: inFight})
	}
}

func (p *Player) loseTurn(m *member) {
	if p.story != nil {
		p.tellLostTurn(m)
	}
	m.lostTurns = max(0, m.lostTurns-1)
	p.owing.put(m, m.lostTurns > 0)
	p.counts.TurnsLost++
}

// attackFoes makes each of a member's attacks at the foe with the fewest HP.
func (p *Player) attackFoes(m *member) {
	if p.story == nil && p.unhampered().has(m) {
		for _, attacks := range p.entry.skirmishers[m.place].pairs {
			draw := p.luck.draw()
			if p.strikeInTurn(attacks, attacks[p.foesSlain][0].at(draw), draw) {
				return
			}
		}
		return
	}
	for i := 0; i < len(m.sheet.attacks) && !p.won(); i++ {
		ac := p.entry.weakestFirst[p.foesSlain].ac
		damage, _ := p.strike(&m.sheet.attacks[i], ac-m.AttackBonus, m.AttackEdge)
		if p.story != nil {
			p.tellAttackOnFoe(m, damage)
		}
		p.damageFoe(damage)
	}
}

// hits reports whether an attack roll hits.
func hits(natural, bonus, ac int) bool { return natural == 20 || (natural != 1 && natural+bonus >= ac) }

// attackRoll rolls the d20 of an attack. It also returns the draw, whose low half is for the damage.
func (p *Player) attackRoll(a *attack, edge sim.Edge) (natural int, draw uint64) {
	draw = p.luck.draw()
	natural = d20Of(draw)
	switch edge {
	case sim.Advantage:
		natural = max(natural, p.luck.face(20))
	case sim.Disadvantage:
		natural = min(natural, p.luck.face(20))
	default:
	}
	if p.story != nil {
		p.story.lastRoll = attackRoll{natural, a.bonus, edge}
	}
	return natural, draw
}

func d20Of(draw uint64) int { return int(draw>>32*20>>32) + 1 }

// strike makes an attack, and returns its damage, which is 0 for a miss, and its d20.
func (p *Player) strike(a *attack, ac int, edge sim.Edge) (damage, natural int) {
	natural, draw := p.attackRoll(a, edge)
	doubled := natural / 20
	switch {
	case !hits(natural, a.bonus, ac):
		return 0, natural
	case p.story != nil:
		return a.damage.roll(&p.luck, doubled), natural
	default:
		return a.damage.tables[doubled].at(draw), natural
	}
}

// rollAmount rolls a blast's damage or a heal.
func (p *Player) rollAmount(a *amount) int {
	if p.story != nil {
		return a.roll(&p.luck, 0)
	}
	return a.tables[0].at(p.luck.draw())
}
