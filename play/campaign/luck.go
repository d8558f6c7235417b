package campaign

import "math/bits"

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

// chance is a probability as a whole number out of certain, so that no draw needs floating point.
type chance uint64

const certain = 1 << 63

func chanceOf(p float64) chance { return chance(p * certain) }

// covers reports whether a draw falls within the chance.
func (c chance) covers(draw uint64) bool { return chance(draw>>1) < c }

func (s *stream) happens(c chance) bool { return c.covers(s.draw()) }
