package rules

// Reading is our answer to something that a source leaves open.
type Reading struct {
	Question string // "" for a script's reading, whose answer stands alone
	Answer   string
	Key      string // that changes it, if one does
}

// Readings returns the readings that the cell's rules rest on.
func (c Cell) Readings() []Reading {
	var list []Reading
	if s := c.Ruleset.script; s != nil {
		for _, text := range s.Readings {
			list = append(list, Reading{Answer: text})
		}
		return list
	}
	for _, r := range readings {
		if r.applies(c) {
			list = append(list, r.Reading)
		}
	}
	return list
}

func both(a, b func(Cell) bool) func(Cell) bool { return func(c Cell) bool { return a(c) && b(c) } }

var (
	medicMarks = is("rules.medic.rule", "marks")
	lateTally  = is("rules.death_save.resolve", "next_turn")
	keptTally  = is("rules.death_save.keep_failures", "true")
)

var readings = []struct {
	Reading
	applies func(Cell) bool
}{
	{Reading{"Does the exhaustion of the Zero HP State weaken saves?", "No. The source wants ordinary death saves.", "rules.exhaustion.effect"},
		both(not("rules.exhaustion.at_zero", "0"), is("rules.exhaustion.effect", "none"))},
	{Reading{"Can someone who passed out roll again to keep fighting?", "No.", "rules.awake.retry"},
		both(awakeSaves.holds, is("rules.awake.retry", "false"))},
	{Reading{"When is the save to keep fighting rolled?", "Only after a death save. A fall, a blow or a fumble calls for none.", ""}, awakeSaves.holds},
	{Reading{"Does the medic's natural 20 succeed whatever the DC?", "Yes.", ""}, medicMarks},
	{Reading{"What if both tallies are full when a turn starts?", "The failures are looked at first, so the character dies.", ""}, lateTally},
	{Reading{"What does a blow do when the failures are already full?", "It kills, like a medic's fumble.", ""}, lateTally},
	{Reading{"Which failures set the days of rest, if a medic removed some?", "The most held at one time. Three cost the same as two.", "rules.recovery.days"},
		both(is("rules.recovery.rule", "days"), is("rules.recovery.days", "[1, 3, 7]"))},
	{Reading{"What do healing and a natural 20 do where there is a Zero HP State?", "They end the dying and leave the character in that state. The rest is still owed.", "rules.death_save.natural_20"},
		both(zeroHPState, is("rules.death_save.natural_20", "revive"))},
	{Reading{"What about things that a source never mentions, such as massive damage?", "They work as in 5e.", "rules.massive_damage"},
		both(massive, either(zeroHPState, keptTally))},
	{Reading{"Does an unmodified death save lose advantage too?", "No, only its bonuses.", "rules.death_save.unmodified"}, is("rules.death_save.unmodified", "true")},
	{Reading{"Do shields change wounds?", "Only if the scenario gives one. A magic shield guards both arms.", "character.shield"}, woundRolls.holds},
	{Reading{"Is the damage of a critical hit doubled?", "No. Only massive damage would notice.", "fight.damage"}, massive},
	{Reading{"What does a Hero Die make of a natural 1?", "It turns one of the failures into a success, and the other stands.", ""}, heroDiceRule.holds},
	{Reading{"Do failures last into a relapse?", "Yes, since no long rest can start at 0 HP.", "rules.death_save.keep_failures"}, both(keptTally, restSaves.holds)},
	{Reading{"How many failures does Restoration remove?", "The source does not give the spells, so the scenario says.", "rest.restoration"}, keptTally},
	{Reading{"Can a dying druid use Wild Shape?", "Yes, as the author of vf5e now allows.", "rules.awake.wild_shape"}, both(awakeDying.holds, shapeRule.holds)},
}
