package live

import (
	"cmp"
	"context"
	"maps"
	"net/url"
	"slices"
	"strconv"

	"golang.org/x/sync/errgroup"

	"deathsdoor/reports/charts"
	"deathsdoor/reports/internal/tidy"
	"deathsdoor/reports/pages/internal/parts"
)

var wide = charts.Style{Width: 900, Height: 560}

// view is all that the live page shows for one state.
type view struct {
	Title           string
	Offered, Picked []string
	Edited          string
	Fields          []field
	LeftOut         []string // the fields whose bad values the results ignore
	Problem         string   // why there are no results
	Results         *results // nil with a problem
}

type results struct {
	Assumptions string
	Caveats     []string
	Scores      scores
	Pictures    []picture
	Difference  difference
	Rulebook    parts.Rulebook
	Measures    []choice // that a target can be set for
	Endings     []choice
}

type picture struct{ Name, Title, Alt, Image string }

// view answers with the form even when there are no results, since the form is where the user mends that.
func (s *Site) view(ctx context.Context, query url.Values) (Reply, error) {
	v := view{Title: cmp.Or(s.scenario.Title, "Tune the odds of dying"), Offered: s.offered}
	v.Picked, v.Edited, _ = s.picked(query)
	st, err := s.read(query)
	if err == nil {
		v.Fields, v.LeftOut = st.form(), slices.Sorted(maps.Keys(st.problems))
		v.Results, err = s.results(ctx, st, styleOf(query))
	}
	if err != nil {
		v.Problem = explain(err)
	}
	return asJSON(v)
}

// styleOf lays charts out for the room that the page has, so that their text is never shrunk.
func styleOf(query url.Values) charts.Style {
	width, err := strconv.Atoi(query.Get("width"))
	if err != nil {
		width = wide.Width
	}
	style := charts.Style{Width: min(max(width, 360), 1200), Height: 460}
	if style.Width < 480 {
		style.Height = 520
	}
	return style
}

func (s *Site) results(ctx context.Context, st *state, style charts.Style) (*results, error) {
	b, err := s.solve(ctx, st)
	if err != nil {
		return nil, err
	}
	now := b.now.Scenario
	r := &results{
		Assumptions: now.Assumptions(), Caveats: tidy.Caveats(now), Scores: b.scores(), Difference: b.difference(st),
		Rulebook: parts.Rulebooks(now)[st.edited], Measures: targets(&b.now.Cells[st.edited]), Endings: endings(&b.now.Cells[st.edited]),
		Pictures: make([]picture, len(chartNames)),
	}
	var group errgroup.Group
	for i, name := range chartNames {
		group.Go(func() error {
			c := b.chart(name)
			if c == nil || ctx.Err() != nil {
				return ctx.Err()
			}
			image, err := parts.ImageURL(c, style)
			r.Pictures[i] = picture{name, c.Title, c.Alt, image}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	r.Pictures = slices.DeleteFunc(r.Pictures, func(p picture) bool { return p.Name == "" })
	return r, nil
}
