package words

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/scenarios"
)

// mostDays is the most kinds of day to spell out.
const mostDays = 20

// Fights lays out a campaign's day or an adventure, or is empty if there is neither:
// each fight with its foes, and its XP against the budget. Where the
// axes change those, as the party's level does, each day that they make is shown.
func Fights(s *scenarios.Scenario) Grid {
	type day struct {
		rows  [][]string
		cells []scenarios.Cell
	}
	var days []*day
	byText := map[string]*day{}
	for _, c := range s.Cells() {
		rows := dayRows(c)
		text := fmt.Sprint(rows)
		if byText[text] == nil {
			byText[text] = &day{rows: rows}
			days = append(days, byText[text])
		}
		byText[text].cells = append(byText[text].cells, c)
	}
	head := []string{"each day", "foes", "XP"}
	if IsAdventure(s) {
		head[0] = "fight"
	}
	if len(days) == 1 && days[0].rows == nil {
		return Grid{}
	} else if len(days) == 1 {
		return Grid{Head: head, Rows: days[0].rows, Labels: 3}
	}
	g := Grid{Head: append([]string{"with"}, head...), Labels: 4}
	for _, d := range days[:min(len(days), mostDays)] {
		label := cmp.Or(shared(s, d.cells), d.cells[0].Ruleset.Name) // or else the ruleset has keys of its own
		for _, row := range d.rows {
			g.Rows = append(g.Rows, append([]string{label}, row...))
			label = ""
		}
	}
	if more := len(days) - mostDays; more > 0 {
		g.Rows = append(g.Rows, []string{"and " + phrase.Number(more) + " more", "", "", ""})
	}
	return g
}

// dayRows has a row for each entry of a cell's day, or for each run of fights that are the same.
func dayRows(c scenarios.Cell) [][]string {
	planned, err := c.Plan()
	var rows [][]string
	if err != nil { // older results hold the day as it was typed, and no XP
		for i, step := range plan.Steps(c.Set[plan.Day.Name]) {
			rows = append(rows, []string{strconv.Itoa(i + 1), cmp.Or(step.Foes, string(step.Kind)), "–"})
		}
		return rows
	}
	fights := 0
	for day := planned.Entries; len(day) > 0; {
		entry, same := day[0], 1
		for same < len(day) && day[same].Text == entry.Text && entry.Kind == plan.Fight && !planned.Adventure &&
			entry.Name+day[same].Name == "" {
			same++
		}
		day = day[same:]
		if entry.Kind != plan.Fight {
			rows = append(rows, []string{entry.Text, "", ""})
			continue
		}
		name := FightName(&entry, fights+1)
		if planned.Adventure && entry.Name == "" { // as in the table of risks
			name = strconv.Itoa(fights + 1)
		}
		if same > 1 {
			name = fmt.Sprintf("fights %d-%d", fights+1, fights+same)
		}
		fights += same
		rows = append(rows, []string{name, entry.Text, budgeted(&entry)})
	}
	return rows
}

// FightName words the nth fight, as in "fight 3" or "3. Ambush".
func FightName(e *plan.Entry, n int) string {
	if e.Name == "" {
		return e.Title(n)
	}
	return strconv.Itoa(n) + ". " + e.Name
}

// budgeted gives a fight's XP with the lowest budget that holds it, in fewer words than [plan.Entry.Rating].
func budgeted(e *plan.Entry) string {
	i := slices.IndexFunc(e.Budget[:], func(budget int) bool { return e.XP() <= budget })
	switch {
	case e.XP() == 0:
		return "not known"
	case i < 0:
		return phrase.Number(e.XP()) + " (over high)"
	default:
		return phrase.Number(e.XP()) + " (" + plan.Difficulties()[i] + ")"
	}
}

// shared words the values that some cells have on each axis, but for axes of which they have them all.
func shared(s *scenarios.Scenario, cells []scenarios.Cell) string {
	var parts []string
	for _, axis := range s.Axes() {
		values := slices.DeleteFunc(slices.Clone(axis.Values), func(v keys.Value) bool {
			has := func(c scenarios.Cell) bool { return c.Value(axis.Key.Name).String() == v.String() }
			return !slices.ContainsFunc(cells, has)
		})
		switch {
		case len(values) == len(axis.Values), axis.Key.OfRuleset():
		case len(values) == 1:
			parts = append(parts, axis.Key.Say(values[0]))
		default:
			parts = append(parts, axis.Key.Label+" "+Summarize(axis.Key, values))
		}
	}
	return strings.Join(parts, ", ")
}

// Stalemates says how many fights were cut short, or returns "" if none was.
func Stalemates(r *analysis.Results) string {
	var fights int64
	for i := range r.Cells {
		fights += r.Cells[i].Stalemates()
	}
	if fights == 0 {
		return ""
	}
	return "Neither side had won by round 100 in " + phrase.Count(fights, "fight") +
		" of those played, which stopped there."
}
