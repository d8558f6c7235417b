package text

import (
	"io"

	"deathsdoor/reports/printing"
	"deathsdoor/reports/words"
)

// Picture is a chart that has been saved.
type Picture struct {
	File       string // its path from the Markdown file, with nothing that a link must escape
	Title, Alt string
	Table      [][]string // the first row names the columns
}

// Gallery writes Markdown with each picture, its alt text and its table, to paste into a post.
func Gallery(w io.Writer, pictures []Picture) error {
	p := printing.Page{Markdown: true}
	for _, picture := range pictures {
		p.Heading(picture.Title)
		p.Line("![" + p.Escape(picture.Alt) + "](" + picture.File + ")")
		p.Grid(words.Grid{Head: picture.Table[0], Rows: picture.Table[1:], Labels: 1})
	}
	_, err := io.WriteString(w, p.String())
	return err
}
