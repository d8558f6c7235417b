package keys

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"deathsdoor/internal/dice"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
)

var (
	dashedRange = regexp.MustCompile(`^([+-]?[\d.]+%?) ?(?:-|to) ?([+-]?[\d.]+%?)$`)
	holdsADie   = regexp.MustCompile(`(^|[^a-z])[dw] ?[\d%]`)
	plainName   = regexp.MustCompile(`^[\p{L}\p{M}\p{N}_]+$`)

	errEmpty = errors.New("the value is empty: give one, or leave the key out")
)

// Parse reads one value. Its errors do not name the key.
func (k *Key) Parse(text string) (Value, error) {
	if k.Kind == Integers || k.Kind == Rows {
		return k.parseInline(text)
	}
	if k.Kind == Entries {
		v, err := k.readEntries(&yamlfile.Node{Kind: yamlfile.Scalar, Text: text})
		return v, problem.Reason(err)
	}
	v, err := k.parseScalar(text)
	if err == nil && k.Check != nil {
		err = k.Check(v)
	}
	return v, err
}

func (k *Key) parseScalar(typed string) (Value, error) {
	if k.Kind == Text {
		return ParseText(typed)
	}
	if k.Clean != nil {
		typed = k.Clean(typed)
	}
	text, word := tidy(typed), yamlfile.Name(typed)
	if text == "" {
		return Value{}, errEmpty
	}
	if k.Decode != nil {
		v, err := k.decode(&yamlfile.Node{Kind: yamlfile.Scalar, Text: typed})
		if slices.Contains(k.Words, word) {
			return Value{text: word, isWord: true, decoded: v.decoded}, nil
		}
		v.isWord = slices.Contains(k.Words, v.text)
		return v, err
	}
	if slices.Contains(k.Words, word) {
		return Value{text: word, isWord: true}, nil
	}
	m := dashedRange.FindStringSubmatch(text)
	if m != nil && k.Kind != Name {
		fix := "for a range, write"
		if k.Kind == Dice {
			fix = "for a random number write dice, such as 1d4, and for a range write"
		}
		return Value{}, fmt.Errorf("%s is ambiguous: %s %s..%s", problem.Quote(typed), fix, m[1], m[2])
	}
	near := problem.Nearest(word, k.Words)
	if near != "" && !strings.ContainsAny(word, "0123456789") {
		return Value{}, fmt.Errorf("%s is not allowed: did you mean %s?", problem.Quote(typed), near)
	}
	if k.OrDice && holdsADie.MatchString(text) {
		return k.parseIntegerWithDice(text)
	}
	switch k.Kind {
	case Integer, Integers:
		return k.parseInteger(text)
	case Switch:
		return parseSwitch(word)
	case Dice:
		return k.parseDice(text)
	case Chance:
		return k.parseChance(text)
	case Threshold:
		if strings.HasSuffix(text, "%") {
			return k.parseChance(text)
		}
		return k.parseInteger(text)
	case Name:
		if !plainName.MatchString(word) || len([]rune(word)) > 60 {
			return Value{}, fmt.Errorf("%s is not a name: use up to 60 letters, digits and _", problem.Quote(typed))
		}
		return Value{text: word}, nil
	default:
		return Value{}, fmt.Errorf("%s is not allowed: use %s", problem.Quote(typed), k.Allowed())
	}
}

// ParseText reads a line of text. Line breaks become spaces.
func ParseText(typed string) (Value, error) {
	text := strings.Join(strings.Fields(typed), " ")
	switch {
	case len([]rune(text)) > 1000:
		return Value{}, errors.New("the text is longer than the limit of 1,000 characters")
	case strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) || r == 0xfffe || r == 0xffff }):
		return Value{}, errors.New("the text holds a control character: remove it")
	}
	return Value{text: strings.ToValidUTF8(text, "\ufffd")}, nil
}

func (k *Key) parseInteger(text string) (Value, error) {
	r, ok := decimal(text)
	if !ok || !r.IsInt() {
		return Value{}, fmt.Errorf("%s is not a whole number: use %s", problem.Quote(text), k.Allowed())
	}
	n, _ := strconv.Atoi(r.Num().String()) // on overflow, the nearest int
	if k.isScore(text) && n <= highestScore {
		v := k.Int(n/2 - 5)
		v.score = n
		return v, nil
	}
	if n >= k.Min && n <= k.Max {
		return k.Int(n), nil
	}
	if k.Hint != nil && k.Hint(n) != "" {
		return Value{}, errors.New(k.Hint(n))
	}
	return Value{}, fmt.Errorf("%s is out of range: use %s", text, k.Allowed())
}

// The ability scores that [Key.OrScore] takes. A lower one could not be told from a modifier.
const lowestScore, highestScore = 8, 30

func (k *Key) isScore(text string) bool {
	n, _ := strconv.Atoi(text)
	return k.OrScore && n >= lowestScore && !strings.HasPrefix(text, "+")
}

// Spelled makes a [Key.Decode] for Notation whose value is no more than its one spelling. Spell is given the text in
// lower case, with plain signs and single spaces.
func Spelled(spell func(text string) (string, error)) func(*yamlfile.Node) (fmt.Stringer, error) {
	return func(n *yamlfile.Node) (fmt.Stringer, error) {
		text, err := spell(tidy(n.Text))
		return spelling(text), err
	}
}

type spelling string

func (s spelling) String() string { return string(s) }

func (k *Key) decode(n *yamlfile.Node) (Value, error) {
	decoded, err := k.Decode(n)
	if err != nil {
		return Value{}, err
	}
	return Value{text: decoded.String(), decoded: decoded}, nil
}

func parseSwitch(word string) (Value, error) {
	switch word {
	case "true", "yes", "on":
		return Value{text: "true"}, nil
	case "false", "no", "off":
		return Value{text: "false"}, nil
	}
	return Value{}, fmt.Errorf("%s is not allowed: %s", problem.Quote(word),
		problem.Suggest(word, []string{"true", "false"}, "use true or false (yes or no)"))
}

func (k *Key) parseDice(text string) (Value, error) {
	d, err := dice.Parse(text)
	if err != nil {
		return Value{}, fmt.Errorf("%s is not allowed: %w", problem.Quote(text), err)
	}
	if k.Max > 0 && (d.Flat() < k.Min || d.Flat() > k.Max) {
		return Value{}, fmt.Errorf("%s is out of range: the number added must be %d to %d", text, k.Min, k.Max)
	}
	return Value{text: d.String(), dice: d, n: d.Flat()}, nil
}

func (k *Key) parseIntegerWithDice(text string) (Value, error) {
	v, err := k.parseDice(text)
	if err != nil {
		return Value{}, err
	}
	if v.dice.Min() == v.dice.Max() {
		return k.parseInteger(strconv.Itoa(v.dice.Min()))
	}
	return Value{text: v.text, n: v.n, rolled: v.dice.Plus(-v.n)}, nil
}

// Step returns the value one step up (by 1) or down (by -1), if the key has one: 1 for a number or
// for dice, and 5 points, one face of a d20, for a chance.
func (k *Key) Step(v Value, by int) (Value, bool) {
	var text string
	switch {
	case v.isWord:
		return Value{}, false
	case v.rolled != nil:
		text = v.rolled.Plus(v.n + by).String()
	case k.Kind == Integer:
		text = k.Int(v.n + by).text
	case k.Kind == Dice:
		text = v.dice.Plus(by).String()
	case k.Kind == Chance:
		percent := float64(v.chance*100) + float64(5*by)
		if !k.IsScale() {
			percent = min(max(percent, 0), 100)
		}
		text = strconv.FormatFloat(percent, 'f', 9, 64) + "%"
	}
	next, err := k.Parse(text)
	return next, err == nil && next.text != v.text
}
