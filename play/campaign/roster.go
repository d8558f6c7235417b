package campaign

import (
	"math/bits"

	"deathsdoor/rules/seam"
	"deathsdoor/sim"
)

// members is a set of places in the party.
type members uint8

func (set members) has(m *member) bool { return set&m.alone != 0 }

func (set *members) put(m *member, in bool) {
	*set &^= m.alone
	if in {
		*set |= m.alone
	}
}

// first returns the first member of a set, or nil.
func (p *Player) first(set members) *member {
	if set == 0 {
		return nil
	}
	return &p.party[bits.TrailingZeros8(uint8(set))]
}

// each yields the members of a set, in order.
func (p *Player) each(set members) func(yield func(*member) bool) {
	return func(yield func(*member) bool) {
		for set != 0 && yield(&p.party[bits.TrailingZeros8(uint8(set))]) {
			set &= set - 1
		}
	}
}

// roster says who in the party is what.
type roster struct {
	groups
	healers members // who have a heal left
	owing   members // who owe turns for getting up
	weights weighting
	// unmoved has a byte for each passing: those whom it is known to leave as they are.
	unmoved uint64
}

// groups holds the sets that follow from the members' states, a byte for each, so that one step updates them all.
type groups uint64

const (
	standingByte = 8 * iota
	dyingByte
	stableByte
	deadByte
	ableByte
	aloofByte
	unhamperedByte
)

func (g groups) standing() members { return members(g >> standingByte) }
func (g groups) dying() members    { return members(g >> dyingByte) }
func (g groups) stable() members   { return members(g >> stableByte) }
func (g groups) dead() members     { return members(g >> deadByte) }
func (g groups) able() members     { return members(g >> ableByte) }
func (g groups) down() members     { return g.dying() | g.stable() }
func (g groups) living() members   { return g.standing() | g.down() }

// aloof are those in a last stand or a wild shape, who neither give help nor get it.
func (g groups) aloof() members { return members(g >> aloofByte) }

// unhampered are those standing with nothing that bears on their attacks.
func (g groups) unhampered() members { return members(g >> unhamperedByte) }

// target is what a member looks like to a foe.
type target uint8

const (
	noTarget target = iota
	standingTarget
	awakeTarget
	unconsciousTarget
	numTargets
)

// state is one member as the ruleset has them, with the moves from there that have come up so far.
type state struct {
	seam.Condition
	seam.Stance
	hasFallen bool   // since the last long rest
	in        groups // as if the member had the first place
	target    target
	unmoved   uint64 // likewise, a byte for each passing that is known to lead back here

	after  [numPassings]*state
	rows   [numMoves - fall][]row // by kind of move, and then by variant
	number int                    // for the referee
}

func newState(c seam.Condition, stance seam.Stance) *state {
	s := &state{Condition: c, Stance: stance}
	standing := c.Status == seam.Up
	put := func(group int, in bool) {
		if in {
			s.in |= 1 << group
		}
	}
	put(standingByte, standing)
	put(dyingByte, c.Status == seam.Dying)
	put(stableByte, c.Status == seam.Stable)
	put(deadByte, c.Status == seam.Dead)
	put(ableByte, standing || (c.Down() && c.Awake))
	put(aloofByte, stance.LastStand || stance.WildShape)
	put(unhamperedByte, standing && !stance.CannotAttack && stance.AttackEdge == sim.Normal && stance.AttackBonus == 0)
	switch {
	case standing:
		s.target = standingTarget
	case c.Status == seam.Dead, stance.LastStand:
		s.target = noTarget
	case c.Awake:
		s.target = awakeTarget
	default:
		s.target = unconsciousTarget
	}
	return s
}

// deadState is the state of the dead, of whom the ruleset is asked nothing more.
var deadState = newState(seam.Condition{Status: seam.Dead, Fate: seam.StruckDown}, seam.Stance{})

// become moves a member to the state that the ruleset gave, and counts a death.
func (p *Player) become(m *member, s *state) {
	if s.Status == seam.Dead {
		p.die(m, p.campaign.causeOf[s.Fate])
	} else {
		p.setState(m, s)
	}
}

func (p *Player) die(m *member, cause int) {
	p.setState(m, deadState)
	m.hp = 0
	p.counts.Deaths++
	p.counts.ByCause[cause]++
	p.counts.MemberDeaths[m.place]++
	if p.counts.DiedOn[m.place] == 0 {
		p.counts.DiedOn[m.place] = p.today
	}
}

func (p *Player) setState(m *member, s *state) {
	m.state = s
	inEachByte := oneInEachByte * uint64(m.alone)
	p.groups = p.groups&^groups(inEachByte) | s.in*groups(m.alone)
	p.unmoved = p.unmoved&^inEachByte | s.unmoved*uint64(m.alone)
	p.weights.set(m.place, m.sheet.Exposure*p.setup.weights[s.target])
}
