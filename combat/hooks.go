package combat

import "deathsdoor/sheets"

// Library holds the code of traits and features, by [sheets.Trait.Kind]. Each function adds hooks to a profile.
type Library map[string]func(t *sheets.Trait, p *Profile)

// Hooks lists, for each moment, what a creature's traits do at it. A moment that no trait hooks costs nothing.
// Hooks run whatever state their creature is in, so one that takes an effort must ask [Creature.Able].
type Hooks struct {
	TurnStart []func(c *Creature)
	// AfterAction comes when the creature has taken its action and its bonus action, and the fight is still on.
	AfterAction []func(c *Creature)
	TurnEnd     []func(c *Creature)
	Rested      []func(c *Creature, long bool)

	// Before an attack roll, on the attacker and on the target. They may set its Advantage, Disadvantage and Bonus.
	Attacking, Attacked []func(s *Strike)
	// AttackRolled comes to the attacker after the roll, and may change its Natural or Bonus.
	AttackRolled []func(s *Strike)
	// If the roll hits, these come to the target and to each of its side, itself too. They may still turn it.
	AboutToBeHit     []func(s *Strike)
	AllyAboutToBeHit []func(c *Creature, s *Strike)

	// Before a save, a death save too, on whoever makes it and on each of their side, themself too.
	Saving     []func(s *Save)
	AllySaving []func(c *Creature, s *Save)
	// SaveFailed may set Passed. It does not come for a death save, which the ruleset rolls.
	SaveFailed []func(s *Save)

	// DealingDamage comes to the source before the damage is rolled, and may add to its Extra.
	DealingDamage []func(s *Strike)
	// TakingDamage comes to a standing target after the roll and its resistances, and may change its Total.
	TakingDamage []func(s *Strike)
	// Dropping comes when that leaves the target at 0 HP or below. To keep it standing, call [Creature.SetHP].
	Dropping []func(s *Strike)
	// Damaged comes to a target that took the damage and still stands.
	Damaged []func(s *Strike)
	// Killed comes to the source of damage that has killed a foe.
	Killed []func(s *Strike)

	// EnemyCasts comes to each enemy of a creature that casts a spell, and returns true to stop the spell.
	EnemyCasts []func(c, caster *Creature, spell *Action) bool
}

func run[T any](hooks []func(T), on T) {
	for _, hook := range hooks {
		hook(on)
	}
}

// mostMemories is how many numbers one creature's traits can keep.
const mostMemories = 12

// NewMemory gives a trait a place in [Creature.Memory], which is 0 when the creature first appears.
func (p *Profile) NewMemory() int {
	p.memories++
	return (p.memories - 1) % mostMemories
}
