package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"deathsdoor/analysis"
	"deathsdoor/play/measure"
	"deathsdoor/reports"
	"deathsdoor/reports/printing"
	"deathsdoor/reports/text"
	"deathsdoor/reports/words"
)

// The files in testdata/format-1 are as users stored them in that format. Never regenerate them.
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

// stored moves to a copy of a folder of frozen files, and returns its results and their report, made again.
func stored(t *testing.T, format string) (saved *analysis.Results, page string) {
	t.Helper()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/"+format)))
	t.Chdir(dir)
	saved, err := reports.Read("results")
	must(t, err)
	output(t, "report", "results")
	if !strings.Contains(read(t, "results", "charts", "lead.svg"), "Who dies?") {
		t.Error("the scenario's own chart is not drawn again")
	}
	return saved, read(t, "results", "report.html")
}

// playsAgain checks that the scenario which results hold can be played with no other file, and that a new run
// may replace them.
func playsAgain(t *testing.T, saved *analysis.Results) {
	t.Helper()
	again := filepath.Join(t.TempDir(), "again.yaml")
	must(t, os.WriteFile(again, []byte(saved.Scenario.Text()), 0o666))
	if printed, status := output(t, "run", again, "--runs", "2", "--no-charts"); status != exitDone {
		t.Error(printed)
	}
}

// The files in testdata/format-2 are a campaign's, as users of the second release stored them. Never regenerate them.
func TestFilesOfFormat2StillOpen(t *testing.T) {
	saved, page := stored(t, "format-2")
	printed, status := output(t, "check", "scenario.yaml")
	if status != exitFailed || !strings.Contains(printed, "was written when fights were simpler") {
		t.Error(printed)
	}
	cell := saved.Cells[0]
	first, _ := cell.Measure("deaths")
	if len(saved.Cells) != 8 || first.N != 500 || first.Exact.Known || first.Estimate.Value != 0.24 {
		t.Errorf("%d cells, the first with %+v", len(saved.Cells), first)
	}
	for _, text := range []string{"Épreuve", "Our rules", "gate troll", "Mara", "stand-ins"} {
		if !strings.Contains(page, text) {
			t.Errorf("the report lacks %q", text)
		}
	}
	for key, want := range map[string]string{
		"party.members.Mara.ac": "20", "foes.hindered": "20%", "party.long_wait": "long_rest",
		"party.members.Ilse.ac": "", "monsters.gate troll.ac": "", "foes.play": "", "party.flees_below": "",
	} {
		if got := saved.Scenario.HeldCell(cell.Ruleset).Value(key).String(); got != want {
			t.Errorf("%s is %q, want %q", key, got, want)
		}
	}
	for _, unstored := range []string{"foes.play", "flees_below", ">AC<", measure.TPK.Label, " XP"} {
		if strings.Contains(strings.ToLower(page), strings.ToLower(unstored)) {
			t.Errorf("the report has %q, which the results do not", unstored)
		}
	}
	playsAgain(t, saved)
}

// The files in testdata/format-3 are an adventure's, from freeze.sh there. Never regenerate them.
func TestFilesOfFormat3StillOpen(t *testing.T) {
	saved, page := stored(t, "format-3")
	if printed, status := output(t, "check", "scenario.yaml"); status == exitBadInput {
		t.Error(printed)
	}
	var table bytes.Buffer
	view := text.View{Format: printing.CSV, Measures: []string{"deaths", "tpk", "fight.4.deaths"}}
	must(t, text.Results(&table, saved, view))
	if table.String() != read(t, "summary.csv") {
		t.Error("the numbers are now\n", table.String())
	}
	for _, text := range []string{"Épreuve", "Dr. Bones", "Ambush", "gate troll", "marsh hound"} {
		if !strings.Contains(page, text) {
			t.Errorf("the report lacks %q", text)
		}
	}
	playsAgain(t, saved)
}
