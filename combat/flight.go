package combat

import "slices"

// considerFlight has a side that is clearly losing flee, which takes it the next round.
func (f *Fight) considerFlight() {
	flight := "The party has had enough, and turns to flee."
	switch {
	case f.Party.wouldFlee(&f.Foes), f.hopeless():
		f.Party.fleeing = true
	case f.Foes.wouldFlee(&f.Party) && !slices.ContainsFunc(f.Foes.Fighting, (*Creature).isFearless) &&
		!slices.ContainsFunc(f.Party.Fighting, (*Creature).isSwallowed):
		f.Foes.fleeing, flight = true, "The foes have had enough, and turn to flee."
	default:
		return
	}
	if n := f.Narrator; n != nil {
		n.aside(flight)
	}
}

// wouldFlee reports whether the side is low enough, is doing worse than its enemies, and has someone who can run.
func (s *Side) wouldFlee(enemies *Side) bool {
	return isBelow(s.HP, s.MaxHP, s.fleesBelow) && s.behind(enemies) &&
		slices.ContainsFunc(s.Fighting, (*Creature).canRun)
}

// hopeless reports whether a party that would ever flee has long done no harm. It is asked once a round.
func (f *Fight) hopeless() bool {
	const patience = 5 // rounds
	if f.DamageDealt > f.dealtBefore {
		f.dealtBefore, f.lastHarm = f.DamageDealt, f.Rounds
	}
	return f.Rounds-f.lastHarm >= patience && f.Party.fleesBelow > 0 && f.lastRound == MostRounds &&
		slices.ContainsFunc(f.Party.Fighting, (*Creature).canRun)
}

func (c *Creature) isSwallowed() bool { return c.Is(Swallowed) }

func (c *Creature) isFearless() bool { return c.fearless }

func (c *Creature) canRun() bool {
	return c.Standing() && !c.Now.Conditions.Has(pinned) && !c.Is(trapped)
}

// leaveBehind settles what becomes of a party that is beaten or has fled. Each who can run carries one who cannot,
// and the rest are at the foes' mercy. The swallowed have none.
func (f *Fight) leaveBehind() {
	carriers := 0
	for _, c := range f.Party.All {
		carriers += oneIf(f.Outcome == Retreat && c.canRun())
	}
	for _, c := range f.Party.All {
		switch {
		case c.Dead(), f.Outcome == Retreat && c.canRun():
		case c.Is(Swallowed):
			c.Slay()
		case carriers > 0:
			carriers--
			if n := f.Narrator; n != nil {
				n.does(c, "is carried off by a friend")
			}
		case f.FoesKill:
			c.Member.die(Defeated)
		}
	}
}
