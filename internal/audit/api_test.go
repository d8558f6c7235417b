package audit

import (
	"flag"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/exp/apidiff"
)

var release = flag.String("release", "", "write today's API to api/`NAME`.txt, as the promise of a new release")

func todaysOutline(t *testing.T) *outline {
	t.Helper()
	var list []*types.Package
	for _, p := range loadPackages(t) {
		list = append(list, p.Types)
	}
	return outlineOf(list)
}

var standardLibrary = importer.Default()

func compile(t *testing.T, path, source string) *types.Package {
	t.Helper()
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, path, source, 0)
	must(t, err)
	config := types.Config{Importer: standardLibrary, IgnoreFuncBodies: true}
	p, err := config.Check(path, files, []*ast.File{file}, nil)
	must(t, err)
	return p
}

// breaks returns the changes between two outlines that could stop someone's program from compiling.
func breaks(t *testing.T, before, after string) []string {
	t.Helper()
	var messages []string
	for _, change := range apidiff.Changes(compile(t, "api", before), compile(t, "api", after)).Changes {
		if !change.Compatible {
			messages = append(messages, change.Message)
		}
	}
	return messages
}

func TestTheAPIOfEveryReleaseStillHolds(t *testing.T) {
	today := todaysOutline(t).String()
	if *release != "" {
		must(t, os.WriteFile(filepath.Join(root, "api", *release+".txt"), []byte(today), 0o666))
	}
	releases, _ := filepath.Glob(filepath.Join(root, "api", "*.txt"))
	if len(releases) == 0 {
		t.Fatal("api/ holds no release")
	}
	for _, path := range releases {
		promised, err := os.ReadFile(path)
		must(t, err)
		for _, message := range breaks(t, string(promised), today) {
			t.Errorf("since %s: %s", filepath.Base(path), message)
		}
	}
}

func TestEveryTypeInTheAPIHasAPublicName(t *testing.T) {
	o := todaysOutline(t)
	for object, via := range o.unnamed {
		if !o.aliased[object] {
			t.Errorf("%s hands out %s, which no other program can name: give it a public alias", via, object.Type())
		}
	}
}

func TestTheAPICheckTellsBreaksFromSafeChanges(t *testing.T) {
	const before = `package rules
		const Limit = 3
		type key struct{ Name string; secret int }
		func (key) Short() string {}
		type base struct{ Title string }
		type Cell struct{ base; Counts [Limit]int }
		type Game interface{ Step() }
		func Find(name string) key {}`
	outlined := func(source string) string {
		return outlineOf([]*types.Package{compile(t, module+"/rules", source)}).String()
	}
	for _, c := range []struct{ from, to, want string }{
		{"key", "setting", ""},
		{"secret int", "Label string", ""},
		{"type Cell struct", "type Cell = Place; type Place struct", ""},
		{"func Find", "func Seek", "Rules_Find: removed"},
		{"name string", "name int", "Rules_Find: changed"},
		{"Name string;", "", "rules_key.Name: removed"},
		{"Short()", "Brief()", "rules_key.Short: removed"},
		{"secret int", "secret []int", "comparable"},
		{"Title string", "", "Rules_Cell.Title: removed"},
		{"Limit = 3", "Limit = 4", "Rules_Cell.Counts: changed"},
		{"Step()", "Step(); Stop()", "Rules_Game.Stop: added"},
	} {
		got := breaks(t, outlined(before), outlined(strings.ReplaceAll(before, c.from, c.to)))
		found := slices.ContainsFunc(got, func(message string) bool { return strings.Contains(message, c.want) })
		if found != (c.want != "") {
			t.Errorf("%q to %q: got %q, want %q", c.from, c.to, got, c.want)
		}
	}
}
