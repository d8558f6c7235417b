// Package problem reports mistakes in users' input: where each is, what is wrong and what would be right.
package problem

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Place is a position in a file, or a flag.
type Place struct {
	Source       string // a file's name, or the flag as typed
	Line, Column int    // from 1; 0 if there is none
}

func (p Place) String() string {
	switch {
	case p.Line == 0:
		return p.Source
	case p.Column == 0:
		return fmt.Sprintf("%s:%d", p.Source, p.Line)
	default:
		return fmt.Sprintf("%s:%d:%d", p.Source, p.Line, p.Column)
	}
}

// Errorf returns a mistake at this place.
func (p Place) Errorf(format string, args ...any) error {
	return &Error{Place: p, Message: fmt.Sprintf(format, args...)}
}

// About returns a mistake in a key's value at this place, or nil if there is no reason.
func (p Place) About(key string, reason error) error {
	if reason == nil {
		return nil
	}
	return &Error{Place: p, Key: key, Message: reason.Error()}
}

// Error is one mistake.
type Error struct {
	Place   Place
	Key     string // the one whose value is wrong; may be empty
	Message string // what is wrong, without the place or the key
	Cause   error  // for errors.Is, where a caller has advice of its own; may be nil
}

// Is reports whether the mistake has this cause.
func (e *Error) Is(cause error) bool { return e.Cause == cause }

func (e *Error) Error() string {
	if e.Place.Source == "" {
		return e.WithoutPlace()
	}
	return e.Place.String() + ": " + e.WithoutPlace()
}

// WithoutPlace returns the key, if there is one, and the message.
func (e *Error) WithoutPlace() string {
	if e.Key == "" {
		return e.Message
	}
	return e.Key + ": " + e.Message
}

// Reason returns an error's mistakes without their places and keys, for a caller that says those itself.
func Reason(err error) error {
	var mistakes, reasons List
	mistakes.Add(err)
	for _, e := range mistakes {
		reasons.Add(&Error{Message: e.Message})
	}
	return reasons.Err()
}

// mostListed keeps a file that is wrong throughout from filling the screen.
const mostListed = 50

// List gathers mistakes, so that the user sees them all at once.
type List []*Error

// Add records err, which may be nil or another list. A mistake already listed is not repeated.
func (l *List) Add(err error) {
	if more, ok := errors.AsType[List](err); ok {
		for _, e := range more {
			l.Add(e)
		}
		return
	}
	if err == nil || l.Full() {
		return
	}
	e, ok := errors.AsType[*Error](err)
	if !ok {
		e = &Error{Message: err.Error()}
	}
	if !slices.ContainsFunc(*l, func(old *Error) bool { return *old == *e }) {
		*l = append(*l, e)
	}
}

// Full reports whether any more mistakes would go unlisted.
func (l List) Full() bool { return len(l) > mostListed }

// Err returns the list in the order of its places, or nil if it is empty.
func (l List) Err() error {
	if len(l) == 0 {
		return nil
	}
	slices.SortStableFunc(l, func(a, b *Error) int {
		p, q := a.Place, b.Place
		return cmp.Or(cmp.Compare(p.Source, q.Source), p.Line-q.Line, p.Column-q.Column)
	})
	return l
}

// Is reports whether any of the mistakes has this cause.
func (l List) Is(cause error) bool {
	return slices.ContainsFunc(l, func(e *Error) bool { return e.Is(cause) })
}

func (l List) Error() string {
	var lines []string
	for _, e := range l[:min(len(l), mostListed)] {
		lines = append(lines, e.Error())
	}
	if len(l) > mostListed {
		lines = append(lines, "and more: mend these first")
	}
	return strings.Join(lines, "\n")
}

// Quote returns users' text in quotes, cut short if it is long.
func Quote(text string) string {
	const longest = 60
	if utf8.RuneCountInString(text) > longest {
		text = string([]rune(text)[:longest]) + "…"
	}
	return strconv.Quote(text)
}
