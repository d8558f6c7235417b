package rules

import (
	"slices"

	"deathsdoor/rules/explain"
	"deathsdoor/rules/mechanics"
)

// Passage is the rules under one heading, as a player is told them.
type Passage struct {
	Heading string
	Lines   []Line
}

// Line is one rule in a sentence or two.
type Line struct {
	Text string
	// Changed marks a rule that the base lacks or has otherwise, and Dropped one that only the base has.
	Changed, Dropped bool
	// Table, for the wound table, holds the same as Text in rows of a roll and its wound.
	Table [][2]string
}

// InWords returns the cell's rules as sentences. Where text returns anything but "" for a key, that
// stands for the key's value, as "10 to 14" would for an axis.
func (c Cell) InWords(text func(key string) string) []string {
	var lines []string
	heading := ""
	for _, s := range c.sentences(text) {
		switch {
		case s.Heading == explain.Summary, s.Heading == explain.Parameters:
			lines = append(lines, s.Text)
		case s.Heading != heading:
			heading, lines = s.Heading, append(lines, s.Heading+". "+s.Text)
		default:
			lines[len(lines)-1] += " " + s.Text
		}
	}
	return lines
}

func (c Cell) sentences(varied func(key string) string) []explain.Sentence {
	w := explain.NewWording(c.current, varied)
	c.book().say(c, w)
	return w.Sentences()
}

// Passages returns the cell's rules in the order of play, and the base against which they are marked.
// For a built-in of the 5e family, that is 5e.
func (c Cell) Passages() (passages []Passage, base *Ruleset) {
	base = c.Ruleset.origin()
	if base.Script() != c.Ruleset.Script() {
		base = c.Ruleset.Base()
	} else if !base.Scripted() && c.About(nil).Changes == nil {
		base = mustBuiltin("5e")
	}
	ours, theirs := c.sentences(nil), Cell{Ruleset: base}.sentences(nil)
	for _, heading := range explain.Headings {
		passage := Passage{Heading: heading}
		for _, s := range ours {
			if s.Heading == heading {
				changed := !slices.ContainsFunc(theirs, s.Is)
				passage.Lines = append(passage.Lines, Line{Text: s.Text, Changed: changed, Table: s.Table})
			}
		}
		for _, s := range theirs {
			sameTopic := func(our explain.Sentence) bool { return our.Heading == heading && our.Topic == s.Topic }
			// A table or a piece of narration that is gone may still be partly true.
			isRule := s.Topic != nil && s.Table == nil && !mechanics.IsNarration(s.Topic) && heading != explain.Parameters
			if s.Heading == heading && isRule && !slices.ContainsFunc(ours, sameTopic) {
				passage.Lines = append(passage.Lines, Line{Text: s.Text, Dropped: true})
			}
		}
		if passage.Lines != nil {
			passages = append(passages, passage)
		}
	}
	return passages, base
}
