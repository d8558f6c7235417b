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
	"time"

	"github.com/google/go-cmp/cmp"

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

func load(t testing.TB, reference string) *scenarios.Scenario {
	t.Helper()
	return try(scenarios.Load(reference, scenarios.Options{})).must(t)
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

// about returns the target of a question about an address.
func about(route, address string, more ...string) string {
	return "/" + route + "?address=" + url.QueryEscape(address) + "&" + strings.Join(more, "&")
}

// lead returns each ruleset's first number, at the last step.
func lead(t testing.TB, s *Site, address string) (texts []string) {
	t.Helper()
	for _, row := range fetch[numbers](t, s, about("numbers", address, "runs=1000000")).Rows {
		texts = append(texts, row.Values[0].Text)
	}
	return texts
}

// leadOf returns the same for a scenario, as `simulate odds` gives it.
func leadOf(t testing.TB, s *scenarios.Scenario) (texts []string) {
	t.Helper()
	r := odds(t, s)
	for i := range r.Cells {
		texts = append(texts, scoreOf(&r.Cells[i], nil, headline(r)[0]).Text)
	}
	return texts
}

func fieldNamed(t testing.TB, fields []field, key string) field {
	t.Helper()
	i := slices.IndexFunc(fields, func(f field) bool { return f.Key == key })
	if i < 0 {
		t.Fatalf("the form has no %s", key)
	}
	return fields[i]
}

func equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmp.AllowUnexported(Ruleset{})); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

// patient returns a site whose steps do not depend on how busy this computer is.
func patient() *Site {
	s := Usual()
	s.deadline = time.Hour
	return s
}
