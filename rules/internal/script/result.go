package script

import (
	"fmt"

	"go.starlark.net/starlark"

	"deathsdoor/sim"
)

// result is a check as it fell. In an `if`, it is true on a success.
type result struct {
	object
	natural, total     int
	check              sim.Check
	critOn, criticalBy int
}

func (r *result) Truth() starlark.Bool {
	return starlark.Bool(r.check.Goal.Set && r.check.Goal.Met(r.total))
}

func (r *result) String() string { return fmt.Sprint(r.total) }

func (*result) AttrNames() []string {
	return []string{"natural", "total", "natural_1", "natural_20", "success", "failure", "margin", "degree", "critical_success", "critical_failure"}
}

func (r *result) Attr(name string) (starlark.Value, error) {
	var v starlark.Value
	switch name {
	case "natural":
		return starlark.MakeInt(r.natural), nil
	case "total":
		return starlark.MakeInt(r.total), nil
	case "natural_1":
		return starlark.Bool(r.natural == 1), nil
	case "natural_20":
		return starlark.Bool(r.natural20()), nil
	case "success":
		v = r.Truth()
	case "failure":
		v = !r.Truth()
	case "margin":
		v = starlark.MakeInt(r.margin())
	case "degree":
		v = starlark.MakeInt(r.degree())
	case "critical_success":
		v = starlark.Bool(r.degree() == 2)
	case "critical_failure":
		v = starlark.Bool(r.degree() == -2)
	}
	if v != nil && !r.check.Goal.Set {
		return nil, fmt.Errorf("a check has a .%s only if it has a dc or an under", name)
	}
	return v, nil
}

func (r *result) natural20() bool { return r.natural >= r.critOn && r.natural <= 20 }

// margin is how far the total beat the goal, and is negative on a failure.
func (r *result) margin() int {
	if r.check.Goal.Under {
		return r.check.Goal.Value - r.total
	}
	return r.total - r.check.Goal.Value
}

// degree is 2, 1, -1 or -2, from critical success to critical failure. On a d20, the best and worst
// faces move it one step.
func (r *result) degree() int {
	step := 1
	switch margin := r.margin(); {
	case margin >= r.criticalBy:
		step = 3
	case margin >= 0:
		step = 2
	case margin <= -r.criticalBy:
		step = 0
	}
	luck, d20 := 0, r.check.Die == nil || r.check.Die.String() == "1d20"
	if d20 && r.natural20() {
		luck = 1
	} else if d20 && r.natural == 1 {
		luck = -1
	}
	if r.check.Goal.Under {
		luck = -luck
	}
	return [...]int{-2, -1, 1, 2}[min(max(step+luck, 0), 3)]
}
