// Package traits holds the code of those monsters' traits that hook a moment of a fight, a file for each.
package traits

import "deathsdoor/combat"

// All holds each trait's code, by its kind.
var All = combat.Library{
	"absorption":           absorption,
	"aversion":             aversion,
	"bloodied_frenzy":      bloodiedFrenzy,
	"counterspell":         counterspell,
	"evasion":              evasion,
	"heads":                heads,
	"killing_rampage":      killingRampage,
	"legendary_resistance": legendaryResistance,
	"magic_resistance":     magicResistance,
	"pack_tactics":         packTactics,
	"rampage":              rampage,
	"redirect":             redirect,
	"regeneration":         regeneration,
	"regurgitation":        regurgitation,
	"relentless":           relentless,
	"resolute":             resolute,
	"shared_damage":        sharedDamage,
	"spell_immunity":       spellImmunity,
	"troll_regeneration":   trollRegeneration,
	"undead_fortitude":     undeadFortitude,
}
