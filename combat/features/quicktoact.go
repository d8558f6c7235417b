package features

import (
	"deathsdoor/combat"
	"deathsdoor/sheets"
)

// quickToAct gives advantage on initiative, as Feral Instinct and Remarkable Athlete do.
func quickToAct(_ *sheets.Trait, p *combat.Profile) { p.InitiativeAdvantage = true }
