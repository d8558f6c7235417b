package schema

import (
	"strings"

	"deathsdoor/internal/phrase"
	"deathsdoor/reports/charts"
)

// chartsSchema describes a scenario's list of charts.
func chartsSchema() *schema {
	chart := object(map[string]*schema{
		"name": typed("string", "The name of the chart's files."), "out": typed("string", "The same as name."),
	})
	// Other readers of YAML take a name such as 5e-2024 for a number.
	word := oneOf("", typed("string", ""), typed("number", ""))
	for _, setting := range charts.Settings {
		s := oneOf(phrase.Capital(strings.ReplaceAll(setting.Help, "`", ""))+".", word)
		switch {
		case setting.Words != nil:
			s.AnyOf, s.Enum = nil, setting.Words
		case setting.Pairs:
			s.AnyOf = append(s.AnyOf, &schema{Type: "array", Items: word}, typed("object", ""))
		case setting.Repeats || setting.Lists:
			s.AnyOf = append(s.AnyOf, &schema{Type: "array", Items: word})
		}
		chart.Properties[setting.Name] = s
	}
	return &schema{Type: "array", Description: "Charts for run to draw, by the flags of `simulate chart`.", Items: chart}
}
