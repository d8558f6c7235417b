package script

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"go.starlark.net/starlark"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
)

func (r *runner) parameter(a arguments) (starlark.Value, error) {
	var name, help string
	var value starlark.Value
	var options *starlark.List
	k := &keys.Key{Min: -100, Max: 100}
	err := a.unpack("name", &name, "default", &value, "help?", &help,
		"min?", &k.Min, "max?", &k.Max, "options?", &options)
	if err != nil {
		return nil, err
	}
	taken := []string{"name", "title", "source", "base", "script", "version"}
	for _, p := range r.Parameters {
		taken = append(taken, p.Short())
	}
	if err := checkName("parameter", name, taken); err != nil {
		return nil, err
	}
	helpText, err := keys.ParseText(help)
	if err != nil {
		return nil, err
	}
	if k.Min < -1e6 || k.Max > 1e6 {
		return nil, errors.New("a parameter's min and max must be within ±1,000,000")
	}
	k.Name, k.Help = "rules."+name, helpText.String()
	k.Label = inWords(name)
	k.Words, err = names("option", options, nil)
	if err != nil {
		return nil, err
	}
	switch v := value.(type) {
	case starlark.Int:
		k.Kind, k.Default = keys.Integer, v.String()
	case starlark.Bool:
		k.Kind, k.Default = keys.Switch, strconv.FormatBool(bool(v))
	case starlark.String:
		k.Kind, k.Default = keys.Dice, string(v)
		if len(k.Words) > 0 && k.Min >= 0 { // a word, or else a number within the bounds that were given
			k.Kind = keys.Integer
		} else if len(k.Words) > 0 {
			k.Kind = keys.Word
		} else if strings.HasSuffix(k.Default, "%") && !strings.HasSuffix(k.Default, "d%") {
			k.Kind, k.Min, k.Max = keys.Chance, 0, 0 // with bounds it would be a scale, which may pass 100%
		}
	default:
		return nil, errors.New(`a parameter's default is a whole number, True or False, ` +
			`a chance like "25%", dice like "1d4", or one of its options`)
	}
	parsed, err := k.Parse(k.Default)
	if err != nil {
		return nil, fmt.Errorf("the default of %s: %w", name, err)
	}
	k.Default = parsed.String()
	r.Parameters = append(r.Parameters, k)
	return starlark.None, nil
}

// inWords turns a name such as save_dc into "save DC".
func inWords(name string) string {
	words := strings.Fields(phrase.Spaced(name))
	for i, word := range words {
		if word == "dc" || word == "hp" || word == "con" {
			words[i] = strings.ToUpper(word)
		}
	}
	return strings.Join(words, " ")
}
