package day

import (
	"deathsdoor/rules/seam"
	"deathsdoor/sim"
	"deathsdoor/sim/chain"
)

// Outcome is how a day ended. The dead have no wound and no exhaustion.
type Outcome struct {
	Alive, Relapsed         bool
	Fate, Wound, Exhaustion int
}

func (o Outcome) ending() chain.Ending {
	code := uint32(o.Fate)
	if o.Alive {
		code |= uint32(o.Wound)<<8 | uint32(o.Exhaustion)<<16
	}
	if o.Relapsed {
		code |= 1 << 24
	}
	return chain.Ending{Alive: o.Alive, Code: code}
}

// OutcomeOf reads the ending of a day.
func OutcomeOf(e chain.Ending) Outcome {
	return Outcome{
		Alive: e.Alive, Relapsed: e.Code>>24 != 0,
		Fate: int(e.Code & 0xff), Wound: int(e.Code >> 8 & 0xff), Exhaustion: int(e.Code >> 16 & 0xff),
	}
}

// The ways that a character shows on the curves.
const (
	ViewDyingUnconscious = iota + 1
	ViewDyingAwake
	ViewStable
	ViewUp
)

func (d *day[S]) Stop(s *state[S]) sim.Stop {
	switch s.phase {
	case turn:
		return sim.Stop{Kind: chain.Round, View: s.view()}
	case fallOver:
		return sim.Stop{Kind: chain.Pause, View: s.view()}
	case falling, resting:
		return sim.Stop{Kind: chain.Pause}
	case dayOver:
		o := Outcome{s.Status != seam.Dead, s.relapsed, int(s.Fate), int(s.Wound), int(s.Exhaustion)}
		return sim.Stop{Kind: chain.End, Ending: o.ending()}
	default:
		return sim.Stop{}
	}
}

// view says how a character shows on the curves, which follow the first fall up to its rest.
func (s *state[S]) view() uint8 {
	switch {
	case s.fall > 0 || s.inRelapse:
		return 0
	case s.Status == seam.Stable:
		return ViewStable
	case s.Status == seam.Up:
		return ViewUp
	case s.Awake:
		return ViewDyingAwake
	default:
		return ViewDyingUnconscious
	}
}
