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

	Pools   []Pool
	unready uint64                // the bits of actions that wait for a recharge, or for the next turn
	taken   [sheets.Free + 1]bool // the parts of this round that it has used
	// legendary is how many legendary uses it has left.
	legendary int
	castSlot  bool // in this turn
	hindered  bool // in this turn
	prone     bool
	surprised bool // it loses its first turn
	attacked  bool // in this fight
	hasActed  bool // in this fight

	effects       []active
	imposed       int // how many effects, on anyone, it is the source of
	concentrating int // how many of those need its concentration
	resisted      []resistance
	scoresLost    [6]int
	// shown holds the damage that its enemies have seen it to be immune to.
	shown sheets.DamageTypes

	target *Creature // whom a foe goes on attacking in this turn
	number int       // for its luck: a member's place in the party, or a foe's place after the party's
	luck   [numPurposes]Luck
	// Memory is for its traits. See [Profile.NewMemory].
	Memory [mostMemories]int32

	// It makes one strike and one save at a time. They are kept here so that a hook's pointer allocates nothing.
	strike *Strike
	save   *Save
}

// Pool is the uses that are left of something.
type Pool struct {
	Left int
	// keep is what a member saves for the day's other fights, and reserve what they save for the fallen.
	keep, reserve int
}

func (f *Fight) newCreature(number int) *Creature {
	c := &Creature{Fight: f, number: number}
	c.strike, c.save = &Strike{From: c}, &Save{By: c}
	return c
}

// become makes the creature a fresh one of a profile. It keeps its lists, to reuse their memory.
func (c *Creature) become(p *Profile, hp int) {
	c.Profile, c.Status, c.HP, c.MaxHP, c.TempHP = p, seam.Up, hp, hp, 0
	c.effects, c.imposed, c.concentrating, c.shown = c.effects[:0], 0, 0, 0
	c.scoresLost, c.Memory, c.prone = [6]int{}, [mostMemories]int32{}, false
	c.Pools = c.Pools[:0]
	for i := range p.Sheet.Pools {
		c.Pools = append(c.Pools, Pool{Left: p.Sheet.Pools[i].Uses})
	}
	c.Now = Bearing{AC: p.Sheet.AC, Resists: p.Sheet.Resists}
}

// Standing reports whether the creature is alive and has HP.
func (c *Creature) Standing() bool { return c.Status == seam.Up }

// Down reports whether the creature is a member who is dying or stable.
func (c *Creature) Down() bool { return c.Status == seam.Dying || c.Status == seam.Stable }

// Dead reports whether it is.
func (c *Creature) Dead() bool { return c.Status == seam.Dead }

// Able reports whether the creature can act: it is standing, or down and awake, and not incapacitated.
func (c *Creature) Able() bool { return !c.Dead() && !c.Now.Conditions.Has(helpless) }

// Bloodied reports whether the creature has half its HP or fewer.
func (c *Creature) Bloodied() bool { return 2*c.HP <= c.MaxHP }

// below reports whether the creature has less than a share of its HP.
func (c *Creature) below(share float64) bool {
	const roundingError = 1e-9 // 7% of 100 comes to a little over 7
	return float64(c.HP)+roundingError < float64(c.MaxHP)*share
}

// SetHP changes the HP of someone standing, up to the maximum.
func (c *Creature) SetHP(hp int) {
	hp = min(max(0, hp), c.MaxHP)
	c.Allies.HP += hp - c.HP
	c.HP = hp
	c.Allies.weakest = nil
}

// Spend takes one use from a pool, and reports whether there was one. [NoPool] never runs out.
func (c *Creature) Spend(pool int) bool {
	if pool == NoPool {
		return true
	}
	if c.Pools[pool].Left == 0 {
		return false
	}
	c.Pools[pool].Left--
	return true
}

// Has reports whether the creature can still take that part of its round.
func (c *Creature) Has(cost sheets.Cost) bool {
	if cost == sheets.Reaction && (c.Now.NoReactions || !c.Standing() || c.surprised) {
		return false
	}
	return !c.taken[cost] && c.Able()
}

// Take uses up a part of the creature's round, and reports whether it had it.
func (c *Creature) Take(cost sheets.Cost) bool {
	had := c.Has(cost)
	c.taken[cost] = c.taken[cost] || (had && cost <= sheets.Reaction)
	return had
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
