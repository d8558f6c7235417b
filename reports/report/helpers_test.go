package report

import (
	"os"
	"path/filepath"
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

func parse(t testing.TB, text string) *scenarios.Scenario {
	t.Helper()
	return try(scenarios.Parse("test", text, nil)).must(t)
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

func lacks(t testing.TB, text string, unwanted ...string) {
	t.Helper()
	for _, part := range unwanted {
		if i := strings.Index(text, part); i >= 0 {
			t.Errorf("%q is in:\n%.400s", part, text[max(0, i-200):])
		}
	}
}
