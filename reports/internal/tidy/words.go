package tidy

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/scenarios"
)

var labels = map[string]string{
	"survival": "survival", "death": "death", "relapse": "relapse", "wounded": "alive and wounded",
	"wound_rate": "wound rate among survivors", "death_saves": "death saves rolled", "turns_acted": "turns acted",
	"exhaustion": "exhaustion among survivors", "downtime_hours": "hours of downtime among survivors",
	"alive": "alive", "dying": "dying", "stable": "stable", "up": "up", "awake": "dying and awake",
}

// Label words a measure or a curve for people, in lower case.
func Label(measure string) string {
	if group, name, ok := strings.Cut(measure, "."); ok {
		return group + ": " + phrase.Spaced(name)
	}
	return labels[measure]
}

// Show words a number in its unit, a share as a percentage. Rounding never makes something that can
// happen read as 0%, nor something that can fail read as 100%.
func Show(n analysis.Number, unit analysis.Unit, decimals int) string {
	const noise = 1e-12
	step := math.Pow10(-decimals)
	switch percent := 100 * n.Value; {
	case !n.Known:
		return "n/a"
	case unit != analysis.Share:
		return fmt.Sprintf("%.2f", n.Value)
	case percent > 0 && percent < step/2:
		return fmt.Sprintf("<%.*f%%", decimals, step)
	case percent < 100-noise && percent >= 100-step/2:
		return fmt.Sprintf(">%.*f%%", decimals, 100-step)
	default:
		return fmt.Sprintf("%.*f%%", decimals, percent+noise) // so that a tie rounds up on every platform
	}
}

// ShowChange words a difference, a share's in percentage points.
func ShowChange(change float64, unit analysis.Unit, decimals int) string {
	suffix := "pp"
	if unit == analysis.Share {
		change *= 100
	} else {
		suffix, decimals = "", 2
	}
	if math.Abs(change) < math.Pow10(-decimals)/2 {
		return fmt.Sprintf("%.*f%s", decimals, 0.0, suffix)
	}
	return fmt.Sprintf("%+.*f%s", decimals, change, suffix)
}

// AboutWounds reports whether a measure rests on the wound table.
func AboutWounds(measure string) bool { return strings.HasPrefix(measure, "wound") }

// Lacks says why a cell's measure is 0 only for want of a rule, as "no wound rule", or returns "".
func Lacks(c scenarios.Cell, measure string) string {
	switch {
	case AboutWounds(measure) && c.Wounds() == nil:
		return "no wound rule"
	case measure == "downtime_hours" && !c.HasRecovery():
		return "no recovery rule"
	default:
		return ""
	}
}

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
	return "Wounds under " + phrase.And(names) + " use our stand-in wound table, as the vf5e source does not print its own."
}

// Caveats returns what a reader must know before trusting a scenario's numbers.
func Caveats(s *scenarios.Scenario) []string {
	notes := s.Ignored()
	if note := StandInNote(s.Cells()); note != "" {
		notes = append(notes, note)
	}
	return notes
}

// Setting words a key with its value, as in "CON +2", "no medic" or "death save DC 12".
func Setting(k *keys.Key, v keys.Value) string {
	switch {
	case k.Name == "character.con":
		return "CON " + k.Show(v)
	case k.Name == "medic.bonus" && v.Word() != "":
		return "no medic"
	case k.Name == "medic.bonus":
		return "a " + k.Show(v) + " medic"
	case k.Name == "healer.arrives" && v.Word() != "":
		return "no healer"
	case k.Name == "healer.arrives":
		return "a healer from round " + v.String()
	case k.Name == "falls":
		return phrase.Count(v.Int(), "fall")
	case k.Kind == keys.Switch && v.Bool():
		return k.Label + " on"
	case k.Kind == keys.Switch:
		return k.Label + " off"
	default:
		return k.Label + " " + phrase.Spaced(k.Show(v))
	}
}
