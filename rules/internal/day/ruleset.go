// Package day runs one character's day: the falls, the rounds, and who arrives and strikes when.
// What a fall, a turn, a blow, a treatment, a healing and a rest do is for a [Ruleset] to say.
package day

import "deathsdoor/sim"

// Ruleset is a game's dying rules. S is whatever they keep track of; the day never looks inside it.
type Ruleset[S comparable] interface {
	// AlliesActFirst reports whether the healer and the medic of a round act before the character's
	// turn in it. If so, each arrives one round earlier.
	AlliesActFirst() bool
	// Begin sets up the character at the start of the day.
	Begin(c *Character[S])
	// Reaches reports whether an actor's move could do anything to a character who is down.
	Reaches(a Actor, c *Character[S]) bool

	Fall(m *Moment, c *Character[S])
	Turn(m *Moment, c *Character[S])
	Blow(m *Moment, c *Character[S])
	Heal(m *Moment, c *Character[S])
	Treat(m *Moment, c *Character[S])
	// EndRound may roll no dice.
	EndRound(m *Moment, c *Character[S])
	// Rest plays one block of rest, and reports whether another follows. To leave the character dying
	// is a relapse.
	Rest(m *Moment, c *Character[S]) (more bool)
	// Recover drops all that does not last from one fall to the next. It may roll no dice.
	Recover(m *Moment, c *Character[S])

	// Stuck says what to change when the day never ends.
	Stuck(resting bool) string
}

// Actor is someone other than the character.
type Actor uint8

// The actors, in the order of their turns.
const (
	Enemy Actor = iota
	Healer
	Medic
)

// Character is the one who falls.
type Character[S comparable] struct {
	Condition
	Own S
}

// Condition is the part of a character that every ruleset has, and that the measures are made of.
type Condition struct {
	Status     Status
	Awake      bool
	Fate       Fate  // the last one named in this fall
	Wound      uint8 // the worst of the day, numbered from 1 for the worst there is; 0 for none
	Exhaustion uint8 // lasting levels
}

// Status is where a character stands.
type Status uint8

// The statuses.
const (
	Dying  Status = iota
	Stable        // down, but not dying
	Up            // out of this fall
	Dead
)

// Down reports whether the character is dying or stable.
func (c *Condition) Down() bool { return c.Status <= Stable }

// Die ends the day.
func (c *Condition) Die(fate Fate) { c.Status, c.Fate = Dead, fate }

// Suffer gives a wound, which is kept if it is the worst so far.
func (c *Condition) Suffer(wound int) {
	if wound > 0 && (c.Wound == 0 || wound < int(c.Wound)) {
		c.Wound = uint8(wound)
	}
}

// Fate is how a fall ended. A ruleset may number its own after these.
type Fate uint8

// The fates that every ruleset has.
const (
	NeverDying Fate = iota
	Revived
	Stabilized
	Healed
	BledOut
	LastStand
	StruckDown
	MedicError
	MassiveDamage
	Exhaustion
)

// FateName names a fate, and says whether it leaves the character alive.
type FateName struct {
	Name  string
	Alive bool
}

// Fates names the fates that every ruleset has.
var Fates = []FateName{
	{"never_dying", true}, {"revived", true}, {"stabilized", true}, {"healed", true},
	{"bled_out", false}, {"last_stand", false}, {"struck_down", false},
	{"medic_error", false}, {"massive_damage", false}, {"exhaustion", false},
}

// Outcome is how a day ended. The dead have no wound and no exhaustion.
type Outcome struct {
	Alive, Relapsed         bool
	Fate, Wound, Exhaustion int
}

func (o Outcome) ending() sim.Ending {
	code := uint32(o.Fate)
	if o.Alive {
		code |= uint32(o.Wound)<<8 | uint32(o.Exhaustion)<<16
	}
	if o.Relapsed {
		code |= 1 << 24
	}
	return sim.Ending{Alive: o.Alive, Code: code}
}

// OutcomeOf reads the ending of a day.
func OutcomeOf(e sim.Ending) Outcome {
	return Outcome{
		Alive: e.Alive, Relapsed: e.Code>>24 != 0,
		Fate: int(e.Code & 0xff), Wound: int(e.Code >> 8 & 0xff), Exhaustion: int(e.Code >> 16 & 0xff),
	}
}
