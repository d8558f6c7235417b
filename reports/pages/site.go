package pages

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"time"

	"deathsdoor/analysis"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// The work limits of one request.
const (
	mostCells  = 400
	mostStates = 250_000 // in each cell
	longest    = 20 * time.Second
	mostAtOnce = 4 // requests at work; others wait their turn
)

var errTooSlow = errors.New("this takes longer than the page allows: show fewer rulesets or fewer falls, or download the scenario and give it to `simulate odds`")

// site is the live page's server. It keeps nothing about a visitor: each request carries the whole state.
type site struct {
	scenario *scenarios.Scenario
	start    *scenarios.Scenario // with one cell for each ruleset
	offered  []string            // the scenario's rulesets, then the other built-ins
	solver   solver
	deadline time.Duration
	turns    chan struct{}
}

func newSite(s *scenarios.Scenario) (*site, error) {
	s, err := addressable(s)
	if err != nil {
		return nil, err
	}
	start, err := pinned(s)
	if err != nil {
		return nil, err
	}
	var offered []string
	for _, r := range s.Rulesets() {
		offered = append(offered, r.Name)
	}
	for _, name := range rules.Builtins() {
		if !slices.ContainsFunc(offered, func(other string) bool { return rules.SameName(name, other) }) {
			offered = append(offered, name)
		}
	}
	return &site{
		scenario: s, start: start, offered: offered, deadline: longest, turns: make(chan struct{}, mostAtOnce),
		solver: solver{options: analysis.Options{MaxStates: mostStates}},
	}, nil
}

// reply is an answer's body. One with a file name is a download.
type reply struct {
	kind, file string
	body       []byte
}

func asJSON[T any](v T) (reply, error) {
	body, err := json.Marshal(v)
	return reply{kind: "application/json", body: body}, err
}

func (s *site) routes() http.Handler {
	mux := http.NewServeMux()
	// The types are given because a system's own table may call JavaScript plain text.
	for path, asset := range map[string]struct{ file, kind string }{
		"{$}": {"live.html", "text/html"}, "base.css": {"base.css", "text/css"}, "live.css": {"live.css", "text/css"},
		"live.js": {"live.js", "text/javascript"}, "dom.js": {"dom.js", "text/javascript"}, "form.js": {"form.js", "text/javascript"},
		"results.js": {"results.js", "text/javascript"}, "tools.js": {"tools.js", "text/javascript"},
	} {
		mux.HandleFunc("GET /"+path, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Type", asset.kind+"; charset=utf-8")
			http.ServeFileFS(w, r, web, "web/"+asset.file)
		})
	}
	mux.Handle("GET /view", s.limited(s.view))
	mux.Handle("GET /story", s.limited(s.story))
	mux.Handle("GET /tune", s.limited(s.tune))
	mux.Handle("GET /chart", s.limited(s.chartFile))
	mux.Handle("GET /ruleset", s.limited(s.rulesetFile))
	mux.Handle("GET /scenario", s.limited(s.scenarioFile))
	return mux
}

// limited runs an answer within the work limits. The page drops the connection of a request that a
// newer one has superseded, and that cancels its context.
func (s *site) limited(answer func(context.Context, url.Values) (reply, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), s.deadline)
		defer cancel()
		var out reply
		var err error
		select {
		case s.turns <- struct{}{}:
			defer func() { <-s.turns }()
			out, err = answer(ctx, r.URL.Query())
		case <-ctx.Done():
			err = ctx.Err()
		}
		if err != nil {
			http.Error(w, explain(err), http.StatusUnprocessableEntity)
			return
		}
		w.Header().Set("Content-Type", out.kind)
		if out.file != "" {
			w.Header().Set("Content-Disposition", `attachment; filename="`+out.file+`"`)
		}
		_, _ = w.Write(out.body) // a page that has gone needs no answer
	}
}

func explain(err error) string {
	if errors.Is(err, context.DeadlineExceeded) {
		err = errTooSlow
	}
	return err.Error()
}
