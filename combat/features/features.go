// Package features holds the code of those features of classes and species that hook a moment of a fight, a file
// for each.
package features

import "deathsdoor/combat"

// All holds each feature's code, by its kind.
var All = combat.Library{
	"uncanny_dodge": uncannyDodge,
}
