package statblock

import (
	"strings"
	"testing"
)

func wantError(t *testing.T, typed string, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%.60q gives the error %v, want one with %q", typed, err, want)
	}
}

func TestAttacksAsTyped(t *testing.T) {
	for _, c := range [][2]string{
		{"2 x +5 1d8+3; 1 x +4 2d6 ranged", "2 x +5 1d8+3; 1 x +4 2d6 ranged"},
		{"+5 to hit, 7 (1d8 + 3) slashing", "1 x +5 1d8+3 slashing"},
		{"2×+5 1d8+3 (ranged);", "2 x +5 1d8+3 ranged"},
		{"2*+5 d8", "2 x +5 1d8"},
		{"−1 1", "1 x -1 1"},
		{"None", "none"},
		{"Longsword +5 1d8+3", "1 x longsword +5 1d8+3"},
		{"2 claws +5 1d8+3 and Bite: +4, 2d6", "2 x claws +5 1d8+3; 1 x bite +4 2d6"},
		{"2 x +5 1d8+3 bludgeoning", "2 x +5 1d8+3 bludgeoning"},
		{"+5 1d8 slashing + 3", "1 x +5 1d8+3 slashing"},
		{"+5 1d8 [cold] + 1d6 [fire]", "1 x +5 1d8 cold plus 1d6 fire"},
		{"+5 (1d8+3) x2", "2 x +5 1d8+3"},
		{"+5 1d8+3 ×2", "2 x +5 1d8+3"},
		{"+5 1d10x10", "1 x +5 1d10*10"},
		{"+6 1d8+4, +6 2d6+4", "1 x +6 1d8+4; 1 x +6 2d6+4"},
		{"+4 to hit, range 90/300 ft., one target. Hit: 6 (1d8 + 2) piercing damage.", "1 x +4 1d8+2 piercing ranged"},
		{"Melee Attack Roll: +5, reach 5 ft. Hit: 7 (1d8 + 3) Slashing damage.", "1 x +5 1d8+3 slashing"},
		{"**_Oar._** _Melee or Ranged Attack Roll:_ +5, reach 5 ft. or range 20/60 ft. _Hit:_ 4 (1d8) Cold damage.",
			"1 x oar +5 1d8 cold"},
		{"Ranged Weapon Attack: +4 to hit, range 70/210 ft., one target. Hit: 5 (1d6 + 2) piercing damage " +
			"plus 3 (1d6) fire damage.", "1 x +4 1d6+2 piercing plus 1d6 fire ranged"},
	} {
		for _, typed := range c {
			if got, err := SpellAttacks(typed); err != nil || got != c[1] {
				t.Errorf("%s is read as %s (%v), want %s", typed, got, err, c[1])
			}
		}
	}
	for typed, want := range map[string]string{
		"1d8+3": "not an attack", "2 x 5 1d8": "with a sign", "+5 1d8 rangd": "rangd", "0 x +5 1d8": "at least once",
		"21 x +5 1": "limit of 20", "+500 1d8": "out of range", "2 x +5 1d8 x2": "says twice",
		"+5 1d8; 2d6": "not allowed", strings.Repeat("+5 1;", 3000): "limit of 10,000",
	} {
		_, _, err := Attacks(typed)
		wantError(t, typed, err, want)
	}
}

func TestBlastsAsTyped(t *testing.T) {
	for _, c := range [][2]string{
		{"7d6, DC13, recharge 5", BlastExample},
		{"24 (7d6) fire, DC 13 (Recharge 5–6)", "7d6 fire dc 13 recharge 5"},
		{"8d6 dc 15", "8d6 dc 15"},
		{"DC 15 8d6", "8d6 dc 15"},
		{"DC 13 CON save, 24 (7d6) cold (Recharge 5–6)", "7d6 cold dc 13 con recharge 5"},
		{"8d6 poison (DC 15 Constitution save)", "8d6 poison dc 15 con"},
	} {
		for _, typed := range c {
			if got, err := SpellBlast(typed); err != nil || got != c[1] {
				t.Errorf("%s is read as %s (%v), want %s", typed, got, err, c[1])
			}
		}
	}
	_, err := Blast("7d6 dc 13 recharge 7")
	wantError(t, "recharge 7", err, "1 to 6")
}
