package main

import (
	"cmp"
	"math"

	"github.com/spf13/cobra"

	"deathsdoor/analysis"
	"deathsdoor/analysis/fight"
	"deathsdoor/reports/text"
)

func fightCommand() *cobra.Command {
	var scenario scenarioFlags
	var format formatFlag
	var sampling samplingFlags
	var level string
	cmd := &cobra.Command{
		Use:   "fight FOES...",
		Short: "Say whether one fight is too deadly",
		Long: `Fight plays one fight many times, under kind, usual and ruthless foes, and gives the chances of
a fall, a death and a total party kill, with a verdict. Several FOES, each in quotes, are versions
of the fight to compare. Without --party it takes a fighter, a rogue, a cleric and a wizard.`,
		Example: `  simulate fight "young green dragon" --level 5
  simulate fight "2 ogres" "2 ogres + 4 goblins" --level 3 --rulesets 5e
  simulate fight troll --level 3 --set party.spent=50% --set "party.members=[barbarian, bard, druid]"`,
		Args:              arguments(1, math.MaxInt),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	scenario.add(cmd)
	addPartyFlag(cmd, &scenario)
	textFlag(cmd, &level, "level", "the party's `LEVEL`, or several; short for --set party.level")
	format.add(cmd)
	sampling.add(cmd, &scenario, "play the fight `N` times in each case (default 10,000)")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if level != "" {
			scenario.Set = append(scenario.Set, "party.level="+level)
		}
		versions, err := fight.Load(args, scenario.options())
		o, badWorkers := sampling.options()
		if err := cmp.Or(err, badWorkers); err != nil {
			return err
		}
		var played []*analysis.Results
		for _, s := range versions {
			o.NoCurves = true
			stop := showProgress(cmd, &o, s.Runs*int64(len(s.Cells())))
			results, err := analysis.Odds(cmd.Context(), s, o)
			stop()
			if err != nil {
				return err
			}
			played = append(played, results)
		}
		format.aside(cmd, text.FightNotes(played))
		return text.Fight(cmd.OutOrStdout(), played, format.Format)
	}
	return cmd
}

func addPartyFlag(cmd *cobra.Command, scenario *scenarioFlags) {
	cmd.Flags().StringArrayVar(&scenario.Party, "party", nil,
		"take the party from a `FILE`: a party, a scenario or an exported sheet (repeatable)")
}
