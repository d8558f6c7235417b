package audit

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"testing"
)

// lookups are the methods that take the name of a key or a measure, and give zero for one that a cell lacks.
var lookups = []string{"Value", "Values", "At", "Held", "Idle", "Ignores", "Measure", "Curve", "Amount", "Exact"}

// A name is always taken from its declaration, as in Value(situation.CON.Name), so a misspelt one does not compile.
func TestNoKeyOrMeasureIsLookedUpByTypedText(t *testing.T) {
	for _, name := range sourceFiles(t) {
		places := token.NewFileSet()
		file, err := parser.ParseFile(places, filepath.Join(root, name), nil, parser.SkipObjectResolution)
		must(t, err)
		for node := range ast.Preorder(file) {
			call, ok := node.(*ast.CallExpr)
			if !ok || len(call.Args) == 0 {
				continue
			}
			method, isMethod := call.Fun.(*ast.SelectorExpr)
			text, isTyped := call.Args[len(call.Args)-1].(*ast.BasicLit)
			if isMethod && isTyped && text.Kind == token.STRING && slices.Contains(lookups, method.Sel.Name) {
				t.Errorf("%s: take %s from its declaration", places.Position(text.Pos()), text.Value)
			}
		}
	}
}
