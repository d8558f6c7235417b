package campaign

import (
	"slices"

	"deathsdoor/play/campaign/plan"
)

// Most turns are plain: someone standing attacks someone standing, and no member falls. This file plays those
// with few instructions and fewer branches, and hands any other turn back untouched. It takes the same draws as
// memberTurn and foeTurn, so it changes no result, and a test holds it to that.

// skirmisher is a member or a foe in one fight, with all worked out that does not depend on a draw.
type skirmisher struct {
	actor, initiative int
	number            int    // the place in entry.skirmishers
	bit               uint64 // of the actor
	stretch           stream // from the start of a round's luck to this actor's
	weakness          int    // a foe's place in weakestFirst; a member's is past them all

	pairs   []pair      // a member's attacks
	attacks []foeAttack // a foe's
}

// pair is two of a member's attacks, which share a draw. It has their tables against each foe, weakest first.
type pair [][2]aliasTable

// foeAttack keeps its d20 apart from its damage, so that a change of a member's AC changes only what hits.
type foeAttack struct {
	damage   [2]aliasTable
	lastMiss [plan.MostMembers]uint32 // the highest high half of a draw that misses each member
}

// prepareSkirmish fills in a fight's skirmishers and quickFoes.
func (c *setup) prepareSkirmish(e *entry) {
	add := func(s skirmisher) {
		s.number, s.bit, s.stretch = len(e.skirmishers), 1<<s.actor, stream(0).stretch(s.actor)
		e.skirmishers = append(e.skirmishers, s)
	}
	for place, m := range c.party {
		add(skirmisher{actor: place, initiative: m.Initiative, weakness: len(e.foes), pairs: e.pairsOf(m.attacks)})
	}
	for _, f := range e.foes {
		add(skirmisher{
			actor: firstFoe + f.place, initiative: f.initiative, attacks: c.foeAttacks(f.attacks),
			weakness: slices.IndexFunc(e.weakestFirst, func(other foe) bool { return other.place == f.place }),
		})
		if f.blast == nil && c.focus == 0 {
			e.quickFoes |= 1 << (firstFoe + f.place)
		}
	}
}

// noAttack makes up the last pair of an odd number of attacks.
var noAttack = newAliasTable([]share{{result: 0, chance: 1}, {result: 0, chance: 1}})

func (e *entry) pairsOf(attacks []attack) []pair {
	var pairs []pair
	for two := range slices.Chunk(attacks, 2) {
		against := slices.Repeat(pair{{noAttack, noAttack}}, len(e.foes))
		for i := range against {
			for j, a := range two {
				against[i][j] = a.damage.attack(a.highestMiss(e.weakestFirst[i].ac))
			}
		}
		pairs = append(pairs, against)
	}
	return pairs
}

func (c *setup) foeAttacks(attacks []attack) []foeAttack {
	list := make([]foeAttack, len(attacks))
	for i, a := range attacks {
		list[i].damage = a.damage.tables
		for place, m := range c.party {
			list[i].lastMiss[place] = lastOfFace(a.highestMiss(m.AC))
		}
	}
	return list
}

func (a *attack) highestMiss(ac int) int {
	face := 19
	for hits(face, a.bonus, ac) {
		face--
	}
	return face
}

// lastOfFace returns the highest high half of a draw for which d20Of gives a face.
func lastOfFace(face int) uint32 { return uint32((uint64(face)<<32+19)/20 - 1) }

const lastOf19 = (19<<32+19)/20 - 1

// damageTo returns what a foe's attack does to a member, which is 0 for a miss. A difference that is negative
// has all its high bits set, and so serves as a flag or a mask where a branch would often be guessed wrong.
func (a *foeAttack) damageTo(place int, draw uint64) int {
	return a.damage[(lastOf19-draw>>32)>>63].at(draw) & (int(uint64(a.lastMiss[place&7])-draw>>32) >> 63)
}

// plainActors returns a bit for each actor whose turn may be plain.
func (p *Player) plainActors() uint64 {
	plain := p.unhampered() &^ p.owing
	switch {
	case p.standing() == 0:
		return 0
	case p.down() != 0 && p.healers&p.able()&^p.aloof() == 0:
		plain = 0 // anyone might give a potion or a treatment
	case p.down() != 0, p.setup.healsStanding:
		plain &^= p.healers
	}
	return uint64(plain) | p.entry.quickFoes
}

// skirmish plays turns for as long as they are plain and the fight goes on. It begins a new round only if nobody
// is down, since the end of a round may do something to them.
func (p *Player) skirmish() {
	plain, next := p.plainActors(), p.nextTurn
	for {
		for ; uint(next) < uint(len(p.order)); next++ {
			s := p.order[next]
			luck := p.roundLuck + s.stretch
			switch {
			case s.weakness < p.foesSlain:
			case s.bit&plain == 0:
				p.nextTurn = next
				return
			case s.actor < firstFoe:
				for _, attacks := range s.pairs {
					draw := luck.draw()
					against := &attacks[p.foesSlain]
					first := against[0].at(draw)
					left := p.foeHP - first - against[1].at(draw>>32)
					if left > 0 {
						p.foeHP = left
					} else if p.strikeInTurn(attacks, first, draw) {
						p.nextTurn = next + 1
						return
					}
				}
			default:
				draw := luck.draw()
				if p.setup.hindered.covers(draw) {
					continue
				}
				place := p.weights.pick(draw, len(p.party))
				m := &p.party[place]
				hp := m.hp
				for i := range s.attacks {
					hp -= s.attacks[i].damageTo(place, luck.draw())
				}
				if hp <= 0 {
					p.nextTurn = next
					return
				}
				m.hp = hp
			}
		}
		if p.down() != 0 || p.round == mostRounds {
			p.nextTurn = next
			return
		}
		p.beginRound()
		next = 0
	}
}

// strikeInTurn makes a pair of a member's attacks one after the other, and reports whether they won the fight.
// The first one's damage is known. The second's depends on which foe is left.
func (p *Player) strikeInTurn(attacks pair, first int, draw uint64) (won bool) {
	p.damageFoe(first)
	if !p.won() {
		p.damageFoe(attacks[p.foesSlain][1].at(draw >> 32))
	}
	return p.won()
}
