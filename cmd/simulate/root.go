package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"deathsdoor/analysis/trace"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/version"
)

const (
	exitDone        = 0
	exitFailed      = 1
	exitBadInput    = 2
	exitInterrupted = 130
)

// errFailed reports a failed check or a target out of reach, which the command has explained already.
var errFailed = errors.New("failed")

// simulate runs a command line, and returns its exit status.
func simulate(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	root := rootCommand()
	root.SetArgs(append([]string{}, args...))
	root.SetOut(stdout)
	root.SetErr(stderr)
	err := root.ExecuteContext(ctx)
	switch {
	case ctx.Err() != nil:
		fmt.Fprintln(stderr, "Interrupted.")
		return exitInterrupted
	case err == nil:
		return exitDone
	case errors.Is(err, errFailed):
		return exitFailed
	case errors.Is(err, trace.ErrCannotHappen):
		fmt.Fprintln(stderr, err)
		return exitFailed
	}
	for line := range strings.Lines(withFlags(err)) {
		fmt.Fprintln(stderr, red(stderr, "error:"), strings.TrimSuffix(line, "\n"))
	}
	return exitBadInput
}

// withFlags words an error, naming each field of a request by the flag that gave it.
func withFlags(err error) string {
	if options, ok := errors.AsType[problem.Options](err); ok {
		return "--" + strings.ReplaceAll(options.Error(), "\n", "\n--")
	}
	return err.Error()
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "simulate",
		Short: "Death's Door: what your dying rules really do",
		Long: `Death's Door works out what tabletop dying rules really do: exactly, and by playing them
millions of times.

Exit status: 0 done, 1 a check failed or a target was out of reach, 2 bad input or any
other error, 130 interrupted.`,
		Example: `  simulate odds                  # the three main rulesets, side by side
  simulate run                   # 126 million sequences, with charts and a report in results/
  simulate serve                 # a page with sliders`,
		Version:       version.Number,
		SilenceUsage:  true,
		SilenceErrors: true,
		Args:          unknownCommand,
		RunE:          func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	root.AddCommand(
		runCommand(), oddsCommand(), fightCommand(), traceCommand(), tuneCommand(), sensitivityCommand(),
		adviseCommand(), handoutCommand(),
		checkCommand(), diffCommand(), reportCommand(), chartCommand(), serveCommand(),
		rulesetsCommand(), scenariosCommand(), keysCommand(), monstersCommand(), partyCommand(),
		schemaCommand(), licensesCommand(),
	)
	root.SetFlagErrorFunc(unknownFlag)
	root.SetGlobalNormalizationFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		return pflag.NormalizedName(strings.ReplaceAll(strings.ToLower(name), "_", "-"))
	})
	root.InitDefaultCompletionCmd()
	if completion, _, err := root.Find([]string{"completion"}); err == nil {
		completion.Example = "  source <(simulate completion bash)"
		completion.Args, completion.RunE = unknownCommand, root.RunE
	}
	root.InitDefaultHelpCmd()
	if help, _, err := root.Find([]string{"help"}); err == nil {
		help.Example = "  simulate help tune"
		help.Args = func(_ *cobra.Command, args []string) error {
			topic, rest, _ := root.Find(args)
			if !topic.HasSubCommands() {
				return nil
			}
			return unknownCommand(topic, rest)
		}
	}
	return root
}

func unknownCommand(parent *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var names []string
	for _, c := range parent.Commands() {
		names = append(names, c.Name())
	}
	return fmt.Errorf("there is no command %s: %s", problem.Quote(args[0]),
		problem.Suggest(args[0], names, "`"+parent.CommandPath()+" --help` lists them"))
}

func unknownFlag(cmd *cobra.Command, err error) error {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return err
	}
	if !cmd.HasParent() && cmd.Flags().NArg() > 0 {
		return unknownCommand(cmd, cmd.Flags().Args())
	}
	var names []string
	cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
	typed, name := "--"+unknown.GetSpecifiedName(), unknown.GetSpecifiedName()
	if short := unknown.GetSpecifiedShortnames(); short != "" {
		typed, name = "-"+short, short
	}
	return fmt.Errorf("%s has no flag %s: %s", cmd.CommandPath(), typed,
		problem.Suggest("--"+name, names, "`"+cmd.CommandPath()+" --help` lists them"))
}

// arguments allows from least to most arguments, and shows the usage otherwise.
func arguments(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) > most {
			return fmt.Errorf("%s is one argument too many: the usage is `%s`, and a value with spaces needs quotes",
				problem.Quote(args[most]), cmd.UseLine())
		}
		if len(args) < least {
			return fmt.Errorf("an argument is missing: the usage is `%s`", cmd.UseLine())
		}
		return nil
	}
}

// say prints messages, which go to standard error so that results can be piped.
func say(cmd *cobra.Command, messages ...string) {
	for _, message := range messages {
		fmt.Fprintln(cmd.ErrOrStderr(), message)
	}
}
