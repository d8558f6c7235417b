package statblock

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deathsdoor/sheets"
)

// InShort returns a creature's usual turn as [Attacks] reads it, and its strongest breath or the like as [Blast]
// does, or "" for none. Both hold damage alone.
func InShort(c *sheets.Creature) (attacks, blast string) {
	var usual []string
	var turn []sheets.Step
	var strongest sheets.Action
	for _, a := range c.Actions {
		switch {
		case a.Targets == sheets.Area && a.Recharge > 0 && a.Save != nil && a.Save.Half && mean(a) > mean(strongest):
			strongest, blast = a, spellBlast(a)
		case a.Cost != sheets.MainAction:
		case turn == nil && a.Routine != nil && a.Recharge == 0:
			turn = a.Routine
		case a.Recharge == 0 && a.Pool == "":
			usual = append(usual, a.Name)
		}
	}
	if turn == nil {
		turn = []sheets.Step{{Count: 1, Of: usual}}
	}
	var counts []int
	var spelt []string
	for _, step := range turn {
		var best sheets.Action
		for _, name := range step.Of {
			if a := c.Action(name); a.Attack != nil && !a.Spell && a.If.Has == 0 && mean(*a) > mean(best) {
				best = *a
			}
		}
		if best.Attack == nil {
			continue
		}
		text := fmt.Sprintf("%+d %s", best.Attack.Bonus, spellDamage(best.Damage))
		if best.Attack.Ranged {
			text += " ranged"
		}
		if i := slices.Index(spelt, text); i >= 0 {
			counts[i] += step.Count
		} else {
			counts, spelt = append(counts, step.Count), append(spelt, text)
		}
	}
	for _, t := range c.Traits {
		if t.Kind == "heads" && len(counts) == 1 {
			counts[0] = t.Amount
		}
	}
	for i := range spelt {
		spelt[i] = fmt.Sprintf("%d x %s", counts[i], spelt[i])
	}
	return cmp.Or(strings.Join(spelt, "; "), "none"), blast
}

func mean(a sheets.Action) (total float64) {
	for _, part := range a.Damage {
		total += part.Dice.Mean()
	}
	return total
}
