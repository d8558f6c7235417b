package plan

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
)

// The keys of a fight that is written as a map, besides its name and its foes.
var (
	surprise = &keys.Key{Name: "surprise", Kind: keys.Word, Words: []string{string(Party), string(Foes), none}}
	rounds   = &keys.Key{Name: "rounds", Min: 1, Max: 100}

	keysOfFight = []string{"name", "foes", surprise.Name, rounds.Name}
	onlyACount  = regexp.MustCompile(`^` + countText + `$`)
)

const longestFightName = 100

func isKeyOfFight(f yamlfile.Field) bool { return slices.Contains(keysOfFight, f.Name) }

// isNoCount is false for a field such as `goblin: 4` or `3: wolf`.
func isNoCount(f yamlfile.Field) bool {
	return !onlyACount.MatchString(f.Name) && !onlyACount.MatchString(f.Value.Text)
}

// readFight reads a map: the keys of a fight, monsters with their numbers, or a fight under its name.
func readFight(n *yamlfile.Node) (Step, error) {
	switch {
	case slices.ContainsFunc(n.Fields, isKeyOfFight):
		return readKeysOfFight(n.Fields)
	case len(n.Fields) > 0 && !slices.ContainsFunc(n.Fields, isNoCount):
		return stepOfText(foesText(n))
	case len(n.Fields) != 1:
		return Step{}, errors.New("this is not an entry: write a fight like {name: Ambush, foes: 4 goblins}")
	}
	f := n.Fields[0]
	if f.Value.Kind == yamlfile.Empty {
		return stepOfText(f.Typed)
	}
	fields := f.Value.Fields
	if !slices.ContainsFunc(fields, isKeyOfFight) {
		fields = []yamlfile.Field{{Name: "foes", Value: f.Value}}
	}
	return readKeysOfFight(append([]yamlfile.Field{{Name: "name", Value: &yamlfile.Node{Text: f.Typed}}}, fields...))
}

// foesText joins the monsters of a list or a map.
func foesText(n *yamlfile.Node) string {
	var parts []string
	for _, item := range n.Items {
		parts = append(parts, foesText(item))
	}
	for _, f := range n.Fields {
		parts = append(parts, f.Typed+": "+f.Value.Text)
	}
	return n.Text + strings.Join(parts, " + ")
}

func readKeysOfFight(fields []yamlfile.Field) (Step, error) {
	s := Step{Kind: Fight}
	seen := map[string]bool{}
	for _, f := range fields {
		var v keys.Value
		var err error
		switch f.Name {
		case "name":
			if v, err = keys.ParseText(f.Value.Text); len([]rune(v.String())) > longestFightName {
				err = fmt.Errorf("that is longer than the limit of %d characters", longestFightName)
			}
			s.Name = v.String()
		case "foes":
			s.foes, err = readFoes(foesText(f.Value))
			s.Foes = s.foes.String()
		case surprise.Name:
			if v, err = surprise.Parse(f.Value.Text); err != nil {
				err = fmt.Errorf("say who is surprised: %s", phrase.Or(surprise.Words))
			}
			s.Surprise = Side(strings.TrimPrefix(v.Word(), none))
		case rounds.Name:
			v, err = rounds.Parse(f.Value.Text)
			s.Rounds = v.Int()
		default:
			advice := problem.Suggest(f.Name, keysOfFight, "use "+phrase.Or(keysOfFight))
			if f.Value.Kind == yamlfile.Empty {
				advice = "inside {…}, join monsters with +, and put a name that holds a comma in quotes"
			}
			return s, fmt.Errorf("a fight has no key %s: %s", problem.Quote(f.Typed), advice)
		}
		if seen[f.Name] {
			err = errors.New("it is given twice: begin each fight with a dash")
		}
		if seen[f.Name] = true; err != nil {
			return s, fmt.Errorf("%s: %w", f.Name, err)
		}
	}
	if s.Foes == "" {
		return s, errors.New("this fight has no foes: give them, as in {name: Ambush, foes: 4 goblins}")
	}
	return s, nil
}
