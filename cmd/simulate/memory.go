package main

import (
	"os"
	"runtime/debug"
)

// How far the heap may grow between collections, in percent.
const (
	// The heap is a few megabytes and turns over fast, so the usual 100 collects every few cells.
	growthWhileSolving = 150
	// Most of the heap is then pixels, which are large, and cost the collector nothing to look through.
	growthWhileDrawing = 30
)

// limitHeapGrowth sets GOGC, unless the user has.
func limitHeapGrowth(percent int) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(percent)
	}
}
