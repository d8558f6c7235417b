package plan

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/sheets"
	"deathsdoor/sheets/bestiary"
)

// plain returns a name in lower case, with spaces for hyphens and a straight apostrophe.
func plain(name string) string {
	return singleSpaced(marks.Replace(phrase.Spaced(yamlfile.Name(name))))
}

var marks = strings.NewReplacer("’", "'", ".", ". ")

var editionLast = regexp.MustCompile(` ?\((2014|2024)\)$`)

func withoutEdition(name string) string { return editionLast.ReplaceAllString(name, "") }

// spelled returns the one spelling of a monster's name: the bestiary's, if it has that very name.
func spelled(typed string) string {
	name := plain(typed)
	if m, ok := bestiary.Find(name, 0); ok && plain(m.Name) == name {
		return strings.ToLower(m.Name)
	}
	return name
}

// MonsterName returns the one spelling of a name under which a scenario declares a monster.
func MonsterName(typed string) (string, error) {
	name := spelled(typed)
	if err := CheckName(name); err != nil {
		return "", err
	}
	foes, err := readFoes(name)
	if err != nil || len(foes.groups) != 1 || foes.groups[0].withRating() != name {
		return "", fmt.Errorf("in a fight, %s would not be read as one monster: give it another name",
			problem.Quote(typed))
	}
	return name, nil
}

var joiningWords = regexp.MustCompile(` (?:and|with|plus) `)

// BlockName returns the name by which a fight can call a stat block of a bestiary file. It leaves out what would
// part one monster from the next.
func BlockName(title string) (string, error) {
	name := joiningWords.ReplaceAllString(strings.ToLower(allowedName(title)), " ")
	if m := ratingLast.FindStringSubmatch(name); m != nil {
		name = m[1]
	}
	return MonsterName(name)
}

// endings pairs the end of a noun with the end of its plural. The first that fits is the one that we write.
var endings = [][2]string{
	{"lf", "lves"}, {"ey", "eys"}, {"ay", "ays"}, {"y", "ies"}, {"deer", "deer"}, {"folk", "folk"},
	{"s", "ses"}, {"x", "xes"}, {"z", "zes"}, {"ch", "ches"}, {"sh", "shes"},
	{"", "s"},
	{"us", "i"}, {"man", "men"}, {"f", "ves"}, {"a", "ae"}, {"i", ""}, {"o", "oes"},
}

// afterTheNoun is what follows the plural's ending in "swarms of bats" and "ghouls (2014)".
var afterTheNoun = regexp.MustCompile(`( of .*| ?\(.*)$`)

// plurals returns each way that people write a name's plural.
func plurals(name string) []string {
	rest := afterTheNoun.FindString(name)
	var list []string
	if strings.Contains(withoutEdition(rest), "(") {
		list = []string{name} // as in 2 giant rat (diseased), which has no better plural
	}
	for _, ending := range endings {
		if stem, ok := strings.CutSuffix(strings.TrimSuffix(name, rest), ending[0]); ok {
			list = append(list, stem+ending[1]+rest)
		}
	}
	return list
}

// Menagerie finds a scenario's own monsters by their names as a fight has them.
type Menagerie struct {
	names  []string
	byForm map[string]string
}

// NewMenagerie takes names as [MonsterName] spells them.
func NewMenagerie(names []string) Menagerie {
	m := Menagerie{names, map[string]string{}}
	for _, name := range names {
		for _, plural := range plurals(plain(name)) {
			m.byForm[plural] = name
		}
	}
	for _, name := range names {
		m.byForm[plain(name)] = name
	}
	return m
}

// Own returns the name of the scenario's own monster that text means, or "".
func (m Menagerie) Own(typed string) string { return m.byForm[plain(typed)] }

func (m Menagerie) ownIn(g typedGroup) string { return cmp.Or(m.Own(g.withRating()), m.Own(g.name)) }

// Fought returns the monsters that the fights of a value of [Day] or [Adventure] name, and that are known.
func (m Menagerie) Fought(v keys.Value) []string {
	var names []string
	for _, s := range Steps(v) {
		for _, g := range s.foes.groups {
			if own := m.ownIn(g); own != "" {
				names = append(names, own)
			} else if found, ok := bestiary.Find(g.name, 0); ok {
				names = append(names, bestiaryName(found, g.name))
			}
		}
	}
	return names
}

// bestiaryName returns a monster's name in lower case, with the edition if that was typed.
func bestiaryName(m *sheets.Monster, typed string) string {
	if edition := editionLast.FindStringSubmatch(typed); edition != nil {
		return fmt.Sprintf("%s (%s)", strings.ToLower(m.Name), edition[1])
	}
	return strings.ToLower(m.Name)
}

// ofRating returns the monsters of a challenge rating that a fight may draw.
func ofRating(rating string, edition int) ([]*sheets.Monster, error) {
	entries := bestiary.StandIns(rating, edition)
	if len(entries) == 0 {
		entries = bestiary.Search("cr " + rating)
	}
	var monsters []*sheets.Monster
	for _, e := range entries {
		monsters = append(monsters, e.Monster())
	}
	if monsters == nil {
		return nil, fmt.Errorf("the bestiary has no monster of CR %s: use another rating, or paste a stat block", rating)
	}
	return monsters, nil
}

// olderDifficulties gives our word for each of the 2014 rules'.
var olderDifficulties = map[string]string{"easy": "low", "medium": "low", "hard": "moderate", "deadly": "high"}

// unknownMonster says what to do about a name that is neither the bestiary's nor among the scenario's own.
func unknownMonster(typed, rating string, own []string, edition int) error {
	if word, ok := olderDifficulties[typed]; ok {
		return fmt.Errorf("%s is a difficulty of the 2014 rules: use %s, of which the nearest is %s",
			problem.Quote(typed), phrase.Or(difficulties), word)
	}
	advice := "paste its stat block under `monsters`"
	near := nearNames(typed, slices.Concat(own, difficulties, []string{string(ShortRest), string(LongRest)}))
	switch {
	case rating != "":
		advice += standIns(rating, edition)
	case near != "":
		advice = "did you mean " + near + "? If not, " + advice
	case strings.ContainsAny(withoutEdition(typed), "0123456789"):
		advice = "put + between the kinds of monster, as in 2 ogres + 3 wolves"
	default:
		advice += ", or give its rating in its place, as in CR 3. `simulate monsters` lists those that are known"
	}
	return fmt.Errorf("the monster %s is unknown: %s", problem.Quote(typed), advice)
}

// standIns words some monsters of a rating, as the end of a piece of advice.
func standIns(rating string, edition int) string {
	const most = 5
	entries := bestiary.StandIns(rating, edition)
	var names []string
	for i := range min(len(entries), most) {
		names = append(names, strings.ToLower(entries[i*len(entries)/min(len(entries), most)].Name))
	}
	if names == nil {
		return ""
	}
	return fmt.Sprintf(", or use a stand-in of CR %s, such as %s (write CR %[1]s for any of them)",
		rating, phrase.Or(names))
}

// nearNames words the names that one which is unknown may have been meant for, or returns "".
func nearNames(typed string, others []string) string {
	if near := problem.Nearest(plain(typed), others); near != "" {
		return near
	}
	return phrase.Or(bestiary.Suggest(typed))
}
