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
		files        string
		right, wrong []string
	}{
		"scenario": {
			files: "scenarios/bundled/*.yaml",
			right: []string{
				"{rulesets: [pf2e], rules.dies_at: 3}", "{rulesets: [pf2e], rules: {dies_at: [3, 4]}}",
				"rulesets: [5e-2024, {base: 5e-2024, with: [secret-saves], label: Mine, death_save.dc: 9..11}]",
				"{party.members.Brann.ac: 16..20, party: {members: {Brann: fighter}}, monsters.ogre.hp: 40}",
				"check: {baseline: required, measures: [death], expect: [{name: a, reason: b, measure: death, max: 5%}]}",
			},
			wrong: []string{
				"charcter: {con: 1}", "character: {con: 14}", "fight.hit_chance: 25", "rules.death_save.dcc: 1",
				"rules.death_save.dc: many", "rulesets: [{death_save: {dcc: 1}}]", "check: {baseline: always}",
			},
		},
		"ruleset": {
			files: "rules/builtin/*.yaml",
			right: []string{"{base: pf2e, dies_at: 3}", "with: secret-saves"},
			wrong: []string{
				"death_save: {dc: [1, 2]}", "awake.rule: sometimes", "falls: 2", "wounds: {table: [{name: x}]}",
				"{base: 5e, dies_at: 3}",
			},
		},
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
		for _, text := range c.right {
			if err := validate(text); err != nil {
				t.Errorf("%s: %v", text, err)
			}
		}
		for _, text := range c.wrong {
			if validate(text) == nil {
				t.Errorf("the %s schema accepts %s", kind, strings.TrimSpace(text))
			}
		}
	}
}

func TestTheSchemaKnowsMembersAndMonsters(t *testing.T) {
	schema, err := jsonschema.NewCompiler().Compile(filepath.Join(root, "schema", "scenario.json"))
	must(t, err)
	for text, valid := range map[string]bool{
		"party: {members: {Brann: {role: fighter, ac: 19, attacks: 1 x +6 2d6+4}, Sela: cleric, Odo: }}": true,
		"party.members: [fighter, {Sela: cleric}]":                                                       true,
		"party.members.Brann.death_save.bonus: 1d4":                                                      true,
		"monsters: {bog troll: {base: ogre, hp: 40..80}, brute: ogre}":                                   true,
		"{day: [2 ogres, short rest], foes: {hp: 150%}, party.level: 3}":                                 true,
		"party: {members: {Brann: {acc: 19}}}":                                                           false,
		"party: {members: [3]}":                                                                          false,
		"party: {file: [a.yaml], members: {Dr. Bones: {class: bard 3, con: 14, hit_die: d8}}}":           true,
		"{adventure: [{name: A, foes: orc}, level up], bestiary: m.md, monsters.a.cr: 3}":                true,
		"party.members.Brann.ac: 500":                                                                    false,
		"monsters: {ogre: {hit_points: 5}}":                                                              false,
	} {
		var document any // the validator takes JSON of any shape
		must(t, yaml.Load([]byte(text), &document))
		if err := schema.Validate(document); (err == nil) != valid {
			t.Errorf("%s: got %v, want valid to be %t", text, err, valid)
		}
	}
}
