// Package situation declares the keys of a scenario that describe one character and their day.
package situation

import "deathsdoor/internal/keys"

// Keys returns them all, in the order of lists and of a table's columns.
func Keys() []*keys.Key {
	return []*keys.Key{
		CON, CONSaveBonus, MaxHP, Successes, Failures, SaveBonus, SaveRoll, RerollOnes, CritOn,
		HeroDice, HeroDieAt, Potions, WildShapes, WildShapeHits, Shield, Exhaustion, HoldsBackAt, Level,
		Falls, Overkill, RoundsLeft, Damage, HitChance, HitChanceAwake, Hit,
		MedicBonus, MedicArrives, RepairAt, HealerArrives, HealerChance, HealerAmount, WaitFor,
		RestInterrupted, Restoration,
	}
}
