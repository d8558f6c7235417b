package sim

import (
	"cmp"

	"deathsdoor/internal/dice"
	"deathsdoor/sim/chain"
)

// Table answers a step's rolls and choices. Each roll sorts its results into the few classes that
// the rule cares about, and returns the class. In play the dice are real; in compiling the step is
// run again and again, until every class of every roll has been followed.
type Table struct {
	hand   *hand // in play; nil in compiling
	forks  forks // in compiling
	trail  []int // the classes and options so far in this step, which tell its choices apart
	counts chain.Counts
	choose func(q Question) int
	err    error
	// stopped, in compiling, reports whether the compile was cancelled.
	stopped func() error
	// learning marks the table on which a Memo follows a part.
	learning bool
}

// Edge says how many times dice are rolled, and which result counts.
type Edge int8

// The edges that a roll can have.
const (
	Disadvantage Edge = iota - 1
	Normal
	Advantage
)

// Check is a roll whose natural result matters apart from its total.
type Check struct {
	Name       string
	Die        *dice.Dice // gives the natural result; nil is a d20
	Edge       Edge
	RerollOnes bool       // reroll one die that shows 1, once, before picking the higher or lower
	Extra      *dice.Dice // added to the total; may be nil
	Bonus      int
	Goal       Goal // for narration
}

// Goal is the number that a roll is made against. The zero value is none.
type Goal struct {
	Set   bool
	Under bool // roll this or less, rather than this or more
	Value int
}

// DC returns the goal of rolling dc or more.
func DC(dc int) Goal { return Goal{Set: true, Value: dc} }

// Met reports whether a total meets the goal.
func (g Goal) Met(total int) bool {
	if g.Under {
		return total <= g.Value
	}
	return total >= g.Value
}

var d20 = dice.Die(20)

// Check rolls a check, and returns the class of its result.
func (t *Table) Check(c Check, class func(natural, total int) int) int {
	c.Die = cmp.Or(c.Die, d20)
	if t.hand != nil {
		return t.note(class(t.hand.check(&c)))
	}
	if t.forks.fresh() {
		t.forks.addCheck(&c, class)
	}
	return t.note(t.forks.take())
}

// Roll rolls dice, and returns the class of their total.
func (t *Table) Roll(name string, d *dice.Dice, class func(total int) int) int {
	if t.hand != nil {
		return t.note(class(t.hand.roll(name, d)))
	}
	return t.follow(d.Odds, class)
}

// RollPast rolls dice until their sum reaches target, each roll counting for at least 1, and returns
// the class of how far past the target that goes. In play, each is told what is left after every roll.
func (t *Table) RollPast(name string, d *dice.Dice, target int, each func(left int), class func(past int) int) int {
	if t.hand == nil {
		return t.follow(func() dice.Odds { return t.forks.overshoot(d, target) }, class)
	}
	for target > 0 {
		target -= max(1, t.hand.roll(name, d))
		each(target)
	}
	t.hand.shown = -target
	return t.note(class(-target))
}

// follow makes a roll while compiling, and returns the class that this run of the step explores.
func (t *Table) follow(odds func() dice.Odds, class func(total int) int) int {
	if t.forks.fresh() {
		o := odds()
		for i, p := range o.Chances {
			t.forks.add(class(o.Min+i), p)
		}
	}
	return t.note(t.forks.take())
}

// Chance reports whether something with chance p happens.
func (t *Table) Chance(p float64) bool {
	if p <= 0 || p >= 1 {
		return p >= 1
	}
	const no, yes = 0, 1
	if t.hand != nil {
		class := no
		if t.hand.random.Float64() < p {
			class = yes
		}
		return t.note(class) == yes
	}
	if t.forks.fresh() {
		t.forks.add(no, 1-p)
		t.forks.add(yes, p)
	}
	return t.note(t.forks.take()) == yes
}

// Question is a choice for best play to settle.
type Question struct {
	Name    string
	Options []string      // of options that tie, the earliest is taken
	Facts   func() []Fact // what the chooser knows, for advice
}

// Fact is one thing known at a choice, such as the failures held.
type Fact struct {
	Name  string
	Value int
	Words []string // if not nil, the names of the values
	Tally bool     // advice always shows it
	// OrMore marks a value that stands for every higher one too.
	OrMore bool
}

// Choose returns the number of the option that gives the best chance of ending alive.
func (t *Table) Choose(q Question) int { return t.note(t.choose(q)) }

// Count adds n to one of the game's three counters.
func (t *Table) Count(counter, n int) { t.counts[counter] += int32(n) }

// Compiling reports whether the step is being compiled rather than played.
func (t *Table) Compiling() bool { return t.hand == nil }

// Fail stops the play or the compile once this step returns, unless err is nil.
func (t *Table) Fail(err error) {
	if t.err == nil {
		t.err = err
	}
}

// note adds a class to the trail, and returns it.
func (t *Table) note(class int) int {
	t.trail = append(t.trail, class)
	return class
}

func (t *Table) beginStep() {
	t.trail = t.trail[:0]
	t.counts = chain.Counts{}
	t.forks.depth = 0
}
