package statblock

import (
	"html"
	"strings"
)

// line is a line of a document without its markup, and what that markup said about it.
type line struct {
	text    string
	number  int    // from 1
	bold    string // the words in bold that it begins with
	heading bool
	quoted  bool // in a blockquote
	closed  bool // a frame or a page ended before it
}

var (
	hiddenMarkup = expect(`(?s)<!--.*?-->|<style.*?</style>|\x1b\[[0-9;]*m`) // the last is a terminal's colour
	lineTag      = expect(`(?i)<br ?/?>|</(?:p|div|li|tr|h\d)>`)
	headingTag   = expect(`(?i)<h\d[^<>]*>`)
	boldTag      = expect(`(?i)</?(?:b|strong)>`)
	cellTag      = expect(`(?i)</t[dh]>`)
	otherTag     = expect(`</?[a-zA-Z][^<>]*>`)
	link         = expect(`!\[[^]]*\]\([^)]*\)|\[([^]]*)\]\([^)]*\)`)
	frameMark    = expect(`\{\{[^\s}]*|\}\}|\\(?:column|page)\w*`)
	bullet       = expect(`^[-*•+] +`)
	boldStart    = expect(`^[*_]*(?:\*\*|__)[*_]*([^*_]+)`)
	marks        = strings.NewReplacer("*", "", "_", "", "|", " ", "::", " ", `\`, "", "`", "", "--", "-")
	newlines     = strings.NewReplacer("\r\n", "\n", "\r", "\n")
)

// readLines returns the lines that hold any words.
func readLines(document string) []line {
	document = hiddenMarkup().ReplaceAllStringFunc(newlines.Replace(document), func(hidden string) string {
		return strings.Repeat("\n", strings.Count(hidden, "\n"))
	})
	var lines []line
	frames, closed := 0, false
	for i, typed := range strings.Split(document, "\n") {
		typed = strings.TrimSpace(typed)
		quoted := strings.HasPrefix(typed, ">")
		for part := range strings.SplitSeq(withoutHTML(strings.TrimLeft(typed, "> ")), "\n") {
			l := readLine(part)
			l.number, l.quoted, l.closed = i+1, quoted, closed
			if strings.Trim(l.text, "-:= ") != "" {
				lines, closed = append(lines, l), false
			}
		}
		frames = max(0, frames+strings.Count(typed, "{{")-strings.Count(typed, "}}"))
		closed = closed || frames == 0 && (typed == "}}" || typed == "```")
	}
	return lines
}

func withoutHTML(text string) string {
	if strings.Contains(text, "<") {
		text = headingTag.replace(lineTag.replace(text, "\n"), "\n# ")
		text = otherTag.replace(cellTag.replace(boldTag.replace(text, "**"), " "), "")
	}
	return html.UnescapeString(text)
}

func readLine(text string) line {
	if strings.ContainsAny(text, `[{}\`) {
		text = frameMark.replace(link.replace(text, "$1"), "")
	}
	text = tidy(text)
	l := line{heading: strings.HasPrefix(text, "#")}
	text = bullet.replace(strings.Trim(text, "# "), "")
	if m := boldStart.find(text); m != nil {
		l.bold = strings.TrimSpace(m[1])
	}
	l.text = tidy(marks.Replace(text))
	return l
}
