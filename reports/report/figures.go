package report

import (
	"context"
	"html/template"
	"slices"

	"deathsdoor/internal/pool"
	"deathsdoor/play"
	"deathsdoor/play/measure"
	"deathsdoor/reports/charts"
	"deathsdoor/reports/report/findings"
	"deathsdoor/reports/words"
)

var (
	wide   = charts.Style{Width: 900, Height: 520, Grow: true}
	narrow = charts.Style{Width: 400, Height: 500, Grow: true}
)

// figure is a chart laid out twice, since one that is only shrunk cannot be read on a phone.
type figure struct {
	Name, Alt    string
	Wide, Narrow template.URL
}

// leadFirst moves to the front the chart that best shows the answer.
func leadFirst(s *findings.Survey, pictures []*charts.Chart) []*charts.Chart {
	if len(pictures) == 0 || len(s.Scenario.Charts) > 0 { // the author's own charts come first already
		return pictures
	}
	lead, err := charts.One(s.Results, leadSpec(s))
	if err != nil { // it would have nothing to show
		return pictures
	}
	isLead := func(c *charts.Chart) bool { return c.Name == lead.Name }
	if i := slices.IndexFunc(pictures, isLead); i >= 0 {
		lead = pictures[i]
	}
	return append([]*charts.Chart{lead}, slices.DeleteFunc(slices.Clone(pictures), isLead)...)
}

func leadSpec(s *findings.Survey) charts.Spec {
	const mostLines = 6
	many := len(s.Typical) > mostLines
	axis := s.StrongestAxis()
	switch {
	case words.IsAdventure(s.Scenario) && len(s.Typical[0].Parts(measure.FightAnyDeath)) > 1:
		return charts.Spec{Kind: string(play.Fights)}
	case s.Yardstick != "" && len(s.Typical) > 1:
		return charts.Spec{Kind: string(play.Changes)}
	case many && slices.Contains(s.Scenario.Kind().Charts, play.Costs):
		return charts.Spec{Kind: string(play.Costs)}
	case axis == nil, many, s.Estimated && len(s.Typical) > 1:
		return charts.Spec{Kind: string(play.Ranking)}
	default:
		return charts.Spec{Kind: string(play.Sweeps), X: axis.Name}
	}
}

func draw(pictures []*charts.Chart) ([]figure, error) {
	figures := make([]figure, len(pictures))
	err := pool.Each(context.Background(), 0, len(pictures), func(_ context.Context, _, i int) error {
		c := pictures[i]
		large, err := c.ImageURL(wide)
		if err != nil {
			return err
		}
		small, err := c.ImageURL(narrow)
		figures[i] = figure{c.Name, c.Alt, template.URL(large), template.URL(small)}
		return err
	})
	return figures, err
}
