// Simulate tells tabletop designers what their dying rules really do. Run it with no arguments for help.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// grace is how long an interrupted command has to tidy up. Files are safe even if it does not.
const grace = 700 * time.Millisecond

func main() {
	limitHeapGrowth(growthWhileSolving)
	ctx, _ := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, func() {
		time.Sleep(grace)
		os.Exit(exitInterrupted)
	})
	os.Exit(simulate(ctx, os.Args[1:], os.Stdout, os.Stderr))
}
