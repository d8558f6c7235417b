// Package reports saves results in a folder, as Arrow files, charts and a page, and reads them back.
//
// Each kind of output has a package below this one.
package reports

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"os"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/pool"
	"deathsdoor/internal/safefile"
	"deathsdoor/reports/arrowfile"
)

const (
	reportFile = "report.html"
	// Each PNG being drawn holds all its pixels in memory.
	mostAtOnce = 4
)

// Options adjusts what [Write] writes. The zero value is what `simulate run` writes.
type Options struct {
	NoCharts bool
	Keep     int64 // sequences of each cell to play dice by dice into sequences.arrow
	Workers  int   // 0 for every core
	// Warn, if set, is told of anything that could not be written as asked.
	Warn func(message string)
}

// Write saves results in a folder: summary.arrow, curves.arrow, charts/ and report.html. They replace
// the results there all at once, or not at all, and no file of anyone else's is removed.
func Write(ctx context.Context, dir string, r *analysis.Results, o Options) error {
	if err := CheckFolder(dir); err != nil {
		return err
	}
	files := []file{
		{arrowfile.Summary, func(f *os.File) error { return arrowfile.WriteSummary(ctx, f, r) }},
		{arrowfile.Curves, func(f *os.File) error { return arrowfile.WriteCurves(ctx, f, r) }},
	}
	if o.Keep > 0 {
		files = append(files, file{arrowfile.Sequences, func(f *os.File) error {
			return arrowfile.WriteSequences(ctx, f, r.Scenario, o.Keep, analysis.Options{Workers: o.Workers})
		}})
	}
	return save(ctx, dir, append(files, pictures(r, o)...), o, func(string) bool { return false })
}

// Read returns the results saved in a folder.
func Read(dir string) (*analysis.Results, error) {
	if err := safefile.Settle(dir); err != nil {
		return nil, err
	}
	return arrowfile.Read(dir)
}

// Redraw makes a folder's charts and report again, from its Arrow files alone.
func Redraw(ctx context.Context, dir string, o Options) error {
	r, err := Read(dir)
	if err := cmp.Or(err, adopt(dir)); err != nil {
		return err
	}
	return save(ctx, dir, pictures(r, o), o, func(name string) bool { return strings.HasSuffix(name, ".arrow") })
}

// CheckFolder refuses a folder that [Write] would, so that a long run need not be wasted on it.
func CheckFolder(dir string) error {
	if err := cmp.Or(safefile.Settle(dir), safefile.CheckFolder(dir), adopt(dir)); err != nil {
		return err
	}
	return safefile.Vacant(dir, arrowfile.Summary, arrowfile.Curves, reportFile)
}

// adopt knows a copied folder's files for ours, by what its own results would write.
func adopt(dir string) error {
	return safefile.Adopt(dir, func() []string {
		r, err := arrowfile.Read(dir)
		if err != nil {
			return nil
		}
		names := []string{arrowfile.Summary, arrowfile.Curves, arrowfile.Sequences}
		for _, f := range pictures(r, Options{}) {
			names = append(names, f.name)
		}
		return names
	})
}

type file struct {
	name string
	fill func(f *os.File) error
}

func buffered(name string, fill func(w io.Writer) error) file {
	return file{name, func(f *os.File) error {
		w := bufio.NewWriterSize(f, 1<<16)
		return cmp.Or(fill(w), w.Flush())
	}}
}

func save(ctx context.Context, dir string, files []file, o Options, keep func(name string) bool) error {
	draft, err := safefile.NewDraft(ctx, dir, o.Warn)
	if err != nil {
		return err
	}
	defer draft.Discard()
	workers := min(pool.Size(o.Workers), mostAtOnce)
	err = pool.Each(ctx, workers, len(files), func(_ context.Context, _, i int) error {
		return draft.Add(files[i].name, files[i].fill)
	})
	if err != nil {
		return err
	}
	return draft.Commit(keep)
}
