package charts

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/measure"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/situation"
	"deathsdoor/reports/charts/internal/drawing"
	"deathsdoor/reports/internal/words"
)

func number(x float64) analysis.Number { return analysis.Number{Value: x, Known: true} }

func best(c *analysis.Cell, m *measure.Measure) float64 { return c.Get(m).Best().Value }

func show(n analysis.Number, unit analysis.Unit) string {
	if n.Known && unit == analysis.Hours {
		return fmt.Sprintf("%.1f h", n.Value)
	}
	return words.Show(n, unit, 1)
}

func withUnit(digits string, unit analysis.Unit) string {
	if unit == analysis.Hours {
		return digits + " h"
	}
	return digits
}

// certain returns a datum with no interval.
func certain(x float64, unit analysis.Unit) drawing.Datum {
	return drawing.Datum{Value: x, Low: x, High: x, Known: true, Label: show(number(x), unit)}
}

// noun names a measure so that it can stand in a sentence.
func noun(m *measure.Measure) string {
	if family, part, found := strings.Cut(m.Label, ": "); found {
		return fmt.Sprintf("“%s” %ss", part, strings.TrimSuffix(family, "s"))
	}
	return m.Label
}

func label(k *keys.Key) string { return cmp.Or(k.Label, phrase.Spaced(k.Short())) }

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

// setting words a key at a value. Those of hits are reworded to follow "with" in a subtitle.
func setting(k *keys.Key, v keys.Value) string {
	switch k {
	case situation.Hit:
		return showValue(k, v) + " hits"
	case situation.HitChance:
		return "a " + showValue(k, v) + " " + label(k)
	default:
		return words.Setting(k, v)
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
}

// along words a draft as running along a key.
func (d *draft) along(k *keys.Key) {
	d.shows += " by " + label(k)
	switch {
	case d.yardstick != nil:
	case d.measure == d.kind.Lead && questions[k] != "":
		d.title = questions[k]
	default:
		d.title = fmt.Sprintf("The effect of %s on %s", label(k), noun(d.measure))
	}
}

// lackOf says why a cell has nothing to draw for a measure, or returns "".
func lackOf(c *analysis.Cell, m *measure.Measure) string {
	found, ok := c.Measure(m.Name)
	switch {
	case c.Lack(m) != "":
		return c.Lack(m)
	case !ok:
		family, _, _ := strings.Cut(m.Name, ".")
		return "no such " + strings.Replace(family, "deaths", "cause", 1)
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
		lacking := slices.DeleteFunc(slices.Clone(g.cells), func(c *analysis.Cell) bool { return lackOf(c, d.measure) == "" })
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
		reasons[i] = brief(names[reason]) + ": " + reason + "."
	}
	if kept != nil {
		d.groups = kept
	}
	d.remark(reasons...)
}
