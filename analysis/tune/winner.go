package tune

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/scenarios"
)

var errManyWinners = errors.New(
	"there is more than one winner: pick one ruleset, and give each other axis one value or average over it")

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
			return "", errManyWinners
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
			v := t.Rankings[0].Candidates[0].Cell.Value(key)
			notes = append(notes, fmt.Sprintf("The winner also needs %s=%s, which belongs in a scenario.", key, v))
		}
	}
	return notes
}

// WritesScenario reports whether the winner is better saved as a scenario than as a ruleset. So it is
// if only the situation is varied or, in a campaign, any of it.
func (t *Tuning) WritesScenario() bool {
	ofSituation := len(t.LeftOut())
	return ofSituation == len(t.Varied) || (ofSituation > 0 && !t.Scenario.Kind().Exact)
}

// WinningScenario returns the scenario with each varied key at its best value.
func (t *Tuning) WinningScenario() (*scenarios.Scenario, error) {
	var changes []scenarios.Change
	for _, r := range t.Rankings {
		best := r.Candidates[0].Cell
		for _, name := range t.Varied {
			v, varied := best.At(name)
			if !varied {
				continue
			}
			change := scenarios.Change{Key: keys.Find(best.Keys(), name), Values: []keys.Value{v}}
			if change.Key.OfRuleset() {
				change.Ruleset = best.Ruleset.Name
			}
			i := slices.IndexFunc(changes, func(c scenarios.Change) bool {
				return c.Key.Name == name && c.Ruleset == change.Ruleset
			})
			if i < 0 {
				changes = append(changes, change)
			} else if changes[i].String() != change.String() {
				return nil, errManyWinners
			}
		}
	}
	return t.Scenario.With(scenarios.Options{Changes: changes})
}
