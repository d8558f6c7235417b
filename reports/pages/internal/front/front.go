// Package front holds the files that a browser runs for the live page.
package front

import (
	"embed"
	"io/fs"
)

//go:embed web
var web embed.FS

// Files returns the page's files.
func Files() fs.FS {
	files, _ := fs.Sub(web, "web") // the name is valid
	return files
}
