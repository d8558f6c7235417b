package campaign

import (
	"context"
	"slices"

	"deathsdoor/sim"
)

// RepeatFall can be sought, besides [Defeat] and the ruleset's fates.
const RepeatFall = "repeat_fall"

// Story is a day of a campaign, or one fight of it, as a player would follow it.
type Story struct {
	Campaign int64 // which of the seed's campaigns, from 1
	Day      int
	Parts    []Part
}

// Part is a fight with its aftermath, or a short rest that the day lists.
type Part struct {
	Title string
	// Each event's Scene has the entry of the day as its Part, from 1, and its Round is 0 before the fight
	// and [Afterwards] after it. Its Actor is whose turn it is, or "".
	Events []sim.Event
}

// Afterwards is the round of all that follows a fight.
const Afterwards = -1

// teller follows a campaign in which every die is rolled.
type teller struct {
	story *Story
	// tells reports whether an entry of a day, both counted from 1, is put into words.
	tells     func(day, entry int) bool
	narrating bool
	scene     sim.Scene
	lastRoll  attackRoll

	sought               string
	foundDay, foundEntry int // where that first happened
}

type attackRoll struct {
	natural, bonus int
	edge           sim.Edge
}

// Seekable returns what [Campaign.Find] can seek.
func (c *Campaign) Seekable() []string {
	var names []string
	for _, fate := range c.ruleset.Fates {
		names = append(names, fate.Name)
	}
	if !slices.Contains(names, Defeat) {
		names = append(names, Defeat)
	}
	return append(names, RepeatFall)
}

// Tell plays the first day of a seed's first campaign.
func (c *Campaign) Tell(ctx context.Context, seed uint64) (*Story, error) {
	firstDay := *c
	firstDay.Days = 1
	t := &teller{story: &Story{Campaign: 1, Day: 1}, tells: func(int, int) bool { return true }}
	return t.story, firstDay.Player().playTold(ctx, seed, 0, t)
}

// Find plays a seed's campaigns, up to so many, and tells the first fight in which something of
// [Campaign.Seekable] happened. It returns nil if there is none.
func (c *Campaign) Find(ctx context.Context, seed uint64, sought string, campaigns int64) (*Story, error) {
	p := c.Player()
	for n := range campaigns {
		seeker := &teller{sought: sought, tells: func(int, int) bool { return false }}
		if err := p.playTold(ctx, seed, n, seeker); err != nil {
			return nil, err
		}
		if seeker.foundDay > 0 {
			t := &teller{story: &Story{Campaign: n + 1, Day: seeker.foundDay}}
			t.tells = func(day, entry int) bool { return day == seeker.foundDay && entry == seeker.foundEntry }
			return t.story, p.playTold(ctx, seed, n, t)
		}
	}
	return nil, nil
}

func (p *Player) playTold(ctx context.Context, seed uint64, n int64, t *teller) error {
	p.story = t
	counts := p.counts
	return p.Play(ctx, seed, n, &counts)
}

// note records that something happened, in case it is what is sought.
func (p *Player) note(happened string) {
	t := p.story
	if t.foundDay == 0 && happened == t.sought {
		t.foundDay, t.foundEntry = p.today, t.scene.Part
	}
}
