// Package dice reads dice notation such as 2d6+3 or 4d6kh3, rolls it, and gives the chance of each total.
package dice

import (
	"fmt"
	"slices"
	"strings"
	"sync"
)

// Dice is a sum of rolled terms and a flat number. It is safe for concurrent use.
type Dice struct {
	terms []term
	flat  int

	once sync.Once
	odds Odds
}

// term is something rolled, and added (sign 1) or subtracted (sign -1). It is a pool, or else inner
// dice whose total is multiplied by times and divided by over, rounding down.
type term struct {
	sign int
	pool pool

	inner       *Dice
	times, over int
}

// Die returns one die of that many sides.
func Die(sides int) *Dice { return plain(pool{count: 1, sides: sides}) }

func plain(p pool) *Dice { return &Dice{terms: []term{{sign: 1, pool: p}}} }

// Constant returns dice that always total n.
func Constant(n int) *Dice { return &Dice{flat: n} }

// Doubled returns the roll of a critical hit: the dice twice over, and the constants once. It may
// pass the limits on what Parse takes.
func (d *Dice) Doubled() *Dice {
	doubled := &Dice{flat: d.flat}
	for _, t := range d.terms {
		switch {
		case t.inner != nil:
			t.inner = t.inner.Doubled()
		case t.pool.keep > 0: // the best of four dice is not the best of two, twice
			doubled.terms = append(doubled.terms, t)
		default:
			t.pool.count *= 2
		}
		doubled.terms = append(doubled.terms, t)
	}
	return doubled
}

// Flat returns the number that is added to all that is rolled.
func (d *Dice) Flat() int { return d.flat }

// Plus returns the same dice with n added.
func (d *Dice) Plus(n int) *Dice { return &Dice{terms: d.terms, flat: d.flat + n} }

// Add returns the sum of two rolls. It may pass the limits on what Parse takes.
func (d *Dice) Add(other *Dice) *Dice {
	return &Dice{terms: slices.Concat(d.terms, other.terms), flat: d.flat + other.flat}
}

// Min returns the lowest total.
func (d *Dice) Min() int {
	low, _ := d.bounds()
	return low
}

// Max returns the highest total. An exploding die has one, since it is followed only so far.
func (d *Dice) Max() int {
	_, high := d.bounds()
	return high
}

func (d *Dice) bounds() (low, high int) {
	low, high = d.flat, d.flat
	for i := range d.terms {
		t := &d.terms[i]
		least, most := t.bounds()
		if t.sign < 0 {
			least, most = -most, -least
		}
		low, high = low+least, high+most
	}
	return low, high
}

// bounds returns the lowest and highest results, before the sign.
func (t *term) bounds() (low, high int) {
	if t.inner == nil {
		return t.pool.bounds()
	}
	low, high = t.inner.bounds()
	return t.scale(low), t.scale(high)
}

func (t *term) scale(total int) int {
	total *= t.times
	if total < 0 {
		total -= t.over - 1 // Go's division rounds towards 0
	}
	return total / t.over
}

// Mean returns the average total.
func (d *Dice) Mean() float64 {
	if !slices.ContainsFunc(d.terms, func(t term) bool { return !t.isPlain() }) {
		return float64(d.Min()+d.Max()) / 2
	}
	odds, mean := d.Odds(), 0.0
	for i, p := range odds.Chances {
		mean += float64(p * float64(odds.Min+i))
	}
	return mean
}

// isPlain reports whether the term is ordinary dice, all added up.
func (t *term) isPlain() bool {
	p := &t.pool
	return t.inner == nil && p.keep == 0 && p.hitsOn == 0 && p.rolls == 0 && len(p.rerolled) == 0
}

// Roll asks face for each die in turn and returns the total.
func (d *Dice) Roll(face func(sides int) int) int {
	total := d.flat
	for i := range d.terms {
		t := &d.terms[i]
		switch {
		case t.isPlain():
			sum := 0
			for range t.pool.count {
				sum += face(t.pool.sides)
			}
			total += t.sign * sum
		case t.inner != nil:
			total += t.sign * t.scale(t.inner.Roll(face))
		default:
			total += t.sign * t.pool.roll(face)
		}
	}
	return total
}

// String returns the one spelling that all ways of typing these dice share. It needs no quotes in
// YAML, and holds no comma or space.
func (d *Dice) String() string {
	var b strings.Builder
	for _, t := range d.terms {
		if t.sign < 0 {
			b.WriteString("-" + t.String())
		} else {
			b.WriteString("+" + t.String())
		}
	}
	if d.flat != 0 || len(d.terms) == 0 {
		fmt.Fprintf(&b, "%+d", d.flat)
	}
	return strings.TrimPrefix(b.String(), "+")
}

// String spells the term without its sign.
func (t *term) String() string {
	if t.inner == nil {
		return t.pool.String()
	}
	text := t.inner.String()
	if len(t.inner.terms) > 1 || t.inner.flat != 0 || t.inner.terms[0].sign < 0 {
		text = "(" + text + ")"
	}
	if t.over > 1 {
		return fmt.Sprintf("%s/%d", text, t.over)
	}
	return fmt.Sprintf("%s*%d", text, t.times)
}

// MarshalText returns the dice as [Dice.String] spells them.
func (d *Dice) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads dice notation.
func (d *Dice) UnmarshalText(text []byte) error {
	parsed, err := Parse(string(text))
	if err == nil {
		d.terms, d.flat = parsed.terms, parsed.flat
	}
	return err
}
