package gate

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/rules"
)

func baselinePath(scenario string) string {
	return strings.TrimSuffix(scenario, filepath.Ext(scenario)) + ".baseline.csv"
}

// scenarioFiles returns the files named, and the scenarios in and below the folders named.
func scenarioFiles(paths []string) ([]string, error) {
	var files []string
	for _, path := range paths {
		info, err := os.Stat(path)
		if errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("there is no file or folder %s: check takes scenario files, and `simulate scenarios NAME` prints a bundled one", path)
		} else if err != nil {
			return nil, err
		}
		found := []string{path}
		if info.IsDir() {
			if found, err = scenariosIn(path); err != nil {
				return nil, err
			}
		}
		for _, file := range found {
			i := slices.IndexFunc(files, func(other string) bool {
				return baselinePath(filepath.Clean(other)) == baselinePath(filepath.Clean(file))
			})
			if i < 0 {
				files = append(files, file)
			} else if filepath.Ext(files[i]) != filepath.Ext(file) {
				return nil, fmt.Errorf("%s and %s would share a baseline: rename one", files[i], file)
			}
		}
	}
	return files, nil
}

func scenariosIn(dir string) ([]string, error) {
	var files []string
	err := filepath.WalkDir(dir+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		path = filepath.Clean(path)
		hidden := err == nil && path != filepath.Clean(dir) && strings.HasPrefix(entry.Name(), ".")
		if hidden && entry.IsDir() {
			return filepath.SkipDir
		}
		if err == nil && !hidden && !entry.IsDir() && slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(path))) && !isRuleset(path) {
			files = append(files, path)
		}
		return err
	})
	if err == nil && files == nil {
		err = fmt.Errorf("there is no scenario in %s, so this check cannot fail", dir)
	}
	return files, err
}

// isRuleset tells a ruleset file that lies among scenarios by its keys. A file that does not read, or
// has a baseline, is taken for a scenario, so that a mistake cannot make the gate skip it.
func isRuleset(path string) bool {
	text, err := yamlfile.ReadText(path, yamlfile.MaxBytes)
	if _, noBaseline := os.Stat(baselinePath(path)); err != nil || noBaseline == nil {
		return false
	}
	n, err := yamlfile.Parse(path, text)
	if err != nil {
		return false
	}
	own := []string{"base", "name", "source", "script"}
	for _, k := range rules.RulesetKeys() {
		own = append(own, k.Short())
	}
	fields := n.Flatten(&problem.List{}, "check", "rulesets")
	has := func(names ...string) bool {
		return slices.ContainsFunc(fields, func(f yamlfile.Field) bool { return slices.Contains(names, f.Name) })
	}
	return has(own...) && !has("check", "rulesets")
}
