package keys

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"

	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
)

var (
	// What word processors make of a minus sign, and of two or three dots.
	typography = strings.NewReplacer("−", "-", "–", "-", "—", "-", "‐", "-", "‑", "-", "‒", "-", "－", "-",
		"＋", "+", "％", "%", "...", "..", "…", "..", "‥", "..")

	decimalNumber = regexp.MustCompile(`^([+-]?) ?(\d{1,30}\.?\d{0,30}|\.\d{1,30})(e[+-]?\d{1,2})?$`)
	// A comma between a bare whole number and digits with no point, as in 0,25 or 12,5%.
	decimalComma = regexp.MustCompile(`(?:^|[^\d.]|\.\.)(\d+),(\d+)( ?%|$|[^\d.]|\.\.)`)
	thousands    = regexp.MustCompile(`^\+?\d{1,3}([, ']\d{3})+$`)
	dottedGroups = regexp.MustCompile(`^\d{1,3}(\.\d{3})+$`)
	magnitude    = regexp.MustCompile(`^(.*?) ?(k|m|b|thousand|million|billion)$`)
)

// tidy returns typed numbers, dice and ranges in lower case, with plain signs and single spaces.
func tidy(text string) string {
	return strings.Join(strings.Fields(typography.Replace(strings.ToLower(text))), " ")
}

// decimal reads a tidy number exactly, and always in base ten.
func decimal(text string) (*big.Rat, bool) {
	m := decimalNumber.FindStringSubmatch(text)
	if m == nil {
		return nil, false
	}
	return new(big.Rat).SetString(m[1] + m[2] + m[3])
}

func checkDecimalComma(text string) error {
	m := decimalComma.FindStringSubmatch(text)
	if m == nil {
		return nil
	}
	unit := ""
	if strings.HasSuffix(m[3], "%") {
		unit = "%"
	}
	return fmt.Errorf("%s is ambiguous: for a decimal use a point (%s.%s%s), "+
		"and for a list give each its %% (%s%%, %s%%)",
		problem.Quote(text), m[1], m[2], unit, m[1], m[2])
}

// chance reads 25% or 0.25 exactly. It does not check the range, which a step need not be in.
func chance(text string) (*big.Rat, error) {
	if err := checkDecimalComma(text); err != nil {
		return nil, err
	}
	number, percent := strings.CutSuffix(text, "%")
	r, ok := decimal(strings.TrimSpace(number))
	one := big.NewRat(1, 1)
	switch {
	case !ok:
		return nil, fmt.Errorf("%s is not a chance: write it like 25%% or 0.25", problem.Quote(text))
	case percent:
		r.Quo(r, big.NewRat(100, 1))
	case r.Cmp(one) == 0:
		return nil, fmt.Errorf("%s is ambiguous: write 100%% or 1%%", text)
	case r.Cmp(one) > 0:
		return nil, fmt.Errorf("%s is ambiguous: write %s%% if that is a percentage", text, text)
	}
	return r, nil
}

func (k *Key) checkChance(text string, r *big.Rat) error {
	percent := new(big.Rat).Mul(r, big.NewRat(100, 1))
	within := func(least, most int) bool {
		return percent.Cmp(big.NewRat(int64(least), 1)) >= 0 && percent.Cmp(big.NewRat(int64(most), 1)) <= 0
	}
	switch {
	case !k.IsScale() && !within(0, 100):
		return fmt.Errorf("%s is out of range: a chance is 0%% to 100%%", text)
	case k.IsScale() && !within(k.Min, k.Max):
		return fmt.Errorf("%s is out of range: use %s", text, k.Allowed())
	case k.IsScale() && !percent.IsInt():
		return fmt.Errorf("%s is not a whole percentage: use %s", text, k.Allowed())
	}
	return nil
}

func (k *Key) parseChance(text string) (Value, error) {
	r, err := chance(text)
	if err == nil {
		err = k.checkChance(text, r)
	}
	if err != nil {
		return Value{}, err
	}
	text = percentText(r)
	r, _ = chance(text) // the value follows its spelling, so that equal text means an equal chance
	p, _ := r.Float64()
	return Value{text: text, chance: p}, nil
}

func percentText(r *big.Rat) string {
	text := new(big.Rat).Mul(r, big.NewRat(100, 1)).FloatString(20)
	return strings.TrimSuffix(strings.TrimRight(text, "0"), ".") + "%"
}

// ParseCount reads a whole number from least to most, typed like 1000000, 1_000_000, 1,000,000, 1e6 or 1M.
func ParseCount(typed string, least, most int64) (int64, error) {
	text := strings.ReplaceAll(tidy(typed), "_", "")
	scale := int64(1)
	if text == "" {
		return 0, errEmpty
	}
	m := magnitude.FindStringSubmatch(text)
	if m != nil {
		text, scale = m[1], map[byte]int64{'k': 1e3, 't': 1e3, 'm': 1e6, 'b': 1e9}[m[2][0]]
	} else if dottedGroups.MatchString(text) {
		return 0, fmt.Errorf("%s is ambiguous: write %s if the points part thousands", text,
			strings.ReplaceAll(text, ".", ""))
	}
	if thousands.MatchString(text) {
		text = strings.NewReplacer(",", "", " ", "", "'", "").Replace(text)
	}
	r, ok := decimal(text)
	if !ok || !r.Mul(r, big.NewRat(scale, 1)).IsInt() {
		return 0,
			fmt.Errorf("%s is not a whole number: write it like 1000000, 1,000,000, 1e6 or 1M", problem.Quote(typed))
	}
	n := r.Num()
	if n.IsInt64() && n.Int64() >= least && n.Int64() <= most {
		return r.Num().Int64(), nil
	}
	return 0, fmt.Errorf("%s is out of range: use %s to %s", tidy(typed), phrase.Number(least), phrase.Number(most))
}

// Amount is a number with what followed it: "%", "pp" (percentage points) or nothing.
type Amount struct {
	Number float64 // a percentage or points as a fraction, so 25% is 0.25
	Unit   string
}

// ParseAmount reads a target, a bound or a tolerance.
func ParseAmount(typed string) (Amount, error) {
	text := tidy(typed)
	if text == "" {
		return Amount{}, errEmpty
	}
	if strings.Contains(text, ",") {
		return Amount{}, fmt.Errorf("%s is ambiguous: give one number, with a point for a decimal (%s)",
			problem.Quote(typed), strings.Replace(text, ",", ".", 1))
	}
	var a Amount
	for _, unit := range []string{"%", "pp"} {
		if number, ok := strings.CutSuffix(text, unit); ok && a.Unit == "" {
			text, a.Unit = strings.TrimSpace(number), unit
		}
	}
	r, ok := decimal(text)
	if !ok {
		return Amount{}, fmt.Errorf("%s is not a number", problem.Quote(typed))
	}
	if a.Unit != "" {
		r.Quo(r, big.NewRat(100, 1))
	}
	a.Number, _ = r.Float64()
	return a, nil
}
