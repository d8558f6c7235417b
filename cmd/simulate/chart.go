package main

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"deathsdoor/analysis"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/safefile"
	"deathsdoor/reports"
	"deathsdoor/reports/charts"
)

var themes = []string{"light", "dark"}

func chartCommand() *cobra.Command {
	var spec charts.Spec
	out, size, theme := "chart.svg", "1600x900", themes[0]
	cmd := &cobra.Command{
		Use:   "chart DIR",
		Short: "Draw any one chart from saved results",
		Long:  "Chart draws one chart from the Arrow files in a folder, and prints a sentence of alt text for it.",
		Example: `  simulate chart results --measure wound_rate --x character.con --by ruleset --where medic.bonus=none --out wounds.svg
  simulate chart results --measure alive --x round --theme dark --size 1200x675 --out curves.png`,
		Args:              arguments(1, 1),
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
	}
	textFlag(cmd, &spec.Measure, "measure", "the `MEASURE` to draw, or with --x round the curve")
	textFlag(cmd, &spec.X, "x", "the `KEY` along the bottom, or round")
	textFlag(cmd, &spec.By, "by", "draw a line for each value of this `KEY`, or each ruleset")
	cmd.Flags().StringArrayVar(&spec.Where, "where", nil, "hold an axis at a value, as `KEY=VALUE` (repeatable)")
	textFlag(cmd, &spec.Title, "title", "the chart's `TITLE`")
	textFlag(cmd, &size, "size", "the size in pixels, as `WxH`")
	textFlag(cmd, &theme, "theme", "the `THEME`: light or dark")
	textFlag(cmd, &out, "out", "write to `FILE`.svg or .png")
	complete(cmd, "theme", cobra.FixedCompletions(themes, noFiles))
	complete(cmd, "measure", completeSaved(func(r *analysis.Results) []string {
		return append(analysis.MeasureNames(r.Scenario), analysis.CurveNames()...)
	}))
	for _, flag := range []string{"x", "by", "where"} {
		complete(cmd, flag, completeSaved(func(r *analysis.Results) []string {
			names := []string{"ruleset", "round"}
			for _, axis := range r.Scenario.Axes() {
				names = append(names, axis.Key.Name)
			}
			return names
		}))
	}

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		style, err := chartStyle(size, theme)
		if err := cmp.Or(err, guardOutput("out", out, safefile.Picture, nil)); err != nil {
			return err
		}
		results, err := reports.Read(args[0])
		if err != nil {
			return err
		}
		chart, err := charts.One(results, spec)
		if err != nil {
			return err
		}
		if err := reports.WriteChart(out, chart, style, reports.Options{Warn: warn(cmd)}); err != nil {
			return err
		}
		defer say(cmd, "Wrote "+out+".")
		_, err = fmt.Fprintln(cmd.OutOrStdout(), chart.Alt)
		return err
	}
	return cmd
}

func chartStyle(size, theme string) (charts.Style, error) {
	theme = strings.ToLower(theme)
	if !slices.Contains(themes, theme) {
		return charts.Style{}, fmt.Errorf("--theme: there is no theme %s: %s", problem.Quote(theme), problem.Suggest(theme, themes, "use light or dark"))
	}
	m := regexp.MustCompile(`^\s*([1-9]\d{0,8})\s*[xX×]\s*([1-9]\d{0,8})\s*$`).FindStringSubmatch(size)
	if m == nil {
		return charts.Style{}, fmt.Errorf("--size: %s is not a size: write it like 1200x675", problem.Quote(size))
	}
	width, _ := strconv.Atoi(m[1])
	height, _ := strconv.Atoi(m[2])
	return charts.Style{Width: width, Height: height, Dark: theme == "dark"}, nil
}

// completeSaved offers names from the results in the folder given.
func completeSaved(names func(r *analysis.Results) []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		r, err := reports.Read(append(args, "results")[0])
		if err != nil {
			r = analysis.Blank(new(scenarioFlags).soFar(nil))
		}
		return offer(typed, names(r)), noFiles
	}
}
