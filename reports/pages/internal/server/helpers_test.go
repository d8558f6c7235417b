package server

import (
	"os"
	"path/filepath"
	"testing"

	"deathsdoor/reports/pages/internal/live"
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

func siteOf(t testing.TB, s *scenarios.Scenario) *live.Site {
	t.Helper()
	return try(live.New(s)).must(t)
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
