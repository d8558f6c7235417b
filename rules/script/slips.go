package script

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// The slips here are all good Starlark, and would give confident odds for a rule that nobody meant.

// checkOperator catches a slip in an operator's use.
func (g *guard) checkOperator(x *syntax.BinaryExpr) {
	_, constant := x.Y.(*syntax.Literal)
	test, _ := x.X.(*syntax.BinaryExpr)
	switch {
	case x.Op == syntax.CIRCUMFLEX:
		g.refuse(x.OpPos, "^ is not a power here: multiply instead")
	case x.Op == syntax.OR && constant && test != nil && test.Op >= syntax.LT && test.Op <= syntax.NEQ:
		g.refuse(x.OpPos, "each side of `or` needs a whole test: write `x == 5 or x == 6`, or `x in [5, 6]`")
	}
}

// nearMiss catches text where a number was meant, and a word in the wrong letter case.
func nearMiss(op syntax.Token, x, y starlark.Value) error {
	text, ok := x.(starlark.String)
	if !ok {
		return nil
	}
	equality := op == syntax.EQL || op == syntax.NEQ
	switch other := y.(type) {
	case starlark.Int:
		_, err := strconv.Atoi(string(text))
		if err == nil && equality {
			return fmt.Errorf("%s is text, and never equals a number: "+
				"leave out its quotes, or roll() it if it is a key's dice", text)
		}
		if text == "none" && !equality {
			return errors.New(`this value is "none", not a number, as medic.bonus is with no medic: ` +
				`test for "none" first`)
		}
	case starlark.String:
		if equality && text != other && strings.EqualFold(string(text), string(other)) {
			return fmt.Errorf("%s and %s differ only in letter case: the words of keys are in small letters",
				text, other)
		}
	}
	return nil
}

// checkTest notes a name for checkTests.
func (g *guard) checkTest(x syntax.Expr) {
	if name, ok := x.(*syntax.Ident); ok {
		g.tested = append(g.tested, name)
	}
}

// checkTests catches a rule that is named but not called, as in `if con_save:`, which is always true.
// It needs the whole script read first, since any word of ours may also be a script's own variable.
func (g *guard) checkTests() {
	for _, name := range g.tested {
		_, isVerb := verbs[name.Name]
		if (isVerb || g.functions[name.Name]) && !g.variables[name.Name] {
			g.refuse(name.NamePos, "without brackets this is always true: did you mean "+name.Name+"()?")
		}
	}
}
