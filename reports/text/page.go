package text

import (
	"regexp"
	"slices"
	"strings"

	"deathsdoor/reports/words"

	"github.com/rivo/uniseg"
)

const lineWidth = 100

// page builds text for people, plain or in Markdown. All that it is given is text, never markup.
type page struct {
	strings.Builder
	markdown bool
	compact  bool // Markdown columns are not padded, as suits long text
}

var (
	// An underscore within a word means nothing in Markdown, and is common in keys.
	markup     = regexp.MustCompile("[\\\\`*\\[\\]<>|~&#$@]|\\b_|_\\b")
	listMarker = regexp.MustCompile(`^(\d*)([-+=.)])( |$)`)
)

func (p *page) escape(text string) string {
	if !p.markdown {
		return text
	}
	return markup.ReplaceAllString(strings.Join(strings.Fields(text), " "), `\$0`)
}

func (p *page) line(text string) { p.WriteString(strings.TrimRight(text, " ") + "\n") }

// gap ends a block.
func (p *page) gap() {
	if p.Len() > 0 && !strings.HasSuffix(p.String(), "\n\n") {
		p.line("")
	}
}

func (p *page) heading(text string) {
	p.gap()
	if p.markdown {
		p.line("### " + p.escape(text) + "\n")
	} else {
		p.line(text)
	}
}

// paragraph adds each text that is not empty.
func (p *page) paragraph(texts ...string) {
	for _, text := range texts {
		if text != "" && p.markdown {
			p.gap()
			p.line(listMarker.ReplaceAllString(p.escape(text), `$1\$2$3`) + "\n")
		} else if text != "" {
			p.wrap("", "", text)
		}
	}
}

// item adds an entry of a list, under a label that may be empty.
func (p *page) item(label string, width int, text string) {
	if !p.markdown {
		p.wrap("  "+pad(label, width, true), strings.Repeat(" ", 2+width), text)
	} else if label != "" {
		p.line("- **" + p.escape(label) + "** " + p.escape(text))
	} else {
		p.line("- " + listMarker.ReplaceAllString(p.escape(text), `$1\$2$3`))
	}
}

func (p *page) wrap(first, rest, text string) {
	line, empty := first, true
	for word := range strings.FieldsSeq(text) {
		if !empty && uniseg.StringWidth(line+" "+word) > lineWidth {
			p.line(line)
			line = rest
		} else if !empty {
			line += " "
		}
		line, empty = line+word, false
	}
	p.line(line)
}

func pad(text string, width int, left bool) string {
	space := strings.Repeat(" ", max(0, width-uniseg.StringWidth(text)))
	if left {
		return text + space
	}
	return space + text
}

func (p *page) grid(g words.Grid) {
	if g.Title != "" && g.Head == nil {
		p.gap()
		p.paragraph(g.Title + ".")
		return
	} else if g.Title != "" {
		p.heading(g.Title)
	} else if p.markdown {
		p.gap()
	}
	rows := append([][]string{g.Head}, g.Rows...)
	widths := p.widths(g)
	for n, row := range rows {
		parts := make([]string, len(row))
		for i, text := range row {
			parts[i] = pad(p.escape(text), widths[i], i < g.Labels)
		}
		if !p.markdown {
			p.line("  " + strings.Join(parts, "  "))
			continue
		}
		p.line("| " + strings.Join(parts, " | ") + " |")
		if n == 0 {
			p.line(alignments(widths, g.Labels))
		}
	}
	p.gap()
}

func (p *page) widths(g words.Grid) []int {
	widths := make([]int, len(g.Head))
	if p.compact {
		return widths
	}
	for _, row := range append([][]string{g.Head}, g.Rows...) {
		for i, text := range row {
			widths[i] = max(widths[i], uniseg.StringWidth(p.escape(text)))
		}
	}
	return widths
}

// width returns that of a grid in plain text.
func (p *page) width(g words.Grid) (total int) {
	for _, width := range p.widths(g) {
		total += 2 + width
	}
	return total
}

// alignments returns the line under a Markdown table's head, with labels to the left and numbers to the right.
func alignments(widths []int, labels int) string {
	line := "|"
	for i, width := range widths {
		dashes := strings.Repeat("-", max(2, width+1))
		if i < labels {
			line += ":" + dashes + "|"
		} else {
			line += dashes + ":|"
		}
	}
	return line
}

// estimates adds a grid whose numbers have intervals.
func (p *page) estimates(g words.Grid) {
	if !p.markdown {
		g = aligned(g)
	}
	p.grid(g)
}

// aligned pads the intervals of each column to one width, so that the estimates before them line up.
func aligned(g words.Grid) words.Grid {
	reachOf := func(text string) string {
		if i := strings.Index(text, " ±"); i >= 0 {
			return text[i:]
		}
		return ""
	}
	widest := make([]int, len(g.Head))
	for _, row := range g.Rows {
		for i, text := range row {
			widest[i] = max(widest[i], uniseg.StringWidth(reachOf(text)))
		}
	}
	rows := g.Rows
	g.Rows = nil
	for _, row := range rows {
		row = slices.Clone(row)
		for i := g.Labels; i < len(row); i++ {
			if reach := reachOf(row[i]); reach != "" {
				row[i] = strings.TrimSuffix(row[i], reach) + pad(reach, widest[i], true)
			}
		}
		g.Rows = append(g.Rows, row)
	}
	return g
}
