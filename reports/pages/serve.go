package pages

import (
	"context"

	"deathsdoor/reports/pages/internal/server"
	"deathsdoor/scenarios"
)

// Serve runs the live page for a scenario on 127.0.0.1, until ctx is cancelled, and then returns nil.
// Port 0 picks a free one. Ready, if not nil, is told the page's address once it can be opened.
func Serve(ctx context.Context, s *scenarios.Scenario, port int, ready func(url string)) error {
	return server.Serve(ctx, s, port, ready)
}
