package design

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"deathsdoor/internal/keys"
)

// Winner returns the best combination as a ruleset file of that name, holding only what differs from
// its base. Locate turns the path of a script into one for the file.
func (t *Tuning) Winner(name string, locate func(path string) string) (string, error) {
	if !slices.ContainsFunc(t.Varied, func(key string) bool { return strings.HasPrefix(key, "rules.") }) {
		return "", errors.New("a ruleset file holds only the keys under rules, and none of them is varied")
	}
	var file string
	for i, r := range t.Rankings {
		best := r.Candidates[0].Cell
		var settings []keys.Setting
		for _, k := range best.Ruleset.Keys() {
			if slices.Contains(t.Averaged, k.Name) {
				return "", fmt.Errorf("%s is averaged, so the winner has no one value of it: set it to one", k.Name)
			}
			settings = append(settings, keys.Setting{Key: k, Values: []keys.Value{best.Value(k.Name)}})
		}
		text := best.Ruleset.File(name, settings, locate)
		if i > 0 && text != file {
			return "", errors.New("there is more than one winner: pick one ruleset with --rulesets, and give each other axis one value or --average it")
		}
		file = text
	}
	return file, nil
}

// LeftOut returns a sentence for each varied key that the winner needs and its file cannot hold.
func (t *Tuning) LeftOut() []string {
	var notes []string
	for _, key := range t.Varied {
		if !strings.HasPrefix(key, "rules.") {
			notes = append(notes, fmt.Sprintf("The winner also needs %s=%s, which belongs in a scenario.", key, t.Rankings[0].Candidates[0].Cell.Value(key)))
		}
	}
	return notes
}
