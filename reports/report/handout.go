package report

import (
	"context"

	"deathsdoor/reports/handout"
	"deathsdoor/scenarios"
)

// Handout returns the rules of a scenario's one cell for players, as a page that prints on one sheet.
func Handout(ctx context.Context, s *scenarios.Scenario) ([]byte, error) {
	h, err := handout.Of(ctx, s)
	if err != nil {
		return nil, err
	}
	return h.HTML()
}
