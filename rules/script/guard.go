package script

import (
	"strings"

	"go.starlark.net/syntax"

	"deathsdoor/internal/problem"
)

const maxNesting = 200

// guard rewrites a script so that it cannot use much memory, which Starlark does not limit. Values
// cannot be changed once made, and everything that makes one goes through a check of its size (see
// sizes.go). On the way, guard notes each name that the script mentions.
type guard struct {
	script   *Script
	mistakes problem.List
	depth    int
	tooDeep  bool

	functions, variables map[string]bool // the names that the script gives to each
	tested               []*syntax.Ident // names that stand alone where a truth or a value is wanted
}

func newGuard(s *Script) *guard {
	return &guard{script: s, functions: map[string]bool{}, variables: map[string]bool{}}
}

func (g *guard) refuse(at syntax.Position, message string) {
	g.mistakes.Add(g.script.place(at).Errorf("%s", message))
}

// enter reports whether there is room to go one level deeper. If so, the caller must lower depth again.
func (g *guard) enter(n syntax.Node) bool {
	if g.depth < maxNesting && !g.tooDeep {
		g.depth++
		return true
	}
	if !g.tooDeep {
		g.refuse(syntax.Start(n), "this is nested more than 200 deep: split it up")
	}
	g.tooDeep = true
	return false
}

func (g *guard) statements(list []syntax.Stmt) {
	for _, statement := range list {
		if !g.enter(statement) {
			return
		}
		switch s := statement.(type) {
		case *syntax.AssignStmt:
			g.assignment(s)
		case *syntax.DefStmt:
			g.functions[s.Name.Name] = true
			g.parameters(s.Params)
			g.statements(s.Body)
		case *syntax.ExprStmt:
			g.checkEffect(s.X)
			s.X = g.expression(s.X)
		case *syntax.IfStmt:
			g.checkTest(s.Cond)
			s.Cond = g.expression(s.Cond)
			g.statements(s.True)
			g.statements(s.False)
		case *syntax.ForStmt:
			g.target(s.Vars)
			s.X = g.expression(s.X)
			g.statements(s.Body)
		case *syntax.WhileStmt:
			// Starlark knows the line of a call, but not that of `while True: pass`.
			s.Cond = call(sizedName, s.While, g.expression(s.Cond))
			g.statements(s.Body)
		case *syntax.ReturnStmt:
			s.Result = g.expression(s.Result)
		case *syntax.LoadStmt:
			g.refuse(s.Load, "a script cannot load other files: put everything in this one")
		}
		g.depth--
	}
}

// checkEffect catches lines that look as if they did something, such as `die` or `me.failures + 1`.
func (g *guard) checkEffect(x syntax.Expr) {
	switch x := x.(type) {
	case *syntax.Ident:
		g.refuse(x.NamePos, "this line does nothing: did you mean "+x.Name+"()?")
	case *syntax.DotExpr:
		g.refuse(x.Name.NamePos, "this line does nothing: to change a value, use = or +=")
	case *syntax.BinaryExpr:
		if x.Op != syntax.AND && x.Op != syntax.OR {
			g.refuse(x.OpPos, "this line does nothing: to change a value, use = or +=")
		}
	}
}

func (g *guard) assignment(s *syntax.AssignStmt) {
	g.target(s.LHS)
	s.RHS = g.expression(s.RHS)
	if s.Op == syntax.EQ {
		return
	}
	old := s.LHS
	if name, ok := old.(*syntax.Ident); ok {
		old = &syntax.Ident{NamePos: name.NamePos, Name: name.Name}
	}
	s.Op, s.RHS = syntax.EQ, call(operatorName(s.Op-syntax.PLUS_EQ+syntax.PLUS), s.OpPos, old, s.RHS)
}

// target checks what is assigned to.
func (g *guard) target(x syntax.Expr) {
	var parts []syntax.Expr
	switch x := x.(type) {
	case *syntax.Ident:
		g.variables[x.Name] = true
	case *syntax.DotExpr:
		path := g.mention(x)
		if !strings.HasPrefix(path, "me.") {
			g.refuse(x.Name.NamePos,
				"only the fields of me can be changed: declare a counter that starts at this value")
		}
	case *syntax.ParenExpr:
		parts = []syntax.Expr{x.X}
	case *syntax.TupleExpr:
		parts = x.List
	case *syntax.ListExpr:
		parts = x.List
	default:
		g.refuse(syntax.Start(x), "lists and tables cannot be changed: keep what changes in a counter")
	}
	for _, part := range parts {
		g.target(part)
	}
}

// mention notes a name or a chain of dots after one, and returns it. For anything else it returns "".
func (g *guard) mention(x syntax.Expr) string {
	path := ""
	for range maxNesting {
		switch n := x.(type) {
		case *syntax.DotExpr:
			x, path = n.X, "."+n.Name.Name+path
		case *syntax.Ident:
			g.script.mentions = append(g.script.mentions, mention{n.Name + path, g.script.place(n.NamePos)})
			return n.Name + path
		}
	}
	return ""
}

func (g *guard) parameters(list []syntax.Expr) {
	for _, x := range list {
		if withDefault, ok := x.(*syntax.BinaryExpr); ok {
			x = withDefault.X
		}
		if name, ok := x.(*syntax.Ident); ok {
			g.variables[name.Name] = true
		}
	}
	g.arguments(list)
}

// arguments rewrites the arguments of a call, or the parameters of a function.
func (g *guard) arguments(list []syntax.Expr) {
	for i, x := range list {
		if named, ok := x.(*syntax.BinaryExpr); ok && named.Op == syntax.EQ {
			named.Y = g.expression(named.Y)
		} else if star, ok := x.(*syntax.UnaryExpr); ok && (star.Op == syntax.STAR || star.Op == syntax.STARSTAR) {
			g.refuse(star.OpPos, "* and ** cannot spread arguments: name each one")
		} else {
			list[i] = g.expression(x)
		}
	}
}

func (g *guard) expression(x syntax.Expr) syntax.Expr {
	if x == nil || !g.enter(x) {
		return x
	}
	defer func() { g.depth-- }()
	switch x := x.(type) {
	case *syntax.Ident:
		g.mention(x)
	case *syntax.DotExpr:
		g.dots(x, g.mention(x) == "")
	case *syntax.ParenExpr:
		x.X = g.expression(x.X)
	case *syntax.UnaryExpr:
		g.checkTest(x.X)
		x.X = g.expression(x.X)
	case *syntax.CondExpr:
		g.checkTest(x.Cond)
		g.each(&x.Cond, &x.True, &x.False)
	case *syntax.IndexExpr:
		g.each(&x.X, &x.Y)
	case *syntax.DictEntry:
		g.each(&x.Key, &x.Value)
	case *syntax.LambdaExpr:
		g.parameters(x.Params)
		x.Body = g.expression(x.Body)
	case *syntax.CallExpr:
		x.Fn = g.expression(x.Fn)
		g.arguments(x.Args)
	case *syntax.BinaryExpr:
		g.checkOperator(x)
		g.checkTest(x.X)
		g.checkTest(x.Y)
		g.each(&x.X, &x.Y)
		if x.Op != syntax.AND && x.Op != syntax.OR {
			return call(operatorName(x.Op), x.OpPos, x.X, x.Y)
		}
	default:
		return g.container(x)
	}
	return x
}

func (g *guard) each(parts ...*syntax.Expr) {
	for _, part := range parts {
		*part = g.expression(*part)
	}
}

// dots keeps a chain of dots from reaching the methods of lists and text, which could change or grow them.
func (g *guard) dots(x *syntax.DotExpr, computed bool) {
	if inner, ok := x.X.(*syntax.DotExpr); ok && g.enter(inner) {
		g.dots(inner, computed)
		g.depth--
	} else if computed {
		x.X = g.expression(x.X)
	}
	if isMethod(x.Name.Name) {
		x.X = call(noMethodsName, x.Name.NamePos, x.X)
	}
}

// container rewrites an expression that makes a list, a tuple, a table or a slice.
func (g *guard) container(x syntax.Expr) syntax.Expr {
	switch x := x.(type) {
	case *syntax.ListExpr:
		g.arguments(x.List)
	case *syntax.TupleExpr:
		g.arguments(x.List)
	case *syntax.DictExpr:
		g.arguments(x.List)
	case *syntax.SliceExpr:
		g.each(&x.X, &x.Lo, &x.Hi, &x.Step)
	case *syntax.Comprehension:
		x.Body = g.expression(x.Body)
		for _, clause := range x.Clauses {
			switch c := clause.(type) {
			case *syntax.ForClause:
				g.target(c.Vars)
				c.X = g.expression(c.X)
			case *syntax.IfClause:
				c.Cond = g.expression(c.Cond)
			}
		}
	default:
		return x
	}
	return call(sizedName, syntax.Start(x), x)
}

func call(name string, at syntax.Position, args ...syntax.Expr) syntax.Expr {
	return &syntax.CallExpr{Fn: &syntax.Ident{NamePos: at, Name: name}, Lparen: at, Args: args, Rparen: at}
}
