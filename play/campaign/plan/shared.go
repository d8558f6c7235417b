package plan

import (
	"fmt"
	"slices"

	"deathsdoor/internal/keys"
	"deathsdoor/rules/situation"
)

// SharedKeys returns the keys of the lone day that hold in a campaign too.
func SharedKeys() []*keys.Key {
	return slices.DeleteFunc(situation.Keys(), func(k *keys.Key) bool { return Refusal(k) != nil })
}

// FromClass reports whether each member takes this key of the lone day from their class unless the scenario sets
// it. Its default then says nothing about the party.
func FromClass(k *keys.Key) bool {
	return slices.Contains([]*keys.Key{
		situation.CON, situation.MaxHP, situation.CONSaveBonus, situation.MedicBonus, situation.WildShapes,
	}, k)
}

// Derived reports whether a key's value follows from others unless it is set, so that to set it, even to its
// default, may change a campaign.
func Derived(k *keys.Key) bool {
	byPlay := fitted[k]
	return k.Owner != "" || k == Level || FromClass(k) || slices.Contains(characterKeys, k) || byPlay[0] != byPlay[2]
}

// Refusal says what to use in place of a key that describes the lone character's fight. It is nil for
// any other key.
func Refusal(k *keys.Key) error {
	var advice string
	switch k {
	case situation.Falls:
		advice = "the fights decide who falls; for more falls, lower " + Hindered.Name
	case situation.Overkill, situation.Damage:
		advice = "the monsters' attacks decide it; scale them with " + FoeDamage.Name
	case situation.RoundsLeft:
		advice = "a fight lasts until one side is down; for longer fights, raise " + FoeHP.Name
	case situation.HitChance:
		advice = "use " + StrikeUnconscious.Name
	case situation.HitChanceAwake:
		advice = "use " + StrikeAwake.Name
	case situation.Hit:
		advice = "each attack has its own kind, in " + MonsterKey(AnyName, attacks).Name
	case situation.MedicArrives, situation.HealerChance:
		advice = "members help on their own turns; use " + HelpChance.Name
	case situation.HealerArrives:
		advice = "members heal on their own turns; use " + MemberKey(AnyName, heals).Name
	case situation.HealerAmount:
		advice = "use " + MemberKey(AnyName, heal).Name
	case situation.Successes, situation.Failures:
		advice = "every member begins with a clean tally, so leave it out"
	case situation.Level:
		advice = "use " + Level.Name
	default:
		return nil
	}
	return fmt.Errorf("%s describes one character's fall, and this is a campaign: %s", k.Name, advice)
}
