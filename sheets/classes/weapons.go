package classes

import (
	"cmp"
	"fmt"
	"slices"

	"deathsdoor/sheets"
)

// AttackAction is the name of the routine that makes a member's weapon attacks.
const AttackAction = "Attack"

func (b *builder) addAttacks(main Taken) {
	var routine []sheets.Step
	if b.choice.Attacks != nil {
		routine = b.addGivenAttacks()
	} else {
		routine = b.addWeapons(main)
	}
	if len(routine) == 0 {
		return
	}
	melee := slices.IndexFunc(b.Actions, func(a sheets.Action) bool { return a.Attack != nil && !a.Attack.Ranged })
	for _, f := range b.features {
		if f.Retaliates && melee >= 0 {
			blow := b.Actions[melee]
			blow.Name, blow.Cost, blow.When = f.Name, sheets.Reaction, sheets.WhenHit
			b.Actions = append(b.Actions, blow)
		}
	}
	b.Actions = append(b.Actions, sheets.Action{Name: AttackAction, Routine: routine})
}

// addBlow adds an attack for a routine to use, and returns its name, which no other action has.
func (b *builder) addBlow(blow sheets.Action) string {
	name := cmp.Or(blow.Name, "weapon")
	blow.Name = name
	for n := 2; b.Action(blow.Name) != nil || blow.Name == AttackAction; n++ {
		blow.Name = fmt.Sprint(name, " ", n)
	}
	b.Actions = append(b.Actions, blow)
	return blow.Name
}

func (b *builder) addGivenAttacks() []sheets.Step {
	var routine []sheets.Step
	for _, given := range b.choice.Attacks {
		blow := given.Action
		blow.Cost, blow.Magical = sheets.Free, blow.Magical || b.found(weaponBonus) > 0
		b.improve(&blow)
		routine = append(routine, sheets.Step{Count: max(given.Count, 1), Of: []string{b.addBlow(blow)}})
	}
	return routine
}

func (b *builder) addWeapons(main Taken) []sheets.Step {
	weapons := b.choice.Weapons
	if len(weapons) == 0 {
		weapons = must(b.main.Weapons.Fill(b.values(b.main, main.Level)))
	}
	masters := slices.ContainsFunc(b.choice.Classes, func(t Taken) bool { return classes[t.Class]().Mastery })
	attacks := sheets.Step{Count: 1}
	for _, f := range b.features {
		attacks.Count = max(attacks.Count, f.Attacks)
	}
	var nick []sheets.Step
	for _, w := range weapons {
		if !masters {
			w.Mastery = ""
		}
		if found := b.found(weaponBonus); found > 0 {
			w.Bonus, w.Magical = max(w.Bonus, min(w.Bonus+found, weaponBonus.at(MaxLevel))), true
		}
		blow := b.blowOf(w)
		switch {
		case w.OffHand && w.Mastery == "nick":
			nick = []sheets.Step{{Count: 1, Of: []string{b.addBlow(blow)}}}
		case w.OffHand && (b.main.Casting == fullCaster || b.main.Casting == pactMagic):
			// It needs the Attack action, which they seldom take.
		case w.OffHand:
			blow.Cost = sheets.BonusAction
			b.addBlow(blow)
		default:
			attacks.Of = append(attacks.Of, b.addBlow(blow))
		}
	}
	if attacks.Of == nil {
		return nick
	}
	return append([]sheets.Step{attacks}, nick...)
}

func (b *builder) blowOf(w Weapon) sheets.Action {
	modifier := b.modifier(sheets.STR)
	switch {
	case w.Finesse, b.Class == "monk" && !w.Ranged: // Martial Arts
		modifier = max(modifier, b.modifier(sheets.DEX))
	case w.Ranged:
		modifier = b.modifier(sheets.DEX)
	}
	attack := &sheets.Attack{Bonus: b.proficiency() + modifier + w.Bonus, Ranged: w.Ranged}
	for _, f := range b.features {
		if w.Ranged {
			attack.Bonus += f.RangedBonus
		}
	}
	toDamage := modifier
	if w.OffHand {
		toDamage = min(modifier, 0)
	}
	blow := sheets.Action{Name: w.Name, Cost: sheets.Free, Magical: w.Magical, Attack: attack}
	blow.Damage = []sheets.Damage{{Dice: w.Dice.Plus(toDamage + w.Bonus), Type: w.Type}}
	switch w.Mastery {
	case "graze":
		attack.Graze = max(modifier, 0)
	case "sap":
		blow.Lasting = []sheets.Lasting{{
			Name: "Sap", Modifiers: sheets.Modifiers{Disadvantage: true}, Until: sheets.NextAttackBy,
		}}
	case "vex": // whoever attacks next has the advantage, which is nearly always the same member
		blow.Lasting = []sheets.Lasting{{
			Name: "Vex", Modifiers: sheets.Modifiers{Exposed: true}, Until: sheets.NextAttackOn,
		}}
	case "topple":
		blow.Riders = []sheets.Rider{{
			Save:   &sheets.Save{Ability: sheets.CON, DC: 8 + b.proficiency() + modifier},
			Effect: sheets.Effect{Lasting: []sheets.Lasting{{Name: "Topple", Conditions: sheets.Prone}}},
		}}
	}
	b.improve(&blow)
	return blow
}

// improve gives a weapon attack what features add to any.
func (b *builder) improve(blow *sheets.Action) {
	if blow.Attack == nil {
		return
	}
	attack := *blow.Attack
	blow.Attack = &attack
	for _, f := range b.features {
		attack.CritOn = cmp.Or(f.CritOn, attack.CritOn)
		if !attack.Ranged {
			blow.Damage = slices.Concat(blow.Damage, f.MeleeDamage)
		}
	}
}

// takeWeaponsType gives a feature's damage that has no type, as that of Sneak Attack, the first weapon's.
// A feature's blows are magical when the weapons are.
func (b *builder) takeWeaponsType(action *sheets.Action) {
	attack := b.Action(AttackAction)
	if attack == nil {
		return
	}
	weapon := b.Action(attack.Routine[0].Of[0])
	lists := [][]sheets.Damage{action.Damage}
	for _, lasting := range action.Lasting {
		lists = append(lists, lasting.HitDamage)
	}
	for _, list := range lists {
		for i := range list {
			if list[i].Type == sheets.Untyped && len(weapon.Damage) > 0 {
				list[i].Type = weapon.Damage[0].Type
				action.Magical = weapon.Magical
			}
		}
	}
}
