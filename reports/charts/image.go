package charts

import (
	"bytes"
	"encoding/base64"
	"fmt"
)

// ImageURL returns a chart as a data URL. As an image it can run nothing, and shares no ids with the page.
func (c *Chart) ImageURL(style Style) (string, error) {
	var svg bytes.Buffer
	if err := c.SVG(&svg, style); err != nil {
		return "", fmt.Errorf("drawing %s: %w", c.Name, err)
	}
	return "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(svg.Bytes()), nil
}
