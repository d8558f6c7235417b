package main

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"deathsdoor/rules"
)

var update = flag.Bool("update", false, "rewrite the generated parts of the manual")

var root, _ = filepath.Abs("../..")

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(data)
}

// output runs a command that must not meet bad input, and returns what it prints and its exit status.
func output(t *testing.T, args ...string) (string, int) {
	t.Helper()
	var stdout, stderr bytes.Buffer
	status := simulate(t.Context(), args, &stdout, &stderr)
	if status > exitFailed {
		t.Fatalf("simulate %v: %s", args, &stderr)
	}
	return stdout.String(), status
}

// current holds a file of the project to what it should be.
func current(t *testing.T, name, want string) {
	t.Helper()
	if *update {
		must(t, os.WriteFile(filepath.Join(root, name), []byte(want), 0o666))
	}
	if diff := cmp.Diff(read(t, root, name), want); diff != "" {
		t.Errorf("%s is out of date; `go test ./cmd/simulate -update` rewrites it:\n%s", name, diff)
	}
}

var (
	fence     = regexp.MustCompile("(?ms)^```(\\w+)\n(.*?)^```$")
	namedFile = regexp.MustCompile(`^# ([\w/-]+\.(?:yaml|star))\n`)
	word      = regexp.MustCompile(`"[^"]*"|'[^']*'|#.*|\S+`)
)

// shell runs a line of the manual, and returns its output. It passes over lines for other programs.
// A command must succeed, unless its line ends in "# exits 1".
func shell(t *testing.T, line string) string {
	t.Helper()
	var words []string
	for _, w := range word.FindAllString(strings.Replace(line, "go run ./cmd/simulate", "simulate", 1), -1) {
		if !strings.HasPrefix(w, "#") {
			words = append(words, strings.Trim(w, `"'`))
		}
	}
	switch {
	case len(words) < 2:
	case words[0] == "cat":
		return read(t, words[1])
	case words[0] == "simulate" && words[1] != "serve":
		redirect := slices.Index(append(words, ">"), ">")
		printed, status := output(t, words[1:redirect]...)
		if (status == exitFailed) != strings.HasSuffix(strings.TrimSpace(line), "# exits 1") {
			t.Errorf("%s: exit status %d", line, status)
		}
		if redirect == len(words) {
			return printed
		}
		must(t, os.WriteFile(words[redirect+1], []byte(printed), 0o666))
	}
	return ""
}

// TestTheManual follows each page in a folder of its own. It saves each block that begins with a file's
// name, runs each command, and holds the output of each console block to the real one.
func TestTheManual(t *testing.T) {
	if testing.Short() {
		t.Skip("its full-size runs are slow under the race detector")
	}
	pages, _ := filepath.Glob(filepath.Join(root, "docs", "*.md"))
	for _, path := range append(pages, filepath.Join(root, "README.md")) {
		name, _ := filepath.Rel(root, path)
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			must(t, os.CopyFS("examples", os.DirFS(filepath.Join(root, "examples"))))
			current(t, name, fence.ReplaceAllStringFunc(read(t, path), func(block string) string {
				m := fence.FindStringSubmatch(block)
				language, body, transcript := m[1], m[2], ""
				if file := namedFile.FindStringSubmatch(body); file != nil {
					must(t, os.MkdirAll(filepath.Dir(file[1]), 0o777))
					must(t, os.WriteFile(file[1], []byte(body), 0o666))
				}
				for line := range strings.Lines(body) {
					if command, ok := strings.CutPrefix(line, "$ "); ok && language == "console" {
						transcript += line + strings.ReplaceAll(shell(t, command), "balance"+string(filepath.Separator), "balance/")
					} else if language == "sh" {
						shell(t, line)
					}
				}
				if language == "console" {
					return "```console\n" + transcript + "```"
				}
				return block
			}))
			for _, link := range regexp.MustCompile(`\]\(([^)#:]+)[)#]`).FindAllStringSubmatch(read(t, path), -1) {
				if _, err := os.Stat(filepath.Join(filepath.Dir(path), link[1])); err != nil {
					t.Error(err)
				}
			}
		})
	}
}

func TestEveryCommandHasExamplesThatRun(t *testing.T) {
	if testing.Short() {
		t.Skip("its full-size runs are slow under the race detector")
	}
	t.Chdir(t.TempDir())
	must(t, os.CopyFS("balance", os.DirFS(filepath.Join(root, "cmd/simulate/testdata/format-1"))))
	must(t, os.WriteFile("mara.json", []byte(read(t, root, "sheets/exports/testdata/beyond.json")), 0o666))
	must(t, os.WriteFile("party.yaml", []byte("members: [paladin, mara.json]\n"), 0o666))
	output(t, "run", "--runs", "1000")
	for _, cmd := range rootCommand().Commands() {
		if cmd.Example == "" {
			t.Errorf("%s has no example", cmd.Name())
		}
		for line := range strings.Lines(cmd.Example) {
			shell(t, line)
		}
	}
}

func TestGeneratedFilesAreCurrent(t *testing.T) {
	keys, _ := output(t, "keys", "--format", "markdown")
	current(t, "docs/keys.md", "# Keys\n\n<!-- Generated from the keys' declarations. -->\n\n"+
		"A ruleset file leaves out the `rules.` before its keys. [Scenarios and rulesets](files.md) says how to set them,\n"+
		"and `simulate keys --rulesets NAME` lists a script's own.\n\n"+strings.ReplaceAll(keys, "### ", "## "))
	for _, kind := range []string{"scenario", "ruleset"} {
		schema, _ := output(t, "schema", kind)
		current(t, "schema/"+kind+".json", schema)
	}

	table := "| Question | Our reading | Key that changes it |\n|---|---|---|\n"
	for _, name := range rules.Family() {
		r, err := rules.Open(name)
		must(t, err)
		for _, reading := range (rules.Cell{Ruleset: r}).Readings() {
			row := fmt.Sprintf("| %s | %s | `%s` |\n", reading.Question, reading.Answer, reading.Key)
			if !strings.Contains(table, reading.Question) {
				table += strings.ReplaceAll(row, "``", "")
			}
		}
	}
	currentTable(t, "docs/rules.md", "readings", table)

	table = "| Name | Rule |\n|---|---|\n"
	for _, rule := range rules.Catalogue() {
		table += fmt.Sprintf("| `%s` | %s |\n", rule.Name, rule.Summary)
	}
	currentTable(t, "docs/house-rules.md", "catalogue", table)
}

// currentTable holds the generated table of a page to what it should be.
func currentTable(t *testing.T, page, name, table string) {
	t.Helper()
	begin := "<!-- " + name + ": generated -->"
	generated := regexp.MustCompile(`(?s)` + begin + `.*<!-- end -->`)
	current(t, page, generated.ReplaceAllLiteralString(read(t, root, page), begin+"\n\n"+table+"\n<!-- end -->"))
}
