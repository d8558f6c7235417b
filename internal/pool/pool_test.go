package pool_test

import (
	"context"
	"errors"
	"iter"
	"slices"
	"sync"
	"testing"

	"deathsdoor/internal/pool"
)

func TestEveryPieceIsDoneOnce(t *testing.T) {
	for _, workers := range []int{0, 1, 3, 200} {
		done := make([]int, 100)
		err := pool.Each(t.Context(), workers, len(done), func(_ context.Context, worker, i int) error {
			if worker >= pool.Size(workers) {
				return errors.New("a worker too many")
			}
			done[i]++
			return nil
		})
		if err != nil || slices.Min(done) != 1 || slices.Max(done) != 1 {
			t.Errorf("%d workers: %v, %v", workers, err, done)
		}
	}
}

func TestTheFirstPieceToFailIsBlamedEvenIfItFailsLast(t *testing.T) {
	first := errors.New("first")
	begun, cancelled := make(chan struct{}), make(chan struct{})
	err := pool.Each(t.Context(), 3, 100, func(ctx context.Context, _, i int) error {
		switch i {
		case 0:
			<-cancelled
			return errors.Join(first, ctx.Err())
		case 1:
			<-begun
			return errors.New("second")
		case 2:
			close(begun)
			<-ctx.Done()
			close(cancelled)
			return ctx.Err()
		default:
			t.Errorf("piece %d was begun after a failure", i)
			return nil
		}
	})
	if !errors.Is(err, first) || errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestCancellingStopsTheWork(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	done := 0
	err := pool.Each(ctx, 1, 100, func(context.Context, int, int) error {
		done++
		cancel()
		return nil
	})
	if !errors.Is(err, context.Canceled) || done != 1 {
		t.Errorf("got %v after %d pieces", err, done)
	}
}

func TestWorkersShareTheChunksOfOneJob(t *testing.T) {
	done := make([]int, 50)
	var both sync.WaitGroup
	both.Add(2)
	join := func(_ context.Context, _, job int, chunks iter.Seq[int64]) error {
		both.Done()
		both.Wait() // which never ends unless the second worker comes to help
		for chunk := range chunks {
			done[chunk] += job
		}
		return nil
	}
	err := pool.Chunks(t.Context(), 2, []int64{0, int64(len(done))}, join)
	if err != nil || slices.Min(done) != 1 || slices.Max(done) != 1 {
		t.Errorf("%v, %v", err, done)
	}
}
