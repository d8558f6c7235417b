package main

import (
	"io"
	"os"
	"sync/atomic"
	"time"

	"deathsdoor/analysis"
	"deathsdoor/scenarios"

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

// showProgress draws a bar on a terminal, once a run has gone on long enough to need one.
func showProgress(w io.Writer, total int64) (add func(runs int), stop func()) {
	if !isTerminal(w) {
		return nil, func() {}
	}
	var done atomic.Int64
	quit, gone := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(gone)
		var bar *progressbar.ProgressBar
		for wait := 500 * time.Millisecond; ; wait = 100 * time.Millisecond {
			select {
			case <-time.After(wait):
				if bar == nil {
					bar = progressbar.NewOptions64(total, progressbar.OptionSetWriter(w),
						progressbar.OptionSetDescription("Sampling"), progressbar.OptionSetRenderBlankState(true))
				}
				_ = bar.Set64(min(done.Load(), total-1)) // a bar that cannot be drawn is no reason to stop
			case <-quit:
				if bar != nil {
					_ = bar.Clear()
				}
				return
			}
		}
	}()
	return func(n int) { done.Add(int64(n)) }, func() { close(quit); <-gone }
}

// showCampaigns shows the progress of about so many cells' worth of campaigns. Solving needs none.
func showCampaigns(cmd *cobra.Command, o *analysis.Options, s *scenarios.Scenario, cells int) (stop func()) {
	if s.Kind().Exact {
		return func() {}
	}
	o.Progress, stop = showProgress(cmd.ErrOrStderr(), s.Runs*int64(cells))
	return stop
}
