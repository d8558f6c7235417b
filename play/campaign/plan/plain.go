package plan

import (
	"cmp"
	"slices"

	"deathsdoor/internal/keys"
	"deathsdoor/rules/situation"
	"deathsdoor/sheets"
	"deathsdoor/sheets/classes"
)

// What a member with no class has, unless they set it.
const (
	plainAC       = 15
	plainHitDie   = 8
	plainExposure = 20
)

var plainHeal = mustParse(heal, "2d4+3").Dice()

func hitPoints(level, hitDie, con int) int {
	return max(1, hitDie+con) + (level-1)*max(1, hitDie/2+1+con)
}

// plain returns a character who has no class.
func (r recruit) plain(level int) (sheets.Character, error) {
	for _, field := range []*keys.Key{Sheet, species, memberSpells} {
		if r.has(field) {
			return sheets.Character{}, r.mistake(field, "this needs a class, and %s has none: give them a role", r.name)
		}
	}
	turn := keys.Decoded[typedAttacks](r.given[attacks.Name])
	c := sheets.Character{Class: none, Level: level, HitDie: r.number(hitDie, plainHitDie), Exposure: plainExposure}
	c.Type, c.AC, c.Actions, c.LeftOut = sheets.Humanoid, plainAC, slices.Clone(turn.actions), turn.leftOut
	c.Scores[sheets.CON] = 14
	if r.has(situation.CON) {
		c.Scores[sheets.CON] = r.conScore()
	}
	c.HP, c.Saves[sheets.CON] = hitPoints(level, c.HitDie, conOf(c)), conOf(c)
	if healing := r.healing(classes.Healing{Dice: plainHeal}); healing.Uses > 0 {
		c.Pools = []sheets.Pool{{Name: heals.Name, Uses: healing.Uses}}
		c.Actions = append(c.Actions, sheets.Action{
			Name: "a heal", Cost: healing.Cost, Pool: heals.Name, Targets: sheets.Ally,
			Effect: sheets.Effect{Healing: healing.Dice},
		})
	}
	return c, nil
}

// healing lays what is given of heals, heal and heal_action over the usual.
func (r recruit) healing(usual classes.Healing) *classes.Healing {
	costs := map[string]sheets.Cost{"": usual.Cost, "bonus": sheets.BonusAction, "action": sheets.MainAction}
	return &classes.Healing{
		Uses: r.number(heals, usual.Uses), Dice: cmp.Or(r.given[heal.Name].Dice(), usual.Dice),
		Cost: costs[r.given[healAction.Name].Word()],
	}
}
