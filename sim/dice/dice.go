// Package dice reads dice notation such as 2d6+3, rolls it, and gives the chance of each total.
package dice

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

const (
	maxDice   = 100
	maxSides  = 1000
	maxTotals = 10_000
	maxFlat   = 10_000
)

// Dice is a sum of dice and a flat number. It is safe for concurrent use.
type Dice struct {
	groups []group
	flat   int

	once sync.Once
	odds Odds
}

// group is count dice of one kind, added (sign 1) or subtracted (sign -1).
type group struct{ sign, count, sides int }

var (
	term = regexp.MustCompile(`^\s*([+-]?)\s*(?:(\d*)\s*d\s*(\d+|%)|(\d+))\s*`)

	errNotDice = errors.New("write dice like 2d6+3, d4, -1d4 or a plain number")
)

// Parse reads dice notation in either letter case, with or without spaces.
func Parse(text string) (*Dice, error) {
	d := &Dice{}
	rest, count := strings.ToLower(text), 0
	for first := true; first || rest != ""; first = false {
		m := term.FindStringSubmatch(rest)
		if m == nil || (!first && m[1] == "") {
			return nil, errNotDice
		}
		rest = rest[len(m[0]):]
		sign := 1
		if m[1] == "-" {
			sign = -1
		}
		if m[4] != "" {
			d.flat += sign * number(m[4])
			if d.flat < -maxFlat || d.flat > maxFlat {
				return nil, errors.New("the number added to dice must be within ±10,000")
			}
			continue
		}
		g := group{sign: sign, count: 1, sides: 100}
		if m[2] != "" {
			g.count = number(m[2])
		}
		if m[3] != "%" {
			g.sides = number(m[3])
		}
		switch count += g.count; {
		case g.count == 0 || g.sides == 0:
			return nil, errors.New("a roll needs at least one die, of at least one side")
		case count > maxDice:
			return nil, fmt.Errorf("a roll may have at most %d dice", maxDice)
		case g.sides > maxSides:
			return nil, fmt.Errorf("a die may have at most %d sides", maxSides)
		}
		d.groups = append(d.groups, g)
	}
	if d.Max()-d.Min() >= maxTotals {
		return nil, errors.New("a roll may have at most 10,000 different totals: use fewer or smaller dice")
	}
	return d, nil
}

// number reads digits, saturating far above every limit so that sums cannot overflow.
func number(digits string) int {
	n, _ := strconv.ParseUint(digits, 10, 24) // on overflow, the largest 24-bit value
	return int(n)
}

// Die returns one die of that many sides.
func Die(sides int) *Dice { return &Dice{groups: []group{{1, 1, sides}}} }

// Constant returns dice that always total n.
func Constant(n int) *Dice { return &Dice{flat: n} }

// Doubled returns the roll of a critical hit: the dice twice over, and the constants once. It may
// pass the limits on what Parse takes.
func (d *Dice) Doubled() *Dice {
	doubled := &Dice{flat: d.flat}
	for _, g := range d.groups {
		g.count *= 2
		doubled.groups = append(doubled.groups, g)
	}
	return doubled
}

// Flat returns the part of the total that is not rolled.
func (d *Dice) Flat() int { return d.flat }

// Plus returns the same dice with n added.
func (d *Dice) Plus(n int) *Dice { return &Dice{groups: d.groups, flat: d.flat + n} }

// Min returns the lowest total.
func (d *Dice) Min() int { return d.extreme(-1) }

// Max returns the highest total.
func (d *Dice) Max() int { return d.extreme(1) }

// Mean returns the average total.
func (d *Dice) Mean() float64 { return float64(d.Min()+d.Max()) / 2 }

func (d *Dice) extreme(direction int) int {
	total := d.flat
	for _, g := range d.groups {
		if g.sign == direction {
			total += g.sign * g.count * g.sides
		} else {
			total += g.sign * g.count
		}
	}
	return total
}

// Roll asks face for each die in turn and returns the total.
func (d *Dice) Roll(face func(sides int) int) int {
	total := d.flat
	for _, g := range d.groups {
		for range g.count {
			total += g.sign * face(g.sides)
		}
	}
	return total
}

// String returns the one spelling that all ways of typing these dice share.
func (d *Dice) String() string {
	var b strings.Builder
	for _, g := range d.groups {
		fmt.Fprintf(&b, "%+dd%d", g.sign*g.count, g.sides)
	}
	if d.flat != 0 || len(d.groups) == 0 {
		fmt.Fprintf(&b, "%+d", d.flat)
	}
	return strings.TrimPrefix(b.String(), "+")
}
