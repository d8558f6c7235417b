package classes

import (
	"slices"

	"deathsdoor/sheets/spells"
)

// AtLevel returns the same character at another level. Levels are gained and lost in the class that has most.
// The character's own scores, HP and AC change by as much as the usual build's do, and the spells that the build
// learns on the way are added to their own.
func (c Choice) AtLevel(level int) Choice {
	if level == c.Level() || len(c.Classes) == 0 || level < 1 || level > MaxLevel {
		return c
	}
	grown := c
	grown.Classes = c.classesAt(level)
	if c.Check() != nil { // with no level yet, there is nothing to grow from
		return grown
	}
	before := build(Choice{Classes: c.Classes, Species: c.Species})
	after := build(Choice{Classes: grown.Classes, Species: c.Species})
	for i, score := range c.Scores {
		if score != 0 {
			most := max(score, after.Scores[i], 20)
			grown.Scores[i] = min(max(score+after.Scores[i]-before.Scores[i], 1), most)
		}
	}
	if c.MaxHP != 0 {
		// Their own CON counts for each new level, and the build's does not.
		usual := func(c Choice) int { return build(Choice{Classes: c.Classes, Species: c.Species, Scores: c.Scores}).HP }
		grown.MaxHP = min(max(c.MaxHP+usual(grown)-usual(c), 1), maxHP)
	}
	if c.AC != 0 {
		grown.AC = min(max(c.AC+after.AC-before.AC, 1), maxAC)
	}
	if len(c.Spells) > 0 {
		grown.Spells = slices.Concat(c.Spells, c.learnedBy(grown))
	}
	return grown
}

func (c Choice) classesAt(level int) []Taken {
	all := slices.Clone(c.Classes[:min(len(c.Classes), level)])
	for i := range all {
		all[i].Level = max(all[i].Level, 1)
	}
	grown := Choice{Classes: all}
	// Classes that were given with no level share the levels evenly.
	for turn := 0; grown.Level() < level; turn++ {
		if c.Level() == 0 {
			all[turn%len(all)].Level++
		} else {
			all[grown.main()].Level++
		}
	}
	for grown.Level() > level {
		all[grown.main()].Level--
	}
	return all
}

// learnedBy returns the spells that the usual build has gained once it has grown, and that c does not have.
func (c Choice) learnedBy(grown Choice) []string {
	had := c.UsualSpells()
	for _, name := range c.Spells {
		had = append(had, spells.Find(name).Name)
	}
	return slices.DeleteFunc(grown.UsualSpells(), func(name string) bool { return slices.Contains(had, name) })
}
