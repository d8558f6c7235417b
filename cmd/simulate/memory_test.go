package main

import (
	"math"
	"runtime"
	"runtime/debug"
	"testing"
	"time"
)

func TestTheMemoryLimitStaysAboveWhatIsInUse(t *testing.T) {
	defer debug.SetMemoryLimit(math.MaxInt64)
	followLiveHeap()
	held := make([]byte, softMemoryLimit)
	for range 1000 {
		runtime.GC()
		if debug.SetMemoryLimit(-1) > softMemoryLimit*3/2 {
			runtime.KeepAlive(held)
			return
		}
		time.Sleep(time.Millisecond)
	}
	t.Errorf("with %d bytes in use, the limit stayed at %d", len(held), debug.SetMemoryLimit(-1))
}
