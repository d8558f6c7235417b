package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"deathsdoor/analysis/trace"
	"deathsdoor/reports/text"
)

func traceCommand() *cobra.Command {
	var scenario scenarioFlags
	var format formatFlag
	var request trace.Request
	var fight string
	cmd := &cobra.Command{
		Use:   "trace [SCENARIO]",
		Short: "Narrate one sequence, from the first blow to the last rest",
		Long: `Trace plays one sequence with real dice, and tells every roll. Of several cells it takes the
first or, with --find, the first in which that can happen. If it can in none, it exits with 1.

Of a campaign it tells the first day or, with --find, the first fight in which that happened.
--fight N --find death tells a deadly run of one fight.`,
		Example: `  simulate trace --rulesets vf5e --seed 7
  simulate trace --rulesets 5e --rolls 12,1,20
  simulate trace --rulesets severe-injury --medic 0 --find medic_error
  simulate trace campaign --rulesets 5e --set party.level=5 --find repeat_fall
  simulate trace --rulesets 5e --set party.level=3 --set adventure=troll --find death`,
	}
	scenario.add(cmd)
	addPartyFlag(cmd, &scenario)
	format.add(cmd)
	textFlag(cmd, &fight, "fight", "tell this `FIGHT` of an adventure or a day, by its number or its name")
	textFlag(cmd, &request.Seed, "seed", "play the sequence of seed `N` (default: the scenario's, or 1)")
	textFlag(cmd, &request.Rolls, "rolls", "the `D20S` in the order that they are rolled, such as 12,1,20")
	textFlag(cmd, &request.Find, "find", "show a sequence with this `FATE`, this wound, any wound, or a relapse; "+
		"in a campaign, also a fall, repeat_fall, retreat, defeat or tpk")
	complete(cmd, "find", func(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		return offer(typed, trace.Seekable(scenario.soFar(args))), noFiles
	})

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		s, err := scenario.load(args)
		if err != nil {
			return err
		}
		if request.Fight, err = trace.FightNumber(s, fight); err != nil {
			return err
		}
		story, err := trace.Tell(cmd.Context(), s, request)
		if err != nil {
			return err
		}
		if n := len(s.Cells()); n > 1 {
			defer say(cmd, fmt.Sprintf("That is one of %d cells. "+
				"Pick another with --rulesets, --con, --medic and --set.", n))
		}
		say(cmd, s.Ignored()...)
		format.aside(cmd, story.Notes)
		return text.Story(cmd.OutOrStdout(), story, format.Format)
	}
	return cmd
}
