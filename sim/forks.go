package sim

import (
	"slices"

	"deathsdoor/internal/dice"
)

// forks walks every way through one step, like an odometer: a run of the step replays the forks
// already met, and takes the first branch of each new one.
type forks struct {
	stack    []fork
	branches []branch // of all the forks on the stack, end to end
	depth    int      // forks passed in this run

	byClass    map[int]int // where each branch of the newest fork is, once it has manyBranches
	scratch    []float64
	overshoots map[overshootKey]dice.Odds
}

// manyBranches is where a map begins to find a class faster than a search does.
const manyBranches = 128

// fork is one roll or choice of a step.
type fork struct {
	first, at, end int // in branches
	// For a choice, the graph node of its first option. For a roll, 0.
	options int32
}

type branch struct {
	class  int
	chance float64
}

type overshootKey struct {
	dice   *dice.Dice
	target int
}

// fresh reports whether the next fork is new. If so, the caller must add its branches before take.
func (f *forks) fresh() bool {
	if f.depth < len(f.stack) {
		return false
	}
	n := len(f.branches)
	f.stack = append(f.stack, fork{first: n, at: n, end: n})
	f.byClass = nil
	return true
}

// reset forgets a walk that was given up half way.
func (f *forks) reset() { f.stack, f.branches = f.stack[:0], f.branches[:0] }

// add gives a class of the new fork some more chance.
func (f *forks) add(class int, chance float64) {
	if chance == 0 {
		return
	}
	top := &f.stack[len(f.stack)-1]
	if f.byClass != nil {
		if i, ok := f.byClass[class]; ok {
			f.branches[i].chance += chance
			return
		}
		f.byClass[class] = top.end
	} else {
		for i := top.end - 1; i >= top.first; i-- {
			if f.branches[i].class == class {
				f.branches[i].chance += chance
				return
			}
		}
	}
	f.branches = append(f.branches, branch{class, chance})
	top.end++
	if top.end-top.first == manyBranches {
		f.byClass = map[int]int{}
		for i := top.first; i < top.end; i++ {
			f.byClass[f.branches[i].class] = i
		}
	}
}

// addCheck gives the new fork a branch for each class of a check's results. This is the compile's
// hottest loop, and neighbouring results mostly share a class, so the newest branch is tried first.
func (f *forks) addCheck(c *Check, class func(natural, total int) int) {
	naturals, extra := f.naturals(c), c.extraOdds()
	bonus := extra.Min + c.Bonus
	if len(extra.Chances) > 1 {
		for i, p := range naturals.Chances {
			natural := naturals.Min + i
			for j, q := range extra.Chances {
				f.add(class(natural, natural+bonus+j), float64(p*q))
			}
		}
		return
	}
	var newest *branch
	for i, p := range naturals.Chances {
		result := class(naturals.Min+i, naturals.Min+i+bonus)
		if newest != nil && newest.class == result {
			newest.chance += p
		} else if p > 0 {
			f.add(result, p)
			newest = &f.branches[len(f.branches)-1]
		}
	}
}

// take passes the next fork, and returns the class of its current branch.
func (f *forks) take() int {
	f.depth++
	return f.branches[f.stack[f.depth-1].at].class
}

// next turns to the next way through the step, and reports whether there is one.
func (f *forks) next() bool {
	for len(f.stack) > 0 {
		top := &f.stack[len(f.stack)-1]
		top.at++
		if top.at < top.end {
			return true
		}
		f.stack, f.branches = f.stack[:len(f.stack)-1], f.branches[:top.first]
	}
	return false
}

// sinceLastChoice says where a link of the graph begins, and its chance, looking at the first depth
// forks of this run. If they hold no choice, it begins at start and has the chance of all their rolls.
// Otherwise it begins at the option last chosen, and only the rolls after that count.
func (f *forks) sinceLastChoice(start int32, depth int) (node int32, chance float64) {
	node, chance = start, 1
	for _, k := range f.stack[:depth] {
		if k.options > 0 {
			node, chance = k.options+int32(k.at-k.first), 1
		} else {
			chance *= f.branches[k.at].chance
		}
	}
	return node, chance
}

func (f *forks) overshoot(d *dice.Dice, target int) dice.Odds {
	key := overshootKey{d, target}
	if _, ok := f.overshoots[key]; !ok {
		if f.overshoots == nil {
			f.overshoots = map[overshootKey]dice.Odds{}
		}
		f.overshoots[key] = d.Overshoot(target)
	}
	return f.overshoots[key]
}

// naturals returns the odds of a check's natural result. They hold until the next call.
func (f *forks) naturals(c *Check) dice.Odds {
	die := c.Die.Odds()
	if c.Edge == Normal && !c.RerollOnes {
		return die
	}
	n := len(die.Chances)
	f.scratch = slices.Grow(f.scratch[:0], n)[:n]
	clear(f.scratch)
	// add takes two results, as offsets from the lowest. On a normal roll the second is ignored.
	add := func(a, b int, p float64) {
		showsOne := die.Min+a == 1 || (c.Edge != Normal && die.Min+b == 1)
		if !c.RerollOnes || !showsOne {
			f.scratch[c.Edge.pick(a, b)] += p
			return
		}
		if die.Min+a == 1 {
			a = b // a is now the die that stands
		}
		for again, q := range die.Chances {
			f.scratch[c.Edge.pick(again, a)] += float64(p * q)
		}
	}
	for a, p := range die.Chances {
		for b, q := range die.Chances {
			add(a, b, float64(p*q))
		}
	}
	return dice.Odds{Min: die.Min, Chances: f.scratch}
}

// pick returns which of two results counts.
func (e Edge) pick(first, second int) int {
	switch e {
	case Advantage:
		return max(first, second)
	case Disadvantage:
		return min(first, second)
	default:
		return first
	}
}
