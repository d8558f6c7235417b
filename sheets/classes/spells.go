package classes

import (
	"cmp"
	"slices"

	"deathsdoor/sheets"
	"deathsdoor/sheets/spells"
)

// casting is how a class gains spell slots. It is empty for a class that casts no spells.
type casting string

const (
	fullCaster casting = "full"
	halfCaster casting = "half"
	pactMagic  casting = "pact"
)

// slotsByLevel holds the slots of each spell level, by the caster's level.
var slotsByLevel = [...]column{
	1: {1: 2, 2: 3, 3: 4}, 2: {3: 2, 4: 3}, 3: {5: 2, 6: 3}, 4: {7: 1, 8: 2, 9: 3}, 5: {9: 1, 10: 2, 18: 3},
	6: {11: 1, 19: 2}, 7: {13: 1, 20: 2}, 8: {15: 1}, 9: {17: 1},
}

func (c *class) spellsAt(level int) []string {
	var names []string
	for l := 1; l <= level; l++ {
		names = slices.DeleteFunc(names, func(name string) bool { return slices.Contains(c.Forgets[l], name) })
		names = append(names, c.Learns[l]...)
	}
	return names
}

// known is a spell that the character can cast.
type known struct {
	spells.Spell
	caster spells.Caster
}

// UsualSpells returns the spells of the usual builds of the choice's classes.
func (c Choice) UsualSpells() []string {
	var names []string
	for _, taken := range c.Classes {
		names = append(names, classes[taken.Class]().spellsAt(taken.Level)...)
	}
	return names
}

func (b *builder) casterOf(c *class) spells.Caster {
	modifier := b.modifier(c.Ability)
	if c.Casting == "" { // a subclass or a feat gave the spell
		modifier = max(b.modifier(sheets.INT), b.modifier(sheets.WIS), b.modifier(sheets.CHA))
	}
	bonus := b.proficiency() + modifier + b.found(weaponBonus)
	return spells.Caster{DC: 8 + bonus, Attack: bonus, Modifier: modifier, Level: b.Level}
}

// bestCaster returns the numbers of the class that casts best, since a list of names does not say whose each is.
func (b *builder) bestCaster() spells.Caster {
	var casters []spells.Caster
	for _, taken := range b.choice.Classes {
		if c := classes[taken.Class](); c.Casting != "" {
			casters = append(casters, b.casterOf(c))
		}
	}
	if casters == nil {
		return b.casterOf(b.main)
	}
	return slices.MaxFunc(casters, func(x, y spells.Caster) int { return cmp.Compare(x.DC, y.DC) })
}

// knownSpells returns the spells that are played, and names the others that bear on a fight.
func (b *builder) knownSpells() []known {
	var all []known
	learn := func(names []string, caster spells.Caster) {
		for _, name := range names {
			switch spell := spells.Find(name); spell.Status {
			case spells.Played:
				all = append(all, known{spell, caster})
			case spells.NotPlayed:
				b.leaveOut(spell.Name)
			}
		}
	}
	if b.choice.Spells != nil {
		learn(b.choice.Spells, b.bestCaster())
		for _, f := range b.features {
			if f.Casts != "" { // such a spell is always prepared
				learn([]string{f.Casts}, b.bestCaster())
			}
		}
		return all
	}
	for _, taken := range b.choice.Classes {
		c := classes[taken.Class]()
		learn(c.spellsAt(taken.Level), b.casterOf(c))
	}
	return all
}

// addSlots adds the spell slots, and returns the levels that there are slots of, from the lowest.
func (b *builder) addSlots() []int {
	var pools [len(slotsByLevel)]sheets.Pool
	casterLevel := 0
	for _, taken := range b.choice.Classes {
		switch classes[taken.Class]().Casting {
		case fullCaster:
			casterLevel += taken.Level
		case halfCaster:
			casterLevel += (taken.Level + 1) / 2
		case pactMagic:
			uses := column{1: 1, 2: 2, 11: 3, 17: 4}.at(taken.Level)
			pools[min((taken.Level+1)/2, 5)] = sheets.Pool{Uses: uses, ShortRest: uses}
		}
	}
	for _, f := range b.features {
		if f.Slots != nil {
			pools[f.Slots.Level].Uses += f.Slots.Uses
		}
	}
	var levels []int
	for level, pool := range pools {
		pool.Name, pool.Uses = spells.Slot(level), pool.Uses+slotsByLevel[level].at(casterLevel)
		if pool.Uses > 0 {
			b.addPool(pool)
			levels = append(levels, level)
		}
	}
	return levels
}

func (b *builder) addSpells() {
	slots := b.addSlots()
	for _, f := range b.features {
		if f.Casts != "" {
			actions := b.cast(known{spells.Find(f.Casts), b.bestCaster()}, 0)
			actions[0].Name, actions[0].Pool = actions[0].Name+" ("+f.Name+")", f.Pool.Name
			b.addAction(actions[0])
		}
	}
	all := b.knownSpells()
	for _, spell := range all {
		lowest := slices.IndexFunc(slots, func(level int) bool { return level >= spell.Level })
		switch {
		case spell.Level == 0:
			b.addSpell(spell, 0)
		case lowest < 0:
			b.leaveOutUnlessFree(spell)
		case spell.Name == "Mage Armor":
			b.addMageArmor(slots[lowest])
		case spell.Name == "Counterspell":
			b.Traits = append(b.Traits, sheets.Trait{
				Kind: "counterspell", Name: spell.Name, DC: spell.caster.DC, Pool: spells.Slot(slots[lowest]),
			})
		case spell.Name == "Aid": // with a slot that is high, and yet not one of the best two
			b.addSpell(spell, slots[max(lowest, min(len(slots)-3, highestUpcast-1))])
		default:
			b.addSpell(spell, slots[lowest])
		}
	}
	b.upcast(all, slots)
}

// leaveOutUnlessFree names a spell that there is no slot for, unless a feature casts it.
func (b *builder) leaveOutUnlessFree(spell known) {
	if !slices.ContainsFunc(b.features, func(f feature) bool { return f.Casts == spell.Name }) {
		b.leaveOut(spell.Name)
	}
}

// addMageArmor casts the spell each morning. A build's own AC has it already, and only the slot is spent.
func (b *builder) addMageArmor(slot int) {
	switch {
	case b.choice.Unarmored:
		armor := sheets.Lasting{Modifiers: sheets.Modifiers{AC: 3}, Until: sheets.LongRest}
		b.addAction(sheets.Action{
			Name: "Mage Armor", When: sheets.AtDawn, Pool: spells.Slot(slot), Spell: true, Magical: true, Level: slot,
			Targets: sheets.Self, Effect: sheets.Effect{Lasting: []sheets.Lasting{armor}},
		})
	case b.choice.Spells == nil:
		b.addPool(sheets.Pool{Name: spells.Slot(slot), Uses: -1})
	}
}

func (b *builder) addSpell(spell known, slot int) {
	for i, action := range b.cast(spell, slot) {
		if i == 0 && slot > 0 {
			action.Pool = spells.Slot(slot)
		}
		b.addAction(action)
	}
}
