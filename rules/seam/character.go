package seam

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
	Wound      uint8 // the worst so far, numbered from 1 for the worst there is; 0 for none
	Exhaustion uint8 // lasting levels
	Potions    uint8 // left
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
func (c *Condition) Down() bool { return c.Status == Dying || c.Status == Stable }

// Drop readies the character for a fall.
func (c *Condition) Drop() { c.Status, c.Awake, c.Fate = Dying, false, NeverDying }

// Die kills the character.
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
