package keys

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"strings"

	"deathsdoor/internal/problem"
)

// MaxCells is the most cells that a scenario may have, and so the most values of one axis.
const MaxCells = 10_000

var (
	rangeText = regexp.MustCompile(`^(.+?) ?\.\. ?(.+?)(?: ?by ?(.+))?$`)
	// Only a group that begins with 0 cannot be an item of its own.
	paddedThousands = regexp.MustCompile(`^(\d{1,3}),(0\d\d)$`)

	errLongAxis = errors.New("that is more than the limit of 10,000 cells: use fewer values or a larger step")
)

// ParseList reads one value or, for a key that can be an axis, several: parted by commas, and each
// perhaps a range such as -1..5 or 0%..50% by 10%.
func (k *Key) ParseList(typed string) ([]Value, error) {
	if !k.Single() {
		v, err := k.Parse(typed)
		return []Value{v}, err
	}
	text := strings.TrimSpace(typed)
	if k.Clean != nil {
		text = k.Clean(text)
	}
	listed := strings.HasPrefix(text, "[") && strings.HasSuffix(text, "]")
	if k.Kind == Notation {
		return k.parseNotations(typed, listed)
	}
	if listed {
		text = text[1 : len(text)-1]
	}
	if k.Kind == Chance {
		if err := checkDecimalComma(tidy(text)); err != nil {
			return nil, err
		}
	}
	m := paddedThousands.FindStringSubmatch(text)
	if m != nil {
		return nil,
			fmt.Errorf("%s is ambiguous, since a comma parts a list: write %s%s", problem.Quote(m[0]), m[1], m[2])
	}
	var values []Value
	for _, item := range splitList(text) {
		more, err := k.parseItem(item)
		if err != nil {
			return nil, err
		}
		values = append(values, more...)
		if len(values) > MaxCells {
			return nil, errLongAxis
		}
	}
	return values, nil
}

// splitList cuts text at its commas, but not at one inside a label, as in 1d6 [fire, magical] or
// 18 (chain mail, shield).
func splitList(text string) []string {
	var items []string
	start, inLabel := 0, false
	for i, r := range text {
		switch {
		case strings.ContainsRune("[]()", r):
			inLabel = r == '[' || r == '('
		case r == ',' && !inLabel:
			items, start = append(items, text[start:i]), i+1
		}
	}
	return append(items, text[start:])
}

// parseNotations takes commas to part a list only if the text is in brackets, or is one line and not one value,
// since an attack has commas of its own.
func (k *Key) parseNotations(text string, listed bool) ([]Value, error) {
	var wholeErr error
	if listed {
		text = strings.TrimSpace(text)
		text = text[1 : len(text)-1]
	} else if whole, err := k.Parse(text); err == nil {
		return []Value{whole}, nil
	} else if strings.Contains(strings.TrimSpace(text), "\n") {
		return nil, err
	} else {
		wholeErr = err
	}
	var values []Value
	for _, item := range splitList(text) {
		v, err := k.Parse(item)
		switch {
		case err != nil && values == nil && !listed:
			return nil, wholeErr
		case err != nil:
			return nil, err
		case len(values) == MaxCells:
			return nil, errLongAxis
		}
		values = append(values, v)
	}
	return values, nil
}

func (k *Key) parseItem(item string) ([]Value, error) {
	m := rangeText.FindStringSubmatch(tidy(item))
	if m == nil || k.Kind == Switch || k.Kind == Word {
		v, err := k.Parse(item)
		return []Value{v}, err
	}
	if m[3] == "" && k.Kind == Chance {
		return nil, fmt.Errorf("a range of chances needs a step: write %s..%s by 10%%", m[1], m[2])
	} else if m[3] == "" {
		m[3] = "1"
	}
	// Stepping in exact fractions lands on the end of 0%..30% by 10%, which floats would miss.
	var from, to, step *big.Rat
	for i, r := range []**big.Rat{&from, &to, &step} {
		var err error
		*r, err = k.rangePart(m[i+1])
		if err != nil {
			return nil, err
		}
	}
	if step.Sign() <= 0 {
		return nil, errors.New("a range's step must be above 0")
	}
	steps := new(big.Rat).Sub(to, from)
	if steps.Sign() < 0 {
		return nil, fmt.Errorf("a range runs upwards: write %s..%s", m[2], m[1])
	}
	if steps.Quo(steps, step).Cmp(big.NewRat(MaxCells, 1)) >= 0 {
		return nil, errLongAxis
	}
	var values []Value
	for at := from; at.Cmp(to) <= 0; at.Add(at, step) {
		text := at.Num().String()
		if k.Kind == Chance {
			text = percentText(at)
		} else if k.OrScore && !k.isScore(m[1]) && at.Sign() > 0 {
			text = "+" + text // a range that begins with a modifier holds no score
		}
		v, err := k.Parse(text)
		if err != nil {
			return nil, err
		}
		values = append(values, v)
	}
	return values, nil
}

func (k *Key) rangePart(text string) (*big.Rat, error) {
	if k.Kind == Chance {
		return chance(text)
	}
	r, ok := decimal(text)
	if !ok || !r.IsInt() {
		return nil, fmt.Errorf("%s is not a whole number: write a range like 1..5 or 0..10 by 2", problem.Quote(text))
	}
	return r, nil
}
