package statblock

import (
	"fmt"
	"strings"

	"deathsdoor/internal/dice"
	"deathsdoor/internal/problem"
	"deathsdoor/sheets"
)

var (
	damageJoint = expect(`,? (?:plus|and) `)
	typeAndSign = expect(`(<type>[])]?(?: damage)?) ?\+ ?`)
	typeWord    = expect(`\b<type>\b`)
)

// readDamage reads dice with their types, as in 7 (1d8 + 3) slashing damage plus 1d6 fire.
func readDamage(text string) ([]sheets.Damage, error) {
	whole, err := dice.Parse(damageJoint.replace(text, " + "))
	if err != nil {
		return nil, fmt.Errorf("the damage %s is not allowed: %w", problem.Quote(text), err)
	}
	var parts []sheets.Damage
	for _, typed := range damageJoint().Split(typeAndSign.replace(text, "$1 plus "), -1) {
		var part sheets.Damage
		if part.Dice, err = dice.Parse(typed); err != nil { // the joint was within brackets
			return []sheets.Damage{{Dice: whole}}, nil
		}
		part.Type = damageTypeIn(typed)
		if last := len(parts) - 1; last >= 0 && (part.Type == sheets.Untyped || part.Type == parts[last].Type) {
			parts[last].Dice = parts[last].Dice.Add(part.Dice)
		} else {
			parts = append(parts, part)
		}
	}
	return parts, nil
}

// damageTypeIn returns the first type that text names, or Untyped.
func damageTypeIn(text string) sheets.DamageType {
	var t sheets.DamageType
	if t.UnmarshalText([]byte(typeWord().FindString(text))) != nil {
		return sheets.Untyped
	}
	return t
}

func spellDamage(parts []sheets.Damage) string {
	spelt := make([]string, len(parts))
	for i, part := range parts {
		spelt[i] = part.Dice.String()
		if part.Type != sheets.Untyped {
			spelt[i] += " " + part.Type.String()
		}
	}
	return strings.Join(spelt, " plus ")
}
