package statblock

import (
	"slices"
	"strings"
	"unicode"

	"deathsdoor/internal/phrase"
)

// block is a stat block that has been cut into its parts, and not yet understood.
type block struct {
	name    string
	line    int
	kind    string   // the line with its size and type
	header  []string // from the AC to the challenge rating
	entries []entry
	length  int
}

// entry is a trait or an action. What stands between a section's heading and its first entry has no name.
type entry struct {
	section string // such as "bonus actions"
	name    string
	lines   []string
}

func (e entry) text() string {
	text := brokenWord.replace(strings.Join(e.lines, "\n"), "$1$2$3")
	return strings.ReplaceAll(text, "\n", " ")
}

var (
	armorLine   = expect(`(?i)^(?:ac|armou?r class)\b:? ?(?:\d|$)`)
	hitLine     = expect(`(?i)(?:^|[ ,;])(?:hp|hit points)\b:? ?(?:\d|$)`)
	kindLine    = expect(`(?i)^<size>\b.*\b(?:` + creatureTypes + `|swarm|monstrosities)|^<size> \w+,`)
	sectionLine = expect(`(?i)^(traits|(?:bonus |legendary |lair |mythic |villain )?actions|reactions|` +
		`regional effects)[:.]?$`)
	// An entry's name is a few words and perhaps a bracket, and then a full stop or a colon.
	entryName = expect(`^(\p{Lu}[\pL'/,-]*(?: [\pL'/,-]+){0,6}(?: ?\([^)]*\))?)[.:!](?: |$)`)
	// These begin a part of an entry, and look like names.
	partName = expect(`(?i)^(?:hit|miss|hit or miss|trigger|response|at will|cantrips.*|\d.*|(?:\w+ )?failures?|` +
		`success|failure or success|failure by.*|\w+ saving throw|(?:melee|ranged) .*attack(?: roll)?|` +
		`legendary action uses)$`)
	// A hyphen that ends a line belongs there only after a number or "non".
	brokenWord    = expect(`(?:(\d-|\bnon-)|([a-z])-)\n(\pL)`)
	sentenceStart = expect(`^(?:The|It|Its|If|A|An|On|Each|This|While|When|Otherwise|Half) [a-z]`)
	rollStart     = expect(`(?i)^(?:(?:melee|ranged) |<ability> saving throw|[+-]\d)`)
)

const creatureTypes = `aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|` +
	`ooze|plant|undead`

// findBlocks finds each stat block by its AC, which its HP soon follows.
func findBlocks(lines []line) []block {
	var blocks []block
	var armors, starts []int
	for i, l := range lines {
		soon := lines[i:min(i+6, len(lines))]
		if !armorLine.in(l.text) || !slices.ContainsFunc(soon, func(l line) bool { return hitLine.in(l.text) }) {
			continue
		}
		floor := 0
		if len(armors) > 0 {
			floor = armors[len(armors)-1] + 1
		}
		b, start := block{line: l.number}, i
		for above := i - 1; above >= max(floor, i-3); above-- { // the line of size and type may be broken
			if kindLine.in(lines[above].text) {
				b.kind, start = lines[above].text, above
				break
			}
		}
		if start > floor && isTitle(lines[start-1]) {
			start--
			b.name = lines[start].text
		}
		blocks, armors, starts = append(blocks, b), append(armors, i), append(starts, start)
	}
	starts = append(starts, len(lines))
	for i := range blocks {
		blocks[i].fill(lines[armors[i]:starts[i+1]])
	}
	return blocks
}

func isTitle(l line) bool { return l.heading || len(l.text) <= 80 && !strings.HasSuffix(l.text, ".") }

// fill reads lines from the AC on, until the block ends.
func (b *block) fill(lines []line) {
	section := "traits"
	for i, l := range lines {
		heading := sectionLine.find(l.text)
		inHeader := len(b.entries) == 0
		if i > 0 && (l.closed || lines[0].quoted && !l.quoted && heading == nil && !inHeader ||
			l.heading && heading == nil && !inHeader) {
			break
		}
		if b.length += len(l.text); b.length > LongestBlock {
			break
		}
		name, rest := splitName(l, inHeader || endsEntry(b.entries[len(b.entries)-1]))
		switch {
		case heading != nil:
			section = strings.ToLower(heading[1])
			b.entries = append(b.entries, entry{section: section})
		case inHeader && (name == "" || isLabel.in(name)):
			b.header = append(b.header, l.text)
		case name != "":
			b.entries = append(b.entries, entry{section: section, name: name, lines: []string{rest}})
		default:
			last := &b.entries[len(b.entries)-1]
			last.lines = append(last.lines, l.text)
		}
	}
}

// text returns the block alone, in plain Markdown that reads the same.
func (b block) text() string {
	lines := append([]string{"## " + b.name, b.kind}, b.header...)
	for _, e := range b.entries {
		if e.name == "" {
			lines = append(lines, "### "+phrase.Capital(e.section), e.text())
		} else {
			lines = append(lines, "***"+e.name+".*** "+e.text())
		}
	}
	return strings.Join(slices.DeleteFunc(lines, func(l string) bool { return l == "" }), "\n") + "\n"
}

// endsEntry reports whether an entry could end where it now does: with a sentence, or with a list of spells.
func endsEntry(e entry) bool {
	if len(e.lines) == 0 {
		return true
	}
	last := e.lines[len(e.lines)-1]
	return strings.HasSuffix(last, ".") || strings.HasSuffix(last, ".)") ||
		strings.Contains(strings.ToLower(e.name), "spellcasting") && !strings.HasSuffix(last, ",")
}

// splitName returns the name that a line begins with, if it begins an entry, and the rest of the line.
func splitName(l line, mayBegin bool) (name, rest string) {
	if m := entryName.find(l.text); m != nil {
		name, rest = m[1], l.text[len(m[0]):]
	} else if after, ok := strings.CutPrefix(l.text, l.bold); ok {
		name, rest = strings.TrimRight(l.bold, ".:"), strings.TrimLeft(after, ".: ")
	}
	switch {
	case name == "" || partName.in(name):
	case l.bold != "" && strings.HasPrefix(name, strings.TrimRight(l.bold, ".:")):
		return name, rest
	case rollStart.in(rest) && (mayBegin || titleCase(name)) && !sentenceStart.in(name):
		return name, rest
	case mayBegin && (titleCase(name) || strings.Count(name, " ") < 3 && rest != "" && !sentenceStart.in(name)):
		return name, rest
	}
	return "", ""
}

func titleCase(name string) bool {
	for w := range strings.FieldsSeq(brackets.replace(name, "")) {
		if len(w) > 4 && unicode.IsLower(rune(w[0])) {
			return false
		}
	}
	return !sentenceStart.in(name)
}
