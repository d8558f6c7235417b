package audit

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/go/packages"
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

var typeChecked = sync.OnceValues(func() ([]*packages.Package, error) {
	const mode = packages.NeedName | packages.NeedTypes | packages.NeedSyntax | packages.NeedTypesInfo
	return packages.Load(&packages.Config{Dir: root, Mode: mode}, "./...")
})

// loadPackages returns the project's packages, with their syntax and types.
func loadPackages(t *testing.T) []*packages.Package {
	t.Helper()
	// `go test` reuses an old result unless a file that the test itself looked at has changed.
	for _, name := range sourceFiles(t) {
		_, err := os.Stat(filepath.Join(root, name))
		must(t, err)
	}
	list, err := typeChecked()
	must(t, err)
	for _, p := range list {
		for _, err := range p.Errors {
			t.Fatal(err)
		}
	}
	return list
}

// within reports whether a slash-separated path is a folder, or lies below it.
func within(path, folder string) bool { return strings.HasPrefix(path+"/", folder+"/") }
