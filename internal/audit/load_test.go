package audit

import (
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
)

const (
	module = "deathsdoor"
	root   = "../.."
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// sourceFiles returns the project's Go files for every platform, without the tests.
func sourceFiles(t *testing.T) []string {
	t.Helper()
	var files []string
	must(t, fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && slices.Contains([]string{".git", "testdata", "dist"}, entry.Name()) {
			return fs.SkipDir
		}
		if strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") {
			files = append(files, name)
		}
		return nil
	}))
	return files
}

// within reports whether a slash-separated path is a folder, or lies below it.
func within(path, folder string) bool { return strings.HasPrefix(path+"/", folder+"/") }
