package main

import (
	"io"
	"math"
	"os"
	"sync/atomic"
	"time"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"
)

func isTerminal(w io.Writer) bool {
	f, ok := w.(*os.File)
	return ok && term.IsTerminal(int(f.Fd())) && os.Getenv("TERM") != "dumb"
}

// red colours text on a terminal, unless NO_COLOR is set.
func red(w io.Writer, text string) string {
	// An older Windows console would print the codes; the terminals that understand them say who they are.
	if !isTerminal(w) || os.Getenv("NO_COLOR") != "" || os.Getenv("TERM")+os.Getenv("WT_SESSION") == "" {
		return text
	}
	return "\x1b[1;31m" + text + "\x1b[0m"
}

// unknownTotal makes a progress bar a spinner.
const unknownTotal = -1

// showProgress draws a bar on a terminal, once a run has gone on long enough to need one.
func showProgress(cmd *cobra.Command, o *analysis.Options, total int64) (stop func()) {
	w := cmd.ErrOrStderr()
	if !isTerminal(w) {
		return func() {}
	}
	var done atomic.Int64
	began := time.Now()
	quit, gone := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(gone)
		var bar *progressbar.ProgressBar
		for wait := 500 * time.Millisecond; ; wait = 100 * time.Millisecond {
			select {
			case <-time.After(wait):
				if done.Load() == 0 { // nothing is being sampled
					continue
				}
				if bar == nil {
					bar = progressbar.NewOptions64(total, progressbar.OptionSetWriter(w),
						progressbar.OptionSetWidth(30), progressbar.OptionSetPredictTime(false),
						progressbar.OptionSetElapsedTime(false), progressbar.OptionShowDescriptionAtLineEnd())
				}
				bar.Describe(timeLeft(time.Since(began), done.Load(), total))
				_ = bar.Set64(done.Load()) // a bar that cannot be drawn is no reason to stop
			case <-quit:
				if bar != nil {
					_ = bar.Clear()
				}
				return
			}
		}
	}()
	o.Progress = func(runs int) { done.Add(int64(runs)) }
	return func() {
		close(quit)
		<-gone
	}
}

// timeLeft words how long the rest of the runs will take, at the pace so far.
func timeLeft(spent time.Duration, done, total int64) string {
	if total == unknownTotal {
		return "sampling"
	}
	left := float64(spent) * float64(max(total-done, 1)) / float64(done)
	return "about " + phrase.Roughly(time.Duration(min(left, math.MaxInt64/2))) + " left"
}
