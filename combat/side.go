package combat

import (
	"slices"

	"deathsdoor/sheets"
)

// Side is the party, or the foes.
type Side struct {
	// All holds everyone in order: members by lot, and foes as they are written.
	All []*Creature
	// Fighting holds those of them who are not dead.
	Fighting  []*Creature
	HP, MaxHP int // of all together

	fights  int  // how many keep the side in the fight
	down    int  // how many are dying or stable
	away    int  // how many are banished
	fleeing bool // in this round

	hindered, blastCatches, fleesBelow float64
	flags                              Flags // that all of them have

	// Those with legendary actions, and those with hooks on what happens to others.
	legends, watchers []*Creature
	guarded           bool // one of them may turn a hit on an ally
	// shown holds the damage that any of the side has been seen to be immune to.
	shown sheets.DamageTypes
	wary  bool         // some of them have shown an immunity, or been away
	types sheets.Types // of all of them

	// What enemies aim by is kept until it changes.
	weakest      *Creature
	knowsWeakest bool
	weights      []float64 // running sums, by place in Fighting; empty when out of date
}

// muster readies the side for a fight.
func (s *Side) muster() {
	s.HP, s.MaxHP, s.fleeing, s.guarded, s.shown, s.types = 0, 0, false, false, 0, 0
	s.wary = false
	s.legends, s.watchers = s.legends[:0], s.watchers[:0]
	for _, c := range s.All {
		s.HP, s.MaxHP, s.types = s.HP+c.HP, s.MaxHP+c.MaxHP, s.types|c.Sheet.Type
		if c.Sheet.Legendary > 0 {
			s.legends = append(s.legends, c)
		}
		if c.On.AllySaving != nil || c.On.AllyAboutToBeHit != nil || c.On.EnemyCasts != nil {
			s.watchers, s.guarded = append(s.watchers, c), s.guarded || c.On.AllyAboutToBeHit != nil
		}
	}
	s.recount()
}

// recount follows any change in who is standing, down, trapped or dead.
func (s *Side) recount() {
	fighting, fights, down, away := slices.Grow(s.Fighting[:0], len(s.All))[:len(s.All)], 0, 0, 0
	living := 0
	for _, c := range s.All {
		fighting[living] = c
		living += oneIf(!c.Dead())
		fights += oneIf(c.Now.flags&(dead|beaten) == 0)
		down, away = down+oneIf(c.Down()), away+oneIf(c.Now.flags&(dead|Away) == Away)
	}
	s.Fighting, s.fights, s.down, s.away = fighting[:living], fights, down, away
	s.wary = s.wary || away > 0
	s.knowsWeakest, s.weights = false, s.weights[:0]
}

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

// share returns how much of its HP the side has left.
func (s *Side) share() float64 { return float64(s.HP) / float64(s.MaxHP) }

// behind reports whether the side has a smaller share of its HP than another.
func (s *Side) behind(other *Side) bool { return s.HP*other.MaxHP < other.HP*s.MaxHP }
