package campaign

import (
	"math/bits"

	"deathsdoor/internal/aliastable"
	"deathsdoor/internal/dice"
	"deathsdoor/play/campaign/plan"
)

// amount is dice of damage or healing: at least 1, and then scaled.
type amount struct {
	percent int
	// The first of each pair is for a plain roll, and the second for dice that are rolled twice.
	dice   [2]*dice.Dice
	tables [2]aliasTable
	// attacks holds, by the highest face that misses, the tables of whole attacks made so far.
	attacks [20]aliasTable
}

// amounts shares one amount between all who roll the same dice.
type amounts map[scaledDice]*amount

type scaledDice struct {
	dice    string
	percent int
}

func (known amounts) of(d *dice.Dice, percent int) *amount {
	key := scaledDice{d.String(), percent}
	if known[key] == nil {
		a := &amount{percent: percent, dice: [2]*dice.Dice{d, d.Doubled()}}
		for doubled := range a.tables {
			a.tables[doubled] = newAliasTable(a.spread(nil, doubled, 1))
		}
		known[key] = a
	}
	return known[key]
}

func (a *amount) of(total int) int { return plan.Scale(max(1, total), a.percent) }

// roll returns a result die by die. Doubled is 1 for dice that are rolled twice, and otherwise 0.
func (a *amount) roll(s *stream, doubled int) int { return a.of(a.dice[doubled].Roll(s.face)) }

// share is a result with its chance.
type share struct {
	result int
	chance float64
}

// spread adds each total of the dice to some shares, with its chance times a weight.
func (a *amount) spread(shares []share, doubled int, weight float64) []share {
	odds := a.dice[doubled].Odds()
	for i, p := range odds.Chances {
		shares = append(shares, share{a.of(odds.Min + i), p * weight})
	}
	return shares
}

// attack returns the table of an attack roll and its damage together, which gives 0 for a miss.
func (a *amount) attack(highestMiss int) aliasTable {
	if a.attacks[highestMiss].columns == nil {
		shares := []share{{0, float64(highestMiss)}}
		shares = a.spread(shares, 0, float64(19-highestMiss))
		a.attacks[highestMiss] = newAliasTable(a.spread(shares, 1, 1))
	}
	return a.attacks[highestMiss]
}

// aliasTable turns the low half of a draw into a result, with no search and no branch.
type aliasTable struct {
	columns []column
	shift   uint8 // leaves the bits that number a column
}

type column struct {
	edge    uint32
	results [2]int32 // for a draw from the edge up, and for one below it
}

func newAliasTable(shares []share) aliasTable {
	chances := make([]float64, len(shares))
	for i, s := range shares {
		chances[i] = s.chance
	}
	width := bits.Len(uint(len(shares) - 1))
	t := aliasTable{make([]column, 1<<width), uint8(32 - width)}
	new(aliastable.Builder).Build(len(t.columns), chances, func(i int32, keep uint64, under, over int32) {
		edge := uint64(i)<<t.shift + keep>>(64-t.shift)
		t.columns[i] = column{uint32(edge), [2]int32{int32(shares[over].result), int32(shares[under].result)}}
	})
	return t
}

func (t *aliasTable) at(draw uint64) int {
	low := uint64(uint32(draw))
	c := &t.columns[low>>(t.shift&63)]
	return int(c.results[(low-uint64(c.edge))>>63])
}
