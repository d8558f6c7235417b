package combat

import (
	"deathsdoor/sheets"
)

// What the conditions do. Prone, charmed and grappled depend on who attacks whom: see attack.go and aim.go.
const (
	helpless = sheets.Incapacitated | sheets.Paralyzed | sheets.Petrified | sheets.Stunned | sheets.Unconscious
	// These fail every STR and DEX save.
	motionless = sheets.Paralyzed | sheets.Petrified | sheets.Stunned | sheets.Unconscious
	// Attacks on these have advantage.
	exposed = motionless | sheets.Blinded | sheets.Restrained
	// These attack with disadvantage.
	hampered = sheets.Blinded | sheets.Frightened | sheets.Poisoned | sheets.Prone | sheets.Restrained
	// A melee hit on these is critical.
	defenceless = sheets.Paralyzed | sheets.Unconscious
	// These can neither stand up nor flee.
	pinned = helpless | sheets.Grappled | sheets.Restrained
)

func (b *Bearing) addConditions() {
	b.flags |= shapesAttacksOnIt | shapesSaves
	if b.Conditions.Has(sheets.Unconscious) {
		b.Conditions |= sheets.Prone
	}
	if b.Conditions.Has(helpless) {
		b.flags |= unable
		b.lacks |= needAction | needBonusAction | needReaction | needLegendary
	}
	if b.Conditions.Has(sheets.Petrified) {
		b.Resists, b.feels = sheets.AnyDamage, sheets.AnyDamage
	}
	if b.Conditions.Has(sheets.Invisible) {
		b.flags |= Advantage | Guarded
	}
	if b.Conditions.Has(hampered) {
		b.flags |= Disadvantage
	}
	if b.Conditions.Has(exposed) {
		b.flags |= Exposed
	}
}
