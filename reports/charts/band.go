package charts

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"deathsdoor/internal/problem"
	"deathsdoor/play/measure"
	"deathsdoor/reports/charts/drawing"
)

var bandForm = regexp.MustCompile(`^(?:(.*)=)?\s*(-?\d*\.?\d+)(%?)\s*\.\.\s*(-?\d*\.?\d+)(%?)\s*$`)

// parseBand reads a range such as "62%..82%" or "real tables=3..5", and reports whether it is in percent.
func parseBand(typed string) (r drawing.Range, inPercent bool, err error) {
	parts := bandForm.FindStringSubmatch(typed)
	if parts != nil {
		r.Label, inPercent = drawing.Clean(parts[1]), parts[5] != ""
		r.Low, _ = strconv.ParseFloat(parts[2], 64) // the pattern admits only numbers
		r.High, _ = strconv.ParseFloat(parts[4], 64)
	}
	if inPercent {
		r.Low, r.High = r.Low/100, r.High/100
	}
	const largest = 1e12
	if parts == nil || r.Low >= r.High || max(-r.Low, r.High) > largest || (parts[3] != "" && !inPercent) {
		err = fmt.Errorf("%s is not a band: write LOW..HIGH, such as 62%%..82%% or real tables=3..5", problem.Quote(typed))
	}
	return r, inPercent, err
}

// shade puts a band behind a chart's lines.
func (c *Chart) shade(typed string) error {
	band, inPercent, err := parseBand(typed)
	lines, isLines := c.figure.Body.(*drawing.Lines)
	switch {
	case err != nil:
		return fmt.Errorf("--band: %w", err)
	case !isLines:
		return errors.New("--band goes behind lines: add --kind lines, and an --x with several values")
	case inPercent != (lines.Axis.Unit == measure.Share):
		return errors.New("--band: write % after the ends for a share, and only for a share")
	case inPercent && max(-band.Low, band.High) > 1:
		return errors.New("--band: a share is at most 100%")
	}
	lines.Range = &band
	ends := typed[strings.LastIndex(typed, "=")+1:]
	c.Alt += fmt.Sprintf(" Shaded: %s.", strings.TrimPrefix(band.Label+", "+strings.Replace(ends, "..", " to ", 1), ", "))
	return nil
}
