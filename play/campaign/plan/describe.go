package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/internal/phrase"
	"deathsdoor/sheets"
)

// Fights returns the entries that are fights. The measures fight.N count them from 1.
func (p *Plan) Fights() []*Entry {
	var fights []*Entry
	for i := range p.Entries {
		if p.Entries[i].Kind == Fight {
			fights = append(fights, &p.Entries[i])
		}
	}
	return fights
}

// FightsPlayed returns how many fights one campaign has.
func (p *Plan) FightsPlayed() int {
	if p.Adventure {
		return len(p.Fights())
	}
	return p.Days * len(p.Fights())
}

// Title returns what to call the nth fight: its name, or else its number.
func (e *Entry) Title(n int) string { return cmp.Or(e.Name, "fight "+strconv.Itoa(n)) }

// Monsters returns the monsters that a fight names, and none of those that it draws.
func (e *Entry) Monsters() []*sheets.Monster {
	var monsters []*sheets.Monster
	for _, g := range e.Groups {
		if len(g.From) == 1 && !slices.Contains(monsters, g.From[0]) {
			monsters = append(monsters, g.From[0])
		}
	}
	return monsters
}

// LeftOut words what is not played of each monster that a fight names, as in "vampire: Charm and Misty Escape".
func (e *Entry) LeftOut() []string {
	var lines []string
	for _, m := range e.Monsters() {
		if len(m.LeftOut) > 0 {
			lines = append(lines, strings.ToLower(m.Name)+": "+phrase.And(m.LeftOut))
		}
	}
	return lines
}

// XP returns a fight's XP: on average where a number of foes is rolled, and at most where they are drawn. It is 0
// if that of some monster is not known.
func (e *Entry) XP() int {
	total := float64(e.DrawXP)
	for _, g := range e.Groups {
		if g.From[0].XP == 0 && g.From[0].CR == "" {
			return 0
		}
		total += float64(g.Count.Mean() * float64(g.From[0].XP))
	}
	return int(total + 0.5)
}

// Rating words a fight's XP against the party's budget: that of its difficulty, or else the lowest that holds it.
// It is "" for any other entry.
func (e *Entry) Rating() string {
	xp := e.XP()
	i := slices.IndexFunc(e.Budget[:], func(budget int) bool { return xp <= budget })
	relation := "within"
	if i < 0 {
		i, relation = len(difficulties)-1, "over"
	}
	amount := phrase.Number(xp) + " XP"
	switch {
	case e.Kind != Fight:
		return ""
	case xp == 0:
		return "XP not known"
	case e.DrawXP == e.Budget[i]:
		return fmt.Sprintf("monsters drawn for the %s budget of %s", difficulties[i], amount)
	case e.DrawXP > 0:
		amount = "monsters drawn for " + amount
	case slices.ContainsFunc(e.Groups, func(g Group) bool { return g.Count.Min() != g.Count.Max() }):
		amount += " on average"
	}
	return fmt.Sprintf("%s, %s the %s budget of %s", amount, relation, difficulties[i], phrase.Number(e.Budget[i]))
}

// Notes says how the members were read, where their writer might have meant otherwise. Each is a sentence such as
// "Mara: no class given, so a fighter."
func (p *Plan) Notes() []string {
	var notes []string
	for i, m := range p.Party {
		all := slices.Clone(m.Notes)
		for _, e := range p.Entries {
			if e.Kind == LevelUp {
				all = append(all, slices.DeleteFunc(slices.Clone(e.Party[i].Notes), func(note string) bool {
					return slices.Contains(all, note) || strings.HasPrefix(note, "CON ")
				})...)
			}
		}
		if len(all) > 0 {
			notes = append(notes, m.Name+": "+strings.Join(all, "; ")+".")
		}
	}
	return notes
}
