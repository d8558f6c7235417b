package sheets

// Ability is one of the six.
type Ability uint8

// The abilities.
const (
	STR Ability = iota
	DEX
	CON
	INT
	WIS
	CHA
)

var abilityNames = names{"str", "dex", "con", "int", "wis", "cha"}

// DamageType is a kind of damage.
type DamageType uint8

// The damage types. Nothing resists Untyped, which is that of an attack that names none.
const (
	Untyped DamageType = iota
	Acid
	Bludgeoning
	Cold
	Fire
	Force
	Lightning
	Necrotic
	Piercing
	Poison
	Psychic
	Radiant
	Slashing
	Thunder
)

var damageNames = names{
	"untyped", "acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic", "piercing", "poison",
	"psychic", "radiant", "slashing", "thunder",
}

// DamageTypes is a set of damage types.
type DamageTypes uint16

// AnyDamage holds every type.
const AnyDamage DamageTypes = 1<<(Thunder+1) - 1

// Set returns the set of this type alone.
func (v DamageType) Set() DamageTypes { return 1 << v }

// Has reports whether the type is in the set.
func (s DamageTypes) Has(t DamageType) bool { return s&t.Set() != 0 }

// Conditions is a set of conditions.
type Conditions uint16

// The conditions that are played.
const (
	Blinded Conditions = 1 << iota
	Charmed
	Frightened
	Grappled
	Incapacitated
	Invisible
	Paralyzed
	Petrified
	Poisoned
	Prone
	Restrained
	Stunned
	Unconscious
)

var conditionNames = names{
	"blinded", "charmed", "frightened", "grappled", "incapacitated", "invisible", "paralyzed", "petrified",
	"poisoned", "prone", "restrained", "stunned", "unconscious",
}

// Has reports whether any of the others is in the set.
func (s Conditions) Has(others Conditions) bool { return s&others != 0 }

// Types is a set of creature types. A creature is of one, and an elf also of Elf.
type Types uint16

// The creature types.
const (
	Aberration Types = 1 << iota
	Beast
	Celestial
	Construct
	Dragon
	Elemental
	Fey
	Fiend
	Giant
	Humanoid
	Monstrosity
	Ooze
	Plant
	Undead
	Elf
)

var typeNames = names{
	"aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey", "fiend", "giant", "humanoid",
	"monstrosity", "ooze", "plant", "undead", "elf",
}

// Size is a creature's size. One that is not known counts as Medium.
type Size uint8

// The sizes.
const (
	Tiny Size = iota + 1
	Small
	Medium
	Large
	Huge
	Gargantuan
)

var sizeNames = names{"", "tiny", "small", "medium", "large", "huge", "gargantuan"}

// Cost is the part of a round that an action takes.
type Cost uint8

// The costs.
const (
	MainAction Cost = iota
	BonusAction
	Reaction
	LegendaryAction
	// Free is the cost of an action that only a routine, a trait or a [Trigger] uses.
	Free
)

var costNames = names{"action", "bonus", "reaction", "legendary", "free"}

// Trigger is the moment at which an action is used, if it is not one to choose on a turn.
type Trigger uint8

// The triggers.
const (
	Chosen Trigger = iota
	// AtDawn comes after each long rest, as for Aid. What it begins lasts the day.
	AtDawn
	AtFightStart
	AtTurnStart // of the user, as for an aura
	AtTurnEnd
	// OnHit comes when the user hits with an attack roll. The effect is part of that hit, as a smite is.
	OnHit
	// WhenAttacked comes when an attack roll would hit the user, and the AC that the action gives would turn it.
	WhenAttacked
	// WhenHit comes after an attack has hit the user. The action's enemy is the attacker.
	WhenHit
	OnDeath
)

var triggerNames = names{
	"chosen", "dawn", "fight_start", "turn_start", "turn_end", "hit", "attacked", "when_hit", "death",
}

// Targets says whom an action is used on.
type Targets uint8

// The kinds of target.
const (
	Enemy Targets = iota
	Area          // each enemy whom it catches
	Self
	Ally   // the user or an ally, at any range
	Touch  // the user, or an ally who can be reached
	Inside // each creature that the user has swallowed or holds
)

var targetNames = names{"enemy", "area", "self", "ally", "touch", "inside"}

// Until is a moment at which a lasting effect ends.
type Until uint8

// The moments. "Next" never means a turn that is under way when the effect begins.
const (
	FightEnds Until = iota
	SourceTurnStarts
	SourceTurnEnds
	BearerTurnStarts
	BearerTurnEnds
	NextAttackBy // the bearer has made an attack roll, or the source's next turn has ended
	NextAttackOn // an attack roll has been made on the bearer, or the source's next turn has ended
	LongRest
)

var untilNames = names{
	"fight_ends", "source_turn_starts", "source_turn_ends", "bearer_turn_starts", "bearer_turn_ends",
	"next_attack_by", "next_attack_on", "long_rest",
}
