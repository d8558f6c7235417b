package campaign

import (
	"cmp"
	"math/bits"
	"slices"
)

// rollInitiative orders the actors. Ties go to the first member, and then to the first foe.
func (p *Player) rollInitiative() {
	all := p.entry.skirmishers
	p.order = p.order[:len(all)]
	if p.skirmishes && p.entry.fitsInBytes {
		p.orderInBytes(all)
		return
	}
	totals := p.totals[:len(all)]
	var draw uint64
	for i := range all {
		if i%bytesInWord == 0 {
			draw = p.luck.draw() // it has bits enough for eight d20s
		}
		var face uint64
		face, draw = bits.Mul64(draw, 20)
		totals[i], p.order[i] = int(face)+1+all[i].initiative, &all[i]
	}
	slices.SortStableFunc(p.order, func(a, b *skirmisher) int { return cmp.Compare(totals[b.number], totals[a.number]) })
	if p.story != nil {
		p.tellInitiative(totals)
	}
}

// A sort would take a tenth of a usual fight's time. So where there are at most eight actors, and their bonuses
// are close enough, each one's total gets seven bits of a byte, and is compared with all the others at once.
const (
	bytesInWord   = 8
	highestInByte = 127
	oneInEachByte = 0x0101010101010101
)

// prepareInitiative notes whether a fight's totals fit in bytes, once the lowest bonus is taken off.
func (e *entry) prepareInitiative() {
	byBonus := func(a, b skirmisher) int { return cmp.Compare(a.initiative, b.initiative) }
	lowest := slices.MinFunc(e.skirmishers, byBonus).initiative
	highest := slices.MaxFunc(e.skirmishers, byBonus).initiative
	e.fitsInBytes = len(e.skirmishers) <= bytesInWord && highest-lowest+20 <= highestInByte
	for _, s := range e.skirmishers {
		e.bonusBytes = e.bonusBytes<<8 | uint64(s.initiative-lowest+1)
	}
}

func (p *Player) orderInBytes(all []skirmisher) {
	var totals, face uint64 // the first actor's is in the highest byte that is used
	draw, order := p.luck.draw(), (*[bytesInWord]*skirmisher)(p.order[:bytesInWord])
	for range all {
		face, draw = bits.Mul64(draw, 20)
		totals = totals<<8 | face
	}
	totals += p.entry.bonusBytes
	earlier := uint64(oneInEachByte) // a 1 for each actor who wins a tie
	for i, rest := len(all)-1, totals; i >= 0; i, rest = i-1, rest>>8 {
		earlier <<= 8
		// A byte's top bit is set where its actor goes before this one. The product adds those bits up.
		before := (totals + earlier + (highestInByte-rest&0xff)*oneInEachByte) >> 7 & oneInEachByte
		order[before*oneInEachByte>>56%bytesInWord] = &all[i]
	}
}
