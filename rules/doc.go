// Package rules holds the dying rules: the built-in rulesets, and those of users' files.
//
// A [Ruleset] is either keys over the mechanics of the 5e family, or a script. A [Cell] is a ruleset in
// one situation, and gives the rules that a lone character's day or a campaign plays.
//
// The mechanics themselves are in package mechanics, a file each.
package rules
