package sim_test

import (
	"fmt"
	"testing"

	"deathsdoor/internal/dice"
	"deathsdoor/sim"
)

// chances returns the exact chance of each class, from 0, of a game of one roll.
func chances(t *testing.T, roll func(t *sim.Table) int) map[int]float64 {
	all := map[int]float64{}
	for _, e := range walk(func(t *sim.Table, _ int) int { return -1 - roll(t) }).compile(t).Solution.Endings {
		all[int(e.Code)-1] = e.Chance
	}
	return all
}

// Every three d20s are played by hand, so this holds play and compile to a third text of the rule.
func TestEdgesAndRerollsAgainstBruteForce(t *testing.T) {
	for _, edge := range []sim.Edge{sim.Disadvantage, sim.Normal, sim.Advantage} {
		for _, reroll := range []bool{false, true} {
			name := fmt.Sprintf("edge %d, reroll %t", edge, reroll)
			roll := func(t *sim.Table) int {
				return t.Check(sim.Check{Edge: edge, RerollOnes: reroll}, func(natural, _ int) int { return natural })
			}
			player := walk(func(t *sim.Table, _ int) int { return -1 - roll(t) }).model().Player()
			ways := map[int]float64{}
			for i := range 8000 {
				faces := []int{i%20 + 1, i/20%20 + 1, i/400 + 1}
				want := byHand(edge, reroll, faces[0], faces[1], faces[2])
				ways[want]++
				seq, err := player.Narrate(t.Context(), 1, faces)
				if err != nil || seq.Events[0].Roll.Natural != want {
					t.Fatalf("%s, faces %v: got %+v, %v, want %d", name, faces, seq.Events[0].Roll, err, want)
				}
			}
			got := chances(t, roll)
			for face := 1; face <= 20; face++ {
				near(t, fmt.Sprintf("%s: the chance of %d", name, face), got[face], ways[face]/8000)
			}
		}
	}
}

func byHand(edge sim.Edge, reroll bool, a, b, c int) int {
	switch {
	case edge == sim.Normal && reroll && a == 1:
		return b
	case edge == sim.Normal:
		return a
	case reroll && a == 1:
		a = c
	case reroll && b == 1:
		b = c
	}
	if edge == sim.Advantage {
		return max(a, b)
	}
	return min(a, b)
}

func TestCheckKeepsTheNaturalApartFromTheTotal(t *testing.T) {
	bane, _ := dice.Parse("-1d4")
	got := chances(t, func(t *sim.Table) int {
		return t.Check(sim.Check{Extra: bane, Bonus: 5}, func(natural, total int) int { return 100*natural + total })
	})
	for natural := 1; natural <= 20; natural++ {
		for added := 1; added <= 4; added++ {
			near(t, fmt.Sprint(natural, "+", added), got[101*natural+added], 1./80)
		}
	}
}

func TestRollWithManyClasses(t *testing.T) {
	got := chances(t, func(t *sim.Table) int {
		return t.Roll("d900", dice.Die(900), func(n int) int { return n % 300 })
	})
	for class := range 300 {
		near(t, fmt.Sprint("class ", class), got[class], 1./300)
	}
}
