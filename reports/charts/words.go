package charts

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/play/measure"
	"deathsdoor/reports/charts/drawing"
	"deathsdoor/reports/words"
	"deathsdoor/rules/situation"
)

func number(x float64) analysis.Number { return analysis.Number{Value: x, Known: true} }

func best(c *analysis.Answers, m *measure.Measure) float64 { return c.Get(m).Best().Value }

func show(n analysis.Number, unit measure.Unit) string {
	if n.Known && unit == measure.Hours {
		return fmt.Sprintf("%.1f h", n.Value)
	}
	return words.Show(n, unit, 1)
}

// roughly returns a figure such as "+0.141" or "-1.28" with its unit, and with no more decimals than an exact
// value has on a chart, unless it would then read as 0.
func roughly(figure string, value float64, unit measure.Unit) string {
	exact, suffix := words.Show(number(value), unit, 1), ""
	switch {
	case unit == measure.Hours:
		exact, suffix = fmt.Sprintf("%.1f", value), " h"
	case unit == measure.Share && strings.HasSuffix(figure, "pp"):
		exact = fmt.Sprintf("%.1fpp", 100*value)
	}
	if strings.HasPrefix(figure, "+") {
		exact = "+" + exact
	}
	isBound := strings.HasPrefix(figure, "<") || strings.HasPrefix(figure, ">")
	switch {
	case isBound:
	case value == 0:
		figure = "0" + strings.TrimLeft(figure, "0.")
	case len(exact) < len(figure) && strings.ContainsAny(exact, "123456789"):
		figure = exact
	}
	return figure + suffix
}

// certain returns a datum with no interval.
func certain(x float64, unit measure.Unit) drawing.Datum {
	return drawing.Datum{Value: x, Low: x, High: x, Known: true, Label: show(number(x), unit)}
}

// noun names a measure so that it can stand in a sentence.
func noun(m *measure.Measure) string {
	if strings.Contains(m.Label, ": ") {
		return fmt.Sprintf("the %s “%s”", partWord(m), phrase.Spaced(m.Part))
	}
	return m.Label
}

// partWord says what a family's measures are each about.
func partWord(m *measure.Measure) string {
	if m.Family == measure.DeathsBy {
		return "cause of death"
	}
	return strings.TrimSuffix(phrase.Spaced(m.Group()), "s")
}

func label(k *keys.Key) string { return cmp.Or(k.Label, phrase.Spaced(k.Short())) }

// unfinished matches a label that is no noun, since it leads up to its value, as "short rest below" does.
var unfinished = regexp.MustCompile(`^(what|when) | (a|at|below|every|for|from|until)$`)

// subject names a key so that it can stand in a sentence.
func subject(k *keys.Key) string {
	if k.Kind == keys.Switch || k.When != "" || unfinished.MatchString(label(k)) {
		return "“" + label(k) + "”"
	}
	return label(k)
}

func showValue(k *keys.Key, v keys.Value) string {
	switch {
	case k.Kind != keys.Switch:
		return phrase.Spaced(k.Show(v))
	case v.Bool():
		return "on"
	default:
		return "off"
	}
}

// questions are the titles of the commonest sweeps of the lead measure.
var questions = map[*keys.Key]string{
	situation.CON:           "How much does Constitution matter?",
	situation.MedicBonus:    "How much does a medic help?",
	situation.Falls:         "How much worse is a day of several falls?",
	situation.HealerArrives: "How soon must the healer come?",
	situation.HitChance:     "How deadly are attacks on the downed?",
	situation.Hit:           "Does the kind of hit matter?",
	plan.Level:              "Which levels are deadliest?",
	plan.Play:               "Does it matter how the foes play?",
	plan.HealBelow:          "Is it worth healing before someone drops?",
}

// along words a draft as running along a key.
func (d *draft) along(k *keys.Key) {
	d.shows += " by " + subject(k)
	switch {
	case d.yardstick != nil:
	case d.measure == d.kind.Lead && questions[k] != "":
		d.title = questions[k]
	default:
		d.title = fmt.Sprintf("The effect of %s on %s", subject(k), noun(d.measure))
	}
}

// lackOf says why a cell has nothing to draw for a measure, or returns "".
func lackOf(c *analysis.Answers, m *measure.Measure) string {
	found, ok := c.Measure(m.Name)
	switch {
	case c.Lack(m) != "":
		return c.Lack(m)
	case !ok:
		return "no such " + partWord(m)
	case !found.Best().Known:
		return "no survivors"
	default:
		return ""
	}
}

// brief lists names, or counts most of them if there are many.
func brief(names []string) string {
	const most = 4
	if len(names) > most {
		names = append(slices.Clone(names[:most-1]), fmt.Sprintf("%d more", len(names)-most+1))
	}
	return phrase.And(names)
}

// dropLacking leaves out the rulesets that have nothing to draw, and says so, as in "5e: no wound rule."
// If that would leave none it keeps them all, each to say so in its own place.
func (d *draft) dropLacking() {
	var reasons []string
	var kept []group
	names := map[string][]string{}
	for _, g := range d.groups {
		lacking := slices.DeleteFunc(slices.Clone(g.cells), func(c *analysis.Answers) bool {
			return lackOf(c, d.measure) == ""
		})
		if len(lacking) < len(g.cells) {
			kept = append(kept, g)
		}
		if len(lacking) == 0 {
			continue
		}
		reason := lackOf(lacking[0], d.measure)
		if len(lacking) < len(g.cells) {
			reason += " where nothing is drawn"
		}
		if names[reason] == nil {
			reasons = append(reasons, reason)
		}
		names[reason] = append(names[reason], d.name(g.ruleset))
	}
	for i, reason := range reasons {
		who := brief(names[reason])
		if who != phrase.And(names[reason]) && kept != nil {
			who = fmt.Sprintf("%d other rulesets", len(names[reason]))
		}
		reasons[i] = who + ": " + reason + "."
	}
	if kept != nil {
		d.groups = kept
	}
	d.remark(reasons...)
}
