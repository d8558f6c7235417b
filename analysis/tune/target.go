package tune

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/play/measure"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// Target is a measure to aim at or to keep within a limit. Its value is a number, or another ruleset's in the
// same situation.
type Target struct {
	Measure string
	Limit   Limit
	Value   float64        // a share is from 0 to 1
	Upper   float64        // for Between
	Ruleset *rules.Ruleset // if set, it gives the value
}

// Limit says which side of a target's value will do.
type Limit int

// The limits. A bound itself is within its limit.
const (
	NoLimit Limit = iota // the nearer to the value, the better
	AtMost
	AtLeast
	Between // Value and Upper
)

var (
	targetForm = regexp.MustCompile(`^\s*(.+?)\s*(<=|>=|=<|=>|≤|≥|<|>|==|=)\s*(.+?)\s*$`)
	limitOf    = map[string]Limit{
		"<=": AtMost, "=<": AtMost, "≤": AtMost, "<": AtMost, ">=": AtLeast, "=>": AtLeast, "≥": AtLeast, ">": AtLeast,
	}
	rangeForm = regexp.MustCompile(`^([\d.,_]*\d\s*%?)\s*(?:\.\.|-|–|to)\s*(\.?\d.*)$`)
)

// ParseTargets reads targets as the command line has them, such as "survival=50%", "survival=5e",
// "death=20%..30%" and "sat_out.2<=10%". The request's varied keys decide what measures there are.
func ParseTargets(s *scenarios.Scenario, request Request, typed []string) ([]Target, error) {
	varied, err := request.varied(s)
	if err != nil {
		return nil, err
	}
	var targets []Target
	var mistakes problem.Options
	for _, text := range typed {
		target, err := parseTarget(text, varied)
		mistakes.Add("target", text, err)
		targets = append(targets, target)
	}
	return targets, mistakes.Err()
}

func parseTarget(typed string, s *scenarios.Scenario) (Target, error) {
	parts := targetForm.FindStringSubmatch(typed)
	if parts == nil {
		return Target{}, errors.New(`a target is MEASURE=VALUE, such as death=10% or survival=5e, or a limit, such as ` +
			`death=20%..30% or "death<=30%". A shell needs the quotes around < and >`)
	}
	name, err := analysis.FindMeasure(s, parts[1])
	if err != nil {
		return Target{}, err
	}
	t, value := Target{Measure: name, Limit: limitOf[parts[2]]}, parts[3]
	if t.Ruleset, err = analysis.FindRuleset(s, value); err != nil {
		t.Ruleset, err = rules.Load(value, "", problem.Place{})
	}
	if err == nil {
		return t, nil
	}
	if ends := rangeForm.FindStringSubmatch(value); ends != nil {
		return t.between(ends[1], ends[2])
	}
	_, notANumber := keys.ParseAmount(value)
	switch {
	case notANumber == nil:
		t.Value, err = parseValue(value, name)
		return t, err
	case problem.Nearest(value, rules.Builtins()) != "":
		return t, err
	case strings.Contains(value, ".."):
		return t, errors.New(`a range has two ends, as in 20%..30%. For one, write a limit, as in "death<=30%"`)
	case strings.Contains(value, "."):
		return t, fmt.Errorf("%w: to aim at a ruleset file, list it among the rulesets and give its name here", notANumber)
	default:
		return t, fmt.Errorf("%w: give a number, or the name of a ruleset", notANumber)
	}
}

func (t Target) between(low, high string) (Target, error) {
	if t.Limit != NoLimit {
		return t, fmt.Errorf("a range follows a plain =, as in %s=%s..%s", t.Measure, low, high)
	}
	if strings.HasSuffix(high, "%") && !strings.HasSuffix(low, "%") {
		if fraction, err := parseValue(low, t.Measure); err == nil && fraction > 0 {
			return t, fmt.Errorf("%s is ambiguous beside %s: give both ends in percent", low, high)
		}
		low += "%" // as in 20..30%
	}
	var badLow, badHigh error
	t.Limit = Between
	t.Value, badLow = parseValue(low, t.Measure)
	t.Upper, badHigh = parseValue(high, t.Measure)
	if err := cmp.Or(badLow, badHigh); err != nil || t.Value <= t.Upper {
		return t, err
	}
	return t, fmt.Errorf("the range runs backwards, so nothing could meet it: write %s..%s", high, low)
}

func parseValue(typed, name string) (float64, error) {
	if analysis.UnitOf(name) == measure.Share {
		chance, err := (&keys.Key{Kind: keys.Chance}).Parse(typed)
		return chance.Chance(), err
	}
	amount, err := keys.ParseAmount(typed)
	if err == nil && (amount.Unit != "" || amount.Number < 0) {
		err = fmt.Errorf("%s is a mean, not a share: give a plain number, 0 or more", name)
	}
	return amount.Number, err
}
