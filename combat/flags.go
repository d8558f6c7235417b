package combat

// Flags is a set of the things that bear on a creature, besides conditions. An action has some too.
//
// Most steps of a turn, an attack or a save have nothing to do most of the time. Each is skipped unless a flag
// calls for it, so whatever gives a step something to do must set its flag. Some of those steps are marked not
// to be inlined, or a tuned build would fold them into the checks that skip them.
type Flags uint64

// The flags. Those that every turn or attack asks about come first, where a test of several is quickest.
// The exported ones are as in [sheets.Modifiers].
const (
	Advantage Flags = 1 << iota
	Disadvantage
	Exposed
	Guarded
	Slowed
	Hasted
	unable // it is helpless or dead
	dead
	scaled // its damage is, by foes.damage
	held
	charmed

	// These say that a step may have something to do. One too many only costs time.
	beginsTurns
	ticks      // some effect counts rounds or deals damage as its turn starts
	hasPrelude // something may come before its action: see [Creature.getsToAct]
	canEscape
	prepares // it has a bonus action that may come before its action
	choosy   // of an action: it does not simply strike the usual target
	hasBonusActions
	actsAgain
	endsTurns
	savesAgain // it repeats a save as its turn ends
	shapesAttacks
	shapesAttacksOnIt
	addsToAttacks
	inspired
	parries
	shapesHits   // that it makes
	addsToDamage // that it deals
	shapesDamage // that it takes
	retaliates
	hooksAttacks // by it or on it, with a trait or an AdvantageIf
	shapesSaves  // that it makes
	addsToSaves
	shapesDrops // its own, to 0 HP
	shapesInitiative
	startsFights

	// The rest are facts again, like the first.
	SavesWell
	SavesBadly
	DeathSavesWell
	NoReactions
	NoHealing
	NoSpells
	Swallowed
	Away
	Warded
	beaten  // it no longer keeps its side in the fight
	trapped // nobody can reach it: it is petrified, swallowed or away
	asleep  // it is helpless until it takes damage
	lying   // it is down, and the ruleset has it prone
	lastStand
	legendary   // it has legendary actions
	watches     // it has hooks on what happens to others
	guards      // it may turn a hit on an ally
	changesMore // of an effect: it does more than set flags
)

// everyStep is all the flags from beginsTurns to startsFights. Everyone has them in a fight with a narrator or
// scripted dice, which come into those steps. A test checks that such a fight goes just like one that skips.
const everyStep = startsFights<<1 - beginsTurns

func (f Flags) when(test bool) Flags { return f * Flags(oneIf(test)) }
func oneIf(test bool) int {
	if test {
		return 1
	}
	return 0
}
