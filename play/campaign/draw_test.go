package campaign

import "testing"

func TestADifficultyIsFilledToItsBudget(t *testing.T) {
	for _, edition := range []int{2014, 2024} {
		ranks := ranksOf(edition)
		for _, budget := range []int{200, 300, 1500, 3000, 18_800, 52_800} {
			sizes := map[int]bool{}
			for _, list := range lineupsFor(ranks, budget, 0) {
				for _, l := range list {
					sizes[l[0].count+l[1].count] = true
					if l.xp() > budget || l.xp()*100 < budget*85 {
						t.Errorf("a budget of %d is filled with %d", budget, l.xp())
					}
				}
			}
			if len(sizes) < 4 {
				t.Errorf("a budget of %d has only fights of %v foes", budget, sizes)
			}
		}
	}
}

func TestANumberOfFoesIsKeptEvenWhereItCannotFit(t *testing.T) {
	for _, budget := range []int{10, 3000, 5_000_000} {
		for _, list := range lineupsFor(ranksOf(2024), budget, 12) {
			for _, l := range list {
				if foes := l[0].count + l[1].count; foes != 12 {
					t.Errorf("a budget of %d has %d foes", budget, foes)
				}
			}
		}
	}
}
