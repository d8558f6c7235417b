package diff

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"deathsdoor/analysis/gate"
	"deathsdoor/internal/problem"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// pair is a scenario before and after a change. One side is nil if it came or went.
type pair struct {
	name                     string // "" where two rulesets are compared
	old, now                 *scenarios.Scenario
	hadBaseline, hasBaseline bool
	unused                   bool // it stands for a ruleset file that no scenario lists
}

// The things that can be compared.
const (
	aFolder   = "a folder"
	aScenario = "a scenario"
	aRuleset  = "a ruleset"
)

// whatIs says what an argument names. A folder named like a built-in is taken for one only beside another.
func whatIs(reference, other string) (string, error) {
	isFolder := func(path string) bool { return exists(path + string(filepath.Separator) + ".") }
	_, notBundled := scenarios.BundledText(reference)
	_, notRuleset := rules.Open(reference)
	switch {
	case isFolder(reference) && isFolder(other):
		return aFolder, nil
	case notBundled == nil:
		return aScenario, nil
	case notRuleset == nil && !exists(reference), gate.IsRuleset(reference):
		return aRuleset, nil
	case isFolder(reference):
		return aFolder, nil
	case exists(reference):
		return aScenario, nil
	case strings.Contains(reference, "+"):
		return "", notRuleset
	}
	return "", fmt.Errorf("there is no file, folder, ruleset or bundled scenario %s: %s", problem.Quote(reference),
		problem.Suggest(reference, slices.Concat(rules.Builtins(), scenarios.Bundled()), "check its spelling"))
}

// pairs loads both sides.
func (r *reviewer) pairs(before, after string) ([]pair, error) {
	was, errBefore := whatIs(before, after)
	is, errAfter := whatIs(after, before)
	switch {
	case errBefore != nil || errAfter != nil:
		return nil, errors.Join(errBefore, errAfter)
	case was != is:
		return nil, fmt.Errorf("%s is %s, and %s is %s: give two rulesets, two scenarios or two folders",
			before, was, after, is)
	case is == aFolder:
		return r.folderPairs(before, after)
	case is == aScenario:
		p, err := r.scenarioPair(after, before, after)
		return []pair{p}, err
	case len(r.Scenario.Rulesets) > 0:
		return nil, errors.New("two rulesets are being compared, so no others can be chosen")
	}
	p, err := rulesetPair(before, after, r.Scenario)
	if err == nil {
		r.Situation = p.now
	}
	return []pair{p}, err
}

// scenarioPair loads two scenarios, of which either may be "".
func (r *reviewer) scenarioPair(name, before, after string) (pair, error) {
	p := pair{name: name, hadBaseline: gate.HasBaseline(before), hasBaseline: gate.HasBaseline(after)}
	var mistakes problem.List
	load := func(path string) *scenarios.Scenario {
		if path == "" {
			return nil
		}
		s, err := scenarios.Load(path, r.Scenario)
		mistakes.Add(err)
		return s
	}
	p.old, p.now = load(before), load(after)
	return p, mistakes.Err()
}

func rulesetPair(before, after string, o scenarios.Options) (pair, error) {
	var mistakes problem.List
	load := func(reference string) *scenarios.Scenario {
		o.Rulesets = []string{reference}
		s, err := scenarios.Load("", o)
		mistakes.Add(err)
		return s
	}
	p := pair{old: load(before), now: load(after)}
	return p, mistakes.Err()
}

// byStem keys some paths by where they are within a folder, without their extensions.
func byStem(dir string, paths []string) map[string]string {
	stems := map[string]string{}
	for _, path := range paths {
		stems[strings.TrimSuffix(within(dir, path), filepath.Ext(path))] = path
	}
	return stems
}

func within(dir, path string) string {
	relative, _ := filepath.Rel(dir, path) // the path was found there
	return filepath.ToSlash(relative)
}

func (r *reviewer) folderPairs(before, after string) ([]pair, error) {
	oldFiles, errBefore := gate.Survey(before)
	newFiles, errAfter := gate.Survey(after)
	if err := errors.Join(errBefore, errAfter); err != nil {
		return nil, err
	}
	old, now := byStem(before, oldFiles.Scenarios), byStem(after, newFiles.Scenarios)
	if len(old)+len(now)+len(newFiles.Rulesets) == 0 {
		return nil, fmt.Errorf("there is no scenario in %s or in %s", before, after)
	}
	names := map[string]string{}
	for stem, path := range old {
		names[stem] = within(before, path)
	}
	for stem, path := range now {
		names[stem] = within(after, path)
	}
	var pairs []pair
	var mistakes problem.List
	for _, stem := range slices.Sorted(maps.Keys(names)) {
		p, err := r.scenarioPair(names[stem], old[stem], now[stem])
		mistakes.Add(err)
		pairs = append(pairs, p)
	}
	if len(mistakes) > 0 {
		return nil, mistakes.Err()
	}
	// A ruleset file that changed is told of even if no scenario on both sides shows the change.
	for _, path := range newFiles.Rulesets {
		oldPath := filepath.Join(before, within(after, path))
		if !exists(oldPath) || slices.ContainsFunc(pairs, func(p pair) bool { return p.rests(oldPath, path) }) {
			continue
		}
		p, err := rulesetPair(oldPath, path, scenarios.Options{})
		mistakes.Add(err)
		p.name, p.unused = within(after, path), true
		if err == nil {
			pairs = append(pairs, p)
		}
	}
	return pairs, mistakes.Err()
}

// rests reports whether the scenario had a ruleset that rested on one file, and has one on another.
func (p pair) rests(before, after string) bool {
	restsOn := func(s *scenarios.Scenario, path string) bool {
		file, err := os.Stat(path)
		return s != nil && err == nil &&
			slices.ContainsFunc(s.Rulesets(), func(r *rules.Ruleset) bool { return r.RestsOn(file) })
	}
	return !p.unused && restsOn(p.old, before) && restsOn(p.now, after)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
