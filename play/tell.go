package play

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"deathsdoor/internal/group"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/campaign"
	"deathsdoor/play/day"
	"deathsdoor/rules/seam"
	"deathsdoor/sim"
	"deathsdoor/sim/chain"
)

// Telling says which run of a cell to tell.
type Telling struct {
	Seed uint64
	D20s []int // a lone character's first d20s, if they are not left to the seed

	Find     string // one of [Cell.Seekable], or "" for the seed's first run
	Fight    int    // of an adventure or a day, from 1, in which that must happen; 0 for any
	MostDays int    // how many days of campaigns to search
}

// Seekable returns what [Telling.Find] can name.
func (c Cell) Seekable() []string {
	if c.IsCampaign() {
		return campaign.Seekable(c.Fates(), c.Wounds())
	}
	names := []string{"wound", "survival", "death", "relapse"}
	for _, fate := range c.Fates() {
		names = append(names, fate.Name)
	}
	return append(names, c.Wounds()...)
}

// Tell plays one run with real dice. It returns nil if none has what is sought, which for a lone
// character proves that none can.
func (c Cell) Tell(ctx context.Context, t Telling) (*Story, error) {
	if c.IsCampaign() {
		return c.tellCampaign(ctx, t)
	}
	return c.tellDay(ctx, t)
}

func (c Cell) tellCampaign(ctx context.Context, t Telling) (*Story, error) {
	game, err := c.Campaign(ctx)
	if err != nil {
		return nil, err
	}
	var told *campaign.Story
	if t.Find == "" && t.Fight == 0 {
		told, err = game.Tell(ctx, t.Seed)
	} else {
		told, err = game.Find(ctx, t.Seed, t.Find, t.Fight, int64(max(1, t.MostDays/game.Days)))
	}
	if told == nil || err != nil {
		return nil, err
	}
	s := &Story{
		Cell: c, Seed: told.Seed, Campaign: told.Number, Day: told.Day,
		Title: fmt.Sprintf("seed %d: day %d of campaign %d", told.Seed, told.Day, told.Number),
	}
	for _, part := range told.Parts {
		if part.Summary != "" {
			s.Summary = append(s.Summary, part.Title+". "+part.Summary)
		}
		s.Parts = append(s.Parts, Part{part.Entry, part.Title, scenesOf(part.Events, nameInFight)})
	}
	return s, nil
}

func nameInFight(at sim.Scene) (heading, actor string) {
	switch {
	case at.Round < 0:
		return "Afterwards", at.Actor
	case at.Round == 0:
		return "", at.Actor
	default:
		return "Round " + strconv.Itoa(at.Round), at.Actor
	}
}

func nameInDay(at sim.Scene) (heading, actor string) {
	switch at.Actor {
	case "fall":
		return "", ""
	case "rest":
		return "Rest", ""
	case "character":
		return "Round " + strconv.Itoa(at.Round), ""
	default:
		return "Round " + strconv.Itoa(at.Round), at.Actor
	}
}

func (c Cell) tellDay(ctx context.Context, t Telling) (*Story, error) {
	played, err := c.playDay(ctx, t)
	if played == nil || err != nil {
		return nil, err
	}
	s := &Story{Cell: c, Seed: played.Seed, Title: fmt.Sprint("seed ", played.Seed), Steered: played.Steered}
	for _, events := range group.By(played.Events, func(e sim.Event) string { return strconv.Itoa(e.Part) }) {
		fall := events[0].Part
		s.Parts = append(s.Parts, Part{fall, "Fall " + strconv.Itoa(fall), scenesOf(events, nameInDay)})
	}
	s.end(*played)
	switch {
	case played.Steered:
		s.Notes = []string{"This is too rare to wait for, so dice were rerolled until it happened. " +
			"The same --find repeats it; the seed alone does not."}
	case t.D20s != nil && played.DrawnD20s > 0:
		s.Notes = []string{fmt.Sprintf("The d20s given ran out after %d, and the seed rolled the rest.", len(t.D20s))}
	case played.SpareD20s > 0:
		s.Notes = []string{"The sequence ended with " + phrase.Count(played.SpareD20s, "given roll") + " to spare."}
	}
	return s, nil
}

// playDay searches a cell that is too big to solve by playing it. If that finds nothing, nobody can say
// whether it can happen, and the error stands.
func (c Cell) playDay(ctx context.Context, t Telling) (*sim.Sequence, error) {
	const triesWithoutOdds = 200_000
	if t.Find == "" {
		newPlayer, err := c.Players(ctx, 0)
		if err != nil {
			return nil, err
		}
		played, err := newPlayer().Narrate(ctx, t.Seed, t.D20s)
		return &played, err
	}
	want := func(e chain.Ending) bool { return c.ends(day.OutcomeOf(e), t.Find) }
	played, err := c.Model().Find(ctx, t.Seed, want)
	_, tooBig := errors.AsType[*chain.TooBigError](err)
	if !tooBig || c.Chooses() {
		return played, err
	}
	found, searchErr := c.Model().Player().Search(ctx, t.Seed, triesWithoutOdds, want)
	if found == nil && searchErr == nil {
		return nil, err
	}
	return found, searchErr
}

// Players returns a source of players of a lone character's day, who follow any plan of `best`. Finding
// that plan may take up to so many states, or the usual limit for 0.
func (c Cell) Players(ctx context.Context, maxStates int) (func() *sim.Player, error) {
	model := c.Model()
	if !c.Chooses() {
		return model.Player, nil
	}
	compiled, err := model.Compile(ctx, sim.CompileOptions{MaxStates: maxStates})
	if err != nil {
		return nil, err
	}
	return compiled.Player, nil
}

// ends reports whether a day's outcome has what is sought.
func (c Cell) ends(o day.Outcome, sought string) bool {
	has := map[string]bool{"survival": o.Alive, "death": !o.Alive, "relapse": o.Relapsed, "wound": o.Wound > 0}
	return has[sought] || c.Fates()[o.Fate].Name == sought || (o.Wound > 0 && c.Wounds()[o.Wound-1] == sought)
}

// end says how a lone character's day ended.
func (s *Story) end(played sim.Sequence) {
	o := day.OutcomeOf(played.Ending)
	s.Fate = s.Cell.Fates()[o.Fate].Name
	counts := []string{
		phrase.Count(played.Counts[seam.DeathSaves], "death save"),
		phrase.Count(played.Counts[seam.TurnsActed], "turn") + " acted",
	}
	if !o.Alive {
		s.Ending = fmt.Sprintf("Dead (%s), after %s.", phrase.Spaced(s.Fate), phrase.And(counts))
		return
	}
	if s.Cell.ModelsRecovery() {
		counts = append(counts, phrase.Count(played.Counts[seam.Hours], "hour")+" of rest")
	}
	s.Ending = fmt.Sprintf("Alive (%s), after %s.", phrase.Spaced(s.Fate), phrase.And(counts))
	if o.Wound > 0 {
		s.Wound = s.Cell.Wounds()[o.Wound-1]
		s.Ending += " Worst wound: " + phrase.Spaced(s.Wound) + "."
	}
	if o.Exhaustion > 0 {
		s.Ending += " Lasting exhaustion: " + phrase.Count(o.Exhaustion, "level") + "."
	}
}
