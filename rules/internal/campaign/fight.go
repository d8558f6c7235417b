package campaign

import (
	"math/bits"

	"deathsdoor/internal/adventure"
	"deathsdoor/sim"
)

const (
	mostRounds = 100

	// An actor is a member's place in the party, or firstFoe plus a foe's place in the fight.
	firstFoe   = adventure.MostMembers
	actorBits  = 6
	mostActors = 1 << actorBits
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
	luck      stream // of the turn under way

	order    [mostActors]uint8
	actors   int // in the order
	nextTurn int // the place in the order at which the aftermath begins

	foesSlain  int    // which is also the place in weakestFirst of the foe that members strike
	foeHP      int    // of that foe
	foeAC      int    // of that foe
	slain      uint64 // the dead foes, a bit for each actor
	blastSpent uint64 // those whose blast has to recharge

	fell     members
	defeated bool
}

// playFight plays a fight up to its aftermath.
func (p *Player) playFight(e *entry, luck stream) {
	p.entry, p.fightLuck = e, luck
	p.foesSlain, p.slain, p.blastSpent, p.fell = 0, 0, 0, 0
	for i := range p.party {
		p.party[i].luck, p.party[i].lostTurns = luck.stretch(stretchesOfRuleset+i), 0
	}
	p.luck = luck.stretch(stretchBeforeFight)
	p.healBeforeFight()
	p.luck = luck.stretch(stretchOfInitiative)
	p.rollInitiative()
	p.faceNextFoe()

	p.playRounds()
	for m := range p.each(p.down()) {
		p.pass(m, endFight)
	}
	p.defeated = p.able == 0 && !p.won()
	if p.defeated {
		p.counts.Defeats++
	} else if !p.won() {
		p.counts.Stalemates++
	}
	if p.story != nil {
		p.tellEnd()
	}
}

func (p *Player) won() bool { return p.foesSlain == len(p.entry.foes) }

// rollInitiative orders the actors. Ties go to the first member, and then to the first foe.
func (p *Player) rollInitiative() {
	var ranks [mostActors]int
	p.actors = 0
	// A rank holds the total above the actor. Sorting by max and min spares the processor its wrong guesses.
	enter := func(actor, bonus int) {
		rank := (p.luck.face(20)+bonus)<<actorBits + mostActors - 1 - actor
		for i, other := range ranks[:p.actors] {
			ranks[i], rank = max(other, rank), min(other, rank)
		}
		ranks[p.actors] = rank
		p.actors++
	}
	for i := range p.party {
		enter(i, p.party[i].sheet.Initiative)
	}
	for i := range p.entry.foes {
		enter(firstFoe+i, p.entry.foes[i].initiative)
	}
	for i, rank := range ranks[:p.actors] {
		p.order[i] = uint8(mostActors - 1 - rank&(mostActors-1))
	}
	if p.story != nil {
		p.tellInitiative(ranks[:p.actors])
	}
}

// playRounds returns when no foe is left, when no member is able, or after the last round.
func (p *Player) playRounds() {
	for round := 1; round <= mostRounds; round++ {
		p.counts.Rounds++
		if p.story != nil {
			p.tellRound(round)
		}
		for i, actor := range p.order[:p.actors] {
			p.luck = p.fightLuck.stretch(round*mostActors + int(actor))
			if actor < firstFoe {
				p.memberTurn(&p.party[actor])
			} else if p.slain>>actor&1 == 0 {
				p.foeTurn(int(actor))
			}
			if p.able == 0 || p.won() {
				p.nextTurn = i + 1
				return
			}
		}
		p.nextTurn = 0
		for m := range p.each(p.down()) {
			p.pass(m, endRound)
		}
		if p.able == 0 {
			return
		}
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
		acted = p.play(m, move{kind: turn, fightOn: true}).acted
	}
	goesOn := p.standing.has(m) || (acted && p.able.has(m))
	if !goesOn || m.lostTurns > 0 {
		p.loseTurn(m)
		return
	}
	// 2. Help. 3. Attack.
	needed := p.down() != 0 || p.campaign.healsStanding
	turnOver := needed && p.help(m, true)
	if !turnOver && !m.CannotAttack {
		p.attackFoes(m)
	}
	if acted && m.Down() {
		p.play(m, move{kind: afterActing, fightOn: true})
	}
}

func (p *Player) loseTurn(m *member) {
	if p.story != nil {
		p.tellLostTurn(m)
	}
	m.lostTurns = max(0, m.lostTurns-1)
	p.counts.TurnsLost++
}

// attackFoes makes each of a member's attacks at the foe with the fewest HP.
func (p *Player) attackFoes(m *member) {
	for i := range m.sheet.attacks {
		a := &m.sheet.attacks[i]
		damage, _ := p.strike(a, p.foeAC-m.AttackBonus, m.AttackEdge)
		p.foeHP -= damage
		if p.story != nil {
			p.tellAttackOnFoe(m, damage)
		}
		if p.foeHP > 0 {
			continue
		}
		p.slain |= 1 << (firstFoe + p.entry.weakestFirst[p.foesSlain])
		p.foesSlain++
		if p.won() {
			return
		}
		p.faceNextFoe()
	}
}

func (p *Player) faceNextFoe() {
	next := &p.entry.foes[p.entry.weakestFirst[p.foesSlain]]
	p.foeHP, p.foeAC = next.hp, next.ac
}

// hits reports whether an attack roll hits.
func hits(natural, bonus, ac int) bool { return natural == 20 || (natural != 1 && natural+bonus >= ac) }

// strike makes an attack, and returns its damage, which is 0 for a miss, and the d20.
func (p *Player) strike(a *attack, ac int, edge sim.Edge) (damage, natural int) {
	if edge != sim.Normal || p.story != nil {
		return p.strikeSlowly(a, ac, edge)
	}
	// One draw holds both the d20 and the damage. Nothing here branches on a roll: a shift by 63 turns a
	// negative number into a mask of all ones.
	face, rest := bits.Mul64(p.luck.draw(), 20)
	natural = int(face) + 1
	highestMiss := min(max(ac-a.bonus-1, 1), 19)
	return a.damage.at(rest, natural/20) & ((highestMiss - natural) >> 63), natural
}

func (p *Player) strikeSlowly(a *attack, ac int, edge sim.Edge) (damage, natural int) {
	natural = p.attackRoll(a, edge)
	if !hits(natural, a.bonus, ac) {
		return 0, natural
	}
	return p.rollAmount(a.damage, natural/20), natural
}

func (p *Player) attackRoll(a *attack, edge sim.Edge) (natural int) {
	natural = p.luck.d20(edge)
	if p.story != nil {
		p.story.lastRoll = attackRoll{natural, a.bonus, edge}
	}
	return natural
}

// rollAmount rolls damage or healing. Doubled is 1 for dice that are rolled twice, and otherwise 0.
func (p *Player) rollAmount(a *amount, doubled int) int {
	if p.story != nil {
		return a.roll(&p.luck, doubled)
	}
	return a.at(p.luck.draw(), doubled)
}
