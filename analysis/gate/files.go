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
		if len(paths) > 1 && isRuleset(path) { // as a shell's *.yaml brings in
			continue
		}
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
	if files == nil {
		return nil, errors.New("these are all ruleset files: check takes scenarios")
	}
	return files, nil
}

func scenariosIn(dir string) ([]string, error) {
	var files, baselines []string
	err := filepath.WalkDir(dir+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		path = filepath.Clean(path)
		hidden := err == nil && path != filepath.Clean(dir) && strings.HasPrefix(entry.Name(), ".")
		if hidden && entry.IsDir() {
			return filepath.SkipDir
		}
		if stem, ok := strings.CutSuffix(path, baselineSuffix); ok {
			baselines = append(baselines, stem)
		}
		if err == nil && !hidden && !entry.IsDir() && slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(path))) && !isRuleset(path) {
			files = append(files, path)
		}
		return err
	})
	for _, stem := range baselines {
		if !slices.ContainsFunc(files, func(file string) bool { return baselinePath(file) == stem+baselineSuffix }) {
			return nil, fmt.Errorf("%s has lost its scenario: restore %s.yaml, or delete the baseline too", stem+baselineSuffix, stem)
		}
	}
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
	return err == nil && rules.IsRuleset(n)
}
