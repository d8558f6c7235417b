package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"deathsdoor/internal/safefile"
)

// forceFlag adds --force to a command that writes files.
func forceFlag(cmd *cobra.Command, into *bool) {
	cmd.Flags().BoolVar(into, "force", false, "replace a file that simulate did not write, or that has been edited")
}

// guardOutput refuses the file that a flag names, if it holds someone's work or cannot be written. Every
// flag that names a file to write goes through it before any work is done. The path may be empty.
func guardOutput(flag, path string, force bool) error {
	if path == "" {
		return nil
	}
	if err := safefile.Check(path, force); err != nil {
		return fmt.Errorf("--%s: %w", flag, err)
	}
	return nil
}
