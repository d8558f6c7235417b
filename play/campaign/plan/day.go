package plan

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
)

// MostFoes is the size of the largest fight.
const MostFoes = 40

const shortRest = "short rest"

var difficulties = []string{"low", "moderate", "high"}

// Difficulties returns the words that give a fight by its XP budget, easiest first.
func Difficulties() []string { return slices.Clone(difficulties) }

// Entry is a fight or a short rest.
type OldEntry struct {
	ShortRest bool
	Text      string // "short rest", a difficulty, or the monsters as [Entry.Lineup] has them
	Foes      []Monster
	XP        int    // of all the foes; 0 if that of some foe is not known
	Budget    [3]int // the party's, for a low, a moderate and a high fight; scaled, if Text is a difficulty
}

// Lineup words the foes, as in "2 ogres + wolf".
func (e *OldEntry) Lineup() string {
	var parts []string
	for rest := e.Foes; len(rest) > 0; {
		foe, count := rest[0], 1
		for count < len(rest) && rest[count].Name == foe.Name {
			count++
		}
		switch {
		case foe.Typical:
			parts = append(parts, fmt.Sprintf("%d × %s", count, foe.Name))
		case count > 1:
			parts = append(parts, fmt.Sprintf("%d %s", count, plurals(foe.Name)[0]))
		default:
			parts = append(parts, foe.Name)
		}
		rest = rest[count:]
	}
	return strings.Join(parts, " + ")
}

// Rating words a fight's XP against the budget: that of its difficulty, or else the lowest that holds it.
func (e *OldEntry) Rating() string {
	i := slices.Index(difficulties, e.Text)
	if i < 0 {
		i = slices.IndexFunc(e.Budget[:], func(budget int) bool { return e.XP <= budget })
	}
	if i < 0 {
		i = len(difficulties) - 1
	}
	budget := fmt.Sprintf("the %s budget of %s", difficulties[i], phrase.Number(e.Budget[i]))
	switch {
	case e.ShortRest:
		return ""
	case e.XP == 0:
		return "XP not known, since a monster has no base"
	case e.XP > e.Budget[i]:
		return phrase.Number(e.XP) + " XP, over " + budget
	default:
		return phrase.Number(e.XP) + " XP, within " + budget
	}
}

func newEntry(set Values, text string, party []OldMember, own []Monster) (OldEntry, error) {
	e := OldEntry{Text: text, ShortRest: isShortRest(text)}
	if e.ShortRest {
		return e, nil
	}
	for i, difficulty := range difficulties {
		for _, m := range party {
			e.Budget[i] += budgetRows()[m.Level-1].number(difficulty)
		}
		if isDifficulty(text) {
			e.Budget[i] = Scale(e.Budget[i], Percent(get(set, FoeBudget)))
		}
	}
	var err error
	if isDifficulty(text) {
		e.Foes = typicalFoes(cmp.Or(get(set, FoeCount).Int(), 3), e.Budget[slices.Index(difficulties, text)])
	} else {
		e.Foes, err = namedFoes(set, text, own)
		e.Text = e.Lineup()
	}
	if !slices.ContainsFunc(e.Foes, func(m Monster) bool { return m.CR == "" }) {
		for _, foe := range e.Foes {
			e.XP += foe.XP
		}
	}
	return e, err
}

// typicalFoes starts every foe at the lowest challenge rating, and raises one after another, round and round,
// until the next step would pass the budget or the highest rating.
func typicalFoes(count, budget int) []Monster {
	ladder := typicalMonsters()
	foes := slices.Repeat(ladder[:1], count)
	total := count * ladder[0].XP
	for _, next := range ladder[1:] {
		for i := range foes {
			total += next.XP - foes[i].XP
			if total > budget {
				return foes
			}
			foes[i] = next
		}
	}
	return foes
}

func namedFoes(set Values, text string, own []Monster) ([]Monster, error) {
	groups, err := parseFight(text)
	if err != nil {
		return nil, err
	}
	ownNames := ownMonsters(set)
	var foes []Monster
	for _, g := range groups {
		name := lookUp(g.name, ownNames)
		if name == "" {
			return nil, unknownMonster(g.name, ownNames)
		}
		var monster Monster
		if i := slices.Index(ownNames, name); i >= 0 {
			monster = own[i]
		} else if monster, err = newMonster(set, name); err != nil {
			return nil, err
		}
		foes = append(foes, slices.Repeat([]Monster{monster}, g.count)...)
	}
	return foes, nil
}

// group is some monsters of one kind, by the name that was typed.
type group struct {
	count int
	name  string
}

var (
	betweenGroups = regexp.MustCompile(`,? (?:and|with|plus) | ?[+,&;] ?`)
	// The x needs a space after it, or "2 xorn" would be two of an "orn".
	countFirst = regexp.MustCompile(`^(\d+)(?: ?x | ?[×*] ?| )(.+)$`)
	countLast  = regexp.MustCompile(`^(.+?)(?:(?: x| ?[×*]|:) ?(\d+)| \([x×]? ?(\d+)\))$`)

	countWords = []string{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}
)

// parseFight reads monsters with their numbers, from text in lower case with single spaces.
func parseFight(text string) ([]group, error) {
	var groups []group
	total := 0
	for _, part := range betweenGroups.Split(text, -1) {
		g := parseGroup(part)
		switch {
		case strings.Trim(g.name, "0123456789 ") == "" || checkName(g.name) != nil:
			return nil, fmt.Errorf("%s is not a fight: write monsters like 2 ogres + wolf, or %s",
				problem.Quote(text), phrase.Or(difficulties))
		case g.count == 0:
			return nil, fmt.Errorf("%s is no monster at all: give at least 1, or leave it out", problem.Quote(part))
		}
		groups, total = append(groups, g), total+g.count
	}
	if total > MostFoes {
		return nil, fmt.Errorf("%s is more than the limit of %d foes in a fight", problem.Quote(text), MostFoes)
	}
	return groups, nil
}

func parseGroup(text string) group {
	if match := countFirst.FindStringSubmatch(text); match != nil {
		return group{number(match[1]), match[2]}
	}
	if match := countLast.FindStringSubmatch(text); match != nil {
		return group{number(match[2] + match[3]), match[1]}
	}
	first, rest, _ := strings.Cut(text, " ")
	switch {
	case rest != "" && (first == "a" || first == "an"):
		return group{1, rest}
	case rest != "" && slices.Contains(countWords, first):
		return group{slices.Index(countWords, first) + 1, rest}
	default:
		return group{1, text}
	}
}

func isShortRest(text string) bool {
	return slices.Contains([]string{shortRest, "a short rest"}, plain(text))
}

func isDifficulty(text string) bool { return slices.Contains(difficulties, text) }

// spellEntry reads one entry of the day. Its monsters are looked up later, among the scenario's own too.
func spellEntry(typed string) (string, error) {
	text := strings.Join(strings.Fields(strings.ToLower(typed)), " ")
	switch {
	case text == "":
		return "", errors.New("an entry is empty: give a fight or a short rest")
	case isShortRest(text):
		return shortRest, nil
	case plain(text) == "long rest":
		return "", errors.New("a long rest ends every day, and cannot be listed: for more days, set " + Days.Name)
	case isDifficulty(text):
		return text, nil
	}
	groups, err := parseFight(text)
	parts := make([]string, len(groups))
	for i, g := range groups {
		if isDifficulty(g.name) || isShortRest(g.name) {
			return "", fmt.Errorf("%s must be an entry of its own, with no number: list it once for each time",
				problem.Quote(g.name))
		}
		parts[i] = g.name
		if g.count > 1 || parseGroup(g.name) != g {
			parts[i] = strconv.Itoa(g.count) + " " + g.name
		}
	}
	return strings.Join(parts, " + "), err
}

func checkDay(day keys.Value) error {
	if !slices.ContainsFunc(day.Entries(), func(entry string) bool { return !isShortRest(entry) }) {
		return errors.New("the day has no fight: add one, such as moderate or 2 ogres")
	}
	return nil
}
