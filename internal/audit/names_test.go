package audit

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"deathsdoor/analysis"
	"deathsdoor/play"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// vocabulary holds the name of every key, measure and curve, and of every group of them.
type vocabulary map[string]bool

func (v vocabulary) add(name string) {
	parts := strings.Split(name, ".")
	for n := range parts {
		v[strings.Join(parts[:n+1], ".")] = true
	}
}

func vocabularyOf(t *testing.T) vocabulary {
	t.Helper()
	v := vocabulary{}
	add := func(reference string, o scenarios.Options) {
		s, err := scenarios.Load(reference, o)
		must(t, err)
		for _, c := range s.Cells() {
			for _, k := range c.Keys() {
				v.add(k.Name)
				v.add(k.Short())
			}
		}
		for _, name := range slices.Concat(analysis.MeasureNames(s), play.Day.Curves.Names()) {
			v.add(name)
		}
	}
	add("", scenarios.Options{Rulesets: rules.Builtins()})
	for _, name := range scenarios.Bundled() {
		add(name, scenarios.Options{})
	}
	return v
}

var (
	// dotted finds a name such as death_save.dc, alone or within a message.
	dotted   = regexp.MustCompile(`(?:^|[^\w./%-])([a-z_]+(?:\.[a-z_]+)+)\b`)
	fileName = regexp.MustCompile(`\.(go|yaml|star|csv|json|md|html|css|js|wasm|svg|png|arrow)$`)
	// Users name the members and the monsters. The key day has none below it, but a script's day has.
	openEnded = regexp.MustCompile(`^(party\.members|monsters|member|day)\.`)
)

// misspelt returns the dotted names in a text that begin as a key or a measure does, and are none.
func (v vocabulary) misspelt(text string) []string {
	var wrong []string
	for _, m := range dotted.FindAllStringSubmatch(text, -1) {
		group, _, _ := strings.Cut(m[1], ".")
		if v[group] && !v[m[1]] && !fileName.MatchString(m[1]) && !openEnded.MatchString(m[1]) {
			wrong = append(wrong, m[1])
		}
	}
	return wrong
}

// lookups are the functions that take a key or a measure in a parameter called name. In any other
// function, it is the parameters called key, axis or measure that do.
var lookups = []string{"Find", "Measure", "Curve", "UnitOf", "StandardError", "Compare"}

// nameArguments returns the arguments of a call that must be the name of a key or a measure.
func nameArguments(info *types.Info, call *ast.CallExpr) []ast.Expr {
	selector, ok := call.Fun.(*ast.SelectorExpr)
	if !ok {
		return nil
	}
	f, ok := info.Uses[selector.Sel].(*types.Func)
	if !ok || f.Pkg() == nil || !within(f.Pkg().Path(), module) || !f.Exported() {
		return nil
	}
	if strings.HasSuffix(f.Pkg().Path(), "/script") { // its keys are the words of a script
		return nil
	}
	var arguments []ast.Expr
	for i := range min(f.Signature().Params().Len(), len(call.Args)) {
		parameter := f.Signature().Params().At(i).Name()
		lookup := parameter == "name" && slices.Contains(lookups, f.Name())
		if lookup || slices.Contains([]string{"key", "axis", "measure"}, parameter) {
			arguments = append(arguments, call.Args[i])
		}
	}
	return arguments
}

// isName reports whether an expression is the Name of a key or a measure.
func isName(info *types.Info, e ast.Expr) bool {
	selector, ok := e.(*ast.SelectorExpr)
	if !ok || selector.Sel.Name != "Name" || info.TypeOf(selector.X) == nil {
		return false
	}
	holder := info.TypeOf(selector.X).String()
	return strings.HasSuffix(holder, ".Key") || strings.HasSuffix(holder, ".Measure")
}

// namesIn returns the expressions that a node uses as the name of a key or a measure.
func namesIn(info *types.Info, node ast.Node) []ast.Expr {
	var names []ast.Expr
	switch node := node.(type) {
	case *ast.CallExpr:
		names = nameArguments(info, node)
	case *ast.BinaryExpr:
		if (node.Op == token.EQL || node.Op == token.NEQ) && isName(info, node.X) {
			names = append(names, node.Y)
		}
	case *ast.SwitchStmt:
		for _, clause := range node.Body.List {
			if isName(info, node.Tag) {
				names = append(names, clause.(*ast.CaseClause).List...)
			}
		}
	}
	return names
}

// A key or a measure that is looked up by a misspelt name reads as zero, so no other test need notice.
func TestEveryKeyAndMeasureInTheSourceExists(t *testing.T) {
	v, looked := vocabularyOf(t), 0
	for _, p := range loadPackages(t) {
		for _, file := range p.Syntax {
			for node := range ast.Preorder(file) {
				var wrong []string
				if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING {
					text, _ := strconv.Unquote(literal.Value)
					wrong = v.misspelt(text)
				}
				for _, e := range namesIn(p.TypesInfo, node) {
					looked++
					value := p.TypesInfo.Types[e].Value
					if value != nil && value.Kind() == constant.String && !v.allows(constant.StringVal(value)) {
						wrong = append(wrong, constant.StringVal(value))
					}
				}
				for _, name := range wrong {
					t.Errorf("%s: %s is no key and no measure", p.Fset.Position(node.Pos()), name)
				}
			}
		}
	}
	if looked == 0 {
		t.Error("no lookup of a key or a measure was found")
	}
}

func (v vocabulary) allows(name string) bool { return name == "" || v[name] }

func TestMisspeltNamesAreKnown(t *testing.T) {
	text := "set rules.death_save.dcc or character.con; fate.bledout, medic.bonus=4, rules.md and fight.hit."
	want := []string{"rules.death_save.dcc", "fate.bledout"}
	if got := vocabularyOf(t).misspelt(text); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
