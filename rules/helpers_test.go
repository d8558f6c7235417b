package rules_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/play"
	"deathsdoor/play/day"
	"deathsdoor/rules"
	"deathsdoor/rules/seam"
	"deathsdoor/sim"
	"deathsdoor/sim/chain"
)

const examples = "../examples"

// load returns a built-in, or a file among the examples.
func load(t testing.TB, name string) *rules.Ruleset {
	t.Helper()
	r, err := rules.Load(name, examples, problem.Place{})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// folder writes files, given as names and texts in turn, and returns where they are.
func folder(t testing.TB, namesAndTexts ...string) string {
	t.Helper()
	dir := t.TempDir()
	for i := 0; i < len(namesAndTexts); i += 2 {
		path := filepath.Join(dir, namesAndTexts[i])
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(namesAndTexts[i+1]), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func loadScript(t testing.TB, text string) (*rules.Ruleset, error) {
	t.Helper()
	return rules.Load("mine.star", folder(t, "mine.star", text), problem.Place{})
}

func mustScript(t testing.TB, text string) *rules.Ruleset {
	t.Helper()
	r, err := loadScript(t, text)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// cellOf reads settings such as "falls=2 medic.bonus=0". Of two for one key, the later holds.
func cellOf(t testing.TB, r *rules.Ruleset, settings string) play.Cell {
	t.Helper()
	c := play.Day.Cell(r, nil)
	for setting := range strings.FieldsSeq(settings) {
		name, text, _ := strings.Cut(setting, "=")
		k := keys.Find(c.Keys(), name)
		if k == nil {
			t.Fatalf("%s has no key %s", r.Name, name)
		}
		v, err := k.Parse(text)
		if err != nil {
			t.Fatalf("%s: %v", setting, err)
		}
		c = c.With(name, v)
	}
	return c
}

func compile(t testing.TB, c play.Cell) *sim.Compiled {
	t.Helper()
	compiled, err := c.Model().Compile(t.Context(), sim.CompileOptions{})
	if err != nil {
		t.Fatalf("%v, in\n%s", err, c.Identity())
	}
	return compiled
}

func death(t testing.TB, c play.Cell) float64 {
	t.Helper()
	p := 0.0
	for _, e := range compile(t, c).Solution.Endings {
		if !e.Alive {
			p += e.Chance
		}
	}
	return p
}

// difference describes an ending on whose chance or counters two solutions differ, or returns "".
func difference(a, b *chain.Solution) string {
	both := map[chain.Ending][2][4]float64{}
	for i, s := range []*chain.Solution{a, b} {
		for _, e := range s.Endings {
			pair := both[e.Ending]
			pair[i] = [4]float64{e.Chance, e.Counts[0], e.Counts[1], e.Counts[2]}
			both[e.Ending] = pair
		}
	}
	for ending, pair := range both {
		for k, x := range pair[0] {
			if !(math.Abs(x-pair[1][k]) <= 1e-12*max(1, x)) {
				return fmt.Sprintf("%+v: chance and counters %v against %v", day.OutcomeOf(ending), pair[0], pair[1])
			}
		}
	}
	return ""
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error, want one with %q", parts)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Errorf("the error lacks %q:\n%.600v", part, err)
		}
	}
}

// scene is a day played with exactly these d20s. Want is its fate and whatever else is not zero; any
// parts after a | are what the narration must say.
type scene struct {
	rule, set string
	d20s      []int
	want      string
}

func d20s(faces ...int) []int { return faces }

func playScenes(t *testing.T, r *rules.Ruleset, common string, scenes []scene) {
	t.Helper()
	for _, s := range scenes {
		t.Run(s.rule, func(t *testing.T) {
			c := cellOf(t, r, common+" "+s.set)
			seq, err := compile(t, c).Player().Narrate(t.Context(), 1, s.d20s)
			if err != nil {
				t.Fatal(err)
			}
			var story strings.Builder
			for _, e := range seq.Events {
				if e.Roll != nil {
					fmt.Fprintf(&story, "%s %v = %d against %d\n", e.Roll.Name, e.Roll.Faces, e.Roll.Total,
						e.Roll.Goal.Value)
				} else {
					fmt.Fprintln(&story, e.Text)
				}
			}
			want := strings.Split(s.want, "|")
			if got := summary(c, seq); got != want[0] {
				t.Errorf("got %q, want %q:\n%s", got, want[0], &story)
			}
			for _, said := range want[1:] {
				if !strings.Contains(story.String(), said) {
					t.Errorf("%q is not said:\n%s", said, &story)
				}
			}
		})
	}
}

func summary(c play.Cell, seq sim.Sequence) string {
	o := day.OutcomeOf(seq.Ending)
	parts := []string{c.Fates()[o.Fate].Name}
	add := func(name string, n int64) {
		if n != 0 {
			parts = append(parts, fmt.Sprintf("%s=%d", name, n))
		}
	}
	add("saves", seq.Counts[seam.DeathSaves])
	add("acted", seq.Counts[seam.TurnsActed])
	add("hours", seq.Counts[seam.Hours])
	add("exhaustion", int64(o.Exhaustion))
	add("spare_d20s", int64(seq.SpareD20s))
	add("missing_d20s", int64(seq.DrawnD20s))
	if o.Wound > 0 {
		parts = append(parts, c.Wounds()[o.Wound-1])
	}
	if o.Relapsed {
		parts = append(parts, "relapsed")
	}
	return strings.Join(parts, " ")
}
