package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"deathsdoor/reports"
	"deathsdoor/reports/words"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"simulate": main}) }

func TestScripts(t *testing.T) {
	commands := map[string]func(*testscript.TestScript, bool, []string){
		// append FILE TEXT edits a file.
		"append": func(ts *testscript.TestScript, _ bool, args []string) {
			ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(ts.ReadFile(args[0])+args[1]), 0o666))
		},
		// exits STATUS ARGS... runs simulate, and wants that exit status.
		"exits": func(ts *testscript.TestScript, _ bool, args []string) {
			status := 0
			if exit, ok := errors.AsType[*exec.ExitError](ts.Exec("simulate", args[1:]...)); ok {
				status = exit.ExitCode()
			}
			if strconv.Itoa(status) != args[0] {
				ts.Fatalf("exit status %d, want %s", status, args[0])
			}
		},
	}
	testscript.Run(t, testscript.Params{Dir: "testdata/scripts", Cmds: commands})
}

// The files in testdata/format-1 are as users of the first release stored them. Never regenerate them.
func TestFilesOfFormat1StillOpen(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/format-1")))
	t.Chdir(dir)
	printed, status := output(t, "check", "scenario.yaml")
	if status != exitDone || !strings.Contains(printed, "as in the baseline") {
		t.Error(printed)
	}
	saved, err := reports.Read("results")
	must(t, err)
	first, _ := saved.Cells[0].Measure("survival")
	survival := strconv.FormatFloat(first.Exact.Value, 'f', 6, 64)
	if len(saved.Cells) != 10 || first.N != 1000 || !first.Estimate.Known || survival != "0.595125" {
		t.Errorf("%d cells, the first with %+v", len(saved.Cells), first)
	}
	output(t, "report", "results")
	if !strings.Contains(read(t, "results", "report.html"), "Épreuve") {
		t.Error("the report lacks the scenario's title")
	}

	if saved.Cells[0].Value("rules.hits.double_dice").Bool() {
		t.Error("the results are described as if critical hits had rolled their dice twice")
	}
	if strings.Contains(words.Assumptions(saved.Scenario), "prone") {
		t.Error("the results are described by a key of campaigns:", words.Assumptions(saved.Scenario))
	}

	// The scenario that the results hold gives the same numbers with no other file.
	again := filepath.Join(t.TempDir(), "again.yaml")
	must(t, os.WriteFile(again, []byte(saved.Scenario.Text()), 0o666))
	want, _ := output(t, "odds", "scenario.yaml", "--format", "csv", "--set", "rules.hits.double_dice=false")
	if got, _ := output(t, "odds", again, "--format", "csv"); got != want {
		t.Error("the saved scenario gives other numbers")
	}
}

// The files in testdata/format-2 are a campaign's, as users of the second release stored them. Never regenerate them.
func TestFilesOfFormat2StillOpen(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/format-2")))
	t.Chdir(dir)
	printed, status := output(t, "check", "scenario.yaml")
	if status != exitDone || !strings.Contains(printed, "as in the baseline") {
		t.Error(printed)
	}
	saved, err := reports.Read("results")
	must(t, err)
	first, _ := saved.Cells[0].Measure("deaths")
	if len(saved.Cells) != 8 || first.N != 500 || first.Exact.Known || first.Estimate.Value != 0.24 {
		t.Errorf("%d cells, the first with %+v", len(saved.Cells), first)
	}
	output(t, "report", "results")
	for _, text := range []string{"Épreuve", "Our rules", "gate troll", "Mara"} {
		if !strings.Contains(read(t, "results", "report.html"), text) {
			t.Errorf("the report lacks %q", text)
		}
	}
	if !strings.Contains(read(t, "results", "charts", "lead.svg"), "Who dies?") {
		t.Error("the scenario's own chart is not drawn again")
	}

	// The scenario that the results hold gives the same numbers with no other file.
	again := filepath.Join(t.TempDir(), "again.yaml")
	must(t, os.WriteFile(again, []byte(saved.Scenario.Text()), 0o666))
	want, _ := output(t, "odds", "scenario.yaml", "--format", "csv")
	if got, _ := output(t, "odds", again, "--format", "csv"); got != want {
		t.Error("the saved scenario gives other numbers")
	}
}
