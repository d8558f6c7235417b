package combat

import (
	"math/bits"

	"deathsdoor/sheets"
)

// group is a set of creatures, with a bit for each. The empty one is 0.
type group uint64

// with returns the group with a creature in it if a test holds, and otherwise without.
func (g group) with(c *Creature, in bool) group { return g&^c.bit | c.bit*group(oneIf(in)) }

func (g group) several() bool { return g&(g-1) != 0 }

// first returns the creature of a group with the lowest number.
func (f *Fight) first(g group) *Creature {
	return f.numbered[bits.TrailingZeros64(uint64(g))%mostInFight]
}

// Side is the party, or the foes.
type Side struct {
	// All holds everyone in order: members by lot, and foes as they are written.
	All []*Creature
	// Fighting holds those of them who are not dead.
	Fighting  []*Creature
	HP, MaxHP int // of all together

	living  [MostFoes]*Creature // room for Fighting
	present group               // living, and not banished
	fights  group               // who keep the side in the fight
	down    group               // dying or stable
	fleeing bool                // in this round

	hindered, blastCatches, fleesBelow float64
	flags                              Flags // that all of them have

	// Those with legendary actions, and those with hooks on what happens to others.
	legends, watchers []*Creature
	has               Flags // that any of them had as the fight began
	// shown holds the damage that any of the side has been seen to be immune to.
	shown sheets.DamageTypes
	wary  bool         // some of them have shown an immunity, or been away
	types sheets.Types // of all of them

	// mark is whom enemies attack next: the weakest foe, or the member whom a foe has picked in its turn.
	// It is nil when that has to be worked out again.
	mark *Creature
}

// muster readies the side for a fight. Between fights nobody is down, trapped or away.
func (s *Side) muster() {
	var hp, maxHP int
	var everyone group
	var has Flags
	var types sheets.Types
	for _, c := range s.All {
		hp, maxHP = hp+c.HP, maxHP+c.MaxHP
		everyone, has, types = everyone|c.bit, has|c.Now.flags, types|c.Sheet.Type
	}
	s.HP, s.MaxHP, s.has, s.types = hp, maxHP, has, types
	s.Fighting, s.present, s.fights, s.down, s.mark = s.All, everyone, everyone, 0, nil
	s.fleeing, s.wary, s.shown = false, false, 0
	s.legends, s.watchers = s.legends[:0], s.watchers[:0]
	if has&(legendary|watches) != 0 {
		s.legends, s.watchers = s.thoseWith(legendary, s.legends), s.thoseWith(watches, s.watchers)
	}
	if has&dead != 0 {
		for _, c := range s.All {
			c.recount()
		}
		s.listLiving()
	}
}

func (s *Side) thoseWith(flag Flags, list []*Creature) []*Creature {
	for _, c := range s.All {
		if c.Is(flag) {
			list = append(list, c)
		}
	}
	return list
}

// listLiving follows a death, or a return from it.
func (s *Side) listLiving() {
	n := 0
	for _, c := range s.All {
		s.living[n] = c
		n += oneIf(!c.Dead())
	}
	s.Fighting = s.living[:n]
}

// giveAll sets the flags that everyone on the side has.
func (s *Side) giveAll(flags Flags) {
	if flags == s.flags {
		return
	}
	s.flags = flags
	for _, c := range s.All {
		c.refresh()
	}
}

// recount follows any change in whether a creature is standing, down, trapped or dead.
func (c *Creature) recount() {
	s := c.Allies
	s.present, s.fights = s.present.with(c, !c.Is(dead|Away)), s.fights.with(c, !c.Is(dead|beaten))
	if m := c.Member; m != nil {
		s.down = s.down.with(c, c.Down())
		m.weigh()
	}
	if c.Is(Away) && !c.Dead() {
		s.wary = true
	}
	if c.Member == nil || c.Is(dead|trapped) || s.fights == 0 {
		s.mark = nil
	}
}

// inTrouble reports whether the side has someone down, or is fleeing.
func (s *Side) inTrouble() bool { return s.down != 0 || s.fleeing }

// awake returns how many of the side are not helpless until they take damage.
func (s *Side) awake() (n int) {
	for _, c := range s.Fighting {
		n += oneIf(!c.Is(asleep))
	}
	return n
}

// bringBack ends the banishment of a side's last creatures, when their enemies are ready for them.
func (s *Side) bringBack() {
	for _, c := range s.All {
		c.end(func(e *active) bool { return e.Away })
	}
}

// behind reports whether the side has a smaller share of its HP than another.
func (s *Side) behind(other *Side) bool { return s.HP*other.MaxHP < other.HP*s.MaxHP }
