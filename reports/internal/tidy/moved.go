package tidy

import (
	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/kind"
	"deathsdoor/internal/phrase"
	"deathsdoor/reports/internal/words"
	"deathsdoor/scenarios"
)

// These have moved to packages words and measure.

type Grid = words.Grid

var (
	Show        = words.Show
	ShowChange  = words.ShowChange
	StandInNote = words.StandInNote
	Caveats     = words.Caveats
	Varying     = (*scenarios.Scenario).Varying
)

func Label(name string) string { return kind.Day.Measure(name).Label }
func AboutWounds(name string) bool {
	return name != "" && kind.Day.Measure(name) != nil && kind.Day.Measure(name).AboutWounds
}
func Lacks(c scenarios.Cell, name string) string { return kind.Day.Measure(name).Lack(c.Cell) }
func Grids(r *analysis.Results, name, against string) []Grid {
	return words.Grids(r, kind.Day.Measure(name), against)
}
func Entry(c, counterpart *analysis.Cell, name string, decimals int) string {
	return words.Entry(c, counterpart, kind.Day.Measure(name), decimals)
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
