package combat

import (
	"deathsdoor/rules/seam"
	"deathsdoor/sheets"
)

// Creature is a member or a foe.
type Creature struct {
	*Profile
	Fight           *Fight
	Allies, Enemies *Side
	Member          *Member // nil for a foe

	Status            seam.Status
	HP, MaxHP, TempHP int // HP is 0 for someone down or dead
	Now               Bearing
	bare              Bearing // Now, before lasting effects and being prone are added

	// spent is what it has used up: parts of its round, recharges and pools.
	spent needs
	// These are the pools that a member has spent down to what they keep for the fallen, and for other fights.
	reserved, overBudget needs
	legendary            int // uses left
	Pools                []Pool

	hindered  bool // in this turn
	blazing   bool // in this turn, by the ruleset, every attack roll is a natural 20
	prone     bool
	surprised bool // it loses its first turn
	attacked  bool // in this fight
	hasActed  bool // in this fight
	turnsOwed int  // for getting up
	// shown holds the damage that its enemies have seen it to be immune to.
	shown sheets.DamageTypes

	imposedEndings moments // at which an effect of which it is the source may end
	imposedOn      group   // who may be under one
	concentrating  int     // how many effects need its concentration
	effects        []active
	resisted       []resistance
	scoresLost     [6]int16

	weight      float64 // how much a member draws attacks just now
	damageTaken *int    // where it is counted
	bit         group   // by its number
	number      int     // a member's place in the party, or a foe's place after the party's
	ownLuck     Luck    // how far its streams are ahead of a round's first
	luck        [numPurposes]Luck
	// Memory is for its traits. See [Profile.NewMemory].
	Memory [mostMemories]int32

	// It makes one strike and one save at a time. They are kept here so that a hook's pointer allocates nothing.
	strike Strike
	save   Save
}

// enrol gives a creature its number in the fight.
func (f *Fight) enrol(c *Creature, number int) {
	c.Fight, c.number, c.bit, c.strike.From = f, number, 1<<number, c
	f.numbered[number] = c
	c.ownLuck = Luck(0).ahead(number * streamsOfCreature)
}

// become makes the creature a fresh one of a profile. It keeps its lists, to reuse their memory.
func (c *Creature) become(p *Profile, hp int) {
	c.Profile, c.Status, c.HP, c.MaxHP, c.TempHP = p, seam.Up, hp, hp, 0
	c.effects, c.imposedEndings, c.imposedOn, c.concentrating, c.shown = c.effects[:0], 0, 0, 0, 0
	c.spent = 0
	c.scoresLost, c.Memory, c.prone = [6]int16{}, [mostMemories]int32{}, false
	c.refill()
	c.bare, c.Now = p.bearing, p.bearing
	c.bare.flags |= c.Allies.flags
	c.Now.flags |= c.Allies.flags
}

// Standing reports whether the creature is alive and has HP.
func (c *Creature) Standing() bool { return c.Status == seam.Up }

// Down reports whether the creature is a member who is dying or stable.
func (c *Creature) Down() bool { return c.Status <= seam.Stable }

// Dead reports whether it is.
func (c *Creature) Dead() bool { return c.Status == seam.Dead }

// Able reports whether the creature can act: it is standing, or down and awake, and not incapacitated.
func (c *Creature) Able() bool { return !c.Is(unable) }

// Bloodied reports whether the creature has half its HP or fewer.
func (c *Creature) Bloodied() bool { return 2*c.HP <= c.MaxHP }

// below reports whether the creature has less than a share of its HP.
func (c *Creature) below(share float64) bool { return isBelow(c.HP, c.MaxHP, share) }

func isBelow(hp, maxHP int, share float64) bool {
	const roundingError = 1e-9 // 7% of 100 comes to a little over 7
	return float64(hp)+roundingError < float64(maxHP)*share
}

// SetHP changes the HP of someone standing, up to the maximum.
func (c *Creature) SetHP(hp int) {
	hp = min(max(0, hp), c.MaxHP)
	c.Allies.HP += hp - c.HP
	c.HP = hp
	c.unsettleAim()
}

// HasAlly reports whether another of its side is able, which stands for an ally within 5 feet.
func (c *Creature) HasAlly() bool {
	for _, ally := range c.Allies.Fighting {
		if ally != c && ally.Able() {
			return true
		}
	}
	return false
}

// Reaches reports whether the creature's touch or aura reaches an ally just now.
func (c *Creature) Reaches(ally *Creature) bool {
	return ally == c || !c.Fight.on || c.Happens(forTactics, c.Fight.HelpChance)
}
