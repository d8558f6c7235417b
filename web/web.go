// Package web holds the files that a browser runs for the live page.
package web

import (
	"embed"
	"io/fs"
)

//go:embed page
var page embed.FS

// Files returns the page's files.
func Files() fs.FS {
	files, _ := fs.Sub(page, "page") // the name is valid
	return files
}
