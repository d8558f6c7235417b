package campaign

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"deathsdoor/combat"
	"deathsdoor/internal/group"
	"deathsdoor/internal/phrase"
	"deathsdoor/rules/seam"
	"deathsdoor/sim"
)

// Story is a day of a campaign, or one fight of it, as a player would follow it.
type Story struct {
	Seed   uint64
	Number int64 // which of the seed's campaigns, from 1
	Day    int
	Parts  []Part
}

// Part is a fight with its aftermath, or another entry of the plan.
type Part struct {
	Entry   int // of the plan, from 1
	Title   string
	Summary string      // how a fight went
	Events  []sim.Event // see [combat.Narrator]
}

// What can be sought, besides the ruleset's fates and wounds.
const (
	anyFall    = "fall"
	repeatFall = "repeat_fall"
	anyDeath   = "death"
	anyWound   = "wound"
	raised     = "raised"
	retreat    = "retreat"
	defeat     = "defeat"
	partyKill  = "tpk"
)

// Seekable returns what [Campaign.Find] can seek under a ruleset with these fates and wounds.
func Seekable(fates []seam.FateName, wounds []string) []string {
	names := []string{defeat, repeatFall, anyDeath, anyFall, partyKill, retreat, raised}
	names = append(names, combat.CauseName(combat.Slain, nil))
	for _, fate := range fates {
		names = append(names, fate.Name)
	}
	if wounds != nil {
		names = append(names, anyWound)
	}
	return append(names, wounds...)
}

// Tell tells the first day of a seed's first campaign: the very one that a run with that seed counts first.
func (c *Campaign) Tell(ctx context.Context, seed uint64) (*Story, error) {
	firstDay := *c
	firstDay.Passes = 1
	return firstDay.Runner(ctx).tell(seed, 0, 1, 0)
}

// Find plays a seed's campaigns, up to so many, and tells the first fight in which something of [Seekable]
// happened, or with "" the first of all. Fight, from 1, says which of the plan's it must be; 0 is any. Find
// returns nil if there is none.
func (c *Campaign) Find(ctx context.Context, seed uint64, sought string, fight int, campaigns int64) (*Story, error) {
	r := c.Runner(ctx)
	seeker := &teller{sought: sought, fight: fight}
	var counts Counts
	for n := range campaigns {
		r.teller = seeker
		if err := r.Play(seed, n, &counts); err != nil {
			return nil, err
		}
		if seeker.foundDay > 0 {
			return r.tell(seed, n, seeker.foundDay, seeker.foundEntry)
		}
	}
	return nil, nil
}

// tell plays a campaign, and tells one entry of a day, or with 0 all of them.
func (r *Runner) tell(seed uint64, n int64, day, entry int) (*Story, error) {
	t := &teller{story: &Story{Seed: seed, Number: n + 1, Day: day}, onlyEntry: entry}
	t.narrator = &combat.Narrator{Fates: r.fates, Wounds: r.Wounds}
	r.teller = t
	if entry == 0 {
		r.fight.Narrator = t.narrator // for what is cast at dawn
	}
	err := r.Play(seed, n, &Counts{})
	t.close(r)
	return t.story, err
}

// teller follows a campaign, to seek something in it or to tell part of it.
type teller struct {
	entry int // under way, from 1

	sought               string
	fight                int
	foundDay, foundEntry int

	story     *Story // nil while seeking
	narrator  *combat.Narrator
	onlyEntry int
	open      bool // the story's last part is under way
}

// begin comes before each step.
func (t *teller) begin(r *Runner, i int) {
	t.entry = i + 1
	if t.story == nil {
		return
	}
	t.close(r)
	if r.today == t.story.Day && (t.onlyEntry == 0 || t.onlyEntry == t.entry) {
		title := phrase.Capital(r.steps[i].Text)
		t.story.Parts = append(t.story.Parts, Part{Entry: t.entry, Title: title})
		r.fight.Narrator, t.open = t.narrator, true
	}
}

func (t *teller) close(r *Runner) {
	if t.open {
		t.story.Parts[len(t.story.Parts)-1].Events = t.narrator.Next()
	}
	r.fight.Narrator, t.open = nil, false
}

// fought comes after each fight's aftermath.
func (t *teller) fought(r *Runner, s *step) {
	if t.open {
		part := &t.story.Parts[len(t.story.Parts)-1]
		part.Title, part.Summary = r.title(s), r.summary()
	}
	if t.story == nil && t.foundDay == 0 && (t.fight == 0 || t.fight == s.number+1) && r.happened(t.sought) {
		t.foundDay, t.foundEntry = r.today, t.entry
	}
}

// happened reports whether the fight just played had something of [Seekable].
func (r *Runner) happened(sought string) bool {
	f := r.fight
	switch sought {
	case "":
		return true
	case defeat:
		return f.Outcome == combat.Defeat
	case retreat:
		return f.Outcome == combat.Retreat
	case partyKill:
		return !slices.ContainsFunc(f.Members, func(m *combat.Member) bool { return !m.Tally.Died })
	default:
		return slices.ContainsFunc(f.Members, func(m *combat.Member) bool { return r.befell(&m.Tally, sought) })
	}
}

func (r *Runner) befell(t *combat.Tally, sought string) bool {
	switch fate := slices.Index(r.fates, sought); {
	case fate >= 0 && t.Fates&(1<<fate) != 0:
		return true
	case t.Died && (sought == anyDeath || sought == combat.CauseName(t.Cause, r.fates)):
		return true
	case t.Wound > 0 && (sought == anyWound || sought == r.Wounds[t.Wound-1]):
		return true
	default:
		return (sought == anyFall && t.Falls > 0) || (sought == repeatFall && t.Falls > 1) || (sought == raised && t.Raised)
	}
}

// title names the fight just played, with the monsters that were really in it.
func (r *Runner) title(s *step) string {
	var names []string
	for _, kind := range group.By(s.encounter.Foes, func(p *combat.Profile) string { return p.Sheet.Name }) {
		if names = append(names, kind[0].Sheet.Name); len(kind) > 1 {
			names[len(names)-1] = fmt.Sprintf("%d × %s", len(kind), kind[0].Sheet.Name)
		}
	}
	title := fmt.Sprint("Fight ", s.number+1)
	if s.Name != "" {
		title += ", " + s.Name
	}
	return title + ": " + strings.Join(names, " + ")
}

var outcomes = [...]string{
	combat.Won: "Won", combat.FoesFled: "The foes fled", combat.HeldOut: "The party held out",
	combat.Retreat: "The party fled", combat.Defeat: "Defeated", combat.Stalemate: "Broken off",
}

// summary says in a line how the fight just played went.
func (r *Runner) summary() string {
	f := r.fight
	sentences := []string{outcomes[f.Outcome] + " after " + phrase.Count(f.Rounds, "round") + "."}
	for _, m := range f.Members {
		var fate []string
		switch falls := m.Tally.Falls; falls {
		case 0:
		case 1:
			fate = append(fate, "fell")
		case 2:
			fate = append(fate, "fell twice")
		default:
			fate = append(fate, "fell "+phrase.Count(falls, "time"))
		}
		if m.Tally.Died {
			fate = append(fate, "died ("+phrase.Spaced(combat.CauseName(m.Tally.Cause, r.fates))+")")
		}
		if m.Tally.Raised {
			fate = append(fate, "was raised")
		}
		if fate != nil {
			sentences = append(sentences, phrase.Capital(m.Name())+" "+phrase.And(fate)+".")
		}
	}
	if len(sentences) == 1 {
		sentences = append(sentences, "Nobody fell.")
	}
	return strings.Join(sentences, " ")
}
