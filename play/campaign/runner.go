package campaign

import (
	"context"
	"maps"
	"slices"

	"deathsdoor/combat"
	"deathsdoor/combat/features"
	"deathsdoor/combat/referee"
	"deathsdoor/combat/traits"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules/seam"
	"deathsdoor/rules/situation"
	"deathsdoor/sheets"
)

// Runner plays campaigns, and gets faster as its tables fill. One goroutine uses it at a time.
type Runner struct {
	*Campaign
	ctx      context.Context
	fight    *combat.Fight
	profiles *combat.Profiles
	monsters map[*sheets.Monster]*combat.Profile
	ranks    []rank          // of the monsters that can be drawn; nil until some are
	party    []*combat.Build // as the campaign begins
	steps    []step

	// The campaign under way.
	counts     *Counts
	today      int
	shortRests int    // taken by party.rest_below since the last long rest
	first      []bool // whether each place is still held by its first member
	teller     *teller
}

// step is an entry of the plan, with what a runner works out for it.
type step struct {
	*plan.Entry
	number    int // of a fight, from 0
	encounter combat.Encounter
	fixed     bool            // its foes are the same every time
	lineups   [][]lineup      // for a fight whose monsters are drawn to fill a budget
	party     []*combat.Build // after a new level
}

// Runner returns a runner of the campaign, which stops with an error when ctx is cancelled.
func (c *Campaign) Runner(ctx context.Context) *Runner {
	library := maps.Clone(traits.All)
	maps.Copy(library, features.All)
	r := &Runner{
		Campaign: c, ctx: ctx, fight: combat.NewFight(c.plan.Habits, referee.NewPanel(ctx)),
		profiles: combat.NewProfiles(library), monsters: map[*sheets.Monster]*combat.Profile{},
		first: make([]bool, len(c.Members)),
	}
	r.party = r.builds(c.plan.Party)
	fights := 0
	for i := range c.plan.Entries {
		s := step{Entry: &c.plan.Entries[i], number: fights}
		switch s.Kind {
		case plan.Fight:
			fights++
			s.fixed = s.DrawXP == 0 && !slices.ContainsFunc(s.Groups, func(g plan.Group) bool {
				return len(g.From) > 1 || g.Count.Min() < g.Count.Max()
			})
			s.encounter = combat.Encounter{
				PartySurprised: s.Surprise == plan.Party, FoesSurprised: s.Surprise == plan.Foes,
				Rounds: s.Rounds, FightsLeft: fightsLeftToday(c.plan.Entries[i:]),
			}
		case plan.LevelUp:
			s.party = r.builds(s.Party)
		default:
		}
		r.steps = append(r.steps, s)
	}
	return r
}

func fightsLeftToday(entries []plan.Entry) (fights int) {
	for i := 0; i < len(entries) && entries[i].Kind != plan.LongRest; i++ {
		if entries[i].Kind == plan.Fight {
			fights++
		}
	}
	return fights
}

func (r *Runner) builds(party []plan.Member) []*combat.Build {
	effects := r.rules.WoundEffects()
	if effects == nil {
		effects = make([]seam.WoundEffect, len(r.Wounds))
	}
	var builds []*combat.Build
	for i := range party {
		m := &party[i]
		cell := r.rules.WithValues(m.Values)
		b := &combat.Build{
			Character: &m.Character, Profile: r.profiles.Member(&m.Character), Referee: r.fight.Panel.Referee(cell),
			CON: cell.Value(situation.CON.Name).Int(), WoundEffects: effects,
		}
		if m.MedicBonus.Word() == "" {
			b.Medicine = r.fight.Panel.Medic(m.MedicBonus)
		}
		builds = append(builds, b)
	}
	return builds
}

// Play plays campaign number n of a seed, and overwrites the counts, reusing their lists. Its luck depends on
// the seed and n alone, so two cells' campaigns of one number can be compared.
func (r *Runner) Play(seed uint64, n int64, counts *Counts) error {
	luck := combat.Luck(seed).Branch(int(n))
	r.counts, r.today, r.shortRests = counts, 1, 0
	counts.reset(r.Campaign)
	r.fight.Seat(r.party, luck.Branch(0))
	for i, m := range r.fight.Members {
		m.Wear(r.plan.Party[i].StartHP, r.plan.Party[i].TempHP, r.plan.Habits.Spent)
		r.first[i] = true
	}
	for pass := 1; pass <= r.Passes; pass++ {
		if err := r.playSteps(luck.Branch(pass)); err != nil {
			return err
		}
	}
	r.countEnd()
	return nil
}

// playSteps plays a day that is repeated, or a whole adventure.
func (r *Runner) playSteps(luck combat.Luck) error {
	for i := range r.steps {
		s := &r.steps[i]
		if r.teller != nil {
			r.teller.begin(r, i)
		}
		switch s.Kind {
		case plan.Fight:
			r.playFight(s, luck.Branch(s.number))
		case plan.ShortRest:
			r.fight.ShortRest()
		case plan.LongRest:
			r.longRest(true)
		case plan.LevelUp:
			for place, m := range r.fight.Members {
				m.Advance(s.party[place])
			}
		}
		if err := r.fight.Panel.Err; err != nil {
			return err
		}
	}
	if !r.plan.Adventure {
		r.longRest(true)
	}
	return r.ctx.Err()
}

func (r *Runner) playFight(s *step, luck combat.Luck) {
	const longWaitHours = 8
	f := r.fight
	if !s.fixed || s.encounter.Foes == nil {
		r.chooseFoes(s, luck.Branch(1))
	}
	f.Begin(&s.encounter, luck)
	f.Play()
	wait := f.Aftermath()
	died := r.countFight(s.number, wait)
	if r.teller != nil {
		r.teller.fought(r, s)
	}
	switch {
	case s.encounter.FightsLeft == 1: // the day's own long rest follows
	case died, f.Outcome == combat.Defeat, f.Outcome == combat.Retreat, wait >= longWaitHours && f.LongWaitRests:
		r.counts.EarlyRests++
		r.longRest(false)
	case wait > 0:
		f.ShortRest()
	case r.shortRests < f.ShortRests && f.WantsShortRest():
		r.shortRests++
		f.ShortRest()
	}
}

func (r *Runner) longRest(dayEnds bool) {
	r.countRetired()
	r.fight.LongRest(dayEnds)
	r.shortRests = 0
	if dayEnds {
		r.today++
	}
}
