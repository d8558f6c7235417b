package campaign

import (
	"context"

	"deathsdoor/rules/seam"
	"deathsdoor/sim"
)

// What can be sought, besides a defeat and the ruleset's fates and wounds.
const (
	repeatFall = "repeat_fall"
	anyDeath   = "death"
	anyWound   = "wound"
)

// Story is a day of a campaign, or one fight of it, as a player would follow it.
type Story struct {
	Seed   uint64
	Number int64 // which of the seed's campaigns, from 1
	Day    int
	Parts  []Part
}

// Part is a fight with its aftermath, or a short rest that the day lists.
type Part struct {
	Entry int // of the day, from 1
	Title string
	// An event's Round is 0 before the fight, and -1 after it. Its Actor is whose turn it is, or "". A roll's
	// Text is the name of the member who makes it, if that is someone else.
	Events []sim.Event
}

// afterwards is the round of all that follows a fight.
const afterwards = -1

// teller follows a campaign in which every die is rolled.
type teller struct {
	story *Story
	// tells reports whether an entry of a day, both counted from 1, is put into words.
	tells     func(day, entry int) bool
	narrating bool
	scene     sim.Scene
	longTexts []string // that have been told
	lastRoll  attackRoll

	sought               string
	foundDay, foundEntry int // where that first happened
}

type attackRoll struct {
	natural, bonus int
	edge           sim.Edge
}

// Seekable returns what [Campaign.Find] can seek under a ruleset with these fates and wounds.
func Seekable(fates []seam.FateName, wounds []string) []string {
	names := []string{defeat, repeatFall, anyDeath}
	for _, fate := range fates {
		names = append(names, fate.Name)
	}
	if wounds != nil {
		names = append(names, anyWound)
	}
	return append(names, wounds...)
}

// Tell plays the first day of a seed's first campaign.
func (c *Campaign) Tell(ctx context.Context, seed uint64) (*Story, error) {
	firstDay := *c
	firstDay.Days = 1
	t := &teller{story: &Story{Seed: seed, Number: 1, Day: 1}, tells: func(int, int) bool { return true }}
	return t.story, firstDay.Player().playTold(ctx, seed, 0, t)
}

// Find plays a seed's campaigns, up to so many, and tells the first fight in which something happened:
// a fate, a wound, "defeat", "repeat_fall", "death" or "wound". It returns nil if there is none.
func (c *Campaign) Find(ctx context.Context, seed uint64, sought string, campaigns int64) (*Story, error) {
	p := c.Player()
	for n := range campaigns {
		seeker := &teller{sought: sought, tells: func(int, int) bool { return false }}
		if err := p.playTold(ctx, seed, n, seeker); err != nil {
			return nil, err
		}
		if seeker.foundDay > 0 {
			t := &teller{story: &Story{Seed: seed, Number: n + 1, Day: seeker.foundDay}}
			t.tells = func(day, entry int) bool { return day == seeker.foundDay && entry == seeker.foundEntry }
			return t.story, p.playTold(ctx, seed, n, t)
		}
	}
	return nil, nil
}

func (p *Player) playTold(ctx context.Context, seed uint64, n int64, t *teller) error {
	p.story, p.skirmishes = t, false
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
