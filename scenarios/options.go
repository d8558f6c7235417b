package scenarios

import (
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/rules"
)

// Options replaces what a scenario says, as the command line's flags do. Text is as typed there, and
// the zero value changes nothing.
type Options struct {
	Rulesets []string // names or files
	// Set holds settings such as "medic.bonus=none,0,4", "rules.death_save.dc=8..14" for every ruleset,
	// or "vf5e:death_save.dc=8..14" and "shadowdark:character.max_hp=5" for one.
	Set        []string
	Runs, Seed string
	// Party holds files that give the party, as party.file does: parties, scenarios or exported sheets.
	Party []string

	// Changes are like Set, for a program that has the values already.
	Changes []Change
	// Loaded holds rulesets that Rulesets may name, besides the scenario's own and the built-ins.
	Loaded []*rules.Ruleset
	// CheckCharts, if set, adds the mistakes in the scenario's list of charts to its others.
	CheckCharts func(list []Chart, mistakes *problem.List)
}

// Change gives a key a value, or several to make an axis.
type Change struct {
	Ruleset string // the name of the one that it is for; "" for all
	Key     *keys.Key
	Values  []keys.Value
}

// String spells the change as an item of [Options.Set].
func (c Change) String() string {
	if c.Ruleset == "" {
		return c.Key.Name + "=" + c.valuesText()
	}
	return c.Ruleset + ":" + c.Key.Short() + "=" + c.valuesText()
}

func (c Change) valuesText() string {
	texts := make([]string, len(c.Values))
	for i, v := range c.Values {
		texts[i] = v.String()
	}
	if c.Key.Kind == keys.Notation && len(texts) > 1 {
		return "[" + strings.Join(texts, ",") + "]" // or attacks would be those of one turn
	}
	return strings.Join(texts, ",")
}

func (c Change) assignment() assignment {
	place := problem.Place{Source: c.Key.Name}
	// The text is for a ruleset whose key of this name is another, as two scripts' can be.
	value := &yamlfile.Node{Place: place, Kind: yamlfile.Scalar, Text: c.valuesText()}
	return assignment{
		Field: yamlfile.Field{Name: c.Key.Name, Typed: c.Key.Name, Place: place, Value: value},
		only:  c.Ruleset, flag: true, ready: keys.Setting{Key: c.Key, Values: c.Values, Place: place},
	}
}

func (s *Scenario) with(o Options, dir string, mistakes problem.List) (*Scenario, error) {
	next := *s
	next.entries, next.assignments, next.arguments = slices.Clone(s.entries), slices.Clone(s.assignments), s.Arguments()
	if len(o.Rulesets) > 0 {
		next.pick(o.Rulesets, o.Loaded, dir, &mistakes)
		next.arguments = append(next.arguments, "--rulesets", strings.Join(o.Rulesets, ","))
	}
	if len(next.entries) == 0 {
		next.pick(rules.Family(), nil, "", &mistakes)
	}
	var flags []assignment
	if len(o.Party) > 0 {
		a, text := partyFlag(o.Party)
		flags, next.arguments = append(flags, a), append(next.arguments, "--set", text)
	}
	for _, text := range o.Set {
		a, err := parseSet(text)
		same := func(b assignment) bool { return b.Name == a.Name && rules.SameName(a.only, b.only) }
		if err == nil && slices.ContainsFunc(flags, same) {
			err = a.Place.Errorf("%s is given twice: keep one, and part several values with commas", a.Name)
		}
		mistakes.Add(err)
		if err == nil {
			flags = append(flags, a)
		}
		next.arguments = append(next.arguments, "--set", text)
	}
	flags = newOpener(dir, &mistakes).openFlags(flags)
	for _, change := range o.Changes {
		flags = append(flags, change.assignment())
		next.arguments = append(next.arguments, "--set", change.String())
	}
	// A flag for one ruleset beats a flag for all, in whichever order they were typed.
	slices.SortStableFunc(flags, func(a, b assignment) int { return min(len(a.only), 1) - min(len(b.only), 1) })
	next.assignments = append(next.assignments, flags...)

	count := func(name, text string, into *int64, least, most int64) {
		if text != "" {
			var err error
			*into, err = readCount(yamlfile.Field{Name: "--" + name, Value: &yamlfile.Node{Text: text}}, least, most)
			mistakes.Add(err)
			next.arguments = append(next.arguments, "--"+name, text)
		}
	}
	count("runs", o.Runs, &next.Runs, 1, maxRuns)
	next.runsGiven = next.runsGiven || o.Runs != ""
	count("seed", o.Seed, &next.Seed, 0, maxSeed)

	if o.CheckCharts != nil {
		o.CheckCharts(s.Charts, &mistakes)
	}
	next.tellFromBuiltins()
	next.settleKeys(&mistakes)
	next.resolve(&mistakes)
	if len(mistakes) == 0 {
		next.expand(&mistakes)
	}
	if len(mistakes) == 0 && next.IsCampaign() {
		next.checkCampaign(&mistakes)
	}
	if len(mistakes) > 0 {
		return nil, mistakes.Err()
	}
	if next.saved && next.IsCampaign() {
		next.restoreCells()
	}
	if s.bundled && !next.keepsTheQuestion(s) {
		next.Title, next.Charts = "", nil // its own charts have titles too, and name its rulesets
	}
	return &next, nil
}

// pick replaces the rulesets. A name that the scenario has already keeps its meaning there.
func (s *Scenario) pick(references []string, loaded []*rules.Ruleset, dir string, mistakes *problem.List) {
	before := s.entries
	for i, a := range s.assignments {
		wasUsed := slices.ContainsFunc(before, func(e entry) bool { return a.keyOf(e.ruleset, nil) != nil })
		leaves := a.only != "" && !slices.ContainsFunc(references, func(r string) bool { return rules.SameName(r, a.only) })
		s.assignments[i].optional = a.optional || wasUsed || leaves
	}
	s.entries = nil
	place := problem.Place{Source: "--rulesets"}
	if len(references) > maxRulesets {
		mistakes.Add(place.Errorf("list at most %d", maxRulesets))
		return
	}
	var named []entry
	for _, r := range loaded {
		named = append(named, entry{ruleset: r, place: place})
	}
	named = append(named, before...)
	find := func(name string) int {
		return slices.IndexFunc(named, func(e entry) bool { return rules.SameName(e.ruleset.Name, name) })
	}
	for _, reference := range references {
		if i := find(reference); i >= 0 {
			s.entries = append(s.entries, named[i])
			continue
		}
		r, err := rules.Load(reference, dir, place)
		mistakes.Add(err)
		s.unread = s.unread || err != nil
		if err == nil {
			s.entries = append(s.entries, entry{ruleset: r, place: place, reference: reference})
		}
	}
}
