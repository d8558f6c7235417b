package campaign

import (
	"context"
	"math/bits"
	"slices"

	"deathsdoor/internal/adventure"
	"deathsdoor/rules/internal/seam"
	"deathsdoor/sim"
)

// Counts is what happened in one campaign.
type Counts struct {
	Deaths, Defeats, Falls, RepeatFalls, TurnsLost, Rounds int64
	DeathSaves, Wounds, DowntimeHours, EarlyRests          int64
	// Stalemates counts the fights that were broken off after round 100.
	Stalemates int64

	ByCause, ByWound          []int64 // as in Campaign.Causes and Campaign.Wounds
	MemberDeaths, MemberFalls []int64 // by place in the party
	// DiedOn holds, for each of the first members, the day of their death, from 1; or 0 if they lived.
	DiedOn []int
}

func (c *Counts) reset(of *Campaign) {
	*c = Counts{
		ByCause: zeroed(c.ByCause, len(of.Causes)), ByWound: zeroed(c.ByWound, len(of.Wounds)),
		MemberDeaths: zeroed(c.MemberDeaths, len(of.party)), MemberFalls: zeroed(c.MemberFalls, len(of.party)),
		DiedOn: zeroed(c.DiedOn, len(of.party)),
	}
}

func zeroed[T int | int64](reused []T, n int) []T {
	list := slices.Grow(reused[:0], n)[:n]
	clear(list)
	return list
}

// Player plays campaigns, and gets faster as its tables fill. One goroutine uses it at a time.
type Player struct {
	campaign *Campaign
	mover    *sim.Mover
	outcomes int     // how much the tables hold
	story    *teller // set while every die is rolled

	// The campaign under way.
	ctx        context.Context
	err        error
	counts     Counts
	today      int
	shortRests int // taken by party.rest_below since the last long rest
	party      []member
	// Who is what. Those in a last stand or a wild shape are aloof: they neither give help nor get it.
	standing, dying, stable, able, aloof, dead members

	fight
}

// member is one place in the party, and whoever holds it now.
type member struct {
	*state
	sheet      *sheet
	place      int
	referee    Referee
	freshState *state
	luck       stream // for what the ruleset rolls

	hp, hitDice, heals int // hp means nothing unless they are standing
	lostTurns          int // owed for getting up
	weight             int // how much they draw attacks
}

// members is a set of places in the party.
type members uint8

func (m *member) alone() members { return 1 << m.place }

func (set members) has(m *member) bool { return set&m.alone() != 0 }

func (set *members) put(m *member, in bool) {
	*set &^= m.alone()
	if in {
		*set |= m.alone()
	}
}

// each yields the members of a set, in order.
func (p *Player) each(set members) func(yield func(*member) bool) {
	return func(yield func(*member) bool) {
		for ; set != 0; set &= set - 1 {
			if !yield(&p.party[bits.TrailingZeros8(uint8(set))]) {
				return
			}
		}
	}
}

func (p *Player) living() members { return p.standing | p.down() }

func (p *Player) down() members { return p.dying | p.stable }

// Player returns a player of the campaign.
func (c *Campaign) Player() *Player {
	p := &Player{campaign: c, mover: sim.NewMover(), party: make([]member, len(c.party), adventure.MostMembers)}
	for i := range p.party {
		referee := c.ruleset.Referee(&c.party[i].Member)
		p.party[i] = member{sheet: &c.party[i], place: i, referee: referee, freshState: referee.fresh()}
	}
	return p
}

// Play plays campaign number n of a seed, and overwrites the counts, reusing their lists. Its luck depends on
// the seed and n alone, so two cells' campaigns of one number can be compared.
func (p *Player) Play(ctx context.Context, seed uint64, n int64, counts *Counts) error {
	p.ctx, p.err, p.counts = ctx, nil, *counts
	p.counts.reset(p.campaign)
	for i := range p.party {
		p.join(&p.party[i])
	}
	p.shortRests = 0
	luck := stream(seed).branch(uint64(n))
	for p.today = 1; p.today <= p.campaign.Days && p.err == nil; p.today++ {
		p.playDay(luck.branch(uint64(p.today)))
		if p.err == nil {
			p.err = ctx.Err()
		}
	}
	*counts = p.counts
	return p.err
}

func (p *Player) playDay(luck stream) {
	fights := uint64(0)
	for i := range p.campaign.day {
		e := &p.campaign.day[i]
		if p.story != nil {
			p.tellEntry(i)
		}
		if e.ShortRest {
			p.shortRest()
			continue
		}
		fights++
		p.playFight(e, luck.branch(fights))
		p.aftermath()
		if p.err != nil {
			return
		}
		if p.outcomes > mostOutcomes && p.dead == 0 {
			p.forgetTables()
		}
	}
	p.longRest()
}

// join fills a place in the party with a fresh member.
func (p *Player) join(m *member) {
	p.setState(m, m.freshState)
	m.refresh()
}

func (m *member) refresh() { m.hp, m.hitDice, m.heals = m.sheet.MaxHP, m.sheet.Level, m.sheet.Heals }

// become moves a member to the state that the ruleset gave, and counts a death.
func (p *Player) become(m *member, s *state) {
	if s.Status == seam.Dead {
		p.die(m, p.campaign.causeOf[s.Fate])
	} else {
		p.setState(m, s)
	}
}

// slain is the state of the dead, of whom the ruleset is asked nothing more.
var slain = &state{Condition: seam.Condition{Status: seam.Dead, Fate: seam.StruckDown}}

func (p *Player) die(m *member, cause int) {
	if p.dead.has(m) {
		return
	}
	p.setState(m, slain)
	p.counts.Deaths++
	p.counts.ByCause[cause]++
	p.counts.MemberDeaths[m.place]++
	if p.counts.DiedOn[m.place] == 0 {
		p.counts.DiedOn[m.place] = p.today
	}
}

func (p *Player) setState(m *member, s *state) {
	m.state = s
	p.standing.put(m, s.Status == seam.Up)
	p.dying.put(m, s.Status == seam.Dying)
	p.stable.put(m, s.Status == seam.Stable)
	p.dead.put(m, s.Status == seam.Dead)
	p.able.put(m, s.Status == seam.Up || (s.Down() && s.Awake))
	p.aloof.put(m, s.LastStand || s.WildShape)
	switch {
	case s.Status == seam.Up:
		m.weight = m.sheet.Exposure * fullWeight
	case s.Status == seam.Dead, s.LastStand:
		m.weight = 0
	case s.Awake:
		m.weight = m.sheet.Exposure * p.campaign.strikeAwake
	default:
		m.weight = m.sheet.Exposure * p.campaign.strikeUnconscious
	}
}
