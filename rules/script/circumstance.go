package script

import (
	"cmp"
	"slices"

	"go.starlark.net/starlark"

	"deathsdoor/internal/keys"
	"deathsdoor/rules/seam"
	"deathsdoor/rules/situation"
)

// circumstance holds the two keys whose values can change from one move to the next: fight.hit is the
// kind of the hit at hand, and medic.bonus belongs to whoever treats, with any dice in it rolled.
type circumstance struct {
	hit        string
	hasMedic   bool
	medicBonus int
}

// mostCircumstances bounds the memory of hooks that are kept for a circumstance each.
const mostCircumstances = 500

func usualCircumstance(value func(key string) keys.Value) circumstance {
	bonus := value(situation.MedicBonus.Name)
	return circumstance{
		hit:        cmp.Or(value(situation.Hit.Name).Word(), seam.Melee),
		hasMedic:   bonus.String() != "" && bonus.Word() == "",
		medicBonus: bonus.Int(),
	}
}

// read returns a key's value, or nil if the key is not one of the two.
func (c circumstance) read(key string) starlark.Value {
	switch {
	case key == situation.Hit.Name:
		return starlark.String(c.hit)
	case key != situation.MedicBonus.Name:
		return nil
	case c.hasMedic:
		return starlark.MakeInt(c.medicBonus)
	default:
		return starlark.String("none")
	}
}

// circumstanceOf returns the circumstance of a move. It may roll dice.
func (r *runner) circumstanceOf(mv *move) circumstance {
	now := r.usual
	switch mv.hook {
	case onFall, onBlow:
		now.hit = cmp.Or(mv.Hit.Kind, now.hit)
	case onTreatment:
		now.hasMedic, now.medicBonus = true, mv.MedicBonus.Int()
		if mv.MedicBonus.Rolled() != nil {
			now.medicBonus += mv.Roll("dice in the medic's bonus", mv.MedicBonus.Rolled(), same)
		}
	default:
	}
	return now
}

// hooksNow returns the hooks for the circumstance at hand. A top level that reads the circumstance, as
// in `melee = fight.hit == "melee"`, is run again for each one.
func (r *runner) hooksNow() (hooks, error) {
	if !r.topReadsCircumstance || r.now == r.usual {
		return r.hooks, nil
	}
	if known, ok := r.otherHooks[r.now]; ok {
		return known, nil
	}
	mv, declared := r.move, r.declarations
	r.move = nil
	globals, err := r.runTopLevel()
	if err == nil {
		err = r.script.checkSame(&r.declarations)
	}
	r.move, r.declarations = mv, declared
	if err != nil {
		return hooks{}, err
	}
	if len(r.otherHooks) == mostCircumstances {
		clear(r.otherHooks)
	}
	r.otherHooks[r.now] = hooksOf(globals)
	return r.otherHooks[r.now], nil
}

// runTopLevel runs the script's declarations afresh.
func (r *runner) runTopLevel() (starlark.StringDict, error) {
	r.declarations = declarations{Fates: slices.Clone(seam.Fates)}
	r.thread.Steps = 0
	globals, err := r.script.program.Init(&r.thread, r.predeclared())
	if err != nil {
		return globals, r.explain(err)
	}
	return globals, nil
}
