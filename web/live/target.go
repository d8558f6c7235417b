package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"

	"deathsdoor/analysis"
	"deathsdoor/analysis/tune"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/play/measure"
	"deathsdoor/reports/words"
	"deathsdoor/scenarios"
)

// tuning is the values of one key that come nearest to a target, best first.
type tuning struct {
	Verdict string
	Head    []string
	Rows    []tuningRow
}

type tuningRow struct{ Value, Shown, Result string }

func (s *Site) tune(ctx context.Context, query url.Values) (tuning, error) {
	u, err := s.read(query)
	if err != nil {
		return tuning{}, err
	}
	scenario, err := u.alone()
	if err != nil {
		return tuning{}, err
	}
	fields := slices.Concat(u.ruleFields(""), u.situationFields(""))
	i := slices.IndexFunc(fields, func(f field) bool { return f.Key == query.Get("vary") && f.Stops != nil })
	if i < 0 {
		return tuning{}, fmt.Errorf("%s is not a setting that can be searched", problem.Quote(query.Get("vary")))
	}
	name, err := analysis.FindName(query.Get("measure"), analysis.MeasureNames(scenario))
	if err != nil {
		return tuning{}, err
	}
	m := u.cell(u.edited()).Kind.Measure(name)
	target, err := readTarget(query.Get("target"), m)
	if err != nil {
		return tuning{}, err
	}
	f := fields[i]
	k := keys.Find(u.cell(u.edited()).Keys(), f.Key)
	ranking, err := s.search(ctx, u, k, append(slices.Clone(f.Stops), f.Value), m, target)
	if err != nil {
		return tuning{}, err
	}
	t := tuning{
		Verdict: verdict(ranking, k, m),
		Head:    []string{f.Label, phrase.Capital(m.Label), "Try it"},
	}
	for _, candidate := range ranking.Candidates {
		v := candidate.Cell.Value(k.Name)
		t.Rows = append(t.Rows, tuningRow{v.String(), phrase.Spaced(k.Show(v)), resultOf(candidate, m)})
	}
	return t, nil
}

// readTarget reads a target from someone who sees a form, and no flags. For a chance, 50 is 50%.
func readTarget(typed string, m *measure.Measure) (float64, error) {
	amount, err := keys.ParseAmount(typed)
	if m.Unit != measure.Share {
		if err != nil || amount.Unit != "" || amount.Number < 0 {
			return 0, errors.New("give the target as a plain number, such as 2.5")
		}
		return amount.Number, nil
	}
	if amount.Unit == "" && amount.Number >= 1 {
		amount.Number /= 100
	}
	if err != nil || amount.Unit == "pp" || amount.Number < 0 || amount.Number > 1 {
		return 0, errors.New("give the target as a chance from 0% to 100%, such as 75%")
	}
	return amount.Number, nil
}

// search tries values of a key under the edited ruleset, and returns the nearest three.
func (s *Site) search(
	ctx context.Context, u *setup, k *keys.Key, texts []string, m *measure.Measure, target float64,
) (tune.Ranking, error) {
	scenario, err := u.alone()
	if err != nil {
		return tune.Ranking{}, err
	}
	over := scenarios.Change{Key: k}
	for _, text := range texts {
		v, err := k.Parse(text)
		if err == nil {
			_, err = u.cell(u.edited()).With(k.Name, v).Conflict()
		}
		if err == nil && !slices.ContainsFunc(over.Values, func(other keys.Value) bool { return same(other, v) }) {
			over.Values = append(over.Values, v)
		}
	}
	if len(over.Values) < 2 || len(over.Values) > mostCells {
		return tune.Ranking{}, fmt.Errorf("%s has %s to try here, and a search needs 2 to %d",
			k.Label, phrase.Count(len(over.Values), "value"), mostCells)
	}
	if u.Campaign {
		scenario.Runs = min(scenario.Runs, u.runsWithin(searchFights, 1))
	}
	aim := tune.Target{Measure: m.Name, Value: target}
	request := tune.Request{Over: []scenarios.Change{over}, Targets: []tune.Target{aim}, Top: 3}
	found, err := tune.Search(ctx, scenario, request, s.solver.options)
	if err != nil {
		return tune.Ranking{}, err
	}
	return found.Rankings[0], nil
}

// searchFights is the most fights that are played for one value in a search.
const searchFights = 36_000

func resultOf(c tune.Candidate, m *measure.Measure) string {
	return words.Estimate(c.Answers.Amount(m.Name), m.Unit)
}

func verdict(r tune.Ranking, k *keys.Key, m *measure.Measure) string {
	best := r.Candidates[0]
	switch {
	case len(r.Idle) > 0:
		return fmt.Sprintf("Changing %s makes no difference to %s here.", k.Label, m.Label)
	case len(r.OutOfReach) > 0:
		return fmt.Sprintf("That is out of reach: the values tried give %s to %s. These come nearest.",
			words.Estimate(r.OutOfReach[0].Least, m.Unit), words.Estimate(r.OutOfReach[0].Most, m.Unit))
	case r.Tied > 0:
		return fmt.Sprintf("The nearest is %s, which gives %s. The estimates cannot tell it from %s.",
			k.Say(best.Cell.Value(k.Name)), resultOf(best, m), phrase.Count(r.Tied, "other value"))
	default:
		return fmt.Sprintf("The nearest is %s, which gives %s.", k.Say(best.Cell.Value(k.Name)), resultOf(best, m))
	}
}

// match is the setting of the foes under which the party falls as often as the user's own.
type match struct {
	SetUp   Settings
	Verdict string
}

func (s *Site) match(ctx context.Context, query url.Values) (match, error) {
	u, err := s.read(query)
	if err != nil {
		return match{}, err
	}
	if u.plan == nil {
		return match{}, cmp.Or(u.conflict, errors.New("only a campaign has foes to tune"))
	}
	falls, badFalls := readTarget(query.Get("falls"), measure.Falls)
	days, badDays := readTarget(query.Get("days"), measure.Falls)
	if badFalls != nil || badDays != nil || days == 0 {
		return match{}, errors.New("give two plain numbers, such as 3 times in 5 days")
	}
	u.Edited = u.Rulesets[0].Name // the rules that the table plays by now
	wanted, k := falls/days*float64(u.plan.Days), plan.Hindered
	ranking, err := s.search(ctx, u, k, percentages(0, 90, 5), measure.Falls, wanted)
	if err != nil {
		return match{}, err
	}
	best := ranking.Candidates[0]
	v := best.Cell.Value(k.Name)
	got := best.Answers.Amount(measure.Falls.Name)
	text := fmt.Sprintf("Foes now lose %s of their turns. That gives %s falls in a campaign of %s, where your rate "+
		"would give %s.", v, words.Estimate(got, measure.Count), phrase.Count(u.plan.Days, "day"),
		strconv.FormatFloat(wanted, 'g', 3, 64))
	if len(ranking.OutOfReach) > 0 {
		text += " It is as near as these fights can come: change the day, or the party, to come nearer."
	}
	return match{Settings{k.Name: v.String()}, text}, nil
}
