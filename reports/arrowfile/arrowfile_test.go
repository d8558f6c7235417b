package arrowfile

import (
	"bytes"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/apache/arrow/go/v15/arrow/ipc"

	"deathsdoor/analysis"
	"deathsdoor/scenarios"
)

// testdata/pyarrow holds the first release's results as pyarrow saved them again: the summary by
// ipc.new_file in batches of 50 rows, and the curves by feather.write_feather, which compresses.
const (
	firstRelease = "../../cmd/simulate/testdata/format-1/results"
	byPyarrow    = "testdata/pyarrow"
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

func numbers(t *testing.T, dir string) (all []analysis.Answers) {
	t.Helper()
	r, err := Read(dir)
	must(t, err)
	for _, c := range r.Cells {
		all = append(all, analysis.Answers{Measures: c.Measures, Curves: c.Curves})
	}
	return all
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

func TestFilesThatPyarrowSavedAgainOpen(t *testing.T) {
	if !reflect.DeepEqual(numbers(t, byPyarrow), numbers(t, firstRelease)) {
		t.Error("the numbers differ")
	}
}

func TestTodaysFilesOpenInAnotherLayout(t *testing.T) {
	dir := written(t, analysis.Options{})
	want := numbers(t, dir)
	reader, err := ipc.NewFileReader(bytes.NewReader(contents(t, dir, Summary)))
	must(t, err)
	batch, err := reader.Record(0)
	must(t, err)
	var again bytes.Buffer
	w, err := ipc.NewFileWriter(&sealer{out: &again}, ipc.WithSchema(reader.Schema()), ipc.WithZstd())
	must(t, err)
	must(t, w.Write(batch.NewSlice(0, 8)))
	must(t, w.Write(batch.NewSlice(8, batch.NumRows())))
	must(t, w.Close())
	must(t, os.WriteFile(filepath.Join(dir, Summary), again.Bytes(), 0o666))
	if !reflect.DeepEqual(numbers(t, dir), want) {
		t.Error("the numbers differ")
	}
}

// A flipped bit may land in padding, where it changes nothing. Anywhere else it must be caught.
func TestDamageNeverChangesWhatIsRead(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, original := range []string{written(t, analysis.Options{}), byPyarrow} {
		want, dir := numbers(t, original), t.TempDir()
		must(t, os.CopyFS(dir, os.DirFS(original)))
		for _, name := range []string{Summary, Curves} {
			whole, refused := contents(t, dir, name), 0
			const tries = 60
			for range tries {
				flipped := bytes.Clone(whole)
				flipped[random.IntN(len(whole))] ^= 1 << random.IntN(8)
				must(t, os.WriteFile(filepath.Join(dir, name), flipped, 0o666))
				_, err := Read(dir)
				if err != nil && strings.Contains(err.Error(), name) && strings.Contains(err.Error(), "damaged") {
					refused++
				} else if !reflect.DeepEqual(numbers(t, dir), want) {
					t.Fatalf("a damaged %s gave other numbers", name)
				}
			}
			if refused < tries/2 {
				t.Errorf("only %d of %d damaged copies of %s were refused", refused, tries, name)
			}
			must(t, os.WriteFile(filepath.Join(dir, name), whole, 0o666))
		}
	}
}

// The footer holds the lengths by which the reader sets memory aside.
func TestAHugeLengthInTheFooterIsNotBelieved(t *testing.T) {
	whole := contents(t, byPyarrow, Summary)
	for at := bytes.LastIndex(whole, endOfStream) + len(endOfStream) + 3; at < len(whole); at += 4 {
		if whole[at] != 0 { // not the high byte of a number
			continue
		}
		damaged := bytes.Clone(whole)
		damaged[at] = 0x7f
		if _, err := verified(damaged); err != nil && !strings.Contains(err.Error(), "damaged") {
			t.Errorf("byte %d: %v", at, err)
		}
	}
}
