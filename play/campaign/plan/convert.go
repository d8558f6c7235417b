package plan

import (
	"fmt"
	"slices"

	"deathsdoor/internal/dice"
	"deathsdoor/rules/situation"
	"deathsdoor/sheets"
)

// Of returns the campaign that the values describe.
func Of(set Values) (*Plan, error) {
	old, err := OldOf(set)
	if err != nil {
		return nil, err
	}
	p := &Plan{Days: old.Days, Habits: habitsOf(set)}
	for _, o := range old.Party {
		m := Member{MedicBonus: o.Value(Medicine), Values: o.Character()}
		m.Character = sheets.Character{
			Class: o.Role, Level: o.Level, HitDie: o.HitDie, Exposure: o.Exposure, Medicine: o.Medicine,
			Creature: sheets.Creature{
				Name: o.Name, Type: sheets.Humanoid, AC: o.AC, HP: o.MaxHP, Initiative: o.Initiative,
				Actions: o.Attacks.actions(),
			},
		}
		m.Scores[sheets.CON] = 10 + 2*o.CON
		m.Saves[sheets.DEX], m.Saves[sheets.CON] = o.DexSave, o.CON+m.Values[situation.CONSaveBonus.Name].Int()
		if o.Heals > 0 {
			heal := sheets.Action{Name: "Heal", Pool: "heals", Targets: sheets.Ally, Effect: sheets.Effect{Healing: o.Heal}}
			if o.BonusHeal {
				heal.Cost = sheets.BonusAction
			}
			m.Pools, m.Actions = []sheets.Pool{{Name: "heals", Uses: o.Heals}}, append(m.Actions, heal)
		}
		p.Party = append(p.Party, m)
	}
	for _, o := range old.Day {
		e := Entry{Kind: Fight, Text: o.Text, Budget: o.Budget}
		if i := slices.Index(difficulties, o.Text); i >= 0 {
			e.DrawXP, o.Foes = o.Budget[i], nil
		} else if o.ShortRest {
			e.Kind = ShortRest
		}
		for i, foe := range o.Foes {
			if last := len(e.Groups) - 1; i > 0 && foe.Name == o.Foes[i-1].Name {
				e.Groups[last].Count = e.Groups[last].Count.Plus(1)
				continue
			}
			m := &sheets.Monster{CR: foe.CR, XP: foe.XP, Creature: sheets.Creature{
				Name: foe.Name, AC: foe.AC, HP: foe.HP, Initiative: foe.Initiative, Actions: foe.Attacks.actions(),
			}}
			if foe.Blast != nil {
				m.Actions = append(m.Actions, foe.Blast.action())
			}
			e.Groups = append(e.Groups, Group{dice.Constant(1), []*sheets.Monster{m}})
		}
		p.Entries = append(p.Entries, e)
	}
	return p, nil
}

// actions returns a routine of the attacks, and then each of them.
func (attacks Attacks) actions() []sheets.Action {
	list := []sheets.Action{{Name: "Attacks"}}
	for i, a := range attacks {
		name := fmt.Sprint("Attack ", i+1)
		list[0].Routine = append(list[0].Routine, sheets.Step{Count: a.Count, Of: []string{name}})
		list = append(list, sheets.Action{
			Name: name, Cost: sheets.Free, Attack: &sheets.Attack{Bonus: a.Bonus, Ranged: a.Ranged},
			Effect: sheets.Effect{Damage: []sheets.Damage{{Dice: a.Damage}}},
		})
	}
	return list
}

func (b *Blast) action() sheets.Action {
	return sheets.Action{
		Name: "Blast", Recharge: b.Recharge, Targets: sheets.Area,
		Save:   &sheets.Save{Ability: sheets.DEX, DC: b.DC, Half: true},
		Effect: sheets.Effect{Damage: []sheets.Damage{{Dice: b.Damage}}},
	}
}
