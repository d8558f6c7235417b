package statblock

import (
	"regexp"
	"strings"
)

// rewordings bring the many ways of saying a thing down to one, so that the patterns can be few. The creature that
// an action is used on becomes "target", with no article, and so cannot be taken for its user.
var rewordings = []struct {
	from pattern
	to   string
}{
	{expect(`\bft\b\.?`), "feet"},
	{expect(`\b\d+ ?\((` + diceSum + `)\)`), "$1"}, // the dice count, even where the average is a slip
	{expect(`saving throw`), "save"},
	{expect(`spell[ -]casting`), "spellcasting"},
	{expect(` (?:magically|also|instantly)\b`), ""},
	{expect(`\bthe (<conditions>) conditions?`), "$1"},
	{expect(`\b(if|whenever) the (?:<condition>|cursed) target`), "$1 target"},
	{expect(`\b(?:the|an?) (<condition>|swallowed|engulfed|cursed) (?:target|creature) ` +
		`(is|can|can't|must|takes|has|obeys|gains|regards) `),
		"while $1, target $2 "},
	{expect(`\b(?:(?:the|that) (?:target|creature)|a target)\b`), "target"},
	{expect(`\btarget's\b`), "its"},
	{expect(`\ba creature (can repeat|dies|takes|reduced)`), "target $1"},
	{expect(`while swallowed, a creature`), "while swallowed, target"},
	{expect(`\b(until|before) this (grapple|poison) `), "$1 the $2 "},
	{expect(` in this way`), ""},
}

// reword returns an entry's text as the patterns expect it.
func reword(text string, self *regexp.Regexp) string {
	text = strings.ToLower(text)
	if self != nil {
		text = self.ReplaceAllString(text, "${2}${4}the user$1$3")
	}
	for _, r := range rewordings {
		text = r.from.replace(text, r.to)
	}
	return text
}

var nameWord = expect(`[\pL'-]{4,}|^[\pL'-]+$`)

// selfPattern matches a monster's mention of itself: "the" and its whole name, or a word of a proper name where a
// subject stands.
func selfPattern(name string) *regexp.Regexp {
	name = strings.ToValidUTF8(strings.ToLower(brackets.replace(name, "")), "")
	if name == "" {
		return nil
	}
	whole := regexp.QuoteMeta(name)
	proper := `(?:` + strings.Join(append([]string{whole}, nameWord().FindAllString(name, -1)...), "|") + `)`
	return regexp.MustCompile(`\bthe ` + whole + `('s|[,.;]| |$)|(^|[.,:] |\b(?:if|of|when|and|until) )` + proper +
		`('s| can\b| [a-z]+s\b)|( by )` + proper + `\b`)
}

var sentenceEnd = expect(`\.(?: |$)`)

// cutSentence returns the first sentence without its full stop, and the rest from that full stop on.
func cutSentence(text string) (sentence, rest string) {
	if at := sentenceEnd().FindStringIndex(text); at != nil {
		return text[:at[0]], text[at[0]:]
	}
	return text, ""
}
