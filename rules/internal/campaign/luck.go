package campaign

import (
	"math/bits"
	"slices"

	"deathsdoor/internal/adventure"
	"deathsdoor/sim"
	"deathsdoor/sim/dice"
)

// stream is a source of random numbers: Wang Yi's wyrand. Its state is a counter, so a stream can jump
// ahead for nothing. Each turn of a fight jumps to a stretch of its own, and so has the same luck in every
// cell, however many dice the turns before it took.
type stream uint64

const (
	streamStep = 0xa0761d6478bd642f
	streamMask = 0xe7037ed1a0b428db
	// stretchStep jumps over more draws than any turn or aftermath takes.
	stretchStep = streamStep * (1<<20 + 1) % (1 << 64)
)

func (s *stream) draw() uint64 {
	*s += streamStep
	hi, lo := bits.Mul64(uint64(*s), uint64(*s)^streamMask)
	return hi ^ lo
}

// stretch returns the stream at the start of its nth stretch.
func (s stream) stretch(n int) stream { return s + stream(n)*stretchStep }

// branch returns a stream that shares nothing with this one, nor with the branch of any other n.
func (s stream) branch(n uint64) stream {
	s = stream(s.draw() + n*stretchStep)
	return stream(s.draw())
}

// face rolls a die.
func (s *stream) face(sides int) int {
	face, _ := bits.Mul64(s.draw(), uint64(sides))
	return int(face) + 1
}

// d20 rolls a d20 with an edge.
func (s *stream) d20(edge sim.Edge) int {
	switch edge {
	case sim.Advantage:
		return max(s.face(20), s.face(20))
	case sim.Disadvantage:
		return min(s.face(20), s.face(20))
	default:
		return s.face(20)
	}
}

// chance is a probability as a whole number out of certain, so that no draw needs floating point.
type chance uint64

const certain = 1 << 63

func chanceOf(p float64) chance { return chance(p * certain) }

// covers reports whether a draw falls within the chance.
func (c chance) covers(draw uint64) bool { return chance(draw>>1) < c }

func (s *stream) happens(c chance) bool { return c.covers(s.draw()) }

// runningChances returns, for each of some chances, the sum up to and including it. The last is certain.
func runningChances(chances []float64) []chance {
	total := 0.0
	for _, p := range chances {
		total += p
	}
	running, sum := make([]chance, len(chances)), 0.0
	for i, p := range chances {
		sum += p
		running[i] = chanceOf(sum / total)
	}
	return running
}

// amount is dice of damage or healing: at least 1, and then scaled.
type amount struct {
	percent int
	// The first of each pair is for a plain roll, and the second for dice that are rolled twice.
	dice    [2]*dice.Dice
	running [2][]chance // of each total, from the lowest
	// quick gives the result for the top bits of a draw, or 0 where the rest of the draw matters too.
	quick [2][1 << quickBits]uint16
}

const quickBits = 10

func newAmount(d *dice.Dice, percent int) *amount {
	a := &amount{percent: percent, dice: [2]*dice.Dice{d, d.Doubled()}}
	const restOfDraw = 1<<(64-quickBits) - 1
	for doubled, d := range a.dice {
		a.running[doubled] = runningChances(d.Odds().Chances)
		for top := range a.quick[doubled] {
			first := uint64(top) << (64 - quickBits)
			result := a.search(first, doubled)
			if result == a.search(first+restOfDraw, doubled) && result < 1<<16 {
				a.quick[doubled][top] = uint16(result)
			}
		}
	}
	return a
}

func (a *amount) of(total int) int { return adventure.Scale(max(1, total), a.percent) }

// at returns the result for a draw. Doubled is 1 for dice that are rolled twice, and otherwise 0.
func (a *amount) at(draw uint64, doubled int) int {
	if result := a.quick[doubled&1][draw>>(64-quickBits)]; result != 0 {
		return int(result)
	}
	return a.search(draw, doubled)
}

func (a *amount) search(draw uint64, doubled int) int {
	i, _ := slices.BinarySearch(a.running[doubled], chance(draw>>1)+1)
	return a.of(a.dice[doubled].Odds().Min + i)
}

// roll returns a result die by die.
func (a *amount) roll(s *stream, doubled int) int { return a.of(a.dice[doubled].Roll(s.face)) }
