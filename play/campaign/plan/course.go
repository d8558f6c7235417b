package plan

import (
	"math"
	"slices"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
)

// budgets holds one character's XP for a low, a moderate and a high fight, by level from 1, as in SRD 5.2.1.
var budgets = [...][3]int{
	{50, 75, 100}, {100, 150, 200}, {150, 225, 400}, {250, 375, 500}, {500, 750, 1100},
	{600, 1000, 1400}, {750, 1300, 1700}, {1000, 1700, 2100}, {1300, 2000, 2600}, {1600, 2300, 3100},
	{1900, 2900, 4100}, {2200, 3700, 4700}, {2600, 4200, 5400}, {2900, 4900, 6200}, {3300, 5400, 7800},
	{3800, 6100, 9800}, {4500, 7200, 11700}, {5000, 8700, 14200}, {5500, 10700, 17200}, {6400, 13200, 22000},
}

// percent returns a scale, such as [FoeHP], as a whole percentage.
func percent(v keys.Value) int { return int(math.Round(v.Chance() * 100)) }

// scale multiplies by a percentage, rounds halves up, and keeps at least 1.
func scale(n, by int) int { return max(1, (n*by+50)/100) }

// course turns the steps of a day or an adventure into a plan's entries.
type course struct {
	planner  *Planner
	plan     *Plan
	key      *keys.Key // Day or Adventure
	set      Values
	recruits []recruit // at the levels that they have reached
	foes     *herd
	mistakes *problem.List
}

func (c *course) lay(list []Step) {
	// Nothing is played after these, and a last long rest would begin a day that has nothing in it.
	for last := len(list) - 1; last >= 0 && (list[last].Kind == LongRest || list[last].Kind == LevelUp); last-- {
		list = list[:last]
	}
	if len(list) > 0 && list[0].Level > 0 {
		c.beginAt(list[0])
		list = list[1:]
	}
	if c.plan.Adventure {
		c.plan.Days = 1
	}
	for _, s := range list {
		e := Entry{Kind: s.Kind, Name: s.Name, Text: s.text(), Surprise: s.Surprise, Rounds: s.Rounds}
		switch s.Kind {
		case Fight:
			c.fight(s, &e)
		case LevelUp:
			e.Party = c.levelUp(s)
		case LongRest:
			c.plan.Days++
		case ShortRest:
		}
		c.plan.Entries = append(c.plan.Entries, e)
	}
}

func (c *course) refuse(s Step, format string, args ...any) {
	c.mistakes.Add(problem.At(mistake(c.key.Name, format, args...), s.place))
}

// beginAt takes a level at the head of an adventure for the party's level.
func (c *course) beginAt(s Step) {
	if given, ok := c.set[Level.Name]; ok && given.Int() != s.Level {
		c.refuse(s, "it begins at level %d, and %s is %s: keep one", s.Level, Level.Name, given)
	}
	c.recruits = recruitsOf(c.set, s.Level)
	c.plan.Party = c.planner.party(c.recruits, c.mistakes)
}

func (c *course) levelUp(s Step) []Member {
	lowest := slices.MinFunc(c.recruits, func(a, b recruit) int { return a.level - b.level }).level
	if s.Level > 0 && s.Level < lowest {
		c.refuse(s, "the party is level %d by now, which is above %d: set %s to the level that it begins at",
			lowest, s.Level, Level.Name)
	} else if s.Level == 0 && lowest == Level.Max {
		c.refuse(s, "the party is level %d by now, which is the highest", lowest)
	}
	for i := range c.recruits {
		r := &c.recruits[i]
		if s.Level > 0 {
			r.level = max(r.level, s.Level)
		} else {
			r.level = min(r.level+1, Level.Max)
		}
	}
	return c.planner.party(c.recruits, c.mistakes)
}

func (c *course) fight(s Step, e *Entry) {
	for _, r := range c.recruits {
		for i, xp := range budgets[r.level-1] {
			e.Budget[i] += xp
		}
	}
	e.DrawXP = s.foes.xp
	if i := slices.Index(difficulties, s.foes.difficulty); i >= 0 {
		e.DrawXP = scale(e.Budget[i], percent(get(c.set, FoeBudget)))
	}
	var lineup []typedGroup
	for _, g := range s.foes.groups {
		from, name, err := c.foes.kinds(g)
		if err != nil {
			c.refuse(s, "%v", err)
		} else if last := len(lineup) - 1; last >= 0 && name != "" && name == lineup[last].name {
			lineup[last].count = lineup[last].count.Add(g.count)
			e.Groups[last].Count = lineup[last].count
		} else {
			g.name = name
			lineup, e.Groups = append(lineup, g), append(e.Groups, Group{g.count, from})
		}
	}
	for i, g := range lineup {
		if g.name != "" {
			lineup[i].rating = ""
		}
		if g.name != "" && g.count.Max() > 1 {
			lineup[i].name = plurals(g.name)[0]
		}
	}
	if lineup != nil {
		e.Text = typedFoes{groups: lineup}.String()
	}
}
