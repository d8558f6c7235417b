// Package quiet silences the log while other packages start. Under a cap on address space, Starlark
// logs that it "cannot allocate memory" for an optimisation, which reads like the command's own error.
// Go starts this package first, since it needs only the log and its path sorts earlier.
package quiet

import (
	"io"
	"log"
	"os"
)

func init() { log.SetOutput(io.Discard) }

// End lets the log speak again.
func End() { log.SetOutput(os.Stderr) }
