package audit

import (
	"go/parser"
	"go/token"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// layers are folders, each of which may import those before it.
var layers = []string{
	"internal", "sim", "rules", "sheets", "combat", "play", "scenarios", "analysis", "reports", "web", "cmd",
}

// importers holds the libraries that only one folder may import.
var importers = map[string]string{
	"github.com/apache/arrow": "reports/arrowfile",
	"gonum.org/v1/plot":       "reports/charts",
	"github.com/spf13":        "cmd/simulate",
}

// layerOf returns the place of the nearest layer that holds a folder, or -1.
func layerOf(folder string) int {
	for folder != "." && !slices.Contains(layers, folder) {
		folder = path.Dir(folder)
	}
	return slices.Index(layers, folder)
}

// wrongImport says why a folder may not import a package, or returns "".
func wrongImport(folder, imported string) string {
	for library, importer := range importers {
		if within(imported, library) && !within(folder, importer) {
			return "only " + importer + " may"
		}
	}
	target, ours := strings.CutPrefix(imported, module+"/")
	if ours && (layerOf(target) < 0 || layerOf(target) > layerOf(folder)) {
		return "a folder may import only those before it in " + strings.Join(layers, ", ")
	}
	return ""
}

func TestImportsPointOneWay(t *testing.T) {
	seen := map[string]bool{}
	for _, name := range sourceFiles(t) {
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(root, name), nil, parser.ImportsOnly)
		must(t, err)
		for _, spec := range file.Imports {
			imported := strings.Trim(spec.Path.Value, `"`)
			if why := wrongImport(path.Dir(name), imported); why != "" {
				t.Errorf("%s imports %s: %s", name, imported, why)
			}
			for library := range importers {
				seen[library] = seen[library] || within(imported, library)
			}
		}
	}
	for library := range importers {
		if !seen[library] {
			t.Errorf("nothing imports %s", library)
		}
	}
}

func TestWrongImportsAreKnown(t *testing.T) {
	for folder, imported := range map[string]string{
		"play/day":      module + "/scenarios",
		"internal/keys": module + "/sim",
		"analysis/gate": module + "/reports/text",
		"reports/text":  "gonum.org/v1/plot/vg",
		"reports":       "github.com/apache/arrow/go/v15/arrow",
	} {
		if wrongImport(folder, imported) == "" {
			t.Errorf("%s may import %s", folder, imported)
		}
	}
}
