package live

import (
	"fmt"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/campaign/plan"
)

// reading is some settings, read by their keys.
type reading struct {
	keys     []*keys.Key
	values   map[string]keys.Value
	problems map[string]string // by key
}

func readSettings(list []*keys.Key, typed Settings) reading {
	r := reading{keys: list, values: map[string]keys.Value{}, problems: map[string]string{}}
	for _, k := range list {
		text, given := typed[k.Name]
		if !given {
			continue
		}
		v, err := k.Parse(text)
		switch {
		case strings.HasSuffix("."+k.Name, "."+plan.Sheet.Name) && !plan.IsSheetValue(text):
			r.problems[k.Name] = "the page can read no file by its name: drop the file on the page"
		case err == nil:
			r.values[k.Name] = v
		case strings.TrimSpace(text) == "":
			r.problems[k.Name] = "This is empty: use " + k.Allowed()
		default:
			r.problems[k.Name] = inPlainWords(err.Error())
		}
	}
	return r
}

// leftOut returns a sentence for each bad value. Whose it is may be "".
func (r reading) leftOut(whose string) []string {
	var texts []string
	for _, k := range r.keys {
		_, good := r.values[k.Name]
		if why := r.problems[k.Name]; why != "" && !good {
			texts = append(texts, fmt.Sprintf("The numbers leave out “%s”%s. %s",
				phrase.Capital(k.Label), whose, sentence(why)))
		}
	}
	return texts
}

func sentence(text string) string {
	if text == "" || strings.HasSuffix(text, ".") || strings.HasSuffix(text, "?") {
		return phrase.Capital(text)
	}
	return phrase.Capital(text) + "."
}
