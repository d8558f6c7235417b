package audit

import (
	"fmt"
	"go/constant"
	"go/token"
	"go/types"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// An outline is all that other programs can use of the module, written as one Go package with empty
// bodies. rules.Load is Rules_Load there. A type that has no public name, but that an exported signature
// hands out, is unexported there. apidiff follows types only within a package, so this is what lets it
// guard such a type's fields and methods while the type stays free to move.
type outline struct {
	packages     map[string]*types.Package // by path: all that a declaration has mentioned
	declarations map[string]string         // by name in the outline
	imports      map[string]bool
	unnamed      map[*types.TypeName]string // types with no public name, and a name that hands each out
	aliased      map[*types.TypeName]bool   // types that a public alias names
}

func isPublic(p *types.Package) bool {
	return p.Name() != "main" && !slices.Contains(strings.Split(p.Path(), "/"), "internal")
}

func outlineOf(list []*types.Package) *outline {
	o := &outline{
		packages: map[string]*types.Package{}, declarations: map[string]string{}, imports: map[string]bool{},
		unnamed: map[*types.TypeName]string{}, aliased: map[*types.TypeName]bool{},
	}
	for _, p := range list {
		for _, name := range p.Scope().Names() {
			if isPublic(p) && token.IsExported(name) {
				o.declare(p.Scope().Lookup(name), p.Name()+"."+name)
			}
		}
	}
	return o
}

func (o *outline) String() string {
	var b strings.Builder
	b.WriteString("// The exported Go API of a release, as internal/audit outlines it. Never edit or regenerate it.\n")
	b.WriteString("package api\n\n")
	for _, path := range slices.Sorted(maps.Keys(o.imports)) {
		fmt.Fprintf(&b, "import %q\n", path)
	}
	for _, name := range slices.Sorted(maps.Keys(o.declarations)) {
		b.WriteString("\n" + o.declarations[name])
	}
	return b.String()
}

// declare adds an object and every type of ours that it mentions, and returns its name in the outline.
// Via is the exported name that led here.
func (o *outline) declare(object types.Object, via string) string {
	folder := strings.TrimPrefix(object.Pkg().Path(), module+"/")
	name := strings.ReplaceAll(folder, "/", "_") + "_" + object.Name()
	public := isPublic(object.Pkg()) && object.Exported()
	if public {
		name, via = strings.ToUpper(name[:1])+name[1:], object.Pkg().Name()+"."+object.Name()
	}
	if _, done := o.declarations[name]; done {
		return name
	}
	o.declarations[name] = "" // a type may mention itself

	var text string
	switch object := object.(type) {
	case *types.Const:
		text = o.constant(name, object)
	case *types.Var:
		text = fmt.Sprintf("var %s %s\n", name, o.spell(object.Type()))
	case *types.Func:
		text = fmt.Sprintf("func %s%s {}\n", name, o.signature(object))
	case *types.TypeName:
		text = o.typeDeclaration(name, object)
		if target, ok := types.Unalias(object.Type()).(*types.Named); ok && public {
			o.aliased[target.Obj()] = true
		}
		if !public && !object.IsAlias() {
			o.unnamed[object] = via
		}
	}
	text = mention.ReplaceAllStringFunc(text, func(m string) string { return o.resolve(m, via) })
	o.declarations[name] = text
	return name
}

// spell writes a type. The name of each type that it mentions is left for resolve, as <path>.Name.
func (o *outline) spell(t types.Type) string {
	return types.TypeString(t, func(p *types.Package) string {
		o.packages[p.Path()] = p
		return "<" + p.Path() + ">"
	})
}

var mention = regexp.MustCompile(`<([\w./-]+)>\.(\w+)`)

func (o *outline) resolve(text, via string) string {
	m := mention.FindStringSubmatch(text)
	if within(m[1], module) {
		return o.declare(o.packages[m[1]].Scope().Lookup(m[2]), via)
	}
	o.imports[m[1]] = true
	return o.packages[m[1]].Name() + "." + m[2]
}

func (o *outline) constant(name string, c *types.Const) string {
	kind, value := o.spell(c.Type()), c.Val().ExactString()
	if c.Val().Kind() == constant.Float {
		value = "1.0 * " + value // which may be a fraction of two integers
	}
	if strings.HasPrefix(kind, "untyped") {
		return fmt.Sprintf("const %s = %s\n", name, value)
	}
	return fmt.Sprintf("const %s %s = %s\n", name, kind, value)
}

func (o *outline) signature(f *types.Func) string {
	return strings.TrimPrefix(o.spell(f.Type()), "func")
}

// parameters returns a type's parameters as its declaration has them, and as its methods do.
func (o *outline) parameters(list *types.TypeParamList) (declared, used string) {
	if list.Len() == 0 {
		return "", ""
	}
	var constrained, names []string
	for p := range list.TypeParams() {
		names = append(names, p.Obj().Name())
		constrained = append(constrained, p.Obj().Name()+" "+o.spell(p.Constraint()))
	}
	return "[" + strings.Join(constrained, ", ") + "]", "[" + strings.Join(names, ", ") + "]"
}

func (o *outline) typeDeclaration(name string, object *types.TypeName) string {
	if alias, ok := object.Type().(*types.Alias); ok {
		declared, _ := o.parameters(alias.TypeParams())
		return fmt.Sprintf("type %s%s = %s\n", name, declared, o.spell(types.Unalias(alias)))
	}
	named := object.Type().(*types.Named)
	declared, used := o.parameters(named.TypeParams())
	body := o.spell(named.Underlying())
	switch named.Underlying().(type) {
	case *types.Struct:
		body = "struct {\n" + o.fields(named) + "}"
	case *types.Interface:
		return fmt.Sprintf("type %s%s %s\n", name, declared, body)
	}
	text := fmt.Sprintf("type %s%s %s\n", name, declared, body)
	byValue := types.NewMethodSet(named)
	for selection := range types.NewMethodSet(types.NewPointer(named)).Methods() {
		method, receiver := selection.Obj().(*types.Func), name+used
		if byValue.Lookup(method.Pkg(), method.Name()) == nil {
			receiver = "*" + receiver
		}
		if method.Exported() {
			text += fmt.Sprintf("func (%s) %s%s {}\n", receiver, method.Name(), o.signature(method))
		}
	}
	return text
}

// fields lists a struct's exported fields, with those that it has from the structs embedded in it.
func (o *outline) fields(named *types.Named) string {
	var text string
	for queue := []types.Type{named}; len(queue) > 0; queue = queue[1:] {
		next := queue[0]
		if pointer, ok := next.(*types.Pointer); ok {
			next = pointer.Elem()
		}
		s, ok := next.Underlying().(*types.Struct)
		if !ok {
			continue
		}
		for field := range s.Fields() {
			selected, _, _ := types.LookupFieldOrMethod(named, true, field.Pkg(), field.Name())
			if field.Exported() && selected == field {
				text += fmt.Sprintf("\t%s %s\n", field.Name(), o.spell(field.Type()))
			}
			if field.Embedded() {
				queue = append(queue, field.Type())
			}
		}
	}
	if !types.Comparable(named) {
		text += "\t_ func() // cannot be compared\n"
	}
	return text
}
