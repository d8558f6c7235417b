package pages

import (
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"deathsdoor/analysis"
	"deathsdoor/reports/charts"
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

func reportOf(t testing.TB, r *analysis.Results, pictures []*charts.Chart) string {
	t.Helper()
	var page strings.Builder
	if err := Report(&page, r, pictures); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

func contains(t testing.TB, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in:\n%.3000s", want, text)
		}
	}
}

func siteOf(t testing.TB, s *scenarios.Scenario) *site {
	t.Helper()
	return try(newSite(s)).must(t)
}

func get(ctx context.Context, s *site, target string) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	s.routes().ServeHTTP(w, httptest.NewRequestWithContext(ctx, http.MethodGet, target, nil))
	return w
}

func fetch[T any](t testing.TB, s *site, target string) (answer T) {
	t.Helper()
	w := get(t.Context(), s, target)
	if err := json.Unmarshal(w.Body.Bytes(), &answer); err != nil {
		t.Fatalf("%s: %d %s", target, w.Code, w.Body)
	}
	return answer
}

// numbers returns a view that must have results.
func numbers(t testing.TB, s *site, query string) view {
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

// serve runs the live page until the test ends, and returns its address.
func serve(t *testing.T, s *scenarios.Scenario) string {
	t.Helper()
	address, done := make(chan string, 1), make(chan error, 1)
	go func() { done <- Serve(t.Context(), s, 0, func(url string) { address <- url }) }()
	select {
	case err := <-done:
		t.Fatal(err)
		return ""
	case url := <-address:
		t.Cleanup(func() {
			if err := <-done; err != nil {
				t.Errorf("once cancelled, Serve returned %v", err)
			}
		})
		return url
	}
}
