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
)

var specs = map[string]charts.Spec{
	deathChart: {Kind: "bars"}, curvesChart: {Kind: "curves"}, fatesChart: {Kind: "fates"},
	mapChart: {Kind: "map"}, woundsChart: {Kind: "wounds"}, membersChart: {Kind: "members"},
	fallsChart: {Kind: "falls"},
}

// chartNames returns the charts of a bench, in order.
func (u *setup) chartNames() []string {
	names := []string{curvesChart, fatesChart, mapChart, woundsChart}
	if u.Campaign {
		names = []string{curvesChart, fatesChart, membersChart, woundsChart}
	} else if u.values()[situation.Falls.Name].Int() > 1 {
		names[0] = fallsChart // the curves follow only the first fall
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

type picture struct{ Name, Title, Alt, Image string }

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
	set := &chartSet{Width: style.Width, Pictures: pictures}
	first, edited := u.good()[0], u.edited()
	if err == nil && !u.Campaign && u.Embed == "" && edited != first && edited.loaded != nil {
		set.Difference, err = s.difference(ctx, u, u, first)
	}
	if set.Difference != nil {
		set.Difference.mergeRows()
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
		pictures = append(pictures, picture{name, c.Title, c.Alt, image})
	}
	return pictures, nil
}

var errNoChart = errors.New("the page has no such chart")

// chart returns a chart of results, after solving any more cells that it needs.
func (s *Site) chart(ctx context.Context, u *setup, r *analysis.Results, name, notes string) (*charts.Chart, error) {
	spec, known := specs[name]
	wounding := slices.DeleteFunc(u.good(), func(e *entry) bool { return u.cell(e).Wounds() == nil })
	err := ctx.Err()
	switch {
	case !known, name == woundsChart && len(wounding) == 0, name == mapChart && u.edited().loaded == nil:
		return nil, errNoChart
	case u.Campaign:
	case name == deathChart:
		spec.Measure = measure.Death.Name
	case name == mapChart:
		r, err = s.solver.odds(ctx, u, []*entry{u.edited()}, s.grid(u)...)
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
	r, _, err := s.results(ctx, u, lastStep)
	if err != nil {
		return Reply{}, err
	}
	name := query.Get("chart")
	c, err := s.chart(ctx, u, r, name, "full")
	if err != nil {
		return Reply{}, err
	}
	reply, write := Reply{Kind: "image/svg+xml", File: name + ".svg"}, c.SVG
	if query.Get("format") == "png" {
		reply, write = Reply{Kind: "image/png", File: name + ".png"}, c.PNG
	}
	var image bytes.Buffer
	err = write(&image, charts.Style{Width: 1600, Height: 900, Grow: true})
	reply.Body = image.Bytes()
	return reply, err
}
