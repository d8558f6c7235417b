package statblock

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"deathsdoor/sheets"
)

// pattern is a regular expression that is compiled when it is first used, since most runs read no stat block.
type pattern func() *regexp.Regexp

// shorthand holds the pieces that many patterns share. None of them captures.
var shorthand = strings.NewReplacer(
	"<ability>", `(?:strength|dexterity|constitution|intelligence|wisdom|charisma)`,
	"<type>", damageType,
	"<roll>", roll,
	"<damage>", `(?:`+typedRoll+`(?:,? (?:plus|and) `+typedRoll+`)*)`,
	"<condition>", condition,
	"<conditions>", `(?:`+condition+`(?:(?:,? and|,? or|,) `+condition+`)*)`,
	"<number>", `(?:\d+|an?|one|two|three|four|five|six|seven|eight|nine|ten)`,
	"<size>", `(?:tiny|small|medium|large|huge|gargantuan)`,
	"<user>", `(?:the [a-z'-]+(?: [a-z'-]+)??|it|she|he)`,
	"<rest>", `[^.]*`, // of a sentence
)

const (
	damageType = `(?:acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|` +
		`thunder)`
	condition = `(?:blinded|charmed|deafened|frightened|grappled|incapacitated|invisible|paralyzed|petrified|` +
		`poisoned|prone|restrained|stunned|unconscious)`
	diceSum   = `\d+d\d+(?: ?[+-] ?\d+(?:d\d+)?)*`
	roll      = `(?:` + diceSum + `|\d+)`
	typedRoll = roll + ` (?:` + damageType + `(?: or ` + damageType + `)?(?: damage)?|damage)`
)

func expect(text string) pattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(shorthand.Replace(text)) })
}

func (p pattern) in(text string) bool { return p().MatchString(text) }

// find returns the first match and its groups, or nil.
func (p pattern) find(text string) []string { return p().FindStringSubmatch(text) }

func (p pattern) all(text string) [][]string { return p().FindAllStringSubmatch(text, -1) }

func (p pattern) replace(text, with string) string { return p().ReplaceAllString(text, with) }

var typography = strings.NewReplacer(
	"−", "-", "–", "-", "‑", "-", "—", " - ", "’", "'", "‘", "'", "“", `"`, "”", `"`, "×", "x", "ﬁ", "fi", "ﬂ", "fl",
	"½", "1/2", "¼", "1/4", "⅛", "1/8", "\u00ad", "", "\u200b", "", "\ufeff", "",
)

// tidy returns text on one line, with plain signs and single spaces.
func tidy(text string) string { return strings.Join(strings.Fields(typography.Replace(text)), " ") }

var numberWords = map[string]int{
	"a": 1, "an": 1, "one": 1, "once": 1, "two": 2, "twice": 2, "three": 3, "four": 4, "five": 5, "six": 6,
	"seven": 7, "eight": 8, "nine": 9, "ten": 10,
}

// number reads a small number's word, or digits with perhaps a sign and commas. It gives 0 for anything else, and
// saturates far above every limit, so that sums cannot overflow.
func number(text string) int {
	if n, ok := numberWords[text]; ok {
		return n
	}
	n, _ := strconv.ParseInt(strings.NewReplacer(" ", "", ",", "").Replace(text), 10, 26)
	return int(n)
}

var word = expect(`[a-z]+`)

// named returns the set of all that text names, such as its damage types or its conditions.
func named[S ~uint16, P interface {
	*S
	UnmarshalText([]byte) error
}](text string) S {
	var all S
	for _, w := range word().FindAllString(text, -1) {
		var one S
		if P(&one).UnmarshalText([]byte(w)) == nil {
			all |= one
		}
	}
	return all
}

// ability reads an ability's name, whole or in three letters.
func ability(name string) sheets.Ability {
	return sheets.Ability(strings.Index("str dex con int wis cha", name[:3]) / 4)
}
