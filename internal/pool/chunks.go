package pool

import (
	"context"
	"iter"
	"sync/atomic"
)

// Chunks shares out jobs that are each cut into chunks; sizes gives how many each has. A worker that
// joins a job is given chunks until none is left, so it sets up for a job at most once.
//
// Workers take whole jobs while there are any, which keeps a job's tables in one core's cache and few
// of them in memory. Then they help with those still under way.
func Chunks(
	ctx context.Context, workers int, sizes []int64,
	join func(ctx context.Context, worker, job int, chunks iter.Seq[int64]) error,
) error {
	claimed := make([]atomic.Int64, len(sizes))
	try := func(ctx context.Context, worker, job int) error {
		next := func() int64 { return claimed[job].Add(1) - 1 }
		first := next()
		if first >= sizes[job] {
			return nil
		}
		// However this worker stops, no other goes on: the job is done, or has failed.
		defer claimed[job].Store(sizes[job])
		return join(ctx, worker, job, func(yield func(int64) bool) {
			for chunk := first; chunk < sizes[job]; chunk = next() {
				if !yield(chunk) {
					return
				}
			}
		})
	}
	return Each(ctx, workers, len(sizes)+Size(workers), func(ctx context.Context, worker, i int) error {
		if i < len(sizes) {
			return try(ctx, worker, i)
		}
		for job := range sizes {
			if err := try(ctx, worker, job); err != nil {
				return err
			}
		}
		return nil
	})
}
