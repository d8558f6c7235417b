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
	otherType   = expect(` or <type>`) // the first of a choice is played
	typeWord    = expect(`\b<type>\b`)
)

// readDamage reads dice with their types, as in 7 (1d8 + 3) slashing damage plus 1d6 fire.
func readDamage(text string) ([]sheets.Damage, error) {
	text = otherType.replace(text, "")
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

var plainDice = expect(`^(\d+)(d\d+)`)

// difference returns what must be added to a lesser roll to give a greater one. Where their dice differ in size,
// that is the difference of their averages.
func difference(greater, lesser *dice.Dice) *dice.Dice {
	if lesser.Min() == lesser.Max() {
		return greater.Plus(-lesser.Min())
	}
	g, l := plainDice.find(greater.String()), plainDice.find(lesser.String())
	if g != nil && l != nil && g[2] == l[2] {
		if more, err := dice.Parse(fmt.Sprint(number(g[1])-number(l[1]), g[2])); err == nil {
			return more.Plus(greater.Flat() - lesser.Flat())
		}
	}
	return dice.Constant(int(greater.Mean() - lesser.Mean()))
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
