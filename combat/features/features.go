// Package features holds the code of those features of classes and species that hook a moment of a fight, a file
// for each.
package features

import "deathsdoor/combat"

// All holds each feature's code, by its kind.
var All = combat.Library{
	"action_surge":         actionSurge,
	auraKind:               auraOfProtection,
	"combat_prowess":       combatProwess,
	"cutting_words":        cuttingWords,
	"danger_sense":         dangerSense,
	"dark_ones_blessing":   darkOnesBlessing,
	"deflect":              deflect,
	"elusive":              elusive,
	"indomitable":          indomitable,
	"luck":                 luck,
	"quick_to_act":         quickToAct,
	"relentless_endurance": relentlessEndurance,
	"relentless_rage":      relentlessRage,
	"uncanny_dodge":        uncannyDodge,
}
