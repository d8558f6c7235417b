package scenarios

import (
	"slices"
	"strings"

	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/rules"
)

// Options replaces what a scenario says, as the command line's flags do. Each is text as typed there,
// and the zero value changes nothing.
type Options struct {
	Rulesets []string // names or files
	// Set holds settings such as "medic.bonus=none,0,4", "rules.death_save.dc=8..14" for every ruleset,
	// or "vf5e:death_save.dc=8..14" for one.
	Set        []string
	Runs, Seed string
}

// assignment is a key as a file or a flag gave it. Its value is read for each ruleset in turn, since
// two scripts may give one name different types.
type assignment struct {
	yamlfile.Field
	only string // the ruleset that it is for; "" for all
	flag bool
	// optional marks a key for rulesets that may have been replaced.
	optional bool
}

func parseSet(text string) (assignment, error) {
	place := problem.Place{Source: problem.Quote(text)}
	name, value, ok := strings.Cut(text, "=")
	if !ok {
		return assignment{}, place.Errorf("a setting is KEY=VALUES, such as medic.bonus=none,0,4")
	}
	a := assignment{flag: true}
	if i := strings.LastIndex(name, ":"); i >= 0 {
		a.only, name = strings.TrimSpace(name[:i]), name[i+1:]
	}
	if name = yamlfile.Name(name); a.only != "" && !strings.HasPrefix(name, "rules.") {
		name = "rules." + name
	}
	a.Field = yamlfile.Field{Name: name, Place: place, Value: &yamlfile.Node{Place: place, Kind: yamlfile.Scalar, Text: value}}
	return a, nil
}

func (s *Scenario) with(o Options, dir string, mistakes problem.List) (*Scenario, error) {
	next := *s
	next.entries, next.assignments, next.arguments = slices.Clone(s.entries), slices.Clone(s.assignments), s.Arguments()
	if len(o.Rulesets) > 0 {
		next.pick(o.Rulesets, dir, &mistakes)
		next.arguments = append(next.arguments, "--rulesets", strings.Join(o.Rulesets, ","))
	}
	if len(next.entries) == 0 {
		next.pick(rules.Family(), "", &mistakes)
	}
	var flags []assignment
	for _, text := range o.Set {
		a, err := parseSet(text)
		if err == nil && slices.ContainsFunc(flags, func(b assignment) bool { return b.Name == a.Name && rules.SameName(a.only, b.only) }) {
			err = a.Place.Errorf("%s is given twice: keep one, and part several values with commas", a.Name)
		}
		if mistakes.Add(err); err == nil {
			flags = append(flags, a)
		}
		next.arguments = append(next.arguments, "--set", text)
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
	count("seed", o.Seed, &next.Seed, 0, maxSeed)

	if next.resolve(&mistakes); len(mistakes) == 0 {
		next.expand(&mistakes)
	}
	if len(mistakes) > 0 {
		return nil, mistakes.Err()
	}
	return &next, nil
}

// pick replaces the rulesets. A name that the scenario has already keeps its meaning there.
func (s *Scenario) pick(references []string, dir string, mistakes *problem.List) {
	before := s.entries
	for i, a := range s.assignments {
		s.assignments[i].optional = a.optional || slices.ContainsFunc(before, func(e entry) bool { return a.keyOf(e) != nil })
	}
	s.entries = nil
	place := problem.Place{Source: "--rulesets"}
	if len(references) > maxRulesets {
		mistakes.Add(place.Errorf("list at most %d", maxRulesets))
		return
	}
	for _, reference := range references {
		if i := slices.IndexFunc(before, func(e entry) bool { return rules.SameName(e.ruleset.Name, reference) }); i >= 0 {
			s.entries = append(s.entries, before[i])
			continue
		}
		r, err := rules.Load(reference, dir, place)
		mistakes.Add(err)
		if s.unread = s.unread || err != nil; err == nil {
			s.entries = append(s.entries, entry{ruleset: r, place: place})
		}
	}
}

// KeyIn returns the name of the key that a setting such as "vf5e:death_save.dc=8..14" gives values
// to, and a test of which rulesets it is for.
func KeyIn(setting string) (key string, isFor func(r *rules.Ruleset) bool) {
	a, _ := parseSet(setting)
	return a.Name, func(r *rules.Ruleset) bool { return a.keyOf(entry{ruleset: r}) != nil }
}
