package sim

import (
	"fmt"
	"slices"
)

// Handful rolls count dice of one kind, and returns the score of their faces, which come lowest first.
// Compiling follows each set of faces once, whatever their order: see [Handfuls].
// Dice such as 4d6kh3 and 7d6>=5 are much faster, where they can say what is wanted.
func (t *Table) Handful(name string, count, sides int, score func(faces []int) int) int {
	faces := make([]int, 0, count)
	if !t.Compiling() {
		h := t.hand
		for range count {
			faces = append(faces, h.face(sides))
		}
		h.shown = score(slices.Sorted(slices.Values(faces)))
		if h.narrating {
			rolled := fmt.Sprintf("%dd%d", count, sides)
			h.tell(&Roll{Name: name, Dice: rolled, Faces: faces, Natural: h.shown, Total: h.shown})
		}
		return t.note(h.shown)
	}
	// The chance of a set is the multinomial count!/(k₁!k₂!…)/sides^count, built up a die at a time.
	var grow func(lowest, repeats int, chance float64)
	grow = func(lowest, repeats int, chance float64) {
		if len(faces) == count {
			t.forks.add(score(faces), chance)
			return
		}
		for face := lowest; face <= sides; face, repeats = face+1, 0 {
			faces = append(faces, face)
			grow(face, repeats+1, chance*float64(len(faces))/float64((repeats+1)*sides))
			faces = faces[:len(faces)-1]
		}
	}
	if t.forks.fresh() {
		grow(1, 0, 1)
	}
	return t.note(t.forks.take())
}

// Handfuls returns how many sets of faces that many dice can show, or limit+1 if it is more than limit.
func Handfuls(count, sides, limit int) int {
	sets := 1
	for i := 1; i <= count && sets <= limit; i++ {
		sets = sets * (sides - 1 + i) / i
	}
	return min(sets, limit+1)
}
