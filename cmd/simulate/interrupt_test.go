//go:build unix

package main

import (
	"bufio"
	"os"
	"os/exec"
	"testing"
)

func TestCtrlCExitsWith130(t *testing.T) {
	cmd := exec.CommandContext(t.Context(), "simulate", "serve", "--port", "0")
	stdout, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	_, err = bufio.NewReader(stdout).ReadString('\n') // its address, once it is running
	must(t, err)
	must(t, cmd.Process.Signal(os.Interrupt))
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != exitInterrupted {
		t.Error(err)
	}
}
