package deathsdoor_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"deathsdoor/analysis"
	"deathsdoor/reports"
	"deathsdoor/scenarios"
)

// Three calls do what `simulate run` does: load a scenario, run it, and write the results.
func Example() {
	ctx := context.Background()
	dir, err := os.MkdirTemp("", "results")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()

	scenario, err := scenarios.Load("compare", scenarios.Options{Set: []string{"character.con=2", "medic.bonus=none"}})
	if err != nil {
		log.Fatal(err)
	}
	results, err := analysis.Run(ctx, scenario, analysis.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if err := reports.Write(ctx, dir, results, reports.Options{}); err != nil {
		log.Fatal(err)
	}

	for _, cell := range results.Cells {
		survival, _ := cell.Measure("survival")
		fmt.Printf("%s: %.1f%%\n", cell.Ruleset.Name, 100*survival.Exact.Value)
	}
	// Output:
	// 5e: 59.5%
	// severe-injury: 72.3%
	// vf5e: 59.4%
}
