package combat

// Flags is a set of the things that bear on a creature, besides conditions. An action has some too.
//
// Most steps of a turn, an attack or a save have nothing to do most of the time. Each is skipped unless a flag
// calls for it, so whatever gives a step something to do must set its flag. A flag too many only costs time.
// Some of those steps are marked go:noinline, or a tuned build would fold them into the checks that skip them.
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
	delayed // something may come before its action: see [Creature.getsToAct]
	scaled  // its damage is, by foes.damage
	held
	charmed
	inspired
	addsToAttacks
	addsToDamage
	ticks      // some effect counts rounds or deals damage as its turn starts
	savesAgain // it repeats a save as its turn ends
	canEscape
	choosy // of an action: it does not simply strike the usual target

	// These say that it has hooks, actions or effects for a moment.
	beginsTurns
	endsTurns
	shapesAttacks
	shapesAttacksOnIt
	parries
	shapesDamage // that it takes
	shapesHits   // that it makes
	retaliates
	actsAgain
	hasBonusActions
	prepares    // it has a bonus action that may come before its action
	shapesSaves // that it makes
	shapesDrops // its own, to 0 HP
	shapesInitiative
	startsFights
	hooksAttacks // by it or on it, with a trait or an AdvantageIf
	legendary    // it has legendary actions
	watches      // it has hooks on what happens to others
	guards       // it may turn a hit on an ally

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
	addsToSaves
	changesMore // of an effect: it does more than set flags
)

// everyStep is given to all in a fight with a narrator or scripted dice, which come into those steps.
// A test checks that such a fight goes just like one that skips.
const everyStep = beginsTurns | endsTurns | shapesAttacks | hooksAttacks | parries | shapesHits | shapesDamage |
	retaliates | shapesSaves | shapesDrops | shapesInitiative | startsFights

func (f Flags) when(test bool) Flags { return f * Flags(oneIf(test)) }
func oneIf(test bool) int {
	if test {
		return 1
	}
	return 0
}
