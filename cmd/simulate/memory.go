package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// Past this the garbage collector works harder. Of a 2 GB cap on address space, the runtime and the
	// C library can reserve all but 400 MB for themselves.
	softMemoryLimit = 160 << 20
	// The heap is a few megabytes and turns over fast, so the usual 100 collects every few cells.
	gcPercent = 200
)

// tuneCollector sets what the user's environment does not.
func tuneCollector() {
	if os.Getenv("GOMEMLIMIT") == "" {
		followLiveHeap()
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
}

// followLiveHeap sets the soft limit, now and after each collection. It keeps it well above the memory
// in use, since with no room left the collector runs without pause, as it would on large results.
func followLiveHeap() {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetMemoryLimit(max(softMemoryLimit, int64(live[0].Value.Uint64())*7/4))
	garbage := new([64]byte) // too large for the runtime to batch with objects that stay
	runtime.AddCleanup(garbage, func(struct{}) { followLiveHeap() }, struct{}{})
}
