package exports

import (
	"cmp"
	"maps"
	"slices"

	"deathsdoor/sheets"
)

// beyond is a character of D&D Beyond that is being read. It numbers the abilities from 1.
type beyond struct {
	draft `json:"-"`

	CharacterName                                    string `json:"name"`
	Stats, BonusStats, OverrideStats                 []struct{ ID, Value int }
	BaseHitPoints, BonusHitPoints, OverrideHitPoints int
	Race                                             struct{ FullName string }
	Classes                                          []beyondClass
	Feats                                            []struct{ Definition named }
	Inventory                                        []beyondItem
	Modifiers                                        map[string][]modifier
	ClassSpells                                      []struct{ Spells []beyondSpell }
	Spells                                           map[string][]beyondSpell
	CharacterValues                                  []struct {
		TypeID int
		Value  scalar
	}

	counted []modifier
}

type named struct {
	ID   int
	Name string
}

type beyondClass struct {
	Level           int
	IsStartingClass bool
	Definition      struct {
		Name                           string
		HitDice, SpellCastingAbilityID int
	}
	SubclassDefinition named
	ClassFeatures      []struct{ Definition named }
}

type beyondItem struct {
	Equipped, IsAttuned bool
	Definition          struct {
		named
		Magic                               bool
		ArmorClass, ArmorTypeID, AttackType int
		Damage                              struct{ DiceString string }
		DamageType                          string
		Properties                          []named
	}
}

type beyondSpell struct {
	Prepared, AlwaysPrepared bool
	Definition               struct {
		Name  string
		Level int
	}
}

type modifier struct {
	Type, SubType, Restriction string
	Value, StatID, ComponentID int
	RequiresAttunement         bool
	from                       string
	levels                     int // for which it counts, if it is for each level
}

// The values of armorTypeId, attackType and a character value's typeId.
const (
	lightArmor, mediumArmor, heavyArmor, shieldArmor = 1, 2, 3, 4
	rangedAttack                                     = 2
	overrideAC, magicBonusAC, otherBonusAC           = 1, 2, 3
)

var abilityWords = [6]string{"strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"}

func abilityOf(id int) (sheets.Ability, bool) { return sheets.Ability(id - 1), id >= 1 && id <= 6 }

func readBeyond(data []byte) (*draft, error) {
	b := &beyond{}
	if err := decode(data, b); err != nil {
		return nil, err
	}
	modifiers := slices.Concat(slices.Collect(maps.Values(b.Modifiers))...)
	err := checkEntries(len(b.Classes), len(b.Feats), len(b.Inventory), len(b.Spells["item"]), len(modifiers))
	if err != nil {
		return nil, err
	}
	b.Name, b.Source = b.CharacterName, "D&D Beyond"
	for _, c := range b.Classes {
		found := foundClass{
			name: c.Definition.Name, subclass: c.SubclassDefinition.Name, level: c.Level,
			hitDie: c.Definition.HitDice, first: c.IsStartingClass,
		}
		if ability, ok := abilityOf(c.Definition.SpellCastingAbilityID); ok {
			found.castsWith = ability.String()
		}
		b.addClass(found)
	}
	b.setSpecies(b.Race.FullName)
	b.countModifiers()
	b.readScores()
	b.readHP()
	b.readAC()
	b.readItems()
	b.readSpells()
	return &b.draft, checkEntries(len(b.spells))
}

// countModifiers keeps those that always hold: not an unused item's, nor one with a restriction.
func (b *beyond) countModifiers() {
	sources := map[int]modifier{}
	for _, c := range b.Classes {
		for _, feature := range c.ClassFeatures {
			sources[feature.Definition.ID] = modifier{from: feature.Definition.Name, levels: c.Level}
		}
	}
	equipped := map[int]beyondItem{}
	for _, it := range b.Inventory {
		if it.Equipped && !equipped[it.Definition.ID].IsAttuned {
			equipped[it.Definition.ID] = it
		}
	}
	for _, group := range slices.Sorted(maps.Keys(b.Modifiers)) {
		for _, m := range b.Modifiers[group] {
			m.from, m.levels = group, b.Choice.Level()
			if source, ok := sources[m.ComponentID]; ok && group == "class" {
				m.from, m.levels = source.from, source.levels
			}
			it, inUse := equipped[m.ComponentID]
			if group == "item" {
				m.from = it.Definition.Name
			}
			idle := group == "item" && (!inUse || m.RequiresAttunement && !it.IsAttuned)
			// An item that sets a score has "if not already higher" for its restriction.
			if !idle && group != "condition" && (m.Restriction == "" || m.Type == "set") {
				b.counted = append(b.counted, m)
			}
		}
	}
}

func (b *beyond) modifiers(kind, subType string) []modifier {
	return slices.DeleteFunc(slices.Clone(b.counted), func(m modifier) bool {
		return m.Type != kind || m.SubType != subType
	})
}

func (b *beyond) readScores() {
	stat := func(stats []struct{ ID, Value int }, id int) int {
		if i := slices.IndexFunc(stats, func(s struct{ ID, Value int }) bool { return s.ID == id }); i >= 0 {
			return stats[i].Value
		}
		return 0
	}
	for i, word := range abilityWords {
		score, most := stat(b.Stats, i+1), 20
		for _, m := range b.modifiers("bonus", "ability-score-maximum") {
			if m.StatID == i+1 || m.StatID == 0 {
				most += m.Value
			}
		}
		for _, m := range b.modifiers("bonus", word+"-score") {
			score = min(score+m.Value, max(score, most))
		}
		score += stat(b.BonusStats, i+1)
		for _, m := range b.modifiers("set", word+"-score") {
			score = max(score, m.Value)
		}
		b.Choice.Scores[i] = cmp.Or(stat(b.OverrideStats, i+1), score)
	}
}

func (b *beyond) readHP() {
	b.hp.add(b.BaseHitPoints, "Hit Dice")
	b.hp.add(b.Choice.Level()*b.modifier(sheets.CON), "CON")
	b.hp.add(b.BonusHitPoints, "a bonus")
	for _, m := range b.modifiers("bonus", "hit-points-per-level") {
		b.hp.add(m.Value*m.levels, m.from)
	}
	if b.OverrideHitPoints > 0 {
		b.hp.set(b.OverrideHitPoints, "set on the sheet")
	}
}

func (b *beyond) readAC() {
	dex := b.modifier(sheets.DEX)
	var shield named
	shieldAC, bonuses := 0, "unarmored-armor-class"
	for _, it := range b.Inventory {
		switch worn := it.Definition; {
		case !it.Equipped:
		case worn.ArmorTypeID == shieldArmor:
			shield, shieldAC, b.shield = worn.named, worn.ArmorClass, true
		case worn.ArmorTypeID >= lightArmor && worn.ArmorTypeID <= heavyArmor:
			b.ac.set(worn.ArmorClass, worn.Name)
			b.ac.add(map[int]int{lightArmor: dex, mediumArmor: min(dex, 2)}[worn.ArmorTypeID], "DEX")
			bonuses = "armored-armor-class"
		}
	}
	if b.ac.total == 0 {
		b.readUnarmoredAC()
	}
	b.ac.add(shieldAC, shield.Name)
	for _, m := range slices.Concat(b.modifiers("bonus", "armor-class"), b.modifiers("bonus", bonuses)) {
		b.ac.add(b.amount(m), m.from)
	}
	for _, v := range b.CharacterValues {
		if v.TypeID == magicBonusAC || v.TypeID == otherBonusAC {
			b.ac.add(whole(v.Value), "a bonus")
		}
	}
	for _, v := range b.CharacterValues {
		if v.TypeID == overrideAC && whole(v.Value) > 0 {
			b.ac.set(whole(v.Value), "set on the sheet")
			b.Choice.Unarmored = false
		}
	}
}

func (b *beyond) readUnarmoredAC() {
	b.ac.set(10, "no armor")
	if len(b.modifiers("ignore", "unarmored-dex-ac-bonus")) == 0 {
		b.ac.add(b.modifier(sheets.DEX), "DEX")
	}
	ways := b.modifiers("set", "unarmored-armor-class")
	if b.Choice.Unarmored = len(ways) == 0; !b.Choice.Unarmored {
		best := slices.MaxFunc(ways, func(x, y modifier) int { return cmp.Compare(b.amount(x), b.amount(y)) })
		b.ac.add(b.amount(best), best.from)
	}
}

// amount returns a modifier's value, with that of the ability that it names.
func (b *beyond) amount(m modifier) int {
	if ability, ok := abilityOf(m.StatID); ok {
		return m.Value + b.modifier(ability)
	}
	return m.Value
}
