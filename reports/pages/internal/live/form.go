package live

import (
	"slices"
	"strconv"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// field is a key as the form shows it.
type field struct {
	Name, Key, Label, Help string
	Group                  string
	OfRuleset              bool
	Control                string   // slider, switch, menu, line or lines
	Stops                  []string // of a slider or a menu
	Start, Value           string
	Idle                   string // why it cannot matter now
	Note, Problem          string
}

// groupTitles renames the groups whose keys' first word is not enough.
var groupTitles = map[string]string{
	"character.death_save": "The character's death saves", "death_save": "Death saves", "awake": "Staying awake",
}

// groupOf files a key under its name's first part.
func groupOf(k *keys.Key) string {
	at := strings.LastIndex(k.Short(), ".")
	switch {
	case k.Name == conKey, k.Name == medicKey, k.Name == "falls":
		return "Basics"
	case at < 0 && k.OfRuleset():
		return "General"
	case at < 0:
		return "Fight"
	case groupTitles[k.Short()[:at]] != "":
		return groupTitles[k.Short()[:at]]
	default:
		return phrase.Capital(phrase.Spaced(k.Short()[:at]))
	}
}

func (st *state) form() []field {
	c, start := st.cells[st.edited], st.start.Cells()[st.edited]
	var fields []field
	for _, k := range c.Keys() {
		f := field{
			Name: fieldName(c.Ruleset, k), Key: k.Name, Label: phrase.Capital(k.Label), Help: k.Help, Group: groupOf(k),
			OfRuleset: k.OfRuleset(), Start: start.Value(k.Name).String(), Value: c.Value(k.Name).String(),
		}
		f.Control, f.Stops = control(k, start.Value(k.Name))
		f.Problem = st.problems[f.Name]
		f.Idle, f.Note = st.idle(k)
		if values := st.tried(k); len(values) > 1 && f.Note == "" && k.Name != conKey && k.Name != medicKey {
			f.Note = "The scenario tries " + scenarios.Summarize(k, values) + ". The page shows one at a time."
		}
		fields = append(fields, f)
	}
	return fields
}

// tried returns the values that the scenario gives a key of the form, before they are held at one.
func (st *state) tried(k *keys.Key) []keys.Value {
	if k.OfRuleset() {
		return st.loaded.Values(st.cells[st.edited].Ruleset, k.Name)
	}
	return st.loaded.Values(st.loaded.Rulesets()[0], k.Name)
}

// idle says why a key can change nothing on the page, or else notes that it can change only the map,
// which has medics even when the situation has none.
func (st *state) idle(k *keys.Key) (why, note string) {
	if k.Name == conKey || k.Name == medicKey {
		return "", ""
	}
	edited := st.cells[st.edited]
	if !k.OfRuleset() && slices.ContainsFunc(st.cells, func(c rules.Cell) bool { return c.Idle(k.Name) == "" }) {
		return "", ""
	}
	if why = edited.Idle(k.Name); why == "" {
		return "", ""
	}
	anyMedic, _ := keys.Find(rules.ScenarioKeys(), medicKey).Parse("0")
	if edited.With(medicKey, anyMedic).Idle(k.Name) == "" {
		return "", "With no medic, this changes only the map."
	}
	return why, ""
}

func control(k *keys.Key, start keys.Value) (name string, stops []string) {
	switch k.Kind {
	case keys.Switch:
		return "switch", []string{"false", "true"}
	case keys.Word:
		return "menu", k.Words
	case keys.Integer, keys.Chance, keys.Dice:
		return "slider", sliderStops(k, start)
	case keys.Rows, keys.Text:
		return "lines", nil
	default:
		return "line", nil
	}
}

// sliderStops returns a key's words and then its likely values. A DC may be -100 to 100, but a slider
// that long is too fine to use; the box beside it takes any value.
func sliderStops(k *keys.Key, start keys.Value) []string {
	var texts []string
	switch n := start.Int(); {
	case k.Kind == keys.Chance:
		for percent := 0; percent <= 100; percent += 5 {
			texts = append(texts, strconv.Itoa(percent)+"%")
		}
	case k.Kind == keys.Dice && start.Word() == "":
		for by := -5; by <= 10; by++ {
			texts = append(texts, start.Dice().Plus(by).String())
		}
	case k.Kind == keys.Dice:
		texts = integers(0, 30)
	case k.Max-k.Min <= 30:
		texts = integers(k.Min, k.Max)
	case k.Name == medicKey:
		texts = integers(min(n, -2), max(n, 15))
	case k.Min >= 0 && n >= 20:
		texts = integers(max(k.Min, n-50), n+70)
	default:
		texts = integers(n-10, n+10)
	}
	return slices.Concat(k.Words, slices.DeleteFunc(texts, func(text string) bool {
		_, err := k.Parse(text)
		return err != nil
	}))
}

func integers(from, to int) []string {
	var texts []string
	for n := from; n <= to; n++ {
		texts = append(texts, strconv.Itoa(n))
	}
	return texts
}
