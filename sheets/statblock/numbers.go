package statblock

import (
	"fmt"
	"strings"

	"deathsdoor/internal/dice"
	"deathsdoor/internal/problem"
)

var (
	hitPointsText  = expect(`^(\d{1,3}(?:,\d{3})+|\d+)(?: ?hp| hit points)?(?: ?\(.*\))?$`)
	armorText      = expect(`^(?:ac ?)?(\d+)(?: ?\(.*\))?$`)
	initiativeText = expect(`^([+-]? ?\d+)(?: ?\(\d+\))?$`)
	ratingText     = expect(`^(?:cr ?|challenge )?([\d/.]+)(?: ?\(.*\))?$`)
	experienceText = expect(`^(?:xp ?)?(\d{1,3}(?:,\d{3})+|\d+)(?: ?xp)?$`)
)

func plain(text string) string { return strings.ToLower(tidy(text)) }

func readNumber(p pattern, text, what string) (int, error) {
	m := p.find(plain(text))
	if m == nil {
		return 0, fmt.Errorf("%s is not %s", problem.Quote(text), what)
	}
	return number(m[1]), nil
}

// HitPoints reads 45 or 45 (6d10 + 12). Dice alone give their average, rounded down.
func HitPoints(text string) (int, error) {
	hp, err := readNumber(hitPointsText, text, "hit points: write 45, or 45 (6d10+12)")
	if err != nil && strings.Contains(plain(text), "d") {
		if d, err := dice.Parse(text); err == nil {
			return int(d.Mean()), nil
		}
	}
	return hp, err
}

// ArmorClass reads 15 or 15 (natural armor).
func ArmorClass(text string) (int, error) {
	return readNumber(armorText, text, "an Armor Class: write 15, or 15 (natural armor)")
}

// Initiative reads the bonus in +4 or +4 (14).
func Initiative(text string) (int, error) {
	return readNumber(initiativeText, text, "an initiative bonus: write +4, or +4 (14)")
}

// XP reads 1800, 1,800 or 1,800 XP.
func XP(text string) (int, error) {
	return readNumber(experienceText, text, "a number of XP: write 1800")
}

// CR reads a challenge rating such as 3, CR 1/4, 0.25 or 3 (700 XP), and spells it as the books do.
func CR(text string) (string, error) {
	if m := ratingText.find(plain(text)); m != nil {
		rating := m[1]
		if fraction, ok := fractions[strings.TrimPrefix(rating, "0")]; ok {
			rating = fraction
		}
		if XPOf(rating) > 0 {
			return rating, nil
		}
	}
	return "", fmt.Errorf("%s is not a challenge rating: use 0, 1/8, 1/4, 1/2, or 1 to 30", problem.Quote(text))
}

var fractions = map[string]string{".125": "1/8", ".25": "1/4", ".5": "1/2"}

// XPOf returns the XP of a challenge rating as [CR] spells it, or 0 if there is no such rating.
func XPOf(cr string) int { return experience[cr] }

var experience = map[string]int{
	"0": 10, "1/8": 25, "1/4": 50, "1/2": 100, "1": 200, "2": 450, "3": 700, "4": 1100, "5": 1800, "6": 2300,
	"7": 2900, "8": 3900, "9": 5000, "10": 5900, "11": 7200, "12": 8400, "13": 10_000, "14": 11_500, "15": 13_000,
	"16": 15_000, "17": 18_000, "18": 20_000, "19": 22_000, "20": 25_000, "21": 33_000, "22": 41_000, "23": 50_000,
	"24": 62_000, "25": 75_000, "26": 90_000, "27": 105_000, "28": 120_000, "29": 135_000, "30": 155_000,
}
