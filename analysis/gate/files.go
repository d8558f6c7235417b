package gate

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"deathsdoor/internal/yamlfile"
	"deathsdoor/rules"
)

const baselineSuffix = ".baseline.csv"

func baselinePath(scenario string) string {
	return strings.TrimSuffix(scenario, filepath.Ext(scenario)) + baselineSuffix
}

// scenarioFiles returns the files named and the scenarios in and below the folders named, and a verdict
// on each path that is at fault.
func scenarioFiles(paths []string) (files []string, faults []Verdict) {
	fault := func(path string, err error) { faults = append(faults, Verdict{Scenario: path, Err: err}) }
	for _, path := range paths {
		if len(paths) > 1 && IsRuleset(path) { // as a shell's *.yaml brings in
			continue
		}
		found, err := scenariosAt(path)
		if err != nil {
			fault(path, err)
		}
		for _, file := range found {
			i := slices.IndexFunc(files, func(other string) bool {
				return baselinePath(filepath.Clean(other)) == baselinePath(filepath.Clean(file))
			})
			if i < 0 {
				files = append(files, file)
			} else if filepath.Ext(files[i]) != filepath.Ext(file) {
				fault(file, fmt.Errorf("%s and %s would share a baseline: rename one", files[i], file))
			}
		}
	}
	if files == nil && faults == nil {
		fault(strings.Join(paths, " "), errors.New("these are all ruleset files: check takes scenarios"))
	}
	return files, faults
}

func scenariosAt(path string) ([]string, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("there is no file or folder %s: check takes scenario files, "+
			"and `simulate scenarios NAME` prints a bundled one", path)
	case err != nil:
		return nil, err
	case !info.IsDir():
		return []string{path}, nil
	}
	found, err := Survey(path)
	if err != nil {
		return found.Scenarios, err
	}
	for _, baseline := range found.Baselines {
		if !slices.ContainsFunc(found.Scenarios, func(file string) bool { return baselinePath(file) == baseline }) {
			return found.Scenarios, fmt.Errorf("%s has lost its scenario: restore %s.yaml, or delete the baseline too",
				baseline, strings.TrimSuffix(baseline, baselineSuffix))
		}
	}
	if found.Scenarios == nil {
		return nil, fmt.Errorf("there is no scenario in %s, so this check cannot fail", path)
	}
	return found.Scenarios, nil
}

// Folder holds the paths of our kinds of file, at any depth.
type Folder struct{ Scenarios, Rulesets, Baselines []string }

// Survey finds the files in and below a folder, but for hidden ones.
func Survey(dir string) (found Folder, err error) {
	// The separator makes the walk follow dir if it is a link.
	err = filepath.WalkDir(dir+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		path = filepath.Clean(path)
		hidden := path != filepath.Clean(dir) && strings.HasPrefix(entry.Name(), ".")
		switch {
		case hidden && entry.IsDir():
			return filepath.SkipDir
		case hidden || entry.IsDir():
		case strings.HasSuffix(path, baselineSuffix):
			found.Baselines = append(found.Baselines, path)
		case !hasExtension(path, ".yaml", ".yml", ".star"):
		case IsRuleset(path):
			found.Rulesets = append(found.Rulesets, path)
		default:
			found.Scenarios = append(found.Scenarios, path)
		}
		return nil
	})
	return found, err
}

func hasExtension(path string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(path)))
}

// IsRuleset tells a ruleset file that lies among scenarios by its keys. A file that does not read, or
// has a baseline, is taken for a scenario, so that a mistake cannot make the gate skip it.
func IsRuleset(path string) bool {
	if hasExtension(path, ".star") {
		return true
	}
	text, err := yamlfile.ReadText(path, yamlfile.MaxBytes)
	if err != nil || HasBaseline(path) {
		return false
	}
	n, err := yamlfile.Parse(path, text)
	return err == nil && rules.IsRuleset(n)
}

// HasBaseline reports whether a baseline lies beside the scenario at a path.
func HasBaseline(scenario string) bool {
	_, err := os.Stat(baselinePath(scenario))
	return err == nil
}
