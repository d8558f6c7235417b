package arrowfile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/apache/arrow/go/v15/arrow/ipc"

	"deathsdoor/analysis"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/scenarios"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func contents(t *testing.T, dir, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(dir, name))
	must(t, err)
	return data
}

func written(t *testing.T, o analysis.Options) string {
	t.Helper()
	s, err := scenarios.Load("", scenarios.Options{Runs: "100", Set: []string{"rules.massive_damage=yes,no"}})
	must(t, err)
	r, err := analysis.Run(t.Context(), s, o)
	must(t, err)
	dir := t.TempDir()
	summary, err := os.Create(filepath.Join(dir, Summary))
	must(t, err)
	curves, err := os.Create(filepath.Join(dir, Curves))
	must(t, err)
	must(t, WriteSummary(t.Context(), summary, r))
	must(t, WriteCurves(t.Context(), curves, r))
	must(t, summary.Close())
	must(t, curves.Close())
	return dir
}

func TestAFileReadsAsAStreamAfterItsMagic(t *testing.T) {
	for _, o := range []analysis.Options{{}, {NoCurves: true}} {
		data := contents(t, written(t, o), Curves)
		rest := bytes.NewReader(data[8:])
		stream, err := ipc.NewReader(rest)
		must(t, err)
		batches := 0
		for stream.Next() {
			batches++
		}
		must(t, stream.Err())
		if batches != 1 || !bytes.HasSuffix(data[:len(data)-rest.Len()], endOfStream) {
			t.Errorf("%d batches, and %d bytes left", batches, rest.Len())
		}
	}
}

func TestAFileThatPyarrowSavedAgainIsRefusedWithTheCause(t *testing.T) {
	err := verify(contents(t, "testdata", "saved-by-pyarrow.arrow"))
	if err == nil || !strings.Contains(err.Error(), "another program has saved it again") {
		t.Error(err)
	}
}

func TestAnyFlippedBitIsRefused(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	dir := written(t, analysis.Options{})
	for _, name := range []string{Summary, Curves} {
		whole := contents(t, dir, name)
		for range 60 {
			flipped := bytes.Clone(whole)
			flipped[random.IntN(len(whole))] ^= 1 << random.IntN(8)
			must(t, os.WriteFile(filepath.Join(dir, name), flipped, 0o666))
			if _, err := Read(dir); err == nil || !strings.Contains(err.Error(), name) {
				t.Fatalf("a damaged %s gave %v", name, err)
			}
		}
		must(t, os.WriteFile(filepath.Join(dir, name), whole, 0o666))
	}
}

// leaves adds each value of some JSON to a set, with its path.
func leaves(into map[string]bool, path string, value any) {
	switch value := value.(type) {
	case map[string]any:
		for name, inner := range value {
			leaves(into, path+"."+name, inner)
		}
	case []any:
		for i, inner := range value {
			leaves(into, fmt.Sprint(path, ".", i), inner)
		}
	default:
		into[fmt.Sprint(path, " = ", value)] = true
	}
}

// A field of a character or a monster that is renamed would otherwise read as zero from older files.
func TestNothingIsLostFromThePlansOfFormat3(t *testing.T) {
	f, err := open("../../cmd/simulate/testdata/format-3/results", Summary)
	must(t, err)
	plans, err := plan.Decode(f.metadata("plans"))
	must(t, err)
	again, err := plan.Encode(plans)
	must(t, err)
	stored, kept := map[string]bool{}, map[string]bool{}
	for text, into := range map[*string]map[string]bool{new(f.metadata("plans")): stored, &again: kept} {
		var value any
		must(t, json.Unmarshal([]byte(*text), &value))
		leaves(into, "", value)
	}
	for leaf := range stored {
		if !kept[leaf] {
			t.Error("lost", leaf)
		}
	}
}
