package scenarios

import (
	"embed"
	"fmt"
	"slices"

	"deathsdoor/internal/problem"
	"deathsdoor/rules"
)

//go:embed bundled/*.yaml
var bundledFiles embed.FS

// Bundled returns the names of the scenarios that come with the program.
func Bundled() []string {
	return []string{
		"compare", "campaign", "adventure", "yo-yo", "house-rules", "adventuring-day", "how-long-can-the-healer-wait",
		"focus-fire", "popular-house-rules", "readings", "across-games", "real-play",
	}
}

// BundledText returns a bundled scenario's file, to start one's own from.
func BundledText(name string) (string, error) {
	names := Bundled()
	if i := slices.IndexFunc(names, func(n string) bool { return rules.SameName(n, name) }); i >= 0 {
		text, err := bundledFiles.ReadFile("bundled/" + names[i] + ".yaml")
		return string(text), err
	}
	if isBuiltin(name) {
		return "", fmt.Errorf("%s is a ruleset, not a scenario: did you mean --rulesets %s?", name, name)
	}
	return "", fmt.Errorf("no bundled scenario is named %s: %s", problem.Quote(name),
		problem.Suggest(name, names, "`simulate scenarios` lists them, and a file's name needs its .yaml"))
}
