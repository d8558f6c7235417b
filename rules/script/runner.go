package script

import (
	"errors"
	"fmt"
	"strings"

	"go.starlark.net/starlark"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/rules/seam"
	"deathsdoor/rules/situation"
	"deathsdoor/sim"
	"deathsdoor/sim/chain"
)

const (
	maxSteps = 100_000 // in one move, or in the declarations
	// maxCompileSteps bounds a whole compile to a few seconds. Starting a move counts as stepsPerMove.
	maxCompileSteps = 50_000_000
	stepsPerMove    = 100
	maxResults      = 250_000 // of one move's rolls, added up
)

type hook uint8

const (
	onFall hook = iota
	onTurn
	onStableTurn
	onBlow
	onTreatment
	onHealing
	onRest
)

var hookNames = [...]string{"on_fall", "on_turn", "on_stable_turn", "on_blow", "on_treatment", "on_healing", "on_rest"}

// hooks holds the script's function for each hook, or nil.
type hooks [len(hookNames)]starlark.Value

func hooksOf(globals starlark.StringDict) hooks {
	var all hooks
	for h, name := range hookNames {
		all[h] = globals[name]
	}
	return all
}

type character = seam.Character[Counters]

// runner is a script with one cell's keys read in. One goroutine uses it at a time.
type runner struct {
	script     *Script
	value      func(key string) keys.Value
	inCampaign bool
	potions    int
	saves      deathSaveKeys
	declarations
	thread  starlark.Thread
	globals starlark.StringDict
	hooks   hooks
	err     error // from the declarations, for the first move to report
	parsed  map[string]keys.Value
	everAt  []float64 // see chancesOfEachHP

	usual, now           circumstance
	topReadsCircumstance bool
	otherHooks           map[circumstance]hooks

	move         *move // under way; nil while the declarations run
	memo         sim.Memo[moveKey, moveResult]
	compileSteps uint64
	spread       [maxCounters]struct{ low, high int } // of each counter so far
}

// moveKey is all that a move of a lone character's day can depend on, besides its rolls.
type moveKey struct {
	character
	hook    hook
	fall    uint8
	fightOn bool
}

type moveResult struct {
	character
	acted, critical, keepResting bool
	doubled                      bool // the dice of a blow counted twice
	hp                           int  // that a campaign's member got up with
}

// move is one run of a hook.
type move struct {
	seam.Moment
	hook hook
	seam.Condition
	counters, told                         [maxCounters]int // told holds them as last narrated
	acted, critical, keepResting           bool
	overkill, damage, healing, conSaveDice amount
	hp, felledFrom                         int    // got up with, and held before the felling blow
	doubled                                bool   // the damage was rolled as critical
	natural                                string // "A natural 1", if the script has just acted on one, for narration
	rolls                                  []sim.Fact
	results                                int           // that those rolls could have had
	runaway                                problem.Place // where a counter last went past its limit
}

func (s *Script) newRunner(value func(key string) keys.Value, inCampaign bool) *runner {
	r := &runner{
		script: s, value: value, inCampaign: inCampaign, potions: value(situation.Potions.Name).Int(),
		saves: readDeathSaveKeys(value), parsed: map[string]keys.Value{}, otherHooks: map[circumstance]hooks{},
	}
	r.usual = usualCircumstance(value)
	r.now = r.usual
	r.thread.SetLocal(runnerLocal, r)
	r.thread.SetMaxExecutionSteps(maxSteps)
	r.globals, r.err = r.runTopLevel()
	r.hooks = hooksOf(r.globals)
	return r
}

// explain restates an error with the script's own line.
func (r *runner) explain(err error) error {
	place, message := problem.Place{Source: r.script.path}, err.Error()
	if e, ok := errors.AsType[*starlark.EvalError](err); ok {
		for _, frame := range e.CallStack {
			if frame.Pos.Line > 0 {
				place = r.script.place(frame.Pos)
			}
		}
	}
	if strings.Contains(message, "referenced before assignment") {
		message += ": to remember a number between moments, declare a counter(); " +
			"otherwise give it a value first, and a name that is not one of the script's own words, " +
			"such as roll or damage"
	}
	if r.thread.Steps >= maxSteps {
		message = "this went past the limit of 100,000 steps in one move: " +
			"is there a loop that never ends, or a value that keeps growing?"
	}
	return place.Errorf("%s", message)
}

// play makes a move by a hook of the script, or else by the default.
func (r *runner) play(h hook, m *seam.Moment, c *character) (keepResting bool) {
	if r.err != nil {
		m.Fail(r.err)
		return false
	}
	part := func(t *sim.Table) moveResult {
		mv := r.begin(h, m, t, c)
		t.Fail(r.run(mv))
		return r.finish(mv)
	}
	var result moveResult
	if r.inCampaign { // whose moves depend on more than a moveKey holds
		result = part(m.Table)
	} else {
		result = r.memo.Do(m.Table, r.keyOf(h, m, c), part)
	}
	*c = result.character
	m.StandWith(result.hp)
	m.DoubleDice(result.doubled)
	if result.acted {
		m.Act() // outside the memo, since it depends on the fight
		if m.FightOn && c.Status == seam.Dead {
			c.Status, c.Awake = seam.Dying, true // see owesDeath
		}
	}
	if result.critical {
		m.MakeCritical()
	}
	return result.keepResting
}

func (r *runner) keyOf(h hook, m *seam.Moment, c *character) moveKey {
	key := moveKey{character: *c, hook: h, fightOn: r.script.readsFightOn && m.FightOn}
	if r.script.readsFall {
		key.fall = uint8(m.Fall)
	}
	return key
}

func (r *runner) begin(h hook, m *seam.Moment, t *sim.Table, c *character) *move {
	if r.move == nil {
		r.move = &move{}
	}
	mv := r.move
	*mv = move{Moment: *m, hook: h, Condition: c.Condition, rolls: mv.rolls[:0]}
	mv.Table = t
	for i := range r.counters {
		mv.counters[i] = int(c.Own[i])
	}
	mv.told = mv.counters
	return mv
}

// errDied unwinds a hook when the character dies.
var errDied = errors.New("died")

func (r *runner) run(mv *move) error {
	r.now = r.circumstanceOf(mv)
	hooks, err := r.hooksNow()
	if err != nil {
		return err
	}
	if hooks[mv.hook] == nil {
		r.byDefault(mv)
		return nil
	}
	r.thread.Steps = 0
	_, err = starlark.Call(&r.thread, hooks[mv.hook], nil, nil)
	if err != nil && !errors.Is(err, errDied) {
		return r.explain(err)
	}
	// A campaign limits each move by itself. A sum over many would depend on which a worker has met.
	if !mv.Compiling() || r.inCampaign {
		return nil
	}
	r.compileSteps += stepsPerMove + r.thread.Steps
	if r.compileSteps > maxCompileSteps {
		return &chain.TooBigError{Limit: fmt.Sprintf("following every roll of %s takes more than 50 million steps%s",
			hookNames[mv.hook], r.widestCounter())}
	}
	return nil
}

func (r *runner) widestCounter() string {
	width, widest := 20, ""
	for i, c := range r.counters {
		s := r.spread[i]
		if s.high-s.low > width {
			width, widest = s.high-s.low, fmt.Sprintf(", and the counter %s runs from %d to %d", c.name, s.low, s.high)
		}
	}
	return widest
}

func (r *runner) finish(mv *move) moveResult {
	result := moveResult{acted: mv.acted, critical: mv.critical, doubled: mv.doubled}
	if mv.Status == seam.Dead {
		dead := seam.Condition{Status: seam.Dead, Fate: mv.Fate} // nothing else matters, so all such deaths are one
		if r.inCampaign {
			dead = mv.Condition
		}
		result.Condition = dead
		return result
	}
	r.tellCounters()
	if mv.hook == onFall && mv.Status == seam.Dying {
		mv.Sayf("Dying, and %s.", awakeInWords(mv.Awake))
	}
	if (mv.hook == onTurn || mv.hook == onStableTurn) && mv.Awake && mv.Down() && !r.script.callsAct {
		mv.act()
	}
	result.Condition, result.acted, result.keepResting, result.hp = mv.Condition, mv.acted, mv.keepResting, mv.hp
	for i, c := range r.counters {
		n := mv.counters[i]
		if n < -counterLimit || n > counterLimit {
			mv.Fail(mv.runaway.Errorf("the counter %s reached %d, past the limit of ±1,000: "+
				"give it a min and a max, or end the fall sooner", c.name, n))
		}
		result.Own[i] = int16(n)
		r.spread[i].low, r.spread[i].high = min(r.spread[i].low, n), max(r.spread[i].high, n)
	}
	return result
}
