package words

import (
	"cmp"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/play/measure"
)

// Leaders returns the largest measure of a family in a cell, and then any that cannot be told from it. It
// returns nil if none stands out, so that luck is never named as the worst.
func Leaders(c *analysis.Answers, family *measure.Measure) measure.Table {
	const most = 3
	parts := c.Parts(family)
	slices.SortStableFunc(parts, func(a, b *measure.Measure) int {
		return cmp.Compare(c.Get(b).Best().Value, c.Get(a).Best().Value)
	})
	var leaders measure.Table
	for i, m := range parts {
		gap := analysis.Sum(
			analysis.Term{Cell: c, Measure: parts[0].Name, Weight: 1}, analysis.Term{Cell: c, Measure: m.Name, Weight: -1})
		if i == 0 || !gap.Among(len(parts)*(len(parts)-1)/2).Clear() {
			leaders = append(leaders, m)
		}
	}
	if len(parts) == 1 || len(leaders) > min(most, (len(parts)+1)/2) {
		return nil
	}
	return leaders
}
