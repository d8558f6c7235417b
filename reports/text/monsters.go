package text

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/reports/printing"
	"deathsdoor/reports/tidy"
	"deathsdoor/reports/words"
)

// Monsters lists the SRD's monsters that a search finds, or all of them, and then for people the four roles.
func Monsters(w io.Writer, search string, level int, f printing.Format) error {
	monsters := plan.SearchMonsters(search)
	if len(monsters) == 0 {
		return fmt.Errorf("no monster of the SRD has the words %s: try fewer, or a challenge rating such as `cr 2`; "+
			"a scenario can add its own under `monsters`", problem.Quote(search))
	}
	return printing.Write(w, f, func() tidy.Table { return monsterTable(monsters) }, func(p *printing.Page) {
		g := words.Grid{Head: []string{"monster", "CR", "XP", "AC", "HP", "initiative", "attacks"}, Labels: 7}
		for _, m := range monsters {
			attacks := m.Attacks.String()
			if m.Blast != nil {
				attacks += "; blast " + m.Blast.String()
			}
			g.Rows = append(g.Rows, []string{
				m.Name, m.CR, phrase.Number(m.XP), strconv.Itoa(m.AC), strconv.Itoa(m.HP), signed(m.Initiative), attacks,
			})
		}
		p.Grid(g)
		if strings.TrimSpace(search) == "" {
			p.Grid(roleGrid(level))
		}
		p.Paragraph(plan.Changes + " " + plan.Credit)
	})
}

// Roles shows the four roles at a level.
func Roles(w io.Writer, level int, f printing.Format) error {
	g := roleGrid(level)
	return printing.Write(w, f, func() tidy.Table { return roleTable(level) }, func(p *printing.Page) {
		p.Grid(g)
		p.Paragraph("These stand in for classes: features, area spells and magic items are folded into their attacks.")
	})
}

func signed(n int) string { return fmt.Sprintf("%+d", n) }

func monsterTable(monsters []plan.Monster) tidy.Table {
	columns := []tidy.Column{
		{Name: "name"}, {Name: "cr"}, {Name: "xp", Type: tidy.Int}, {Name: "ac", Type: tidy.Int},
		{Name: "hp", Type: tidy.Int}, {Name: "initiative", Type: tidy.Int}, {Name: "attacks"}, {Name: "blast"},
	}
	var rows [][]tidy.Field
	for _, m := range monsters {
		rows = append(rows, []tidy.Field{
			tidy.Text(m.Name), tidy.Text(m.CR), tidy.Whole(m.XP), tidy.Whole(m.AC), tidy.Whole(m.HP),
			tidy.Whole(m.Initiative), tidy.Text(m.Attacks.String()), {Known: m.Blast != nil, Text: m.Blast.String()},
		})
	}
	return tidy.Table{Columns: columns, Rows: slices.Values(rows)}
}

// roleGrid has a column for each role, and a row for each of the keys that a role gives.
func roleGrid(level int) words.Grid {
	roles := plan.Roles(level)
	g := words.Grid{Title: fmt.Sprintf("The roles at level %d", level), Head: []string{"key"}, Labels: len(roles) + 1}
	for _, role := range roles {
		g.Head = append(g.Head, role.Name)
	}
	for _, field := range plan.RoleFields() {
		row := []string{field.Name}
		for _, role := range roles {
			row = append(row, field.Show(role.Value(field)))
		}
		g.Rows = append(g.Rows, row)
	}
	return g
}

func roleTable(level int) tidy.Table {
	g := words.Grid{Head: []string{plan.Role.Name}}
	for _, field := range plan.RoleFields() {
		g.Head = append(g.Head, field.Name)
	}
	for _, role := range plan.Roles(level) {
		row := []string{role.Name}
		for _, field := range plan.RoleFields() {
			row = append(row, role.Value(field).String())
		}
		g.Rows = append(g.Rows, row)
	}
	return printing.TextTable(g)
}
