// Package play holds the two kinds of scenario: one character's day, and a party's campaign. A [Cell] is
// a ruleset in one situation of either kind.
package play

import (
	"cmp"
	"slices"

	"deathsdoor/internal/keys"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/play/measure"
	"deathsdoor/rules/situation"
)

// Kind is a kind of scenario.
type Kind struct {
	Exact bool   // it can be solved, and not only sampled
	Run   string // what one run is called
	Runs  int64  // for each cell, unless the scenario says

	Keys     []*keys.Key // that describe the situation
	Standing []*keys.Key // that results have a column for, even with one value

	Measures measure.Table
	Lead     *measure.Measure // the measure meant when none is named
	Headline measure.Table    // those that a summary opens with

	Curves    measure.Table // the first is the share alive
	CurveAxis string

	Charts []Chart
	// Caveat is a line that every output gives on what the model leaves out, or "".
	Caveat string
}

// Day is one character's day.
var Day = &Kind{
	Exact: true, Run: "sequence", Runs: 1_000_000,
	Keys:     situation.Keys(),
	Standing: []*keys.Key{situation.CON, situation.MedicBonus},
	Measures: measure.OfDay,
	Lead:     measure.Survival,
	Headline: measure.Table{measure.Survival, measure.WoundRate, measure.TurnsActed, measure.Downtime},
	Curves:   measure.CurvesOfDay, CurveAxis: "round",
	Charts: dayCharts,
}

// Campaign is a party's fights, day after day.
var Campaign = &Kind{
	Run: "campaign", Runs: plan.DefaultRuns,
	Keys:     slices.Concat(plan.SharedKeys(), plan.Keys()),
	Measures: measure.OfCampaign,
	Lead:     measure.Deaths,
	Headline: measure.Table{
		measure.Deaths, measure.AnyDeath, measure.Defeats, measure.Falls, measure.RepeatFalls, measure.TurnsLost,
		measure.EarlyRests, measure.PartyDowntime,
	},
	Curves: measure.CurvesOfCampaign, CurveAxis: "day",
	Charts: campaignCharts,
	Caveat: plan.LeftOut,
}

// Measure returns the measure or the curve of that name, or nil if the kind has none.
func (k *Kind) Measure(name string) *measure.Measure {
	return cmp.Or(k.Measures.Find(name), k.Curves.Find(name))
}
