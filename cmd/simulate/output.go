package main

import (
	"fmt"
	"os"
	"slices"

	"deathsdoor/internal/safefile"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// guardOutput refuses the file that a flag names, if it is one that the scenario was read from, is of
// another kind, or cannot be written. Every flag that names a file to write goes through it before any
// work is done. The path may be empty, and the scenario nil.
func guardOutput(flag, path string, kind safefile.Kind, s *scenarios.Scenario) error {
	if path == "" {
		return nil
	}
	if s != nil && isInput(path, s) {
		return fmt.Errorf("--%s: %s is an input of this command, and would be lost: choose another name", flag, path)
	}
	if err := kind.Check(path); err != nil {
		return fmt.Errorf("--%s: %w", flag, err)
	}
	return nil
}

func isInput(path string, s *scenarios.Scenario) bool {
	file, err := os.Stat(path)
	if err != nil {
		return false
	}
	if arguments := s.Arguments(); len(arguments) > 0 {
		scenario, err := os.Stat(arguments[0])
		if err == nil && os.SameFile(scenario, file) {
			return true
		}
	}
	return slices.ContainsFunc(s.Rulesets(), func(r *rules.Ruleset) bool { return r.RestsOn(file) })
}
