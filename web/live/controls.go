package live

import (
	"slices"
	"strconv"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules/situation"
)

// control chooses how a key is set on the page, and the values that its slider or menu stops at.
func control(k *keys.Key, start keys.Value) (name string, stops []string) {
	if strings.HasSuffix(k.Name, "."+plan.Statblock.Name) {
		return "lines", nil
	}
	switch k.Kind {
	case keys.Switch:
		return "switch", []string{"false", "true"}
	case keys.Word:
		return "menu", k.Words
	case keys.Integer, keys.Chance, keys.Dice:
		return "slider", sliderStops(k, start)
	case keys.Rows:
		return "rows", nil
	case keys.Text:
		return "lines", nil
	default:
		return "line", nil
	}
}

// sliderStops returns a key's words and then its likely values. A DC may be -100 to 100, but a slider
// that long is too fine to use; the box beside it takes any value.
func sliderStops(k *keys.Key, start keys.Value) []string {
	var texts []string
	n := start.Int()
	within := func(from, to int) []string { return integers(max(from, k.Min), min(to, k.Max)) }
	switch {
	case k.IsScale():
		texts = percentages(k.Min, min(k.Max, 300), 10)
	case k.Kind == keys.Chance:
		texts = percentages(0, 100, 5)
		if !slices.Contains(texts, start.String()) { // or the slider could not go back to it
			texts = percentages(0, 100, 1)
		}
	case k.Kind == keys.Dice && start.Dice() != nil:
		for by := -5; by <= 10; by++ {
			texts = append(texts, start.Dice().Plus(by).String())
		}
	case k.Kind == keys.Dice:
		texts = integers(0, 30)
	case k.Max-k.Min <= 30:
		texts = integers(k.Min, k.Max)
	case k == situation.MedicBonus:
		texts = within(min(n, -2), max(n, 15))
	case k.Min >= 0 && start.Word() != "":
		texts = within(0, 30)
	case k.Min >= 0 && n >= 20:
		texts = within(n-50, n+70)
	default:
		texts = within(n-10, n+10)
	}
	// Parsing every stop of every key would be most of the work of a form.
	if k.Check != nil || (k.Kind == keys.Dice && k.Max > 0) {
		texts = slices.DeleteFunc(texts, func(text string) bool {
			_, err := k.Parse(text)
			return err != nil
		})
	}
	return slices.Concat(k.Words, texts)
}

func integers(from, to int) []string {
	var texts []string
	for n := from; n <= to; n++ {
		texts = append(texts, strconv.Itoa(n))
	}
	return texts
}

func percentages(from, to, step int) []string {
	var texts []string
	for n := from; n <= to; n += step {
		texts = append(texts, strconv.Itoa(n)+"%")
	}
	return texts
}
