// Package rules holds the dying rules: their keys, the built-in rulesets, and the mechanics.
//
// A [Ruleset] is either keys over the mechanics of the 5e family, or a script. A [Cell] is a ruleset in
// one situation, and gives the game that package sim plays, samples and solves.
//
// The mechanics are in the order of a rulebook, a file each: fall.go, turn.go, deathsave.go, marks.go,
// blow.go, allies.go, wounds.go, exhaustion.go and rest.go.
package rules
