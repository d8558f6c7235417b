// Package traits holds the code of those monsters' traits that hook a moment of a fight, a file for each.
package traits

import "deathsdoor/combat"

// All holds each trait's code, by its kind.
var All = combat.Library{
	"pack_tactics": packTactics,
}
