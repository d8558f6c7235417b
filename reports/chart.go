package reports

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"

	"deathsdoor/internal/safefile"
	"deathsdoor/reports/charts"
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
	return safefile.Write(path, picture.Bytes())
}

// warnOfGlyphs stops at the first chart with characters that a PNG lacks, since each look lays one out.
func (o Options) warnOfGlyphs(list ...*charts.Chart) {
	if o.Warn == nil {
		return
	}
	for _, c := range list {
		if missing := c.MissingGlyphs(); missing != "" {
			o.Warn("The font of PNG charts lacks " + missing + ". SVG charts show those characters.")
			return
		}
	}
}
