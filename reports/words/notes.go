package words

import (
	"slices"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules/situation"
	"deathsdoor/scenarios"
)

// StandInNote says which rulesets' wounds rest on the stand-in table, or returns "".
func StandInNote(cells []scenarios.Cell) string {
	var names []string
	for _, c := range cells {
		if c.UsesStandInWounds() && !slices.Contains(names, c.Ruleset.Name) {
			names = append(names, c.Ruleset.Name)
		}
	}
	if names == nil {
		return ""
	}
	note := "Wounds under " + phrase.And(names) +
		" use our stand-in wound table, as the vf5e source does not print its own."
	if _, err := cells[0].Plan(); err == nil {
		note += " Their effects are ours too."
	}
	return note
}

// Caveats returns what a reader must know before trusting a scenario's numbers.
func Caveats(s *scenarios.Scenario) []string {
	notes := s.Ignored()
	if note := StandInNote(s.Cells()); note != "" {
		notes = append(notes, note)
	}
	return notes
}

// Setting words a key at one value so that it can follow "with", as in "no medic" or "3 falls".
func Setting(k *keys.Key, v keys.Value) string {
	switch {
	case k == situation.HealerArrives && v.Word() != "":
		return "no healer"
	case k == situation.HealerArrives:
		return "a healer from round " + v.String()
	case k == situation.Falls:
		return phrase.Count(v.Int(), "fall")
	case k == situation.Hit:
		return k.Show(v) + " hits"
	case k == situation.HitChance:
		return "a " + k.Show(v) + " " + k.Label
	case k == plan.Play:
		return v.String() + " foes"
	case k == plan.Spent:
		return k.Show(v) + " of slots, uses and Hit Dice spent"
	case k == plan.Level:
		return "a level " + v.String() + " party"
	case k == plan.HealBelow && v.Chance() == 0:
		return "heals for the fallen only"
	case k == plan.HealBelow:
		return "heals below " + k.Show(v) + " of HP"
	case k.Kind == keys.Switch && v.Bool():
		return k.Label + " on"
	case k.Kind == keys.Switch:
		return k.Label + " off"
	default:
		return phrase.Spaced(k.Say(v))
	}
}
