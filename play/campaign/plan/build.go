package plan

import (
	"slices"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/rules/situation"
	"deathsdoor/sheets"
	"deathsdoor/sheets/classes"
)

// healingFields are the keys of a member that replace the healing of their class.
var healingFields = []*keys.Key{heals, heal, healAction}

// ofClass returns the character that a member's sheet or class gives at a level, with those of their own keys that
// bear on the rest of the build.
func (r recruit) ofClass(level int) (sheets.Character, error) {
	choice := r.choice().AtLevel(level)
	c, err := classes.Build(choice)
	if err == nil && slices.ContainsFunc(healingFields, r.has) {
		choice.Healing = r.healing(usualHealing(c))
		c, err = classes.Build(choice)
	}
	if err != nil {
		return c, r.mistake(Role, "%v", err)
	}
	die := r.number(hitDie, c.HitDie)
	if choice.MaxHP == 0 {
		c.HP += hitPoints(level, die, conOf(c)) - hitPoints(level, c.HitDie, conOf(c))
	}
	c.HitDie = die
	c.LeftOut = slices.Concat(c.LeftOut, keys.Decoded[typedAttacks](r.given[attacks.Name]).leftOut)
	return c, nil
}

// choice returns what to build, at the member's first level.
func (r recruit) choice() classes.Choice {
	choice := r.sheet()
	if r.role != nil {
		choice.Classes = classes.Choice{Classes: r.role}.AtLevel(r.sheet().Level()).Classes
	}
	choice = choice.AtLevel(r.first)
	if r.has(species) {
		v := r.given[species.Name]
		if choice.Species = v.Word(); choice.Species == "" {
			choice.LeftOut = append(slices.Clone(choice.LeftOut), v.String()+" (species)")
		}
	}
	if r.has(memberSpells) {
		choice.Spells = keys.Decoded[spellList](r.given[memberSpells.Name])
	}
	if r.has(situation.CON) {
		if choice.MaxHP > 0 && choice.Scores[sheets.CON] > 0 {
			gain := sheets.Modifier(r.conScore()) - sheets.Modifier(choice.Scores[sheets.CON])
			choice.MaxHP = min(max(choice.MaxHP+gain*r.first, 1), situation.MaxHP.Max)
		}
		choice.Scores[sheets.CON] = r.conScore()
	}
	if r.has(armorClass) {
		// The build must know that the AC is whole, or it would add Mage Armor. The number itself is laid on later.
		choice.AC, choice.Unarmored = plainAC, false
	}
	if r.has(attacks) {
		choice.Attacks = keys.Decoded[typedAttacks](r.given[attacks.Name]).ofMember()
	}
	return choice
}

// usualHealing gives what a member leaves out of heals, heal and heal_action: their class's first heal, one more
// time than their proficiency bonus.
func usualHealing(c sheets.Character) classes.Healing {
	for _, a := range c.Actions {
		if a.Healing != nil && a.Targets != sheets.Self && a.Cost <= sheets.BonusAction {
			return classes.Healing{Uses: 3 + (c.Level-1)/4, Dice: a.Healing, Cost: a.Cost}
		}
	}
	return classes.Healing{Dice: plainHeal}
}

// Roles returns a member of each class at a level, with nothing changed.
func Roles(level int) []Member {
	var recruits []recruit
	for _, class := range classes.Names() {
		recruits = append(recruits, recruit{name: class, role: role{{Class: class}}, first: level, level: level})
	}
	return new(Planner).party(recruits, new(problem.List)) // the usual builds are sound
}
