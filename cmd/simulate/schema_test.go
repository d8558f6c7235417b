package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v4"
)

func TestTheSchemasAcceptOurFilesAndCatchMistakes(t *testing.T) {
	for kind, c := range map[string]struct {
		files string
		wrong []string
	}{
		"scenario": {"scenarios/*.yaml", []string{"charcter: {con: 1}", "character: {con: 14}", "fight.hit_chance: 25", "rulesets: [{death_save: {dcc: 1}}]"}},
		"ruleset":  {"rules/builtin/*.yaml", []string{"death_save: {dc: [1, 2]}", "awake.rule: sometimes", "falls: 2", "wounds: {table: [{name: x}]}"}},
	} {
		schema, err := jsonschema.NewCompiler().Compile(filepath.Join(root, "schema", kind+".json"))
		must(t, err)
		validate := func(text string) error {
			var document any // the validator takes JSON of any shape
			must(t, yaml.Load([]byte(text), &document))
			return schema.Validate(document)
		}
		files, _ := filepath.Glob(filepath.Join(root, c.files))
		for _, file := range append(files, filepath.Join("testdata", "format-1", kind+".yaml")) {
			if err := validate(read(t, file)); err != nil {
				t.Errorf("%s: %v", file, err)
			}
		}
		for _, text := range c.wrong {
			if validate(text) == nil {
				t.Errorf("the %s schema accepts %s", kind, strings.TrimSpace(text))
			}
		}
	}
}
