package exports

import (
	"slices"
	"strings"

	"deathsdoor/internal/dice"
	"deathsdoor/sheets/classes"
)

func (b *beyond) readItems() {
	for _, m := range b.counted {
		// A barbarian's resistances are listed as if they always held.
		if m.Type == "resistance" && m.from != "Rage" {
			b.addResistance(m.SubType)
		}
	}
	for _, m := range b.modifiers("bonus", "saving-throws") {
		b.Choice.SaveBonus += m.Value // a paladin's aura has none here, and is played as a feature
	}
	for _, feat := range b.Feats {
		b.addFeat(feat.Definition.Name)
	}
	for _, it := range b.Inventory {
		if it.Equipped && it.IsAttuned {
			b.leaveOut(it.Definition.Name + " (its powers)")
		}
		if roll, err := dice.Parse(it.Definition.Damage.DiceString); err == nil && it.Definition.AttackType != 0 {
			b.readWeapon(it, roll)
		}
	}
}

func (b *beyond) readWeapon(it beyondItem, roll *dice.Dice) {
	d := it.Definition
	w := carried{equipped: it.Equipped, Weapon: classes.Weapon{
		Name: d.Name, Dice: roll, Type: damageType(d.DamageType), Ranged: d.AttackType == rangedAttack, Magical: d.Magic,
	}}
	for _, property := range d.Properties {
		switch word := strings.ToLower(property.Name); word {
		case "finesse":
			w.Finesse = true
		case "light":
			w.light = true
		case "graze", "nick", "sap", "topple", "vex":
			w.Mastery = word
		}
	}
	for _, m := range b.modifiers("bonus", "magic") {
		if m.ComponentID == d.ID {
			w.Bonus = m.Value
		}
	}
	b.weapons = append(b.weapons, w)
}

func (b *beyond) readSpells() {
	learn := func(s beyondSpell) { b.spells = append(b.spells, spell{s.Definition.Name, s.Definition.Level}) }
	for _, class := range b.ClassSpells {
		// Those who need not prepare have none marked.
		prepares := slices.ContainsFunc(class.Spells, func(s beyondSpell) bool { return s.Prepared })
		for _, s := range class.Spells {
			if !prepares || s.Prepared || s.AlwaysPrepared || s.Definition.Level == 0 {
				learn(s)
			}
		}
	}
	for _, group := range []string{"class", "race", "background", "feat"} {
		for _, s := range b.Spells[group] {
			learn(s)
		}
	}
	for _, s := range b.Spells["item"] {
		b.leaveOutSpell(s.Definition.Name)
	}
}
