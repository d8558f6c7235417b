package charts

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"deathsdoor/internal/problem"
)

// Style is a size in pixels, from 320×240 to 4000×4000, and a theme. The zero value is 1600×900 and light.
type Style struct {
	Width, Height int
	Dark          bool
	// Shown is the width at which the picture will be seen, if that is less than its own. Text is
	// kept large enough to read there.
	Shown int
	// Grow lets the picture get taller than Height, rather than leave out rows or panels.
	Grow bool
}

// The bounds of a picture, in pixels.
const (
	minWidth, minHeight = 320, 240
	maxSide             = 4000
)

var (
	wide  = Style{Width: 1600, Height: 900, Shown: 800, Grow: true}
	sizes = map[string]Style{
		"wide":   wide,
		"square": {Width: 1080, Height: 1080, Shown: 540},
		"phone":  {Width: 1080, Height: 1620, Shown: 360, Grow: true},
	}
)

// check refuses a size that is out of bounds.
func (s Style) check() error {
	if s.Width < minWidth || s.Height < minHeight || max(s.Width, s.Height) > maxSide {
		return fmt.Errorf("a chart cannot be %dx%d: use a size from %dx%d to %dx%[5]d",
			s.Width, s.Height, minWidth, minHeight, maxSide)
	}
	return nil
}

// parseSize reads a named size, or one such as 1200x675.
func parseSize(typed string) (Style, error) {
	if d, ok := sizes[strings.ToLower(strings.TrimSpace(typed))]; ok {
		return d, nil
	}
	m := regexp.MustCompile(`^\s*([1-9]\d{0,8})\s*[xX×]\s*([1-9]\d{0,8})\s*$`).FindStringSubmatch(typed)
	if m == nil {
		return Style{}, fmt.Errorf("%s is not a size: write it like 1200x675, or use wide, square or phone",
			problem.Quote(typed))
	}
	var d Style
	d.Width, _ = strconv.Atoi(m[1])
	d.Height, _ = strconv.Atoi(m[2])
	return d, d.check()
}
