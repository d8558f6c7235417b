package gate

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"deathsdoor/analysis"
	"deathsdoor/scenarios"
)

const balance = `rulesets: [5e, mine.yaml]
medic.bonus: [none, 4]
rules.massive_damage: [true, false]
fight.hit_chance: [0%, 25%]
`

type repository struct {
	*testing.T
	dir string
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newRepository(t *testing.T) repository { return repositoryOf(t, balance) }

// repositoryOf holds a scenario, a ruleset and the scenario's baseline.
func repositoryOf(t *testing.T, scenario string) repository {
	t.Helper()
	r := repository{t, t.TempDir()}
	r.write("mine.yaml", "name: =mine\nbase: vf5e\n")
	r.write("balance.yaml", scenario)
	if findings, err := r.check(true); err != nil || len(findings) > 0 {
		t.Fatal(findings, err)
	}
	return r
}

func (r repository) verdict(o scenarios.Options, update bool) Verdict {
	r.Helper()
	verdicts, err := Check(r.Context(), []string{r.dir}, Options{Scenario: o, Update: update})
	must(r.T, err)
	return verdicts[0]
}

func (r repository) write(name, text string) {
	if err := os.WriteFile(filepath.Join(r.dir, name), []byte(text), 0o666); err != nil {
		r.Fatal(err)
	}
}

func (r repository) baseline() string {
	data, err := os.ReadFile(filepath.Join(r.dir, "balance.baseline.csv"))
	if err != nil {
		r.Fatal(err)
	}
	return string(data)
}

func (r repository) check(update bool) ([]Finding, error) {
	verdicts, err := Check(r.Context(), []string{r.dir}, Options{Update: update})
	if err != nil {
		return nil, err
	}
	return verdicts[0].Findings, nil
}

func replacing(pattern, with string) func(string) string {
	return func(text string) string { return regexp.MustCompile(pattern).ReplaceAllString(text, with) }
}

func TestChangingOneDCFailsAndNamesTheCell(t *testing.T) {
	r := newRepository(t)
	r.write("mine.yaml", "name: =mine\nbase: vf5e\nmedic: {dc: 11}\n")
	findings, err := r.check(false)
	if err != nil || len(findings) == 0 {
		t.Fatal(findings, err)
	}
	for i, f := range findings {
		if f.Kind != Moved || !strings.HasPrefix(f.Cell, "=mine, ") || !strings.Contains(f.Cell, "medic.bonus=4") ||
			(i > 0 && f.Measure == findings[i-1].Measure && f.size > findings[i-1].size) {
			t.Errorf("%+v", f)
		}
	}
	r.write("balance.yaml", balance+"check: {tolerance: 5pp, mean_tolerance: 10%}")
	if findings, err := r.check(false); err != nil || len(findings) > 0 {
		t.Errorf("within tolerance: %v, %v", findings, err)
	}
}

func TestABaselineReadsAsItIsSaved(t *testing.T) {
	r := newRepository(t)
	clean := r.baseline()
	if !strings.Contains(clean, "\n'=mine,") {
		t.Error("a name can become a formula")
	}
	for name, change := range map[string]func(string) string{
		"CRLF and a BOM": func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") },
		"CR":             replacing(`\n`, "\r"),
		"a spreadsheet's way": func(text string) string {
			return replacing(`,true,`, ",TRUE,")(replacing(`,25%,`, ",25.00%,")(text)) + ",,,,,,,\n"
		},
		"a column of remarks": replacing(`\n`, ",note\n"),
		"an older program's":  replacing(`(?m)^.*,turns_acted,.*\n`, ""),
	} {
		r.write("balance.baseline.csv", change(clean))
		if findings, err := r.check(false); err != nil || len(findings) > 0 || change(clean) == clean {
			t.Errorf("%s: %v, %v", name, findings, err)
		}
	}
}

func TestWhatAppearsOrVanishesFails(t *testing.T) {
	r := newRepository(t)
	clean := r.baseline()
	for _, c := range []struct {
		change func(string) string
		want   Kind
	}{
		{replacing(`(?m)^5e,2,25%,4,true,.*\n`, ""), Appeared},
		{replacing(`(?m)^5e,2,25%,4,true,survival.*\n`, ""), Appeared},
		{replacing(`\z`, "5e,3,25%,4,true,survival,share,0.5\n"), Vanished},
		{replacing(`(?m)^(5e,2,25%,4,true,exhaustion,count,)0`, "$1"), Moved}, // a null becomes 0
	} {
		r.write("balance.baseline.csv", c.change(clean))
		if findings, err := r.check(false); err != nil || len(findings) != 1 || findings[0].Kind != c.want {
			t.Errorf("%+v, %v; want one %s", findings, err, c.want)
		}
	}
}

func TestReorderingAScenarioKeepsItsBaseline(t *testing.T) {
	r := newRepository(t)
	before := r.baseline()
	r.write("balance.yaml", "fight.hit_chance: [0.25, 0]\nrules.massive_damage: [no, yes]\n"+
		"medic.bonus: [+4, None]\nrulesets: [mine.yaml, 5e]\n")
	if _, err := r.check(true); err != nil || r.baseline() != before {
		t.Error("the baseline changed", err)
	}
}

func TestExpectations(t *testing.T) {
	r := newRepository(t)
	before := r.baseline()
	const oneCell = "ruleset: 5e, where: {medic: {bonus: none}, fight.hit_chance: 0}"
	for _, c := range []struct{ want, expectation string }{
		{"holds", "{" + oneCell + ", measure: survival, min: 59.5125%, max: 0.595125}"},
		{"holds", "{measure: survival, rises_with: medic.bonus, falls_with: fight.hit_chance}"},
		{"holds", "{measure: survival, against: 5e, min: -30pp, max: 0pp}"},
		{"holds", "{measure: death_saves, max: 4}"},
		{"holds", "{measure: wound.scar, against: 5e, max: 50pp}"},
		{"breaks", "{ruleset: 5e, measure: survival, min: 60%}"},
		{"breaks", "{measure: survival, against: 5e, min: 1pp}"},
		{"breaks", "{measure: survival, falls_with: medic.bonus}"},
		{"breaks", "{measure: wound.scar, min: 0.001%}"},
		{"matches no cell", "{measure: survival, where: {medic.bonus: 3}, min: 1%}"},
		{"matches no cell", "{ruleset: vf5e, measure: survival, min: 1%}"},
		{"no two cells", "{measure: survival, rises_with: character.con}"},
		{"out of range", "{measure: survival, max: 620%}"},
		{"cannot fail", "{measure: survival}"},
		{"ambiguous", "{measure: survival, min: 55}"},
		{"ambiguous", "{measure: survival, against: 5e, min: -5%}"},
		{"did you mean survival?", "{measure: survivl, min: 5%}"},
	} {
		expectation, want := c.expectation, c.want
		r.write("balance.yaml", balance+"check:\n  expect:\n    - "+expectation)
		for _, update := range []bool{false, true} {
			findings, err := r.check(update)
			got := "holds"
			if err != nil {
				got = err.Error()
			} else if len(findings) > 0 && findings[0].Kind == Broken {
				got = "breaks"
			}
			placed := err == nil || strings.Contains(got, "balance.yaml:7:")
			if !strings.Contains(got, want) || !placed || r.baseline() != before {
				t.Errorf("%s: %s, want %s", expectation, got, want)
			}
		}
	}
}

func TestBadInputWritesNothing(t *testing.T) {
	r := newRepository(t)
	before := r.baseline()
	r.write("other.yaml", "falls: 2\n")
	if _, err := r.check(false); err == nil || !strings.Contains(err.Error(), "cannot fail") {
		t.Errorf("with no baseline: %v", err)
	}
	r.write("balance.yaml", balance+"falls: 2\n")
	r.write("other.yaml", "check: {tolerance: 0.5}\n")
	const want = `other.yaml:1:20: tolerance: "0.5" is ambiguous`
	if _, err := r.check(true); err == nil || !strings.Contains(err.Error(), want) || r.baseline() != before {
		t.Error(err)
	}
}

func TestRoundingIgnoresTheLastBits(t *testing.T) {
	for _, x := range []float64{0.123456785, 0.123456785 - 3e-17, 0.123456785 + 3e-17} {
		if got := rounded(analysis.Number{Value: x}).Value; got != 0.12345679 {
			t.Errorf("%.20f rounds to %v", x, got)
		}
	}
}

func FuzzBaseline(f *testing.F) {
	s, err := scenarios.Load("", scenarios.Options{})
	if err != nil {
		f.Fatal(err)
	}
	f.Add("ruleset,measure,estimate,error,n\n5e,deaths,2.5,0.03,10000\n")
	f.Add("ruleset,character.con,medic.bonus,measure,unit,exact\n" +
		"5e,2,none,survival,share,0.595125\n'=x,2,,death,share,\n")
	f.Add("ruleset;measure;exact\n5e;survival;0,5\n")
	f.Add("ruleset,measure,exact\n\"5e,survival\n<<<<<<< ours\n")
	f.Fuzz(func(t *testing.T, text string) {
		b, err := parseBaseline("b.csv", text, s)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "b.csv") {
				t.Errorf("the error has no place: %v", err)
			}
			return
		}
		var v Verdict
		_ = v.compare(b, b, s, luckOver(1)) // one of nulls alone is refused
		if len(v.Findings) > 0 {
			t.Errorf("a baseline differs from itself: %+v", v.Findings)
		}
	})
}

func TestNoScenarioSlipsOutOfAFolderUnseen(t *testing.T) {
	r := newRepository(t)
	r.write("boss.yaml", "name: Boss fight\nfalls: 2\n")
	if _, err := r.check(false); err == nil || !strings.Contains(err.Error(), "boss.yaml:1:1") {
		t.Errorf("a mistaken scenario: %v", err)
	}
	r = newRepository(t)
	r.write("gone.baseline.csv", r.baseline())
	if _, err := r.check(false); err == nil || !strings.Contains(err.Error(), "lost its scenario") {
		t.Errorf("a deleted scenario: %v", err)
	}
}
