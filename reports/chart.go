package reports

import (
	"bytes"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/safefile"
	"deathsdoor/reports/charts"
	"deathsdoor/reports/report"
	"deathsdoor/reports/text"
)

// WriteChart saves one chart, as SVG or PNG by the path's extension.
func WriteChart(path string, c *charts.Chart, style charts.Style, o Options) error {
	draw := c.SVG
	switch strings.ToLower(filepath.Ext(path)) {
	case ".svg":
	case ".png":
		draw = c.PNG
		o.warnOfGlyphs(c)
	default:
		return fmt.Errorf("cannot draw %s: a chart's name ends in .svg or .png", path)
	}
	var picture bytes.Buffer
	if err := draw(&picture, style); err != nil {
		return err
	}
	return safefile.Save(path, picture.Bytes(), o.Force)
}

// pictures returns the report and the charts: the scenario's own, with a gallery of them, and those
// standard ones whose names they have not taken.
func pictures(r *analysis.Results, o Options) []safefile.File {
	var list []*charts.Chart
	var files []safefile.File
	if !o.NoCharts {
		listed, err := charts.Listed(r)
		if err != nil && o.Warn != nil {
			o.Warn(phrase.Capital(err.Error()))
		}
		if listed != nil {
			files = append(files, gallery(listed))
		}
		list = slices.Concat(listed, slices.DeleteFunc(charts.Standard(r), func(c *charts.Chart) bool {
			return slices.ContainsFunc(listed, func(own *charts.Chart) bool { return own.Name == c.Name })
		}))
	}
	files = append(files, signed(reportFile, func(w io.Writer) error { return report.Report(w, r, list) }))
	for _, c := range list {
		files = append(files,
			signed("charts/"+c.Name+".png", func(w io.Writer) error { return c.PNG(w, c.Style) }),
			signed("charts/"+c.Name+".svg", func(w io.Writer) error { return c.SVG(w, c.Style) }))
	}
	o.warnOfGlyphs(list...)
	return files
}

func gallery(list []*charts.Chart) safefile.File {
	var shown []text.Picture
	for _, c := range list {
		shown = append(shown, text.Picture{File: c.Name + ".png", Title: c.Title, Alt: c.Alt, Table: c.Table()})
	}
	return signed("charts/charts.md", func(w io.Writer) error { return text.Gallery(w, shown) })
}

// warnOfGlyphs warns once, of the first chart with characters that a PNG lacks.
func (o Options) warnOfGlyphs(list ...*charts.Chart) {
	for _, c := range list {
		missing := c.MissingGlyphs()
		if missing != "" && o.Warn != nil {
			o.Warn("The font of PNG charts lacks " + missing + ". SVG charts show those characters.")
			return
		}
	}
}
