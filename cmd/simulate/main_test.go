package main

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"simulate": main}) }

func TestScripts(t *testing.T) {
	commands := map[string]func(*testscript.TestScript, bool, []string){
		// append FILE TEXT edits a file.
		"append": func(ts *testscript.TestScript, _ bool, args []string) {
			ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(ts.ReadFile(args[0])+args[1]), 0o666))
		},
		// exits STATUS ARGS... runs simulate, and wants that exit status.
		"exits": func(ts *testscript.TestScript, _ bool, args []string) {
			status := 0
			if exit, ok := errors.AsType[*exec.ExitError](ts.Exec("simulate", args[1:]...)); ok {
				status = exit.ExitCode()
			}
			if strconv.Itoa(status) != args[0] {
				ts.Fatalf("exit status %d, want %s", status, args[0])
			}
		},
	}
	testscript.Run(t, testscript.Params{Dir: "testdata/scripts", Cmds: commands})
}
