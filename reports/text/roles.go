package text

import (
	"fmt"
	"io"

	"deathsdoor/play/campaign/plan"
	"deathsdoor/reports/printing"
	"deathsdoor/reports/tidy"
	"deathsdoor/reports/words"
)

// Roles shows the four roles at a level.
func Roles(w io.Writer, level int, f printing.Format) error {
	g := roleGrid(level)
	return printing.Write(w, f, func() tidy.Table { return roleTable(level) }, func(p *printing.Page) {
		p.Grid(g)
		p.Paragraph("These stand in for classes: features, area spells and magic items are folded into their attacks.")
	})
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
