package sim

import "hash/maphash"

// stateIndex finds a state's node. It is a hash table of node numbers alone, since a map would hold
// a second copy of each of two million states.
type stateIndex[S comparable] struct {
	seed  maphash.Seed
	slots []int32 // a node plus 1, or 0; the length is a power of two
	used  int
}

// find returns the slot that holds a state's node, or the empty one where it belongs.
func (ix *stateIndex[S]) find(states []S, s *S) *int32 {
	mask := uint64(len(ix.slots) - 1)
	for i := maphash.Comparable(ix.seed, *s); ; i++ {
		if slot := &ix.slots[i&mask]; *slot == 0 || states[*slot-1] == *s {
			return slot
		}
	}
}

// fill puts a node in the empty slot that find returned.
func (ix *stateIndex[S]) fill(slot *int32, node int32, states []S) {
	*slot = node + 1
	ix.used++
	if ix.used < len(ix.slots)/2 {
		return
	}
	old := ix.slots
	ix.slots = make([]int32, 2*len(old))
	for _, n := range old {
		if n > 0 {
			*ix.find(states, &states[n-1]) = n
		}
	}
}
