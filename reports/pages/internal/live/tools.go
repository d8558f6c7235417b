package live

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net/url"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/analysis/design"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/reports/internal/tidy"
	"deathsdoor/reports/text"
	"deathsdoor/rules"
)

// endings returns what a narrated sequence can be asked to have in a cell.
func endings(c *analysis.Cell) []choice {
	list := []choice{}
	for _, m := range c.Measures {
		if m.Unit == analysis.Share && m.Name != "wound_rate" && m.Exact.Value > 0 {
			list = append(list, choice{m.Name, phrase.Capital(tidy.Label(m.Name))})
		}
	}
	return list
}

// narration is one sequence, as `simulate trace --format json` gives it.
type narration struct {
	Events  json.RawMessage
	Steered bool // its ending is so rare that dice were rerolled to reach it
}

func (s *Site) story(ctx context.Context, query url.Values) (Reply, error) {
	_, now, err := s.edited(query)
	if err != nil {
		return Reply{}, err
	}
	if _, err := keys.ParseCount(query.Get("seed"), 0, math.MaxInt64); err != nil {
		return Reply{}, errors.New("the seed picks the dice: give any whole number from 0 up")
	}
	// A search compiles the cell with no limit of ours, so first see that it is within them.
	if _, err := s.solver.odds(ctx, now, true); err != nil {
		return Reply{}, err
	}
	story, err := design.Trace(ctx, now, design.TraceRequest{Seed: query.Get("seed"), Find: query.Get("find")}, s.solver.options)
	if err != nil {
		return Reply{}, err
	}
	// Events, and not the terminal's text, whose lines are too long for a phone.
	var events bytes.Buffer
	if err := text.Story(&events, story, text.JSON); err != nil {
		return Reply{}, err
	}
	return asJSON(narration{events.Bytes(), len(story.Notes) > 0})
}

// tuning is the values of one key that come nearest to a target, best first.
type tuning struct {
	Field, Start, Verdict string
	Head                  []string
	Rows                  []tuningRow
}

type tuningRow struct{ Value, Shown, Result string }

func (s *Site) tune(ctx context.Context, query url.Values) (Reply, error) {
	st, now, err := s.edited(query)
	if err != nil {
		return Reply{}, err
	}
	c := st.cells[st.edited]
	k := keys.Find(c.Keys(), query.Get("vary"))
	if k == nil || !k.Single() {
		return Reply{}, fmt.Errorf("%s is not a setting that can be searched", problem.Quote(query.Get("vary")))
	}
	measure, err := analysis.FindName(query.Get("measure"), analysis.MeasureNames(now))
	if err != nil {
		return Reply{}, err
	}
	if err := checkTarget(query.Get("target"), measure); err != nil {
		return Reply{}, err
	}
	start := st.start.Cells()[st.edited].Value(k.Name)
	values := searched(c, k, start)
	if len(values) < 2 || len(values) > mostCells {
		return Reply{}, fmt.Errorf("%s has %s to try here, and a search needs 2 to %d", k.Label, phrase.Count(len(values), "value"), mostCells)
	}
	found, err := design.Tune(ctx, now, design.TuneRequest{
		Vary: []string{k.Name + "=" + strings.Join(values, ",")}, Targets: []string{measure + "=" + query.Get("target")}, Top: 3,
	}, s.solver.options)
	if err != nil {
		return Reply{}, err
	}
	ranking := found.Rankings[0]
	t := tuning{
		Field: fieldName(c.Ruleset, k), Start: start.String(), Verdict: verdict(ranking, k, measure),
		Head: []string{phrase.Capital(k.Label), phrase.Capital(tidy.Label(measure)), "Try it"},
	}
	for _, candidate := range ranking.Candidates {
		v := candidate.Cell.Value(k.Name)
		t.Rows = append(t.Rows, tuningRow{v.String(), phrase.Spaced(k.Show(v)), tidy.Show(candidate.Exact[0], analysis.UnitOf(measure), 1)})
	}
	return asJSON(t)
}

// checkTarget words a bad target for someone who sees a form, and no flags.
func checkTarget(typed, measure string) error {
	a, err := keys.ParseAmount(typed)
	if analysis.UnitOf(measure) != analysis.Share {
		if err != nil || a.Unit != "" || a.Number < 0 {
			return errors.New("give the target as a plain number, such as 2.5")
		}
	} else if err != nil || a.Unit == "pp" || a.Number < 0 || a.Number > 1 || a.Number == 1 && a.Unit == "" {
		return errors.New("give the target as a chance from 0% to 100%, such as 75%")
	}
	return nil
}

// searched returns the values to try: those of the key's control, and the one that it has now.
func searched(c rules.Cell, k *keys.Key, start keys.Value) []string {
	_, stops := control(k, start)
	if now := c.Value(k.Name).String(); !slices.Contains(stops, now) {
		stops = slices.Concat(stops, []string{now})
	}
	return slices.DeleteFunc(slices.Clone(stops), func(stop string) bool {
		v, err := k.Parse(stop)
		if err == nil {
			_, err = c.With(k.Name, v).Conflict()
		}
		return err != nil
	})
}

func verdict(r design.Ranking, k *keys.Key, measure string) string {
	unit, best := analysis.UnitOf(measure), r.Candidates[0]
	switch {
	case len(r.Idle) > 0:
		return fmt.Sprintf("Changing %s makes no difference to %s here.", k.Label, tidy.Label(measure))
	case len(r.OutOfReach) > 0:
		return fmt.Sprintf("That is out of reach: the values tried give %s to %s. These come nearest.",
			tidy.Show(r.OutOfReach[0].Low, unit, 1), tidy.Show(r.OutOfReach[0].High, unit, 1))
	default:
		return fmt.Sprintf("The nearest is %s, which gives %s.", tidy.Setting(k, best.Cell.Value(k.Name)), tidy.Show(best.Exact[0], unit, 1))
	}
}
