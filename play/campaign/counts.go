package campaign

import (
	"slices"

	"deathsdoor/combat"
)

// MostSatOut is the highest N of the measures sat_out.N.
const MostSatOut = 5

// Counts is what happened in one campaign.
type Counts struct {
	Fights  []FightCounts  // by the fight's place in the day or the adventure, summed over days
	Members []MemberCounts // by place in the party
	All     FightCounts    // the sum of all the fights
	Party   MemberCounts   // the sum of all the members

	Raised, Retired, Retreats, EarlyRests, DowntimeHours int64
	DeathSaves, RepeatFalls, DamageDealt                 int64
	TotalPartyKills                                      int64
	// Stalemates counts the fights that were broken off after round 100.
	Stalemates int64

	ByCause, ByWound []int64 // as in Campaign.Causes and Campaign.Wounds
	// SatOut counts, for each N from 1, the fights in which someone who lived lost more than N turns.
	SatOut [MostSatOut]int64
	// FirstDeathOn is the day of the first death, from 1; or 0 if nobody died.
	FirstDeathOn int
}

// FightCounts is what happened in one fight, or in several.
type FightCounts struct {
	Played, WithFall, WithDeath, Defeats int64
	Falls, Deaths, Rounds                int64
	HPLeft                               float64 // the sum of the party's shares
}

// MemberCounts is what happened to those who held one place in the party.
type MemberCounts struct {
	Deaths, Falls, TurnsLost, Wounds, DamageTaken int64

	// These are of the first to hold it.
	DiedOn     int // the day of their death, from 1; 0 if they lived, or were raised
	WorstWound int // that they ended or retired with, from 1; 0 for none
}

func (c *Counts) reset(of *Campaign) {
	*c = Counts{
		Fights: zeroed(c.Fights, of.Fights), Members: zeroed(c.Members, len(of.Members)),
		ByCause: zeroed(c.ByCause, len(of.Causes)), ByWound: zeroed(c.ByWound, len(of.Wounds)),
	}
}

func zeroed[T int64 | FightCounts | MemberCounts](reused []T, n int) []T {
	list := slices.Grow(reused[:0], n)[:n]
	clear(list)
	return list
}

func (c *FightCounts) add(f *FightCounts) {
	c.Played, c.WithFall, c.WithDeath = c.Played+f.Played, c.WithFall+f.WithFall, c.WithDeath+f.WithDeath
	c.Defeats, c.Falls, c.Deaths = c.Defeats+f.Defeats, c.Falls+f.Falls, c.Deaths+f.Deaths
	c.Rounds, c.HPLeft = c.Rounds+f.Rounds, c.HPLeft+f.HPLeft
}

func (c *MemberCounts) add(m *MemberCounts) {
	c.Deaths, c.Falls, c.TurnsLost = c.Deaths+m.Deaths, c.Falls+m.Falls, c.TurnsLost+m.TurnsLost
	c.Wounds, c.DamageTaken = c.Wounds+m.Wounds, c.DamageTaken+m.DamageTaken
}

// DeathBy reports whether anyone has died by the end of a day, even if they were raised.
func (c *Counts) DeathBy(day int) bool { return c.FirstDeathOn > 0 && c.FirstDeathOn <= day }

// countFight counts the fight just played, and reports whether anyone died.
func (r *Runner) countFight(number, wait int) (died bool) {
	f, c := r.fight, r.counts
	var falls, deaths int64
	satOut := 0
	for place, m := range f.Members {
		t, own := &m.Tally, &c.Members[place]
		own.TurnsLost += int64(t.TurnsLost)
		own.DamageTaken += int64(t.DamageTaken)
		if t.Falls > 0 {
			falls, own.Falls = falls+int64(t.Falls), own.Falls+int64(t.Falls)
			c.RepeatFalls += int64(t.Falls - 1)
			c.DeathSaves += int64(t.DeathSaves)
		}
		if t.Wound > 0 {
			own.Wounds++
			c.ByWound[t.Wound-1]++
		}
		if t.Died {
			deaths++
			r.countDeath(place, t)
		} else {
			satOut = max(satOut, t.TurnsLost)
		}
	}
	for n := 1; n < satOut && n <= MostSatOut; n++ {
		c.SatOut[n-1]++
	}
	c.DamageDealt += int64(f.DamageDealt)
	c.DowntimeHours += int64(wait)
	c.Retreats += oneIf(f.Outcome == combat.Retreat)
	c.Stalemates += oneIf(f.Outcome == combat.Stalemate)
	c.TotalPartyKills += oneIf(int(deaths) == len(f.Members))

	this := &c.Fights[number]
	this.Played++
	this.WithFall, this.WithDeath = this.WithFall+oneIf(falls > 0), this.WithDeath+oneIf(deaths > 0)
	this.Falls, this.Deaths, this.Rounds = this.Falls+falls, this.Deaths+deaths, this.Rounds+int64(f.Rounds)
	this.Defeats += oneIf(f.Outcome == combat.Defeat)
	this.HPLeft += f.HPLeft
	return deaths > 0
}

func (r *Runner) countDeath(place int, t *combat.Tally) {
	c := r.counts
	c.Members[place].Deaths++
	if cause := slices.Index(r.Causes, combat.CauseName(t.Cause, r.fates)); cause >= 0 {
		c.ByCause[cause]++
	}
	if c.FirstDeathOn == 0 {
		c.FirstDeathOn = r.today
	}
	if t.Raised {
		c.Raised++
	} else if r.first[place] {
		c.Members[place].DiedOn, r.first[place] = r.today, false
	}
}

// countRetired counts those who are about to leave the party for their wounds.
func (r *Runner) countRetired() {
	for place, m := range r.fight.Members {
		if !m.Retires() {
			continue
		}
		r.counts.Retired++
		if r.first[place] {
			r.counts.Members[place].WorstWound, r.first[place] = m.WorstWound(), false
		}
	}
}

// countEnd sums the fights, and notes the wounds that the first members end with.
func (r *Runner) countEnd() {
	for i := range r.counts.Fights {
		r.counts.All.add(&r.counts.Fights[i])
	}
	r.countRetired()
	for place, m := range r.fight.Members {
		r.counts.Party.add(&r.counts.Members[place])
		if r.first[place] {
			r.counts.Members[place].WorstWound = m.WorstWound()
		}
	}
}

func oneIf(test bool) int64 {
	if test {
		return 1
	}
	return 0
}
