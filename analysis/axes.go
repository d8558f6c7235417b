package analysis

import (
	"fmt"
	"math"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/rules/mechanics"
	"deathsdoor/rules/situation"
	"deathsdoor/scenarios"
)

// FindAxis returns the name of the key with several values that the user typed.
func FindAxis(s *scenarios.Scenario, typed string) (string, error) {
	if k := keys.Find(s.Varying(), yamlfile.Name(typed)); k != nil {
		return k.Name, nil
	}
	advice := problem.Suggest(yamlfile.Name(typed), keys.Names(s.Varying()), "give it several values, such as 0,0,4")
	return "", fmt.Errorf("that is not an axis: %s", advice)
}

// Position orders an axis's values: numbers and dice by their mean, false before true, and no medic or
// last stand below any. Other words come after numbers, in the scenario's order.
func Position(axis string, v keys.Value) float64 {
	noneIsLeast := axis == situation.MedicBonus.Name || axis == mechanics.LastStand.Name ||
		strings.HasSuffix(axis, ".medicine")
	switch {
	case v.Word() == "none" && noneIsLeast:
		return math.Inf(-1)
	case v.Word() != "":
		return math.Inf(1)
	default:
		return v.Magnitude()
	}
}

// Listed words some values, or the first few of many.
func Listed(values []keys.Value) string {
	const most = 12
	var texts []string
	for _, v := range values[:min(len(values), most)] {
		texts = append(texts, v.String())
	}
	if len(values) > most {
		texts = append(texts, "…", values[len(values)-1].String())
	}
	return strings.Join(texts, ", ")
}
