package plan

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
)

var srdNames = sync.OnceValue(func() []string {
	var names []string
	for _, r := range monsterRows() {
		names = append(names, r["name"])
	}
	return names
})

// srdByForm finds an SRD monster's name by any of its forms.
var srdByForm = sync.OnceValue(func() map[string]string {
	names := map[string]string{}
	for _, name := range srdNames() {
		for _, form := range forms(name) {
			names[form] = name
		}
	}
	return names
})

// plain returns a name in lower case, with spaces for hyphens and a straight apostrophe.
func plain(name string) string {
	return strings.ReplaceAll(phrase.Spaced(yamlfile.Name(name)), "’", "'")
}

// MonsterName returns the one spelling of a name under which a scenario declares a monster.
func MonsterName(typed string) (string, error) {
	name := plain(typed)
	if srd := srdByForm()[name]; plain(srd) == name && srd != "" {
		return srd, nil
	}
	if err := checkName(name); err != nil {
		return "", err
	}
	groups, err := parseFight(name)
	if err != nil || len(groups) != 1 || groups[0] != (group{1, name}) || isShortRest(name) || isDifficulty(name) {
		return "", fmt.Errorf("in a day, %s would not be read as one monster: give it another name",
			problem.Quote(typed))
	}
	return name, nil
}

// endings pairs the end of a noun with the end of its plural. The first that fits is the one that we write.
var endings = [][2]string{
	{"lf", "lves"}, {"ey", "eys"}, {"ay", "ays"}, {"y", "ies"}, {"deer", "deer"},
	{"s", "ses"}, {"x", "xes"}, {"z", "zes"}, {"ch", "ches"}, {"sh", "shes"},
	{"", "s"},
	{"us", "i"}, {"man", "men"}, {"f", "ves"}, {"a", "ae"}, {"i", ""}, {"o", "oes"},
}

// forms returns a name in its plain spelling, and then each way that people write its plural.
func forms(name string) []string {
	list := []string{plain(name)}
	for _, p := range plurals(name) {
		list = append(list, plain(p))
	}
	return list
}

func plurals(name string) []string {
	noun, rest, hasOf := strings.Cut(name, " of ") // swarms of bats
	if hasOf {
		rest = " of " + rest
	}
	var list []string
	for _, ending := range endings {
		if stem, ok := strings.CutSuffix(noun, ending[0]); ok {
			list = append(list, stem+ending[1]+rest)
		}
	}
	return list
}

// lookUp returns the name of the monster that a fight means, the scenario's own coming first, or "".
func lookUp(typed string, own []string) string {
	typed = plain(typed)
	i := slices.IndexFunc(own, func(name string) bool { return plain(name) == typed })
	if i < 0 {
		i = slices.IndexFunc(own, func(name string) bool { return slices.Contains(forms(name), typed) })
	}
	if i < 0 {
		return srdByForm()[typed]
	}
	return own[i]
}

func spellBase(typed string) (string, error) {
	name := lookUp(typed, nil)
	if name == "" {
		return "", unknownMonster(typed, nil)
	}
	return name, nil
}

// olderDifficulties gives our word for each of the 2014 rules'.
var olderDifficulties = map[string]string{"easy": "low", "medium": "low", "hard": "moderate", "deadly": "high"}

func unknownMonster(typed string, own []string) error {
	if word, ok := olderDifficulties[typed]; ok {
		return fmt.Errorf("%s is a difficulty of the 2014 rules: use %s, of which the nearest is %s",
			problem.Quote(typed), phrase.Or(difficulties), word)
	}
	advice := "`simulate monsters` lists the SRD's, and `monsters:` adds your own"
	if near := nearNames(typed, slices.Concat(own, srdNames(), difficulties, []string{shortRest})); near != "" {
		advice = "did you mean " + near + "?"
	} else if strings.ContainsAny(typed, "0123456789") {
		advice = "put + between the kinds of monster, as in 2 ogres + 3 wolves"
	}
	return fmt.Errorf("no monster is named %s: %s", problem.Quote(typed), advice)
}

// nearNames words the names that hold all the typed words, or else the one that is nearly spelt, or returns "".
func nearNames(typed string, names []string) string {
	const mostNamed = 6
	if name := lookUp(typed, nil); name != "" {
		return name
	}
	words := strings.Fields(plain(typed))
	near := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !hasWords(name, words) })
	switch {
	case len(near) == 0:
		return problem.Nearest(plain(typed), names)
	case len(near) > mostNamed:
		return fmt.Sprintf("%s or another of the %d that `simulate monsters %s` lists",
			strings.Join(near[:mostNamed/2], ", "), len(near), strings.Join(words, " "))
	default:
		return phrase.Or(near)
	}
}

// hasWords reports whether each word is a whole word of the name, or its plural.
func hasWords(name string, words []string) bool {
	var known []string
	for word := range strings.FieldsSeq(plain(name)) {
		known = append(known, forms(word)...)
	}
	return !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(known, word) })
}

// holdsAll is like hasWords, but also takes a part of a word.
func holdsAll(name string, words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool {
		return !strings.Contains(plain(name), word) && !hasWords(name, []string{word})
	})
}
