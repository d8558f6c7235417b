package script

import (
	"fmt"
	"strconv"

	"go.starlark.net/starlark"

	"deathsdoor/sim"
)

// result is a check as it fell. In an `if`, it is true on a success.
type result struct {
	object
	move               *move
	check              sim.Check
	critOn, criticalBy int

	natural, total int
	hidden         *sim.Hidden // if not nil, it stands for both
}

// look returns something about the result. A compile then follows only the values that this can have,
// so `if check(10):` is run twice and not twenty times.
func (r *result) look(at func(natural, total int) int) int {
	if r.hidden != nil {
		return r.hidden.Look(at)
	}
	return at(r.natural, r.total)
}

// judged notes that the script acts on this result, so that a story can say what a natural roll did.
func (r *result) judged() {
	r.move.natural = ""
	if r.move.Narrating() && r.isD20() && (r.natural == 1 || r.natural == 20) {
		r.move.natural = fmt.Sprint("A natural ", r.natural)
	}
}

func (r *result) isD20() bool {
	return r.check.Die == nil || (r.check.Die.Min() == 1 && r.check.Die.Max() == 20)
}

func (r *result) holds(test func(natural, total int) bool) starlark.Bool {
	r.judged()
	return r.look(func(natural, total int) int {
		if test(natural, total) {
			return 1
		}
		return 0
	}) == 1
}

func naturalOf(natural, _ int) int { return natural }
func totalOf(_, total int) int     { return total }

func (r *result) Truth() starlark.Bool {
	return r.holds(func(_, total int) bool { return r.check.Goal.Set && r.check.Goal.Met(total) })
}

func (r *result) String() string { return strconv.Itoa(r.look(totalOf)) }

func (*result) AttrNames() []string {
	return []string{
		"natural", "total", "natural_1", "natural_20", "success", "failure", "margin",
		"degree", "critical_success", "critical_failure",
	}
}

func (r *result) Attr(name string) (starlark.Value, error) {
	var v starlark.Value
	switch name {
	case "natural":
		return starlark.MakeInt(r.look(naturalOf)), nil
	case "total":
		return starlark.MakeInt(r.look(totalOf)), nil
	case "natural_1":
		return r.holds(func(natural, _ int) bool { return natural == 1 }), nil
	case "natural_20":
		return r.holds(func(natural, _ int) bool { return r.isNatural20(natural) }), nil
	case "success":
		v = r.Truth()
	case "failure":
		v = !r.Truth()
	case "margin":
		v = starlark.MakeInt(r.margin(r.look(totalOf)))
	case "degree":
		v = starlark.MakeInt(r.look(r.degree))
	case "critical_success":
		v = starlark.Bool(r.look(r.degree) == 2)
	case "critical_failure":
		v = starlark.Bool(r.look(r.degree) == -2)
	}
	r.judged()
	if v != nil && !r.check.Goal.Set {
		return nil, fmt.Errorf("a check has a .%s only if it has a dc or an under", name)
	}
	return v, nil
}

func (r *result) isNatural20(natural int) bool { return natural >= r.critOn && natural <= 20 }

// margin is how far a total beats the goal, and is negative on a failure.
func (r *result) margin(total int) int {
	if r.check.Goal.Under {
		return r.check.Goal.Value - total
	}
	return total - r.check.Goal.Value
}

// degree is 2, 1, -1 or -2, from critical success to critical failure. On a d20, the best and worst
// faces move it one step.
func (r *result) degree(natural, total int) int {
	step := 1
	margin := r.margin(total)
	switch {
	case margin >= r.criticalBy:
		step = 3
	case margin >= 0:
		step = 2
	case margin <= -r.criticalBy:
		step = 0
	}
	luck, d20 := 0, r.isD20()
	if d20 && r.isNatural20(natural) {
		luck = 1
	} else if d20 && natural == 1 {
		luck = -1
	}
	if r.check.Goal.Under {
		luck = -luck
	}
	return [...]int{-2, -1, 1, 2}[min(max(step+luck, 0), 3)]
}
