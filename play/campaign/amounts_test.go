package campaign

import (
	"math"
	"testing"

	"deathsdoor/internal/dice"
)

// chancesOf reads a table's chances off its columns.
func chancesOf(t aliasTable) map[int]float64 {
	chances := map[int]float64{}
	for i, c := range t.columns {
		under := float64(uint64(c.edge) - uint64(i)<<t.shift)
		chances[t.at(uint64(i)<<t.shift)] += under / (1 << 32)
		chances[t.at(uint64(i+1)<<t.shift-1)] += (float64(uint64(1)<<t.shift) - under) / (1 << 32)
	}
	return chances
}

func TestAnAttacksTableHasTheOddsOfItsDice(t *testing.T) {
	d, _ := dice.Parse("1d4-2")
	a := amounts{}.of(d, 150)
	// A hit does 1, 1, 1 or 2, and a critical hit 2d4-2, at least 1. Scaled, 1 to 6 become 2, 3, 5, 6, 8 and 9.
	const hit, critical = 9.0 / 20, 1.0 / 20 / 16
	want := map[int]float64{
		0: 0.5, 2: hit*0.75 + 3*critical, 3: hit*0.25 + 3*critical,
		5: 4 * critical, 6: 3 * critical, 8: 2 * critical, 9: critical,
	}
	got := chancesOf(a.attack(10))
	for result := range 12 {
		if math.Abs(got[result]-want[result]) > 1e-8 {
			t.Errorf("the chance of %d is %v, want %v", result, got[result], want[result])
		}
	}
}

func TestEachFaceOfTheD20EndsWhereTheSkirmishThinks(t *testing.T) {
	for face := 1; face < 20; face++ {
		last := uint64(lastOfFace(face))
		if d20Of(last<<32) != face || d20Of((last+1)<<32) != face+1 {
			t.Errorf("face %d does not end at %d", face, last)
		}
	}
	if lastOf19 != lastOfFace(19) {
		t.Error("the constant is wrong")
	}
}
