// Package pool shares numbered pieces of work among workers.
package pool

import (
	"cmp"
	"context"
	"runtime"
	"sync"
)

// Size returns how many workers to use: those asked for, or one for each core if that is 0 or less.
func Size(workers int) int { return cmp.Or(max(0, workers), runtime.GOMAXPROCS(0)) }

// Each calls do for each i from 0 to n-1, on up to Size(workers) goroutines. Worker numbers the
// goroutine from 0, for work that keeps something of its own between calls.
//
// Pieces are begun in order, and none is begun after a failure. Those before the failed one still
// finish and those after it are cancelled, so the error returned is the same for any number of workers.
func Each(ctx context.Context, workers, n int, do func(ctx context.Context, worker, i int) error) error {
	crew := make([]worker, min(Size(workers), n))
	for w := range crew {
		crew[w].ctx, crew[w].cancel = context.WithCancel(ctx)
		defer crew[w].cancel()
	}
	p := &pool{crew: crew, end: n}
	var group sync.WaitGroup
	for w := range crew {
		group.Go(func() {
			for i, ok := p.take(w); ok && ctx.Err() == nil; i, ok = p.take(w) {
				if err := do(crew[w].ctx, w, i); err != nil {
					p.fail(i, err)
				}
			}
		})
	}
	group.Wait()
	return cmp.Or(ctx.Err(), p.failure)
}

type worker struct {
	ctx    context.Context
	cancel context.CancelFunc
	piece  int
}

type pool struct {
	mu      sync.Mutex
	crew    []worker
	next    int
	end     int // the number of pieces, or the first that failed
	failure error
}

// take gives a worker the next piece, if any is left.
func (p *pool) take(worker int) (piece int, ok bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	piece = p.next
	p.crew[worker].piece = piece
	p.next++
	return piece, piece < p.end
}

func (p *pool) fail(piece int, err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if piece > p.end {
		return
	}
	p.end, p.failure = piece, err
	for _, w := range p.crew {
		if w.piece > piece {
			w.cancel()
		}
	}
}
