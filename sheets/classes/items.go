package classes

// The magic items of every build. They are about what the SRD gives a character who starts at levels 5, 11 and 17,
// found one at a time. Without them, high levels are far deadlier than real tables are.
var (
	// weaponBonus is on the weapons, and on the spell attacks and DCs of a caster's focus.
	weaponBonus = column{5: 1, 13: 2, 17: 3}
	armorBonus  = column{10: 1, 19: 2}
	// protection is from a Cloak and then a Ring of Protection. It adds to AC and to all saves, death saves too.
	protection = column{7: 1, 15: 2}
)

// found returns the part of an item's bonus that the character has. One with items of their own has only what the
// build would find from then on.
func (b *builder) found(bonus column) int {
	return max(0, bonus.at(b.Level)-bonus.at(b.choice.OwnItemsAt))
}

func (b *builder) saveBonus() int { return b.choice.SaveBonus + b.found(protection) }
