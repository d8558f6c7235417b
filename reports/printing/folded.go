package printing

import (
	"slices"

	"deathsdoor/reports/words"
)

// Folded adds a table. In plain text, the figures that would pass the end of the line go on in another table
// below, after the texts of their rows.
func (p *Page) Folded(g words.Grid) {
	if p.Markdown || len(g.Figures) == 0 {
		p.Grid(g)
		return
	}
	for from, all := 0, len(g.Figures[0]); from < all; {
		to := all
		for to > from+1 && !p.Fits(columns(g, from, to)) {
			to--
		}
		p.Grid(columns(g, from, to))
		from, g.Title = to, ""
	}
}

// columns returns a grid with only some of its figures.
func columns(g words.Grid, from, to int) words.Grid {
	texts := len(g.Rows[0])
	part := g
	part.Head, part.Figures = slices.Concat(g.Head[:texts], g.Head[texts+from:texts+to]), nil
	for _, figures := range g.Figures {
		part.Figures = append(part.Figures, figures[from:to])
	}
	return part
}
