package script

import (
	"fmt"

	"go.starlark.net/starlark"

	"deathsdoor/sim"
)

// handful is highest(), lowest() and hits(), which look at the dice of a pool one by one.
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
	count = max(0, count) // a pool that has run out rolls nothing
	sets := sim.Handfuls(count, sides, maxResults)
	if err := r.move.afford(sets); err != nil {
		return nil, err
	}
	if r.move.Compiling() {
		r.compileSteps += uint64(sets) / 10
	}
	r.tellCounters()
	total := r.move.Handful(name, count, sides, func(faces []int) (score int) {
		for i, face := range faces {
			switch {
			case a.verb == "hits" && face >= n:
				score++
			case a.verb == "lowest" && i < n, a.verb == "highest" && i >= count-n:
				score += face
			}
		}
		return score
	})
	r.move.saw(name, total)
	return starlark.MakeInt(total), nil
}
