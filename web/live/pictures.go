package live

import (
	"bytes"
	"context"
	"errors"
	"net/url"
	"slices"
	"strconv"

	"deathsdoor/analysis"
	"deathsdoor/play/measure"
	"deathsdoor/reports/charts"
	"deathsdoor/rules/situation"
)

// The names of the page's charts, which links and downloads use.
const (
	deathChart   = "death"
	curvesChart  = "survival-curves"
	fatesChart   = "fates"
	mapChart     = "survival-map"
	woundsChart  = "wounds"
	membersChart = "members"
	fallsChart   = "survival-by-fall"
	fightsChart  = "fights"
)

var specs = map[string]charts.Spec{
	deathChart: {Kind: "bars"}, curvesChart: {Kind: "curves"}, fatesChart: {Kind: "fates"},
	mapChart: {Kind: "map"}, woundsChart: {Kind: "wounds"}, membersChart: {Kind: "members"},
	fallsChart: {Kind: "falls"}, fightsChart: {Kind: "fights"},
}

// chartNames returns the charts that need no more cells than the cards do, in order.
func (u *setup) chartNames() []string {
	names := []string{curvesChart, fatesChart}
	if u.Campaign {
		names = []string{fatesChart, membersChart, woundsChart}
	}
	if u.Campaign && u.plan.Days > 1 {
		names = slices.Insert(names, 0, curvesChart)
	}
	if u.Campaign && u.Play == adventure {
		names = slices.Insert(names, 0, fightsChart)
	}
	if len(u.good()) > 1 {
		names = append(names, deathChart)
	}
	return names
}

type chartSet struct {
	Width      int // that was asked for
	Pictures   []picture
	Difference *difference
}

type picture struct {
	Name, Title, Alt, Image string
	Axes                    []string // the keys of which it shows every value, so that a slider would not move it
}

// styleOf lays charts out for the room that the page has, so that their text is never shrunk.
func styleOf(query url.Values) charts.Style {
	width, _ := strconv.Atoi(query.Get("width"))
	height, _ := strconv.Atoi(query.Get("height"))
	if width == 0 {
		width = 900
	}
	style := charts.Style{Width: min(max(width, 320), 1200), Height: 420, Grow: true}
	if height > 0 {
		style.Height, style.Grow = min(max(height, 240), 1200), false
	}
	return style
}

func (s *Site) chartSet(ctx context.Context, u *setup, r *analysis.Results, style charts.Style) (*chartSet, error) {
	names := u.chartNames()
	if _, known := specs[u.Embed]; known {
		names = []string{u.Embed}
	}
	pictures, err := s.pictures(ctx, u, r, names, style)
	if err == nil && pictures == nil { // a post's slider can take away what its chart was about, such as wounds
		pictures, err = s.pictures(ctx, u, r, []string{curvesChart}, style)
	}
	return &chartSet{Width: style.Width, Pictures: pictures}, err
}

// grids gives a lone character's charts of many situations. They are asked for apart, since a slow script
// may have no time for them.
func (s *Site) grids(ctx context.Context, query url.Values) (chartSet, error) {
	u, err := s.read(query)
	if err != nil || u.Campaign {
		return chartSet{}, err
	}
	var set chartSet
	set.Pictures, err = s.pictures(ctx, u, nil, []string{mapChart, woundsChart}, styleOf(query))
	good := u.good()
	if i := slices.Index(good, u.edited()); err == nil && i > 0 {
		set.Difference, err = s.difference(ctx, u, good[yardstick(good, i)])
	}
	return set, err
}

func (s *Site) pictures(
	ctx context.Context, u *setup, r *analysis.Results, names []string, style charts.Style,
) ([]picture, error) {
	var pictures []picture
	for _, name := range names {
		// The page says what the numbers assume once, above the charts. Anywhere else, a chart must say it.
		notes := "short"
		if u.Embed == "" {
			notes = "none"
		}
		c, err := s.chart(ctx, u, r, name, notes)
		if errors.Is(err, errNoChart) {
			continue
		}
		if err != nil {
			return nil, err
		}
		image, err := c.ImageURL(style)
		if err != nil {
			return nil, err
		}
		p := picture{Name: name, Title: c.Title, Alt: c.Alt, Image: image}
		if name == mapChart || (name == woundsChart && !u.Campaign) {
			p.Axes = []string{situation.CON.Name}
		}
		if name == mapChart {
			p.Axes = append(p.Axes, situation.MedicBonus.Name)
		}
		pictures = append(pictures, p)
	}
	return pictures, nil
}

var errNoChart = errors.New("the page has no such chart")

// chart returns a chart of results, after solving any more cells that it needs.
func (s *Site) chart(ctx context.Context, u *setup, r *analysis.Results, name, notes string) (*charts.Chart, error) {
	spec, known := specs[name]
	wounding := slices.DeleteFunc(u.good(), func(e *contender) bool { return u.cell(e).Wounds() == nil })
	err := ctx.Err()
	switch {
	case !known, name == woundsChart && len(wounding) == 0, name == mapChart && !slices.Contains(u.good(), u.edited()):
		return nil, errNoChart
	case u.Campaign:
	case name == curvesChart && u.values()[situation.Falls.Name].Int() > 1:
		spec = specs[fallsChart] // the curves follow only the first fall
	case name == deathChart:
		spec.Measure = measure.Death.Name
	case name == mapChart:
		r, err = s.solver.odds(ctx, u, []*contender{u.edited()}, s.grid(u)...)
	case name == woundsChart:
		r, err = s.solver.odds(ctx, u, wounding, s.grid(u)[0])
	}
	if err != nil {
		return nil, err
	}
	spec.Notes, spec.Sort = notes, "given" // as the cards are
	c, err := charts.One(r, spec)
	if err != nil { // it has nothing to show, as when nobody dies
		return nil, errNoChart
	}
	return c, nil
}

func (s *Site) chartFile(ctx context.Context, query url.Values) (Reply, error) {
	u, err := s.read(query)
	if err != nil {
		return Reply{}, err
	}
	r, _, err := s.results(ctx, u, runsIn(query))
	if err != nil {
		return Reply{}, err
	}
	name := query.Get("chart")
	c, err := s.chart(ctx, u, r, name, "full")
	if err != nil {
		return Reply{}, err
	}
	var image bytes.Buffer
	err = c.SVG(&image, charts.Style{Width: 1600, Height: 900, Grow: true})
	return Reply{Kind: "image/svg+xml", File: name + ".svg", Body: image.Bytes()}, err
}
