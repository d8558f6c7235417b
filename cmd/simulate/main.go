// Simulate tells tabletop designers what their dying rules really do. Run it with no arguments for help.
package main

import (
	"context"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"deathsdoor/cmd/simulate/internal/quiet"
)

const (
	// Past this the garbage collector works harder. Of a 2 GB cap on address space, the runtime and the
	// C library can reserve all but 400 MB for themselves.
	softMemoryLimit = 160 << 20
	// The heap is a few megabytes and turns over fast, so the usual 100 collects every few cells.
	gcPercent = 200
	// grace is how long an interrupted command has to tidy up. Files are safe even if it does not.
	grace = 700 * time.Millisecond
)

func main() {
	quiet.End()
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softMemoryLimit)
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	ctx, _ := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, func() {
		time.Sleep(grace)
		os.Exit(exitInterrupted)
	})
	os.Exit(simulate(ctx, os.Args[1:], os.Stdout, os.Stderr))
}
