package live

import (
	"context"
	"encoding/json"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"deathsdoor/analysis"
	"deathsdoor/scenarios"
)

// hostile has markup wherever a user's file can put text.
const hostile = `title: "</title><script>window.owned=1</script> & \"more\""
rulesets:
  - 5e
  - name: "<img src=x onerror=window.owned=1>, a:b"
    title: "<b id=injected>bold</b>"
    source: "</pre><script>window.owned=1</script>"
    base: vf5e
    narration: {awake: "<i id=injected>awake</i>"}
character: {con: 0..2}
`

// attempt is a call's value and error, so that a test can say try(f()).must(t).
type attempt[T any] struct {
	value T
	err   error
}

func try[T any](value T, err error) attempt[T] { return attempt[T]{value, err} }

func (a attempt[T]) must(t testing.TB) T {
	t.Helper()
	if a.err != nil {
		t.Fatal(a.err)
	}
	return a.value
}

func load(t testing.TB, reference string, set ...string) *scenarios.Scenario {
	t.Helper()
	return try(scenarios.Load(reference, scenarios.Options{Set: set, Runs: "2000"})).must(t)
}

func save(t testing.TB, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func odds(t testing.TB, s *scenarios.Scenario) *analysis.Results {
	t.Helper()
	return try(analysis.Odds(t.Context(), s, analysis.Options{})).must(t)
}

func contains(t testing.TB, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in:\n%.3000s", want, text)
		}
	}
}

func siteOf(t testing.TB, s *scenarios.Scenario) *Site {
	t.Helper()
	return try(New(s)).must(t)
}

// get returns the answer to a route and its query, with any error as its body.
func get(ctx context.Context, s *Site, target string) Reply {
	route, text, _ := strings.Cut(strings.TrimPrefix(target, "/"), "?")
	query, _ := url.ParseQuery(text)
	reply, err := s.Answer(ctx, route, query)
	if err != nil {
		return Reply{Body: []byte(err.Error())}
	}
	return reply
}

func (r Reply) text() string { return string(r.Body) }

func fetch[T any](t testing.TB, s *Site, target string) (answer T) {
	t.Helper()
	w := get(t.Context(), s, target)
	if err := json.Unmarshal(w.Body, &answer); err != nil {
		t.Fatalf("%s: %s", target, w.Body)
	}
	return answer
}

// numbers returns a view that must have results.
func numbers(t testing.TB, s *Site, query string) view {
	t.Helper()
	v := fetch[view](t, s, "/view?"+query)
	if v.Results == nil {
		t.Fatalf("%s: %s", query, v.Problem)
	}
	return v
}

func (v view) field(key string) field {
	return v.Fields[slices.IndexFunc(v.Fields, func(f field) bool { return f.Key == key })]
}

func (v view) survival() score {
	return v.Results.Scores.Rows[slices.Index(v.Picked, v.Edited)].Values[0]
}
