package plan

import (
	"strings"

	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
)

// Unfold returns the list or the map that a line of text spells, as a flag gives one: with or without its
// brackets. Any other node is returned as it is.
func Unfold(n *yamlfile.Node) (*yamlfile.Node, error) {
	if n.Kind != yamlfile.Scalar {
		return n, nil
	}
	text := strings.TrimSpace(n.Text)
	if !bracketed(text) {
		text = "[" + text + "]"
	}
	unfolded, err := yamlfile.Parse("", text)
	if err != nil {
		return nil, n.Place.Errorf("%s is not a list: part its items with commas, and close each bracket",
			problem.Quote(n.Text))
	}
	moveTo(unfolded, n.Place)
	return unfolded, nil
}

func bracketed(text string) bool {
	return strings.HasPrefix(text, "[") || strings.HasPrefix(text, "{")
}

func moveTo(n *yamlfile.Node, place problem.Place) {
	n.Place = place
	for _, item := range n.Items {
		moveTo(item, place)
	}
	for i := range n.Fields {
		n.Fields[i].Place = place
		moveTo(n.Fields[i].Value, place)
	}
}

func oneLine(d yamlfile.Draft) string { return strings.TrimSuffix(d.Inline().String(), "\n") }

func singleSpaced(text string) string { return strings.Join(strings.Fields(text), " ") }
