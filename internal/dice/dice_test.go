package dice_test

import (
	"math"
	"strings"
	"testing"

	"deathsdoor/internal/dice"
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
		"2D6 + 3": "2d6+3", "d4": "1d4", "+3": "3", "010": "10", "0": "0", " - 1 d 4 ": "-1d4", "d%": "1d100",
		"1+d6-1-d4": "1d6-1d4", "5-(1d4+1)": "-1d4+4", "2 × (d4+1)": "(1d4+1)*2", "(-d6)/2": "(-1d6)/2",
		"2d6*3/2": "2d6*3/2", "2d20 KH": "2d20kh1", "2d20dh1": "2d20kl1", "3d6k3": "3d6", "2d6ro2ro1": "2d6r1r2",
		"2d6!!k1": "2d6!kh1", "1d6+1 (radiant)": "1d6+1", "1 (1d4 - 3)": "1d4-3", "1d6 [fire, magical]": "1d6",
		"7 (1d8 + 3) Slashing damage plus 3 (1d6) fire damage.": "1d8+1d6+3",
	} {
		if got := parse(t, typed).String(); got != want {
			t.Errorf("%q is %q, want %q", typed, got, want)
		}
	}
}

func TestMeansOfDiceAsPeopleWriteThem(t *testing.T) {
	for typed, want := range map[string]float64{
		"1d6 + -1": 2.5, "(1d6 − 1)": 2.5, "7 (2d6)": 7, "2d6 + 3 slashing": 10, "3d6 [fire] + 1d4 [piercing]": 13,
		"1W6": 3.5, "2d6*2": 14, "1d10x10": 55, "(1d4+1)/2": 1.5, "2d20kh1": 13.825, "4d6dl1": 15869. / 1296,
		"1d6!": 4.2, "2d6r1": 47. / 6, "30d10>=8": 9, "100d2kl1": 1,
	} {
		if got := parse(t, typed).Mean(); !(math.Abs(got-want) < 1e-10) {
			t.Errorf("the mean of %q is %v, want %v", typed, got, want)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for typed, want := range map[string]string{
		"": "write dice like", "2d": `"d" is not understood`, "2d6 3": `"3" is not understood`,
		"1d6+": `missing after "+"`, "4d6kq3": `"kq3" is not`, "1d4 days": `"days" is not`, "2d6r<3": `"r<3" is not`,
		"1d6+str": `"str" is not`, "(1d6": "never closed", "1d6)": `")" is not`, "1d6!>4": `">4" is not`,
		"0d6": "at least one", "1d0": "at least one", "9999d9999": "100 dice", "60d2+60d2": "100 dice",
		"1d1001": "1000 sides", "11d1000": "10,000 different totals", "1d6*9999": "10,000 different totals",
		"99999999999999999999": "within ±10,000", "d1*9999*9999*9999*9999*9999": "within ±100,000",
		"2 (1d6)": "2 is not the average of 1d6", "1d6/0": "at least 1", "d6*d6": "a whole number", "1/2": "needs dice",
		"2d6kh3": `"kh3" must leave`, "2d6dl2": `"dl2" must leave`, "1d6r7": `"r7" rerolls`, "1d1!": "for ever",
		"3d6>=7": `">=7" needs`, strings.Repeat("(", 99): "at most 20 brackets",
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
		sum += p
		if math.Abs(p-want[got.Min+i]) > 1e-13 {
			t.Errorf("%s: the chance of %d is %v, want %v", what, got.Min+i, p, want[got.Min+i])
		}
	}
	if math.Abs(sum-1) > 1e-13 {
		t.Errorf("%s: the chances sum to %v", what, sum)
	}
}

// byRolling rolls the dice in every way that they can fall. A way is its faces, counted up like an odometer.
func byRolling(d *dice.Dice) map[int]float64 {
	type die struct{ face, sides int }
	odds := map[int]float64{}
	for way := []die(nil); ; way[len(way)-1].face++ {
		rolled, chance := 0, 1.0
		total := d.Roll(func(sides int) int {
			if rolled == len(way) {
				way = append(way, die{1, sides})
			}
			rolled, chance = rolled+1, chance/float64(sides)
			return way[rolled-1].face
		})
		odds[total] += chance
		for len(way) > 0 && way[len(way)-1].face == way[len(way)-1].sides {
			way = way[:len(way)-1]
		}
		if len(way) == 0 {
			return odds
		}
	}
}

func TestOddsAgainstBruteForce(t *testing.T) {
	for _, text := range []string{
		"7", "d20", "4d6+3", "-2d4", "2d8-1d6+1d1-2", "1d10x10", "(1d6-4)/2", "1d8-(2d4*3+1)/4", "4d6dl1", "5d4kl3",
		"1d6-3d4kh2", "1d6!", "-2d4!", "2d6r1r2", "3d4r1kh2", "1d4r4!", "2d6!kh1", "2d6!kl1", "5d6>=5", "3d4r1>=3",
	} {
		d := parse(t, text)
		checkOdds(t, text, d.Odds(), byRolling(d))
		chances := d.Odds().Chances
		if len(chances) != d.Max()-d.Min()+1 || chances[0] == 0 || chances[len(chances)-1] == 0 {
			t.Errorf("%s runs from %d to %d, but its odds are %v", text, d.Min(), d.Max(), chances)
		}
	}
}

func TestAnExplodingDieIsFollowedUntilAlmostNothingIsLeft(t *testing.T) {
	for _, text := range []string{"d2!", "d6!", "d10!", "d1000!"} {
		chances := parse(t, text).Odds().Chances
		if left := chances[len(chances)-1]; left >= 1e-12 {
			t.Errorf("%s stops with %v left", text, left)
		}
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
	for typed, want := range map[string]string{
		"1d8+3": "2d8+3", "7": "7", "100d6-1": "200d6-1", "d6-d4": "2d6-2d4", "(1d4+1)/2": "(2d4+1)/2",
		"2d6kh1": "2d6kh1+2d6kh1", "1d6r1!": "2d6r1!",
	} {
		if got := parse(t, typed).Doubled().String(); got != want {
			t.Errorf("%s doubled is %s, want %s", typed, got, want)
		}
	}
	checkOdds(t, "a constant", dice.Constant(-3).Odds(), map[int]float64{-3: 1})
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"2D6 + 3", "d%", "-1d4-10000", "9999d9999", "1d6+", "7 (4d6dl1)/2", "2d6r1!x3"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		d, err := dice.Parse(text)
		if err != nil {
			return
		}
		again := parse(t, d.String())
		if again.String() != d.String() || again.Min() != d.Min() || again.Max() != d.Max() {
			t.Errorf("%q is %s, and then %s", text, d, again)
		}
		if total := d.Roll(func(sides int) int { return sides }); total < d.Min() || total > d.Max() {
			t.Errorf("%s rolls %d", d, total)
		}
	})
}
