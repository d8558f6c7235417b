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
	Title string // of a report whose scenario has none
	Exact bool   // it can be solved, and not only sampled
	Run   string // what one run is called
	Runs  int64  // for each cell, unless the scenario says

	Keys     []*keys.Key // that describe the situation
	Standing []*keys.Key // that results have a column for, even with one value

	Measures measure.Table
	Lead     *measure.Measure // the measure meant when none is named
	Toll     *measure.Measure // how deadly the rules are
	Headline measure.Table    // those to give where there is room for few
	Opening  measure.Table    // those that a full summary begins with, even if they are 0
	Findings measure.Table    // those that a report puts into sentences
	// OnRequest lists the groups of measures that are too many for a summary unless they are asked for.
	OnRequest []string

	Curves     measure.Table // the first is the share alive
	CurveAxis  string
	CurveSteps string // heads a table of them

	Charts []Chart
	// Caveat is a line that every output gives on what the model leaves out, or "".
	Caveat string
}

// Day is one character's day.
var Day = &Kind{
	Title: "The odds of dying",
	Exact: true, Run: "sequence", Runs: 1_000_000,
	Keys:     situation.Keys(),
	Standing: []*keys.Key{situation.CON, situation.MedicBonus},
	Measures: measure.OfDay,
	Lead:     measure.Survival,
	Headline: measure.Table{measure.Survival, measure.WoundRate, measure.TurnsActed, measure.Downtime},
	Toll:     measure.Death,
	Opening:  measure.Table{measure.Survival},
	Findings: measure.Table{
		measure.Death, measure.WoundRate, measure.Wounded, measure.TurnsActed, measure.Exhaustion, measure.Downtime,
	},
	Curves: measure.CurvesOfDay, CurveAxis: "round", CurveSteps: "First fall, at the end of each round",
	Charts: dayCharts,
}

var campaignHeadline = measure.Table{
	measure.Deaths, measure.AnyDeath, measure.Defeats, measure.Falls, measure.RepeatFalls, measure.TurnsLost,
	measure.EarlyRests, measure.PartyDowntime,
}

// Campaign is a party's fights, day after day.
var Campaign = &Kind{
	Title: "The odds of dying in a campaign",
	Run:   "campaign", Runs: plan.DefaultRuns,
	Keys:      slices.Concat(plan.SharedKeys(), plan.Keys()),
	Measures:  measure.OfCampaign,
	Lead:      measure.Deaths,
	Toll:      measure.Deaths,
	Headline:  campaignHeadline,
	Opening:   campaignHeadline,
	Findings:  append(slices.Clone(campaignHeadline), measure.TPK, measure.Retreats, measure.PartyWounded),
	OnRequest: []string{measure.OfFight, measure.OfMember, "deaths", "wound", "wounds", "sat_out"},
	Curves:    measure.CurvesOfCampaign, CurveAxis: "day", CurveSteps: "At the end of each day",
	Charts: campaignCharts,
	Caveat: plan.LeftOut,
}

// Measure returns the measure or the curve of that name, or nil if the kind has none.
func (k *Kind) Measure(name string) *measure.Measure {
	return cmp.Or(k.Measures.Find(name), k.Curves.Find(name))
}
