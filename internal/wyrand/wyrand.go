// Package wyrand is Wang Yi's random number generator, which passes BigCrush and PractRand: a counter,
// one wide multiply and a fold. No output waits for the one before, and jumping ahead costs nothing.
package wyrand

import "math/bits"

// Step is what each draw adds to the state. To jump over n draws, add n times as much.
const Step = 0xa0761d6478bd642f

// Next advances the state, and returns 64 random bits.
func Next(state *uint64) uint64 {
	*state += Step
	hi, lo := bits.Mul64(*state, *state^0xe7037ed1a0b428db)
	return hi ^ lo
}
