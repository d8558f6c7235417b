package live

import (
	"cmp"
	"context"
	"fmt"
	"strconv"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/play/measure"
	"deathsdoor/reports/words"
	"deathsdoor/scenarios"
)

// risks is how deadly one fight is, or each fight of an adventure, under the edited ruleset.
type risks struct {
	Lead []string
	Head []string
	Rows []risk
}

// risk is one fight, played in one way.
type risk struct {
	Name, Verdict string
	Values        []score
	Fight         int    // from 1
	Play          string // of the foes; "" for the table's own
	Find          string // the gravest thing that was seen in it, for a story
}

// verdicts plays one fight against kind, usual and ruthless foes.
func (s *Site) verdicts(ctx context.Context, u *setup, runs int64) (*risks, error) {
	ways := scenarios.Change{Key: plan.Play}
	for _, word := range plan.Play.Words {
		v, _ := plan.Play.Parse(word) // its own word
		ways.Values = append(ways.Values, v)
	}
	scenario, err := u.scenario([]*contender{u.edited()}, ways)
	if err != nil {
		return nil, err
	}
	scenario.Runs = runs
	r, err := analysis.Odds(ctx, scenario, s.solver.options)
	if err != nil {
		return nil, reasonOf(err)
	}
	told := &risks{Head: []string{"Foes", "Verdict", "A fall", "A death", "All die", "They flee"}}
	own := u.cell(u.edited()).Value(plan.Play.Name)
	for i := range r.Cells {
		c := &r.Cells[i]
		way, verdict := c.Value(plan.Play.Name), words.VerdictOf(c)
		row := riskOf(c, measure.AnyFall, measure.AnyDeath, measure.TPK)
		row.Values = append(row.Values, score{
			Text: verdict.Retreat.Text, Interval: verdict.Retreat.Reach, Bar: c.Get(measure.Retreats).Best().Value,
		})
		row.Name, row.Verdict = phrase.Capital(way.String()), phrase.Capital(verdict.Word)
		row.Fight, row.Play = 1, way.String()
		told.Rows = append(told.Rows, row)
		if same(way, own) {
			told.Lead = []string{fmt.Sprintf("Against %s foes it is %s: %s.", way, verdict.Word, verdict.Meaning)}
		}
	}
	return told, nil
}

// fightByFight lays out an adventure's risks.
func fightByFight(c *analysis.Answers) *risks {
	told := &risks{Lead: words.RiskOf(c).Sentences, Head: []string{"Fight", "A fall", "A death", "Defeat"}}
	planned, _ := c.Plan() // it has been played
	for i, fight := range planned.Fights() {
		n := strconv.Itoa(i + 1)
		row := riskOf(c, measure.FightAnyFall.Of(n), measure.FightAnyDeath.Of(n), measure.FightDefeat.Of(n))
		row.Name, row.Fight = n+". "+phrase.Capital(cmp.Or(fight.Name, fight.Text)), i+1
		told.Rows = append(told.Rows, row)
	}
	return told
}

func riskOf(c *analysis.Answers, fall, death, worst *measure.Measure) risk {
	row := risk{Values: []score{scoreOf(c, nil, fall), scoreOf(c, nil, death), scoreOf(c, nil, worst)}}
	if row.Values[1].Bar > 0 {
		row.Find = "death"
	} else if row.Values[0].Bar > 0 {
		row.Find = "fall"
	}
	return row
}
