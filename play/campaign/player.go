package campaign

import (
	"context"

	"deathsdoor/sim"
)

// Player plays campaigns, and gets faster as its tables fill. One goroutine uses it at a time.
type Player struct {
	campaign *Campaign
	setup    setup
	mover    *sim.Mover
	moveTables
	skirmishes bool    // whether plain turns are played the quick way
	story      *teller // set while every die is rolled

	// The campaign under way.
	ctx        context.Context
	err        error
	counts     Counts
	today      int
	shortRests int // taken by party.rest_below since the last long rest
	party      []member
	roster

	fight
}

// member is one place in the party, and whoever holds it now.
type member struct {
	*state
	sheet      *sheet
	place      int
	alone      members // the set of this place
	referee    Referee
	freshState *state
	luck       stream // for what the ruleset rolls

	hp, hitDice, heals int // in a fight, hp is 0 or less unless they are standing
	lostTurns          int // owed for getting up
}

// Player returns a player of the campaign.
func (c *Campaign) Player() *Player {
	p := &Player{campaign: c, setup: newSetup(c.rules.Set), mover: sim.NewMover(), moveTables: newMoveTables()}
	p.skirmishes = true
	p.order = make([]*skirmisher, mostActors)
	for i := range p.setup.party {
		m := member{sheet: &p.setup.party[i], place: i, alone: 1 << i}
		m.referee = c.referee(&m.sheet.OldMember)
		m.freshState = m.referee.fresh()
		p.party = append(p.party, m)
	}
	return p
}

// Play plays campaign number n of a seed, and overwrites the counts, reusing their lists. Its luck depends on
// the seed and n alone, so two cells' campaigns of one number can be compared.
func (p *Player) Play(ctx context.Context, seed uint64, n int64, counts *Counts) error {
	p.ctx, p.err, p.counts = ctx, nil, *counts
	p.counts.reset(p.campaign)
	for i := range p.party {
		p.setState(&p.party[i], p.party[i].freshState)
	}
	p.refresh()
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
	for i := range p.setup.day {
		e := &p.setup.day[i]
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
		if p.bytes > mostTableBytes {
			p.forgetTables()
		}
	}
	p.longRest()
}
