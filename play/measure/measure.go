// Package measure declares each number that results can hold: its name, its unit, its wording, and
// how it is worked out. Other code refers to a measure by its variable here.
package measure

import (
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules/seam"
)

// Unit is what a measure counts in.
type Unit string

// The units.
const (
	Share Unit = "share" // from 0 to 1
	Count Unit = "count"
	Hours Unit = "hours"
)

// Cell is what a measure needs to know of a cell.
type Cell interface {
	Fates() []seam.FateName
	Wounds() []string
	HasRecovery() bool
	ModelsRecovery() bool
	Value(key string) keys.Value
	Plan() (*plan.Plan, error)
}

// Measure is one number about a cell, a curve, or a family of numbers such as the fates.
//
// A family has a * in its name and its wording, which [Measure.Of] fills in.
type Measure struct {
	Name        string
	Unit        Unit
	Label       string // in lower case, as in "wound rate among survivors"
	Quantity    string // what its numbers are, as in "Share of survivors with a lingering wound"
	Question    string // titles a chart of it; "" if Quantity will do
	Good        bool   // the players would rather have more of it
	AboutWounds bool   // it rests on the wound table

	// Family and Part are set in a measure that came from a family, as fate.bled_out does.
	Family *Measure
	Part   string

	// One of these says how to work it out.
	day      FromDay
	campaign FromCampaign

	parts      func(c Cell) []string // of a family
	companions Table                 // are shown wherever it is
	lack       func(c Cell) string
}

// Of returns one measure of a family.
func (m *Measure) Of(part string) *Measure {
	one := *m
	one.Family, one.Part, one.parts = m, part, nil
	one.Name = strings.Replace(m.Name, "*", part, 1)
	one.Label = strings.Replace(m.Label, "*", phrase.Spaced(part), 1)
	one.Quantity = strings.Replace(m.Quantity, "*", phrase.Spaced(part), 1)
	one.Question = strings.Replace(m.Question, "*", phrase.Spaced(part), 1)
	return &one
}

// The groups whose parts are the members of a party, and its fights by their numbers from 1.
const (
	OfMember = "member"
	OfFight  = "fight"
)

// Group returns what the name of a family, or of one of its measures, begins with: "fight" for fight.3.deaths.
// It is "" for any other measure.
func (m *Measure) Group() string {
	if group, _, ok := strings.Cut(m.Name, "."); ok {
		return group
	}
	return ""
}

// Match returns the measure of that name if it is this one or is of this family, and otherwise nil.
func (m *Measure) Match(name string) *Measure {
	if name == m.Name {
		return m
	}
	before, after, isFamily := strings.Cut(m.Name, "*")
	rest, begins := strings.CutPrefix(name, before)
	part, ends := strings.CutSuffix(rest, after)
	if isFamily && begins && ends && part != "" {
		return m.Of(part)
	}
	return nil
}

// Lack says why a cell's number means nothing, as in "no wound rule", or returns "".
func (m *Measure) Lack(c Cell) string {
	if m.lack == nil {
		return ""
	}
	return m.lack(c)
}

// NotModelled is the lack of a measure that the ruleset's game has and our model of it leaves out.
// Unlike a number that is 0 for want of a rule, it is null in results.
const NotModelled = "not modelled"

// Unmodelled reports whether a cell has no number at all for the measure.
func (m *Measure) Unmodelled(c Cell) bool { return m.Lack(c) == NotModelled }

// Table lists measures in the order in which results hold them.
type Table []*Measure

// Find returns the measure of that name, or nil.
func (t Table) Find(name string) *Measure {
	for _, m := range t {
		if found := m.Match(name); found != nil {
			return found
		}
	}
	return nil
}

// Each returns the family that gives a measure for each member or each fight, or nil if there is none.
func (t Table) Each(group, name string) *Measure {
	if i := t.Index(group + ".*." + name); i >= 0 {
		return t[i]
	}
	return nil
}

// For returns a cell's measures, with each family spelt out.
func (t Table) For(c Cell) Table {
	var list Table
	for _, m := range t {
		if m.parts == nil {
			list = append(list, m)
			continue
		}
		for i, part := range m.parts(c) {
			one := m.Of(part)
			one.day.Part, one.campaign.Part = i, i
			list = append(list, one)
		}
	}
	return list
}

// WithCompanions returns the measures, and then any that must be shown wherever they are.
func (t Table) WithCompanions() Table {
	all := slices.Clone(t)
	for _, m := range t {
		for _, companion := range m.companions {
			if all.Index(companion.Name) < 0 {
				all = append(all, companion)
			}
		}
	}
	return all
}

// Names returns the measures' names.
func (t Table) Names() []string {
	names := make([]string, len(t))
	for i, m := range t {
		names[i] = m.Name
	}
	return names
}

// Index returns the place of the measure of that name, or -1.
func (t Table) Index(name string) int {
	return slices.IndexFunc(t, func(m *Measure) bool { return m.Name == name })
}

func lacksWounds(c Cell) string {
	if c.Wounds() == nil {
		return "no wound rule"
	}
	return ""
}

func lacksRecovery(c Cell) string {
	switch {
	case !c.ModelsRecovery():
		return NotModelled
	case !c.HasRecovery():
		return "no recovery rule"
	default:
		return ""
	}
}

func oneIf(test bool) int {
	if test {
		return 1
	}
	return 0
}
