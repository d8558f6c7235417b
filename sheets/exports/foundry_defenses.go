package exports

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/sheets"
	"deathsdoor/sheets/classes"
)

func (f *foundry) readHP(changes changes) {
	hp := f.actor.System.Attributes.HP
	if whole(hp.Max) > 0 {
		f.hp.set(whole(hp.Max), "set on the sheet")
		return
	}
	rolled, level := 0, f.Choice.Level()
	for i, it := range f.itemsOf("class") {
		rolled += it.hitPoints(i == 0)
	}
	f.hp.add(rolled, "Hit Dice")
	f.hp.add(level*f.modifier(sheets.CON), "CON")
	f.hp.add(level*f.work(hp.Bonuses.Level, "the bonus to HP"), "a bonus for each level")
	f.hp.add(f.work(hp.Bonuses.Overall, "the bonus to HP"), "a bonus")
	for _, c := range changes["attributes.hp.bonuses.level"] {
		f.hp.add(level*f.work(c.Value, c.from), c.from)
	}
	for _, c := range slices.Concat(changes["attributes.hp.bonuses.overall"], changes["attributes.hp.max"]) {
		f.hp.add(f.work(c.Value, c.from), c.from)
	}
}

// hitPoints returns what a class's levels give, before CON. A level that was not filled in gives the usual amount.
func (it item) hitPoints(firstClass bool) int {
	taken := map[string]scalar{}
	for _, step := range it.system.Advancement {
		var byLevel map[string]scalar
		isHP := step.Type == "HitPoints" || step.Type == "" // some exports omit the type
		if isHP && json.Unmarshal(step.Value, &byLevel) == nil && byLevel["1"] != "" {
			taken = byLevel
		}
	}
	total := 0
	for level := 1; level <= min(whole(it.system.Levels), classes.MaxLevel); level++ {
		if got := taken[strconv.Itoa(level)]; got == "max" || got == "" && level == 1 && firstClass {
			total += it.hitDie()
		} else {
			total += cmp.Or(whole(got), it.hitDie()/2+1)
		}
	}
	return total
}

// unarmoredAbility is what each kind of Unarmored Defense adds to 10 + DEX.
var unarmoredAbility = map[scalar]sheets.Ability{
	"unarmoredBarb": sheets.CON, "unarmoredMonk": sheets.WIS, "unarmoredBard": sheets.CHA,
}

func (f *foundry) readAC(changes changes) {
	ac := f.actor.System.Attributes.AC
	for _, c := range changes["attributes.ac.calc"] {
		ac.Calc = c.Value
	}
	for _, c := range changes["attributes.ac.formula"] {
		ac.Formula = c.Value
	}
	var shield sum
	armor, base, dex := "no armor", 10, f.modifier(sheets.DEX)
	for _, it := range f.itemsOf("equipment") {
		worn := it.system.Armor
		if it.system.Equipped != "true" {
			continue
		}
		switch kind := cmp.Or(string(worn.Type), it.system.Type.Value); kind {
		case "shield":
			shield.set(whole(worn.Value)+it.magic(worn.MagicalBonus), it.Name)
		case "light", "medium", "heavy", "natural":
			armor, base = it.Name, whole(worn.Value)+it.magic(worn.MagicalBonus)
			if kind == "heavy" {
				dex = 0
			} else if worn.Dex != "" {
				dex = min(dex, whole(worn.Dex))
			}
		}
	}
	f.values["attributes.ac.armor"], f.values["attributes.ac.dex"] = base, dex
	f.shield = shield.total > 0

	ability, unarmored := unarmoredAbility[ac.Calc]
	switch {
	case ac.Calc == "flat":
		f.ac.set(whole(ac.Flat), "set on the sheet")
		return
	case ac.Calc == "natural":
		f.ac.set(whole(ac.Flat), "natural armor")
	case ac.Calc == "mage" || ac.Calc == "draconic":
		f.ac.set(13, string(ac.Calc)+" armor")
		f.ac.add(f.modifier(sheets.DEX), "DEX")
	case unarmored:
		f.ac.set(10, "Unarmored Defense")
		f.ac.add(f.modifier(sheets.DEX), "DEX")
		f.ac.add(f.modifier(ability), strings.ToUpper(ability.String()))
	case ac.Calc == "custom":
		f.ac.set(f.work(ac.Formula, "the sheet's formula for AC"), "the sheet's formula")
	}
	if f.ac.total == 0 {
		f.ac.set(base, armor)
		f.ac.add(dex, "DEX")
		f.Choice.Unarmored = armor == "no armor"
	}
	f.ac.total, f.ac.terms = f.ac.total+shield.total, append(f.ac.terms, shield.terms...)
	for _, c := range changes["attributes.ac.bonus"] {
		f.ac.add(f.work(c.Value, c.from), c.from)
	}
}
