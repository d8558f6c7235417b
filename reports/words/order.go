package words

import (
	"fmt"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/play/measure"
	"deathsdoor/rules"
)

// Conclusion answers "does the conclusion hold?": whether the rulesets stand in one order on a measure however
// the foes play, or where that order turns. It returns nothing unless rulesets are compared over that key.
func Conclusion(r *analysis.Results, m *measure.Measure, name func(*rules.Ruleset) string) []string {
	const mostPlaces = 6
	orders := r.Orders(plan.Play.Name, m.Name)
	var sentences []string
	for _, o := range orders[:min(len(orders), mostPlaces)] {
		text := orderInWords(o, m, name)
		if where := o.Cell.Where(append([]string{plan.Play.Name}, r.Averaged...)...); len(orders) > 1 {
			text = "With " + where + ": " + text
		}
		sentences = append(sentences, text)
	}
	if rest := orders[len(sentences):]; len(rest) > 0 {
		turning := slices.DeleteFunc(slices.Clone(rest), func(o analysis.Order) bool { return len(o.Turns()) == 0 })
		sentences = append(sentences,
			fmt.Sprintf("Of %s, it turns in %d.", phrase.Count(len(rest), "more case"), len(turning)))
	}
	return sentences
}

func orderInWords(o analysis.Order, m *measure.Measure, name func(*rules.Ruleset) string) string {
	const mostNamed, mostPairs = 6, 3
	var names []string
	for _, r := range o.Rulesets {
		names = append(names, name(r))
	}
	order := "the order by " + m.Label
	if len(names) <= mostNamed {
		order += " (lowest first: " + strings.Join(names, ", ") + ")"
	}
	if o.Holds() {
		return "Yes: " + order + " is the same with " + foes(o.Values) + "."
	}
	opening, pairs := "No: the order by "+m.Label+" turns. ", o.Turns()
	if len(pairs) == 0 {
		opening, pairs = "In part: "+order+" never reverses. ", slices.DeleteFunc(slices.Clone(o.Pairs), analysis.Pair.Holds)
	}
	if !slices.ContainsFunc(o.Pairs, func(p analysis.Pair) bool { return !p.Tied() }) {
		return "We " + CannotTell + " the rulesets by " + m.Label + " with " + foes(o.Values) + "."
	}
	var clauses []string
	for _, p := range pairs[:min(len(pairs), mostPairs)] {
		if p.Turns() {
			clauses = append(clauses, fmt.Sprintf("The figure is higher under %s than under %s with %s, but lower with %s.",
				name(p.Higher), name(p.Lower), foes(p.Agree), foes(p.Reversed)))
		} else {
			clauses = append(clauses, fmt.Sprintf("We %s %s and %s with %s.",
				CannotTell, name(p.Lower), name(p.Higher), foes(p.Level)))
		}
	}
	if more := len(pairs) - mostPairs; more > 0 {
		clauses = append(clauses, "The same goes for "+phrase.Count(more, "more pair")+".")
	}
	return opening + strings.Join(clauses, " ")
}

// foes words some values of foes.play, as in "kind and usual foes".
func foes(values []keys.Value) string {
	var ways []string
	for _, v := range values {
		ways = append(ways, v.String())
	}
	return phrase.And(ways) + " foes"
}
