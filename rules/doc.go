// Package rules holds the dying rules: the built-in rulesets, and those of users' files.
//
// A [Ruleset] is either keys over the mechanics of the 5e family, or a script. A [Cell] is a ruleset in
// one situation, and gives the game that package sim plays, samples and solves.
//
// The mechanics themselves are in internal/mechanics, a file each, in the words of a rulebook.
package rules
