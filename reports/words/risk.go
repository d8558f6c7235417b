package words

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/play/measure"
)

// Typical returns each ruleset's cell that has every axis at its held value. Of results that lack those, as
// averaged ones may, it returns nothing.
func Typical(r *analysis.Results) []*analysis.Answers {
	var cells []*analysis.Answers
	for _, ruleset := range r.Scenario.Rulesets() {
		held := r.Scenario.HeldCell(ruleset).String()
		isHeld := func(c analysis.Answers) bool { return c.Ruleset == ruleset && c.String() == held }
		if i := slices.IndexFunc(r.Cells, isHeld); i >= 0 {
			cells = append(cells, &r.Cells[i])
		}
	}
	return cells
}

// Risk is what a game master first asks of an adventure.
type Risk struct {
	Death, TPK Figure // the chances that someone dies, and that all do in one fight
	// Fights holds the numbers, from 1, of the fight in which a death is likeliest and of any that cannot be
	// told from it. Members holds likewise who dies most. Each is nil if none stands out.
	Fights  []int
	Members []string
	// Sentences say all that.
	Sentences []string
}

// RiskOf sums up a cell that has a party.
func RiskOf(c *analysis.Answers) Risk {
	r := Risk{Death: Measured(c, nil, measure.AnyDeath, 1), TPK: Measured(c, nil, measure.TPK, 1)}
	r.Sentences = []string{fmt.Sprintf("The chance that someone dies is %s, and that of a total party kill is %s.",
		r.Death.Unbroken(), r.TPK.Unbroken())}
	planned, err := c.Plan()
	if err != nil || c.Get(measure.AnyDeath).Best().Value == 0 {
		return r
	}
	var fights, members []string
	for _, m := range Leaders(c, measure.FightAnyDeath) {
		n, _ := strconv.Atoi(m.Part) // fights are numbered
		e := planned.Fights()[n-1]
		r.Fights = append(r.Fights, n)
		fights = append(fights, fmt.Sprintf("fight %d (%s), where someone dies %s of the time",
			n, cmp.Or(e.Name, e.Text), Measured(c, nil, m, 1).Unbroken()))
	}
	for _, m := range Leaders(c, measure.MemberDeaths) {
		r.Members = append(r.Members, m.Part)
		members = append(members, m.Part+" ("+Measured(c, nil, m, 1).Unbroken()+" deaths)")
	}
	if len(planned.Fights()) > 1 {
		either := strings.Join(fights, "; or ")
		r.Sentences = append(r.Sentences, leading("The deadliest is ", fights, either, "No one fight"))
	}
	if len(planned.Party) > 1 {
		r.Sentences = append(r.Sentences, leading("Most at risk is ", members, phrase.Or(members), "No one member"))
	}
	if note := RaisedNote(c); note != "" {
		r.Sentences = append(r.Sentences, note)
	}
	return r
}

// RaisedNote says how many of a cell's deaths are undone, or returns "" if none was.
func RaisedNote(c *analysis.Answers) string {
	if c.Get(measure.Raised).Best().Value == 0 {
		return ""
	}
	return fmt.Sprintf("A death counts even if Revivify undoes it: on average, it undoes %s of %s deaths.",
		Measured(c, nil, measure.Raised, 1).Unbroken(), Measured(c, nil, measure.Deaths, 1).Unbroken())
}

func leading(opening string, tied []string, either, none string) string {
	switch len(tied) {
	case 0:
		return none + " stands out."
	case 1:
		return opening + tied[0] + "."
	default:
		return opening + either + ": they are too close to tell."
	}
}

// Risks lays out the [Risk] of some cells, a row for each.
func Risks(cells []*analysis.Answers, name func(*analysis.Answers) string) Grid {
	g := Grid{
		Head:   []string{"ruleset", "someone dies", "total party kill", "deaths", "deadliest fight", "most at risk"},
		Labels: 1,
	}
	either := func(names []string) Figure {
		if names == nil {
			names = []string{"none stands out"}
		}
		return Figure{Text: strings.Join(names, " or "), Words: true}
	}
	for _, c := range cells {
		r := RiskOf(c)
		var fights []string
		for _, n := range r.Fights {
			fights = append(fights, strconv.Itoa(n))
		}
		g.Add([]string{name(c)}, r.Death, r.TPK, Measured(c, nil, measure.Deaths, 1), either(fights), either(r.Members))
	}
	return g
}

// RiskByFight lays out the first cell's adventure, with the chance of a death in each fight under each cell
// that has the same fights. Where that is one cell, it adds the chances of a fall and of a defeat.
// Its labels are the fight, its foes and its XP.
func RiskByFight(cells []*analysis.Answers, name func(*analysis.Answers) string) Grid {
	const mostCells = 4
	planned, err := cells[0].Plan()
	if err != nil {
		return Grid{}
	}
	cells = slices.DeleteFunc(slices.Clone(cells), func(c *analysis.Answers) bool {
		own, err := c.Plan()
		return err != nil || !slices.EqualFunc(own.Entries, planned.Entries, func(a, b plan.Entry) bool {
			return a.Text == b.Text
		})
	})
	cells = cells[:min(len(cells), mostCells)]
	g := Grid{Title: "The chance that someone dies, fight by fight", Head: []string{"fight", "foes", "XP"}, Labels: 3}
	families := measure.Table{measure.FightAnyDeath}
	for _, c := range cells {
		g.Head = append(g.Head, name(c))
	}
	if len(cells) == 1 {
		families = measure.Table{measure.FightAnyFall, measure.FightAnyDeath, measure.FightDefeat}
		g.Title, g.Head = "Fight by fight, under "+name(cells[0]), append(g.Head[:3], "a fall", "a death", "defeat")
	}
	n := 0
	for i := range planned.Entries {
		e := &planned.Entries[i]
		if e.Kind != plan.Fight {
			if last := len(g.Rows) - 1; last >= 0 && g.Rows[last][0] == "" {
				g.Rows[last][1] += ", " + e.Text
			} else {
				g.Add([]string{"", e.Text, ""}, make([]Figure, len(g.Head)-g.Labels)...)
			}
			continue
		}
		n++
		var figures []Figure
		for _, c := range cells {
			for _, family := range families {
				figures = append(figures, Measured(c, nil, family.Of(strconv.Itoa(n)), 1))
			}
		}
		g.Add([]string{strings.TrimSuffix(strconv.Itoa(n)+". "+e.Name, ". "), e.Text, budgeted(e)}, figures...)
	}
	return g
}

// WithoutFoes narrows a table of [RiskByFight]. Only a fight with no name keeps its foes, in its label.
func WithoutFoes(g Grid) Grid {
	rows := g.Rows
	g.Head, g.Labels, g.Rows = slices.Delete(slices.Clone(g.Head), 1, 2), g.Labels-1, nil
	for _, row := range rows {
		label := row[0]
		if !strings.Contains(label, " ") { // it is only a number, or "" for a rest
			label = strings.TrimPrefix(label+". "+row[1], ". ")
		}
		g.Rows = append(g.Rows, []string{label, row[2]})
	}
	return g
}
