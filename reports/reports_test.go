package reports_test

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"deathsdoor/analysis"
	"deathsdoor/reports"
	"deathsdoor/scenarios"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return data
}

// saved runs a scenario with a column of each type, a script, and cells that nobody survives.
func saved(t *testing.T, seed string, o analysis.Options) (*analysis.Results, string) {
	t.Helper()
	s, err := scenarios.Load("", scenarios.Options{
		Rulesets: []string{"vf5e", "4e"}, Runs: "500", Seed: seed,
		Set: []string{"overkill=0,30", "fight.hit_chance=0%,25%", "rules.massive_damage=yes,no", "4e:save_dc=9,10"},
	})
	must(t, err)
	r, err := analysis.Run(t.Context(), s, o)
	must(t, err)
	dir := t.TempDir()
	must(t, reports.Write(t.Context(), dir, r, reports.Options{NoCharts: true}))
	return r, dir
}

func sameNumbers(t *testing.T, got, want *analysis.Results) {
	t.Helper()
	if len(got.Cells) != len(want.Cells) || got.Sampled != want.Sampled {
		t.Fatalf("%d cells, want %d", len(got.Cells), len(want.Cells))
	}
	for i, c := range got.Cells {
		w := want.Cells[i]
		if c.String() != w.String() ||
			!reflect.DeepEqual(c.Measures, w.Measures) || !reflect.DeepEqual(c.Curves, w.Curves) {
			t.Errorf("%s differs", w)
		}
	}
}

func TestResultsReadBackAndRunAgain(t *testing.T) {
	for _, o := range []analysis.Options{{}, {MaxStates: 1}} {
		want, dir := saved(t, "7", o)
		got, err := reports.Read(dir)
		must(t, err)
		sameNumbers(t, got, want)
		again, err := analysis.Run(t.Context(), got.Scenario, o)
		must(t, err)
		sameNumbers(t, again, want)
	}
}

func TestDamagedMixedAndForeignFilesAreRefused(t *testing.T) {
	_, dir := saved(t, "1", analysis.Options{})
	_, other := saved(t, "2", analysis.Options{})
	whole := read(t, dir, "summary.arrow")
	refuses := func(data []byte, want string) {
		t.Helper()
		must(t, os.WriteFile(filepath.Join(dir, "summary.arrow"), data, 0o666))
		_, err := reports.Read(dir)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "summary.arrow") {
			t.Errorf("%v, want %s", err, want)
		}
	}
	refuses(read(t, other, "summary.arrow"), "different runs")
	refuses(read(t, dir, "curves.arrow"), "was written as curves.arrow")
	refuses(bytes.ReplaceAll(whole, []byte("deathsdoor-"), []byte("someoneelse")), "not one that `simulate run` wrote")
	refuses(nil, "not an Arrow file")
	refuses(whole[:len(whole)/2], "cut short")
}

// holds reports whether a folder has a file of that name, at any depth.
func holds(dir, name string) bool {
	found := false
	_ = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error { // files may come and go
		found = found || filepath.Base(path) == name
		return nil
	})
	return found
}

func TestAnInterruptKeepsTheResultsBefore(t *testing.T) {
	want, dir := saved(t, "1", analysis.Options{})
	next, _ := saved(t, "2", analysis.Options{})
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		defer cancel()
		for ctx.Err() == nil && !holds(dir, "sequences.arrow") {
			time.Sleep(time.Millisecond)
		}
	}()
	// With one worker, the new summary and curves are whole before these endless sequences begin.
	err := reports.Write(ctx, dir, next, reports.Options{Keep: 1e9, Workers: 1, NoCharts: true})
	if !errors.Is(err, context.Canceled) || holds(dir, "sequences.arrow") {
		t.Errorf("an interrupted write gave %v, or left its draft", err)
	}
	got, err := reports.Read(dir)
	must(t, err)
	sameNumbers(t, got, want)
}

func TestACampaignReadsBackWithItsPairing(t *testing.T) {
	o := scenarios.Options{Rulesets: []string{"5e", "pf2e"}, Runs: "300", Set: []string{"campaign.days=2,3"}}
	s, err := scenarios.Load("", o)
	must(t, err)
	want, err := analysis.Run(t.Context(), s, analysis.Options{})
	must(t, err)
	want.Yardstick = "5e"
	dir := t.TempDir()
	must(t, reports.Write(t.Context(), dir, want, reports.Options{NoCharts: true}))
	got, err := reports.Read(dir)
	must(t, err)
	sameNumbers(t, got, want)
	before := analysis.Compare(&want.Cells[2], &want.Cells[0], "falls")
	if after := analysis.Compare(&got.Cells[2], &got.Cells[0], "falls"); after != before || got.Yardstick != "5e" {
		t.Errorf("against %q, the difference is %+v, and was %+v", got.Yardstick, after, before)
	}
}
