package dice_test

import (
	"math"
	"strings"
	"testing"

	"deathsdoor/sim/dice"
)

func parse(t *testing.T, text string) *dice.Dice {
	t.Helper()
	d, err := dice.Parse(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return d
}

func TestSpellings(t *testing.T) {
	for typed, want := range map[string]string{
		"2D6 + 3": "2d6+3", "d4": "1d4", "+3": "3", "010": "10", "0": "0", " - 1 d 4 ": "-1d4", "d%": "1d100", "1+d6-1-d4": "1d6-1d4",
	} {
		if got := parse(t, typed).String(); got != want {
			t.Errorf("%q is %q, want %q", typed, got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for typed, want := range map[string]string{
		"": "write dice like", "2d": "write dice like", "2d6 3": "write dice like", "1d6+": "write dice like", "4d6kh3": "write dice like",
		"0d6": "at least one", "1d0": "at least one", "9999d9999": "100 dice", "60d2+60d2": "100 dice", "1d1001": "1000 sides",
		"11d1000": "10,000 different totals", "99999999999999999999": "within ±10,000",
	} {
		if _, err := dice.Parse(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", typed, err, want)
		}
	}
}

func checkOdds(t *testing.T, what string, got dice.Odds, want map[int]float64) {
	t.Helper()
	sum := 0.0
	for i, p := range got.Chances {
		if sum += p; math.Abs(p-want[got.Min+i]) > 1e-13 {
			t.Errorf("%s: the chance of %d is %v, want %v", what, got.Min+i, p, want[got.Min+i])
		}
	}
	if math.Abs(sum-1) > 1e-13 {
		t.Errorf("%s: the chances sum to %v", what, sum)
	}
}

// byRolling rolls every combination of faces once.
func byRolling(d *dice.Dice) map[int]float64 {
	ways := 1
	d.Roll(func(sides int) int { ways *= sides; return 1 })
	odds := map[int]float64{}
	for way := range ways {
		odds[d.Roll(func(sides int) int { face := way%sides + 1; way /= sides; return face })] += 1 / float64(ways)
	}
	return odds
}

func TestOddsAgainstBruteForce(t *testing.T) {
	for _, text := range []string{"7", "d20", "4d6+3", "-2d4", "2d8-1d6+1d1-2"} {
		d := parse(t, text)
		checkOdds(t, text, d.Odds(), byRolling(d))
	}
}

func TestOvershootAgainstBruteForce(t *testing.T) {
	for _, text := range []string{"3", "2d6+3", "1d6-3", "-1d4", "d20"} {
		d := parse(t, text)
		odds, want := byRolling(d), map[int]float64{}
		var hit func(hp int, chance float64)
		hit = func(hp int, chance float64) {
			if hp <= 0 {
				want[-hp] += chance
				return
			}
			for damage, p := range odds {
				hit(hp-max(1, damage), chance*p)
			}
		}
		hit(5, 1)
		checkOdds(t, text, d.Overshoot(5), want)
	}
}

func TestDoubledRollsTheDiceTwiceAndTheConstantsOnce(t *testing.T) {
	for typed, want := range map[string]string{"1d8+3": "2d8+3", "7": "7", "100d6-1": "200d6-1", "d6-d4": "2d6-2d4"} {
		if got := parse(t, typed).Doubled().String(); got != want {
			t.Errorf("%s doubled is %s, want %s", typed, got, want)
		}
	}
	checkOdds(t, "a constant", dice.Constant(-3).Odds(), map[int]float64{-3: 1})
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"2D6 + 3", "d%", "-1d4-10000", "9999d9999", "1d6+", "10000-10001"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		d, err := dice.Parse(text)
		if err != nil {
			return
		}
		if again := parse(t, d.String()); again.String() != d.String() || again.Min() != d.Min() || again.Max() != d.Max() {
			t.Errorf("%q is %s, and then %s", text, d, again)
		}
		if total := d.Roll(func(sides int) int { return sides }); total < d.Min() || total > d.Max() {
			t.Errorf("%s rolls %d", d, total)
		}
	})
}
