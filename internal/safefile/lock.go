package safefile

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

const lockFile = ".simulate-lock"

// lock waits until no other run is writing to a folder, and keeps the others waiting until unlock is
// called. The system lets go of the lock of a run that is killed. Warn, if set, is told of a wait.
func lock(ctx context.Context, dir string, warn func(message string)) (unlock func(), err error) {
	for {
		unlock, ok := tryLock(filepath.Join(dir, lockFile))
		if ok {
			return unlock, nil
		}
		if warn != nil {
			warn(fmt.Sprintf("Another run is writing to %s. This one waits, and then replaces what that wrote: "+
				"to keep both, give each its own --out.", dir))
			warn = nil
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(50 * time.Millisecond):
		}
	}
}

func tryLock(path string) (unlock func(), ok bool) {
	file := flock.New(path, flock.SetPermissions(0o666))
	locked, err := file.TryLock()
	if err != nil {
		// Some network drives have no locks. If it is the folder that is at fault, writing to it says so.
		return func() { _ = os.Remove(path) }, true
	}
	if !locked {
		return nil, false
	}
	held, _ := file.Stat()
	named, _ := os.Stat(path)
	if !os.SameFile(held, named) { // its last holder removed it as we opened it
		_ = file.Unlock()
		return nil, false
	}
	return func() {
		err := os.Remove(path)
		_ = file.Unlock()
		if err != nil {
			_ = os.Remove(path) // Windows removes only a file that nobody has open
		}
	}, true
}
