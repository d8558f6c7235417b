package live

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"deathsdoor/internal/phrase"
)

var update = flag.Bool("update", false, "rewrite web/replies.d.ts from the Go types")

// TestScriptsKnowTheReplies holds the types that the page's scripts are checked against to the Go types.
func TestScriptsKnowTheReplies(t *testing.T) {
	const path = "../replies.d.ts"
	d := declarations{t, map[string]reflect.Type{}, map[string]string{}}
	var text strings.Builder
	text.WriteString("// The engine's replies. Do not edit: `go test ./web/live -run Replies -update` writes this file.\n")
	text.WriteString("declare namespace Live {\n  type Settings = Record<string, string>;\n  interface Routes {\n")
	for _, name := range slices.Sorted(maps.Keys(routes)) {
		if reply := routes[name].reply; reply != nil {
			fmt.Fprintf(&text, "    %s: %s;\n", name, d.of(reply, true))
		}
	}
	text.WriteString("  }\n")
	for _, name := range slices.Sorted(maps.Keys(d.fields)) {
		fmt.Fprintf(&text, "  interface %s {\n%s  }\n", name, d.fields[name])
	}
	text.WriteString("}\n")
	if *update {
		if err := os.WriteFile(path, []byte(text.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if string(try(os.ReadFile(path)).must(t)) != text.String() {
		t.Error("web/replies.d.ts is stale: run this test with -update")
	}
}

// The types say that nothing in a bench is null, so that the scripts can change it without looking.
func TestNothingInABenchIsNull(t *testing.T) {
	for _, question := range []string{
		about("open", "ruleset=a&a:base=5e&show=table&member=Ann&day=low"), upload("a.yaml", "party.level: 3"),
	} {
		bench := fetch[struct{ Bench any }](t, Usual(), question).Bench
		if text := fmt.Sprint(bench); strings.Contains(text, "<nil>") {
			t.Error(text)
		}
	}
}

// declarations gathers TypeScript's for some Go types, by name.
type declarations struct {
	*testing.T
	types  map[string]reflect.Type
	fields map[string]string
}

// of returns a type as JSON has it. If it is sure, it is never null.
func (d declarations) of(t reflect.Type, sure bool) string {
	orNull := " | null"
	if sure {
		orNull = ""
	}
	switch t.Kind() {
	case reflect.String:
		return "string"
	case reflect.Bool:
		return "boolean"
	case reflect.Int, reflect.Int64, reflect.Float64:
		return "number"
	case reflect.Pointer:
		return d.of(t.Elem(), true) + orNull
	case reflect.Array:
		return "Array<" + d.of(t.Elem(), true) + ">"
	case reflect.Slice:
		return "Array<" + d.of(t.Elem(), true) + ">" + orNull
	case reflect.Map:
		if t == reflect.TypeFor[Settings]() {
			return "Settings"
		}
		return "Record<string, " + d.of(t.Elem(), true) + ">" + orNull
	case reflect.Struct:
		return d.declare(t)
	default:
		d.Fatalf("a reply holds a %s", t)
		return ""
	}
}

func (d declarations) declare(t reflect.Type) string {
	name := phrase.Capital(t.Name())
	if known := d.types[name]; known == t {
		return name
	} else if known != nil {
		d.Fatalf("%s and %s have one name", t, known)
	}
	d.types[name] = t
	var fields strings.Builder
	for _, f := range reflect.VisibleFields(t) {
		if f.Anonymous {
			d.of(f.Type, true)
		}
		if !f.IsExported() || f.Anonymous {
			continue
		}
		optional := ""
		if strings.Contains(f.Tag.Get("json"), "omit") {
			optional = "?"
		}
		sure := optional != "" || name == "Bench" || name == "Ruleset" || f.Tag.Get("page") == "never nil"
		fmt.Fprintf(&fields, "    %s%s: %s;\n", f.Name, optional, d.of(f.Type, sure))
	}
	d.fields[name] = fields.String()
	return name
}
