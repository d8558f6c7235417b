// Package scenarios reads scenarios, from files or from those bundled here, and expands them into cells.
//
// Loading has four steps. The file (read.go) and the flags (options.go) each give assignments, which are keys as
// they were typed (assignment.go). Those decide the kind of scenario, and so which keys exist (campaign.go, own.go).
// The last word on each key is then read for each ruleset (resolve.go), and the axes are multiplied out (cells.go).
//
// A scenario is written back by text.go and file.go, and restored from results by saved.go. The sentences that
// describe one are in reports/words. Only the notes on what was typed in vain are here (idle.go, warnings.go).
package scenarios

import (
	"path/filepath"
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/play"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules"
)

const (
	maxRuns     = 1_000_000_000_000
	maxSeed     = 1<<63 - 1
	maxRulesets = 100
)

// Scenario is some rulesets, the situations to try them in, and how many sequences to sample.
type Scenario struct {
	Title string // may be empty
	Runs  int64  // for each cell
	Seed  int64
	Check *Gate // nil if the file has no check
	// Charts are those that `run` draws besides the standard ones.
	Charts []Chart
	// Earlier says how the rules differed when saved results were made, where no key can. It is usually "".
	Earlier string

	kind      *play.Kind
	situation []*keys.Key // the kind's keys, with those of members and monsters
	runsGiven bool
	arguments []string // that load it again
	bundled   bool
	saved     bool // it is that of saved results, which hold their own plans
	standIns  bool // those results are of format 2
	lineup    []string
	hollow    []string // warnings of the file's keys that hold nothing
	entries   []entry
	unread    bool // a ruleset failed to load, so its keys are not known

	assignments []assignment   // in rising order of precedence
	shared      []keys.Setting // those of the situation that are for all rulesets
	spare       []keys.Setting // those of the monsters that no fight has
	axes        []Axis
	cells       []Cell
	measures    []string              // those of saved results
	plans       map[string]*plan.Plan // of saved results, by the name of the cell
}

// Kind returns the scenario's kind.
func (s *Scenario) Kind() *play.Kind { return s.kind }

// entry is a ruleset in a scenario.
type entry struct {
	ruleset     *rules.Ruleset
	place       problem.Place
	reference   string         // the name or the file that it was listed by, if it was
	axesInPlace []keys.Setting // of the ruleset's keys, as written with it
	situation   []*keys.Key    // the scenario's keys, with those of its own members and monsters
	own         []keys.Setting // those of the situation that are for it alone
	settings    []keys.Setting // all that apply, in the order of their keys' declarations
}

// Load reads a scenario file, or a bundled scenario by its name, and applies the options. With no
// name it gives the three rulesets of the 5e family and every default. An error lists all the mistakes
// found, each with its file, line and column.
func Load(reference string, o Options) (*Scenario, error) {
	s := &Scenario{Runs: play.Day.Runs, Seed: 1, kind: play.Day}
	var mistakes problem.List
	if reference != "" {
		source, text, dir, err := find(reference)
		if err != nil {
			return nil, err
		}
		s.arguments, s.bundled = []string{reference}, dir == ""
		if err := s.read(source, text, dir, &mistakes); err != nil {
			return nil, err
		}
	}
	return s.with(o, ".", mistakes)
}

// Parse reads a scenario that names no files, such as [Scenario.Text] returns. Source names it in
// messages, and arguments are those that load it.
func Parse(source, text string, arguments []string) (*Scenario, error) {
	s := &Scenario{Runs: play.Day.Runs, Seed: 1, kind: play.Day, arguments: arguments}
	var mistakes problem.List
	if err := s.read(source, text, "", &mistakes); err != nil {
		return nil, err
	}
	return s.with(Options{}, "", mistakes)
}

// With returns a copy of the scenario with options applied. It reads no file: o.Rulesets may name
// built-ins and the scenario's own rulesets.
func (s *Scenario) With(o Options) (*Scenario, error) {
	next, err := s.with(o, "", nil)
	if err == nil {
		next.lineup = s.Lineup()
	}
	return next, err
}

// Lineup returns the names of the rulesets, after those of any scenario that [Scenario.With] made this
// one from. Charts colour by it, so a ruleset keeps its colour when others are left out.
func (s *Scenario) Lineup() []string {
	names := slices.Clone(s.lineup)
	for _, e := range s.entries {
		if !slices.Contains(names, e.ruleset.Name) {
			names = append(names, e.ruleset.Name)
		}
	}
	return names
}

// Arguments returns the command-line arguments that give this scenario.
func (s *Scenario) Arguments() []string { return slices.Clone(s.arguments) }

// Rulesets returns the scenario's rulesets, in order.
func (s *Scenario) Rulesets() []*rules.Ruleset {
	list := make([]*rules.Ruleset, len(s.entries))
	for i, e := range s.entries {
		list[i] = e.ruleset
	}
	return list
}

// Settings returns all that the scenario sets for one of its rulesets, scenario keys included.
func (s *Scenario) Settings(r *rules.Ruleset) []keys.Setting {
	for _, e := range s.entries {
		if e.ruleset == r {
			return e.settings
		}
	}
	return nil
}

// find returns a scenario's text, its name for messages, and the folder that its paths start from.
func find(reference string) (source, text, dir string, err error) {
	if text, err := BundledText(reference); err == nil {
		return reference, text, "", nil
	} else if !strings.ContainsAny(reference, `./\`) || isBuiltin(reference) {
		return "", "", "", err
	}
	if strings.EqualFold(filepath.Ext(reference), ".star") {
		place := problem.Place{Source: reference}
		return "", "", "", place.Errorf("this is a ruleset, not a scenario: pass it with --rulesets")
	}
	text, err = yamlfile.ReadText(reference, yamlfile.MaxBytes)
	if err != nil && isLargeExport(reference) {
		err = exportAsScenario(reference)
	}
	return reference, text, filepath.Dir(reference), err
}

func isBuiltin(name string) bool {
	return slices.ContainsFunc(rules.Builtins(), func(b string) bool { return rules.SameName(b, name) })
}
