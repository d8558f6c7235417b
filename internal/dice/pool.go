package dice

import (
	"fmt"
	"slices"
)

// negligible is the chance below which an exploding die is followed no further.
const negligible = 1e-12

// pool is some dice of one kind. Each die is rolled, perhaps rerolled, and perhaps explodes. Then the
// dice are added up, or only those kept are, or the hits among them are counted.
type pool struct {
	count, sides int
	rerolled     []int // faces that are rolled again, once; in order
	rolls        int   // if the dice explode, the most times that one is rolled; else 0
	keep         int   // how many count, if not all; else 0
	lowest       bool  // those kept are the lowest
	hitsOn       int   // if not 0, the result is how many dice show this or more
}

// explode makes each die that shows its highest face roll again and add. It stops in play where the
// odds stop, so that the two agree exactly.
func (p *pool) explode() {
	p.rolls = 0
	for ways := 1.0; ways <= 1/negligible; ways *= float64(p.sides) {
		p.rolls++
	}
}

func (p *pool) bounds() (low, high int) {
	if p.hitsOn > 0 {
		return 0, p.count
	}
	counted := p.count
	if p.keep > 0 {
		counted = p.keep
	}
	return counted, counted * p.sides * max(1, p.rolls)
}

func (p *pool) roll(face func(sides int) int) int {
	results := make([]int, 0, maxDice)
	for range p.count {
		results = append(results, p.rollOne(face))
	}
	if p.keep > 0 {
		slices.Sort(results)
		if !p.lowest {
			slices.Reverse(results)
		}
		results = results[:p.keep]
	}
	total := 0
	for _, result := range results {
		total += p.score(result)
	}
	return total
}

func (p *pool) rollOne(face func(sides int) int) int {
	shown := face(p.sides)
	if slices.Contains(p.rerolled, shown) {
		shown = face(p.sides)
	}
	total := shown
	for rolled := 1; rolled < p.rolls && shown == p.sides; rolled++ {
		shown = face(p.sides)
		total += shown
	}
	return total
}

// score returns what one die's result adds to the total.
func (p *pool) score(result int) int {
	switch {
	case p.hitsOn == 0:
		return result
	case result >= p.hitsOn:
		return 1
	default:
		return 0
	}
}

func (p *pool) String() string {
	text := fmt.Sprintf("%dd%d", p.count, p.sides)
	for _, face := range p.rerolled {
		text += fmt.Sprint("r", face)
	}
	if p.rolls > 0 {
		text += "!"
	}
	switch {
	case p.hitsOn > 0:
		text += fmt.Sprint(">=", p.hitsOn)
	case p.keep > 0 && p.lowest:
		text += fmt.Sprint("kl", p.keep)
	case p.keep > 0:
		text += fmt.Sprint("kh", p.keep)
	}
	return text
}
