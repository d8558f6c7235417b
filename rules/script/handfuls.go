package script

import (
	"fmt"

	"go.starlark.net/starlark"
)

// handful implements highest(), lowest() and hits(), which look at the dice of a pool one by one.
func (r *runner) handful(a arguments) (starlark.Value, error) {
	var count, sides, n int
	name, third := "roll", "keep"
	if a.verb == "hits" {
		third = "at_least"
	}
	if err := a.unpack("count", &count, "sides", &sides, third, &n, "name?", &name); err != nil {
		return nil, fmt.Errorf("%w, as in %s(4, 6, %s=3) for 4d6", err, a.verb, third)
	}
	if count > 100 || sides < 1 || sides > 1000 {
		return nil, fmt.Errorf("%s takes at most 100 dice, of 1 to 1,000 sides", a.verb)
	}
	return r.rollDice(name, starlark.String(notation(a.verb, count, sides, n)))
}

// notation writes a handful as dice, or as a number if its result is certain.
func notation(verb string, count, sides, n int) string {
	switch {
	case count < 1: // a pool that has run out
		return "0"
	case verb == "hits" && n <= 1:
		return fmt.Sprint(count)
	case verb == "hits" && n > sides, n < 1:
		return "0"
	case verb == "hits":
		return fmt.Sprintf("%dd%d>=%d", count, sides, n)
	case verb == "lowest":
		return fmt.Sprintf("%dd%dkl%d", count, sides, min(n, count))
	default:
		return fmt.Sprintf("%dd%dkh%d", count, sides, min(n, count))
	}
}
