package script

import (
	"cmp"
	"fmt"

	"go.starlark.net/starlark"

	"deathsdoor/internal/keys"
	"deathsdoor/rules/seam"
	"deathsdoor/rules/situation"
	"deathsdoor/sim"
)

// circumstance holds what can change from one move to the next, and that a script reads as keys: the kind
// of the hit at hand, the bonus of whoever treats, the maximum HP, and what the fight adds to saves.
type circumstance struct {
	seam.Circumstances
	hit        string
	hasMedic   bool
	medicBonus int // with any dice in it rolled, and less the medic's penalty
}

// mostCircumstances bounds the memory of hooks that are kept for a circumstance each.
const mostCircumstances = 500

func usualCircumstance(value func(key string) keys.Value) circumstance {
	bonus := value(situation.MedicBonus.Name)
	return circumstance{
		Circumstances: seam.Circumstances{MaxHP: value(situation.MaxHP.Name).Int()},
		hit:           cmp.Or(value(situation.Hit.Name).Word(), seam.Melee),
		hasMedic:      bonus.String() != "" && bonus.Word() == "",
		medicBonus:    bonus.Int(),
	}
}

// readCircumstance returns a key's value in the circumstance at hand, or nil if none could change it.
func (r *runner) readCircumstance(key string) (starlark.Value, error) {
	switch key {
	case situation.Hit.Name:
		return starlark.String(r.now.hit), nil
	case situation.MaxHP.Name:
		return starlark.MakeInt(r.now.MaxHP), nil
	case situation.SaveBonus.Name:
		return starlark.String(r.saves.bonus.Plus(r.now.SaveBonus).String()), nil
	case situation.SaveRoll.Name:
		return starlark.String(edgeWords[seam.NetEdge(r.saves.edge, r.now.SaveEdge)]), nil
	case situation.CONSaveBonus.Name:
		return r.conSaveBonus()
	case situation.MedicBonus.Name:
		if r.now.hasMedic {
			return starlark.MakeInt(r.now.medicBonus), nil
		}
		return starlark.String("none"), nil
	default:
		return nil, nil
	}
}

var edgeWords = map[sim.Edge]string{sim.Disadvantage: "disadvantage", sim.Normal: "normal", sim.Advantage: "advantage"}

// conSaveBonus gives a number, as a script expects. Any dice in the bonus are rolled once for the move.
func (r *runner) conSaveBonus() (starlark.Value, error) {
	mv, bonus := r.move, r.value(situation.CONSaveBonus.Name)
	total := bonus.Int() + r.now.SaveBonus
	if bonus.Rolled() != nil {
		if mv == nil {
			return nil, fmt.Errorf("%s holds dice to roll, so %w", situation.CONSaveBonus.Name, errNoMove)
		}
		const name = "dice in the CON save bonus"
		total += mv.once(&mv.conSaveDice, name, func() int { return mv.Roll(name, bonus.Rolled(), same) })
	}
	return starlark.MakeInt(total), nil
}

// circumstanceOf returns the circumstance of a move. It may roll dice.
func (r *runner) circumstanceOf(mv *move) circumstance {
	now := r.usual
	now.Circumstances = mv.Circumstances
	switch mv.hook {
	case onFall, onBlow:
		now.hit = cmp.Or(mv.Hit.Kind, now.hit)
	case onTreatment:
		now.hasMedic, now.medicBonus = true, mv.MedicBonus.Int()-mv.MedicPenalty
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
	r.declarations = newDeclarations()
	r.thread.Steps = 0
	globals, err := r.script.program.Init(&r.thread, r.predeclared())
	if err != nil {
		return globals, r.explain(err)
	}
	return globals, nil
}
