// Package wound holds what keys and scripts share about lingering wounds: their names, their effects,
// and a table of them in words.
package wound

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/rules/seam"
)

// Wound is one lingering wound.
type Wound struct {
	Name   string // as measures have it, such as broken_ribs_dc_10
	Title  string // as people read it, such as "Broken ribs (DC 10)"
	Effect seam.WoundEffect

	UpTo   int  // the highest roll that gives it
	Limb   bool // it strikes an arm or a leg
	Lesser int  // the number of the wound that a magic shield turns it into, or 0
}

const longestName = 60

// Named returns a wound with the name that its author typed.
func Named(typed string) (Wound, error) {
	name := yamlfile.Name(strings.Map(func(r rune) rune {
		switch {
		case r == '\'' || r == '’':
			return -1
		case r == '_' || unicode.In(r, unicode.Letter, unicode.Mark, unicode.Number):
			return r
		default:
			return ' '
		}
	}, typed))
	switch {
	case name == "":
		return Wound{}, errors.New("a wound needs a name, with a letter or a digit in it")
	case len([]rune(name)) > longestName:
		return Wound{}, fmt.Errorf("%s is too long for a wound's name: use at most %d letters",
			problem.Quote(typed), longestName)
	}
	return Wound{Name: name, Title: phrase.Spaced(typed)}, nil
}

// Table holds wounds, worst first. They are numbered from 1, and 0 is no wound.
type Table []Wound

// Number returns the number of the wound of that name, however it is spelt, or 0.
func (t Table) Number(typed string) int {
	named, _ := Named(typed) // what is no name matches no wound
	return 1 + slices.IndexFunc(t, func(w Wound) bool { return w.Name == named.Name })
}

// Lookup returns the number of the wound that a roll gives.
func (t Table) Lookup(roll int) int {
	return 1 + slices.IndexFunc(t, func(w Wound) bool { return roll <= w.UpTo })
}

// Names returns the wounds' names, or nil if there are none.
func (t Table) Names() []string {
	var names []string
	for _, w := range t {
		names = append(names, w.Name)
	}
	return names
}

// Effects returns the wounds' effects, or nil if there are no wounds.
func (t Table) Effects() []seam.WoundEffect {
	var effects []seam.WoundEffect
	for _, w := range t {
		effects = append(effects, w.Effect)
	}
	return effects
}

// Check refuses a table whose names repeat or, if it is rolled on, whose rolls do not rise.
func (t Table) Check(rolled bool) error {
	for i, w := range t {
		switch {
		case rolled && i > 0 && w.UpTo <= t[i-1].UpTo:
			return fmt.Errorf("the rolls must rise from row to row, and %s has %d after %d: put the worst wound first",
				problem.Quote(w.Title), w.UpTo, t[i-1].UpTo)
		case t.Number(w.Name) != i+1:
			return fmt.Errorf("two wounds are named %s: give each its own name", problem.Quote(w.Title))
		case w.Effect.Retire && w.Effect.Days > 0:
			return fmt.Errorf("%s retires the character, which is for ever: leave out how long it lasts",
				problem.Quote(w.Title))
		}
	}
	return nil
}

// Rolls returns the table in words, as rolls and their wounds. The last gives no wound.
func (t Table) Rolls() [][2]string {
	var lines [][2]string
	for i, w := range t {
		roll := fmt.Sprintf("%d or less", w.UpTo)
		if i > 0 && t[i-1].UpTo+1 == w.UpTo {
			roll = strconv.Itoa(w.UpTo)
		} else if i > 0 {
			roll = fmt.Sprintf("%d to %d", t[i-1].UpTo+1, w.UpTo)
		}
		lines = append(lines, [2]string{roll, w.Describe()})
	}
	return append(lines, [2]string{fmt.Sprintf("%d or more", t[len(t)-1].UpTo+1), "no wound"})
}

// InWords returns [Table.Rolls] as one sentence.
func (t Table) InWords() string {
	var rows []string
	for _, row := range t.Rolls() {
		rows = append(rows, row[0]+", "+row[1])
	}
	return "The table: " + strings.Join(rows, "; ") + "."
}

// Describe words a wound, with what it does.
func (w Wound) Describe() string {
	text := w.Title
	if w.Limb {
		text += " (arm or leg)"
	}
	if effect := InWords(w.Effect); effect != "" {
		text += ": " + effect
	}
	return text
}

// Shields says what a magic shield does to the table's wounds, or returns "".
func (t Table) Shields() string {
	var changes []string
	for _, w := range t {
		if w.Limb && w.Lesser > 0 {
			changes = append(changes, w.Title+" becomes "+t[w.Lesser-1].Title)
		}
	}
	if changes == nil {
		return ""
	}
	return "A magic shield guards both arms: there, " + phrase.And(changes) + "."
}
