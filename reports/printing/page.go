package printing

import (
	"regexp"
	"strings"
	"unicode"

	"deathsdoor/reports/words"

	"github.com/rivo/uniseg"
)

const lineWidth = 100

// Page builds text for people, plain or in Markdown. All that it is given is text, never markup.
type Page struct {
	strings.Builder
	Markdown bool
	Compact  bool // Markdown columns are not padded, as suits long text
}

var (
	// An underscore within a word means nothing in Markdown, and is common in keys.
	markup     = regexp.MustCompile("[\\\\`*\\[\\]<>|~&#$@]|\\b_|_\\b")
	listMarker = regexp.MustCompile(`^(\d*)([-+=.)])( |$)`)
)

// Escape keeps text from being read as Markdown.
func (p *Page) Escape(text string) string {
	if !p.Markdown {
		return text
	}
	return markup.ReplaceAllString(strings.Join(strings.Fields(text), " "), `\$0`)
}

// Line adds a line as it is.
func (p *Page) Line(text string) { p.WriteString(strings.TrimRight(text, " ") + "\n") }

// Gap ends a block.
func (p *Page) Gap() {
	if p.Len() > 0 && !strings.HasSuffix(p.String(), "\n\n") {
		p.Line("")
	}
}

// Heading begins a section.
func (p *Page) Heading(text string) {
	p.Gap()
	if p.Markdown {
		p.Line("### " + p.Escape(text) + "\n")
	} else {
		p.Wrap("", "", text)
	}
}

// Paragraph adds each text that is not empty.
func (p *Page) Paragraph(texts ...string) {
	for _, text := range texts {
		if text != "" && p.Markdown {
			p.Gap()
			p.Line(listMarker.ReplaceAllString(p.Escape(text), `$1\$2$3`) + "\n")
		} else if text != "" {
			p.Wrap("", "", text)
		}
	}
}

// Item adds an entry of a list, under a label that may be empty.
func (p *Page) Item(label string, width int, text string) {
	if !p.Markdown {
		p.Wrap("  "+pad(label, width, true), strings.Repeat(" ", 2+width), text)
	} else if label != "" {
		p.Line("- **" + p.Escape(label) + "** " + p.Escape(text))
	} else {
		p.Line("- " + listMarker.ReplaceAllString(p.Escape(text), `$1\$2$3`))
	}
}

// Wrap adds text broken into lines, the first and the rest each after its own indent.
func (p *Page) Wrap(first, rest, text string) {
	line, empty := first, true
	for word := range strings.FieldsFuncSeq(text, breaks) {
		word = strings.ReplaceAll(word, "\u00a0", " ")
		if !empty && uniseg.StringWidth(line+" "+word) > lineWidth {
			p.Line(line)
			line = rest
		} else if !empty {
			line += " "
		}
		line, empty = line+word, false
	}
	p.Line(line)
}

// breaks reports whether a line may end at a character. A no-break space keeps an interval with its figure.
func breaks(r rune) bool { return unicode.IsSpace(r) && r != '\u00a0' }

func pad(text string, width int, left bool) string {
	space := strings.Repeat(" ", max(0, width-uniseg.StringWidth(text)))
	if left {
		return text + space
	}
	return space + text
}

// Grid adds a table.
func (p *Page) Grid(g words.Grid) {
	if g.Head == nil {
		p.Gap()
		if g.Title != "" {
			p.Paragraph(g.Title + ".")
		}
		return
	} else if g.Title != "" {
		p.Heading(g.Title)
	} else if p.Markdown {
		p.Gap()
	}
	rows := p.texts(g)
	widths := p.widths(rows)
	for n, row := range rows {
		parts := make([]string, len(row))
		for i, text := range row {
			parts[i] = pad(p.Escape(text), widths[i], g.HasWords(i))
		}
		if !p.Markdown {
			p.Line("  " + strings.Join(parts, "  "))
			continue
		}
		p.Line("| " + strings.Join(parts, " | ") + " |")
		if n == 0 {
			p.Line(alignments(widths, g))
		}
	}
	p.Gap()
}

func (p *Page) widths(rows [][]string) []int {
	widths := make([]int, len(rows[0]))
	if p.Compact {
		return widths
	}
	for _, row := range rows {
		for i, text := range row {
			widths[i] = max(widths[i], uniseg.StringWidth(p.Escape(text)))
		}
	}
	return widths
}

// Fits reports whether a grid fits on a line in plain text.
func (p *Page) Fits(g words.Grid) bool {
	total := 0
	for _, width := range p.widths(p.texts(g)) {
		total += 2 + width
	}
	return total <= lineWidth
}

// alignments returns the line under a Markdown table's head, with labels to the left and numbers to the right.
func alignments(widths []int, g words.Grid) string {
	line := "|"
	for i, width := range widths {
		dashes := strings.Repeat("-", max(2, width+1))
		if g.HasWords(i) {
			line += ":" + dashes + "|"
		} else {
			line += dashes + ":|"
		}
	}
	return line
}

// texts returns a grid's head and rows. In plain text it pads the intervals of each column to one width,
// so that the estimates before them line up.
func (p *Page) texts(g words.Grid) [][]string {
	widest := make([]int, len(g.Head))
	for n := range g.Rows {
		for i, f := range g.Row(n) {
			widest[i] = max(widest[i], uniseg.StringWidth(f.Tail()))
		}
	}
	rows := [][]string{g.Head}
	for n := range g.Rows {
		var row []string
		for i, f := range g.Row(n) {
			text := f.String()
			if !p.Markdown && f.Change == nil && !f.Missing {
				text = f.Text + pad(f.Tail(), widest[i], true)
			}
			row = append(row, text)
		}
		rows = append(rows, row)
	}
	return rows
}
