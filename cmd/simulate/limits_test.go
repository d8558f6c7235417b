//go:build linux && !race

package main

import (
	"os/exec"
	"strings"
	"testing"
)

// The race detector needs far more address space than the cap, so it leaves this file out.
func TestLimitsAreRefusedWithin2GB(t *testing.T) {
	const huge = "--rulesets vf5e --set falls=20 --set character.hero_dice=20 --set character.potions=5 " +
		"--set character.wild_shapes=5 --set fight.rounds_left=100 --set fight.hit_chance=10% " +
		"--set rules.death_save.failures=10 --set rules.death_save.successes=10"
	for arguments, want := range map[string]string{
		"odds --set overkill=1..1000000000":                   "limit of 10,000 cells",
		"odds --set fight.damage=9999d9999":                   "at most 100 dice",
		"odds /dev/zero":                                      "limit of 1 MiB",
		"run --rulesets vf5e --set rest.interrupted=99.9999%": "nearly never",
		"odds " + huge:                                        "more than 2,000,000 states",
	} {
		// Two threads' worth of reserved memory, however many cores there are.
		cmd := exec.CommandContext(t.Context(), "sh", "-c",
			"ulimit -v 2097152 && MALLOC_ARENA_MAX=2 GOMAXPROCS=2 exec simulate "+arguments)
		cmd.Dir = t.TempDir()
		printed, _ := cmd.CombinedOutput()
		text := string(printed)
		saysOnlyWhy := strings.Count(text, "error:") == 1 && strings.Contains(text, want)
		if cmd.ProcessState.ExitCode() != exitBadInput || !saysOnlyWhy {
			t.Errorf("%s: %.500s", arguments, text)
		}
	}
}
