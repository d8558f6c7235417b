// Package reports saves results in a folder, as Arrow files, charts and a page, and reads them back.
//
// Each kind of output has a package below this one.
package reports

import (
	"bytes"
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
	mostAtOnce = 2
)

// Options adjusts what [Write] writes. The zero value is what `simulate run` writes.
type Options struct {
	NoCharts bool
	Keep     int64 // sequences of each cell to play dice by dice into sequences.arrow
	Workers  int   // 0 for every core
	Force    bool  // replace files that are someone else's, or edited
	// Warn, if set, is told of anything that could not be written as asked.
	Warn func(message string)
}

// Write saves results in a folder: summary.arrow, curves.arrow, charts/ and report.html. The results there
// stay until all of the new ones are whole, and no file that is anyone else's, or edited, is replaced.
func Write(ctx context.Context, dir string, r *analysis.Results, o Options) error {
	if err := CheckFolder(dir, o); err != nil {
		return err
	}
	// The Arrow files go last, since the others can be made again from them.
	files := append(pictures(r, o),
		safefile.File{Name: arrowfile.Summary, Fill: func(f *os.File) error { return arrowfile.WriteSummary(ctx, f, r) }},
		safefile.File{Name: arrowfile.Curves, Fill: func(f *os.File) error { return arrowfile.WriteCurves(ctx, f, r) }})
	if o.Keep > 0 {
		files = append(files, safefile.File{Name: arrowfile.Sequences, Fill: func(f *os.File) error {
			return arrowfile.WriteSequences(ctx, f, r.Scenario, o.Keep, analysis.Options{Workers: o.Workers})
		}})
	}
	return o.folder(dir).Write(ctx, files, o.writers())
}

// Read returns the results saved in a folder.
func Read(dir string) (*analysis.Results, error) { return arrowfile.Read(dir) }

// Redraw makes a folder's charts and report again, from its Arrow files alone.
func Redraw(ctx context.Context, dir string, o Options) error {
	r, err := arrowfile.Read(dir)
	if err != nil {
		return err
	}
	folder := o.folder(dir)
	folder.Keep = func(name string) bool { return strings.HasSuffix(name, ".arrow") }
	return folder.Write(ctx, pictures(r, o), o.writers())
}

// CheckFolder refuses a folder that [Write] would, so that a long run need not be wasted on it. The names
// of the charts depend on the results, so it takes them to be those of the run before.
func CheckFolder(dir string, o Options) error {
	folder := o.folder(dir)
	names := []string{arrowfile.Summary, arrowfile.Curves, reportFile}
	if o.Keep > 0 {
		names = append(names, arrowfile.Sequences)
	}
	for _, name := range folder.Names() {
		if strings.HasPrefix(name, "charts/") && !o.NoCharts {
			names = append(names, name)
		}
	}
	return folder.Check(names...)
}

func (o Options) folder(dir string) safefile.Folder {
	return safefile.Folder{Dir: dir, Force: o.Force, Intact: arrowfile.Intact, Warn: o.Warn}
}

func (o Options) writers() int { return min(pool.Size(o.Workers), mostAtOnce) }

// signed returns a file that carries its checksum, and so is known for ours even in a copy of the folder.
func signed(name string, fill func(w io.Writer) error) safefile.File {
	return safefile.File{Name: name, Fill: func(f *os.File) error {
		var contents bytes.Buffer
		if err := fill(&contents); err != nil {
			return err
		}
		_, err := f.Write(safefile.Sign(name, contents.Bytes()))
		return err
	}}
}
