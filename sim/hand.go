package sim

import (
	"math/rand/v2"
	"slices"

	"deathsdoor/internal/dice"
)

// hand rolls real dice. It uses another generator than the sampler, so that a test which compares the
// two would show a flaw in either.
type hand struct {
	source rand.PCG
	random *rand.Rand
	d20s   []int // supplied faces, used before any is drawn
	drawn  int   // d20s that were not supplied
	shown  int   // the last total

	narrating bool
	scene     Scene
	faces     []int
	events    []Event
}

func newHand() *hand {
	h := &hand{}
	h.random = rand.New(&h.source)
	return h
}

// seed mixes the seed first (by SplitMix64's finaliser), so that neighbouring seeds share nothing.
func (h *hand) seed(seed uint64) {
	mix := func(z uint64) uint64 {
		z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
		z = (z ^ z>>27) * 0x94d049bb133111eb
		return z ^ z>>31
	}
	const golden = 0x9e3779b97f4a7c15
	h.source.Seed(mix(seed+golden), mix(seed+golden+golden))
}

func (h *hand) face(sides int) int {
	// Drawn even when supplied, so that supplying a seed's own d20s changes nothing.
	face := h.random.IntN(sides) + 1
	if sides == 20 && len(h.d20s) > 0 {
		face, h.d20s = h.d20s[0], h.d20s[1:]
	} else if sides == 20 {
		h.drawn++
	}
	if h.narrating {
		h.faces = append(h.faces, face)
	}
	return face
}

func (h *hand) roll(name string, d *dice.Dice) int {
	h.faces = h.faces[:0]
	h.shown = d.Roll(h.face)
	if h.narrating && len(h.faces) > 0 {
		h.tell(&Roll{
			Name: name, Dice: d.Plus(-d.Flat()).String(), Faces: slices.Clone(h.faces),
			Natural: h.shown - d.Flat(), Bonus: d.Flat(), Total: h.shown,
		})
	}
	return h.shown
}

// natural rolls a check's die, which is nearly always a d20.
func (h *hand) natural(die *dice.Dice) int {
	if die == d20 {
		return h.face(20)
	}
	return die.Roll(h.face)
}

func (h *hand) check(c *Check) (natural, total int) {
	h.faces = h.faces[:0]
	first, second := h.natural(c.Die), 0
	if c.Edge != Normal {
		second = h.natural(c.Die)
	}
	if c.RerollOnes && first == 1 {
		first = h.natural(c.Die)
	} else if c.RerollOnes && second == 1 {
		second = h.natural(c.Die)
	}
	natural = c.Edge.pick(first, second)
	own, extra := len(h.faces), 0
	if c.Extra != nil {
		extra = c.Extra.Roll(h.face)
	}
	h.shown = natural + extra + c.Bonus
	if h.narrating {
		r := &Roll{
			Name: c.Name, Dice: c.Die.String(), Edge: c.Edge, Faces: slices.Clone(h.faces[:own]),
			Natural: natural, Bonus: c.Bonus, Total: h.shown, Goal: c.Goal,
		}
		if len(h.faces) > own {
			r.ExtraDice, r.Extra = c.Extra.String(), extra
		} else {
			r.Bonus += extra
		}
		h.tell(r)
	}
	return natural, h.shown
}

func (h *hand) tell(r *Roll) { h.events = append(h.events, Event{Scene: h.scene, Roll: r}) }
