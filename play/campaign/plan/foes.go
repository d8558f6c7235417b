package plan

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/internal/dice"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/sheets/statblock"
)

// MostFoes is the size of the largest fight.
const MostFoes = 40

const mostXP = 1_000_000

var difficulties = []string{"low", "moderate", "high"}

// Difficulties returns the words that give a fight by its XP budget, easiest first.
func Difficulties() []string { return slices.Clone(difficulties) }

// typedFoes is whom a fight is against: a difficulty, so much XP, or groups of monsters.
type typedFoes struct {
	difficulty string
	xp         int
	groups     []typedGroup
}

// typedGroup is some monsters of one kind. With no name, they are any of their challenge rating.
type typedGroup struct {
	count        *dice.Dice
	name, rating string
}

// withRating returns the name as it would be if the rating were part of it, as in "brute cr 5".
func (g typedGroup) withRating() string {
	if g.rating == "" {
		return g.name
	}
	return strings.TrimSpace(g.name + " cr " + g.rating)
}

func (f typedFoes) String() string {
	if f.xp > 0 {
		return strconv.Itoa(f.xp) + " XP"
	}
	parts := make([]string, len(f.groups))
	for i, g := range f.groups {
		counted, _ := cutCount(g.name)
		switch parts[i] = g.name; {
		case g.name == "":
			parts[i] = g.count.String() + " × CR " + g.rating
			continue
		case g.count.String() != "1" || counted != nil:
			parts[i] = g.count.String() + " " + g.name
		}
		if g.rating != "" {
			parts[i] += " (CR " + g.rating + ")"
		}
	}
	return f.difficulty + strings.Join(parts, " + ")
}

const countText = `(\d+|\d*d\d+(?: ?[+-] ?\d+)?)`

var (
	// A joint is not looked for inside brackets, or in dice that count monsters.
	jointOrNot = regexp.MustCompile(`\([^)]*\)|\b\d*d\d+ ?\+ ?\d+|(,? (?:and|with|plus) | ?[+,&;] ?)`)
	// The x needs a space after it, or "2 xorn" would be two of an "orn".
	countFirst = regexp.MustCompile(`^` + countText + `(?: ?x | ?[×*:] ?| )(.+)$`)
	countLast  = regexp.MustCompile(`^(.+?)(?:(?: x| ?[×*]|:) ?` + countText + `| ?\([x×]? ?(\d{1,3}|\d*d\d.*)\))$`)
	ratingLast = regexp.MustCompile(`^(.*?) ?(?:\(cr ?([\d/.]+)[^)]*\)|\bcr ?([\d/.]+)s?(?: monsters?| creatures?)?)$`)
	xpText     = regexp.MustCompile(`^(?:[\d,]+ ?xp|xp:? ?[\d,]+)$`)

	countWords = []string{
		"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
	}
)

// splitGroups cuts text in lower case at each mark or word that joins two groups.
func splitGroups(text string) []string {
	var parts []string
	start := 0
	for _, at := range jointOrNot.FindAllStringSubmatchIndex(text, -1) {
		if at[2] >= 0 {
			parts, start = append(parts, text[start:at[0]]), at[1]
		}
	}
	return append(parts, text[start:])
}

func readFoes(typed string) (typedFoes, error) {
	text := strings.ToLower(singleSpaced(typed))
	if slices.Contains(difficulties, text) {
		return typedFoes{difficulty: text}, nil
	}
	if xpText.MatchString(text) {
		xp, err := statblock.XP(strings.ReplaceAll(text, ":", ""))
		if err == nil && (xp < 10 || xp > mostXP) {
			err = fmt.Errorf("%s is out of range: use 10 to %s XP", problem.Quote(typed), phrase.Number(mostXP))
		}
		return typedFoes{xp: xp}, err
	}
	var foes typedFoes
	most := 0
	for _, part := range splitGroups(text) {
		g, err := readGroup(part)
		if errors.Is(err, errNoGroup) {
			err = fmt.Errorf("%s is not a fight: write monsters like 2 ogres + wolf, or %s",
				problem.Quote(text), phrase.Or(difficulties))
		}
		if err != nil {
			return foes, err
		}
		if foes.groups, most = append(foes.groups, g), most+g.count.Max(); most > MostFoes {
			return foes, fmt.Errorf("%s can be more than the limit of %d foes in a fight", problem.Quote(text), MostFoes)
		}
	}
	return foes, nil
}

var errNoGroup = errors.New("this is no group of monsters")

func readGroup(text string) (typedGroup, error) {
	g := typedGroup{}
	if g.count, g.name = cutCount(text); g.count == nil {
		g.count = dice.Constant(1)
	}
	if m := ratingLast.FindStringSubmatch(g.name); m != nil {
		var err error
		if g.rating, err = statblock.CR(m[2] + m[3]); err != nil {
			return g, err
		}
		g.name = m[1]
	}
	_, notAFight := readPause(g.name)
	switch {
	case g.count.Min() < 1:
		return g, fmt.Errorf("%s can be no monster at all: give at least 1, or leave it out", problem.Quote(text))
	case g.name == "" && g.rating != "":
	case notAFight || slices.Contains(difficulties, g.name) || g.name == "xp":
		return g, fmt.Errorf("%s must be an entry of its own: list it once for each time", problem.Quote(text))
	case strings.Trim(g.name, "0123456789 ") == "" || !nameText.MatchString(g.name) || len(g.name) > 4*longestName:
		return g, errNoGroup
	}
	return g, nil
}

// cutCount takes the number off text in lower case, such as "2d4 wolves" or "goblin (4)". It is nil if there is none.
func cutCount(text string) (count *dice.Dice, rest string) {
	typed := ""
	first, after, _ := strings.Cut(text, " ")
	if m := countFirst.FindStringSubmatch(text); m != nil {
		typed, rest = m[1], m[2]
	} else if m := countLast.FindStringSubmatch(text); m != nil {
		typed, rest = m[2]+m[3], m[1]
	} else if after != "" && (first == "a" || first == "an" || slices.Contains(countWords, first)) {
		return dice.Constant(max(1, slices.Index(countWords, first)+1)), after
	}
	count, err := dice.Parse(typed)
	if err != nil {
		return nil, text
	}
	return count, rest
}
