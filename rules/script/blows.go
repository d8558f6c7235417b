package script

import (
	"errors"

	"go.starlark.net/starlark"

	"deathsdoor/internal/dice"
)

// Asking twice in one move for the overkill, the damage or the healing gives the same number.

func (r *runner) overkill(a arguments) (starlark.Value, error) {
	if err := a.unpack(); err != nil {
		return nil, err
	}
	if r.move.hook != onFall {
		return nil, errors.New("overkill() belongs in on_fall")
	}
	return starlark.MakeInt(r.rollOverkill()), nil
}

func (r *runner) rollOverkill() int {
	mv := r.move
	return mv.once(&mv.overkill, "overkill", func() int {
		r.tellCounters()
		return mv.RollOverkill(mv.MaxHP, func(hp int) {
			mv.felledFrom = hp
			if mv.Narrating() {
				mv.Sayf("%d of %d HP.", hp, mv.MaxHP)
			}
		}, same)
	})
}

func (r *runner) damage(a arguments) (starlark.Value, error) {
	mv, twice := r.move, false
	err := a.unpack("critical?", &twice)
	switch {
	case err != nil:
		return nil, err
	case mv.hook == onFall && !twice:
		return starlark.MakeInt(mv.once(&mv.damage, "damage", r.fellingBlow)), nil
	case mv.hook != onBlow:
		return nil, errors.New("damage() belongs in on_blow, or without critical in on_fall")
	case mv.damage.rolled && len(a.plain)+len(a.named) > 0 && twice != mv.doubled:
		return nil, errors.New("the damage is already rolled: give critical to the first damage() of on_blow")
	}
	return starlark.MakeInt(mv.once(&mv.damage, "damage", func() int {
		r.tellCounters()
		mv.doubled = twice
		return mv.RollDamage(twice, same)
	})), nil
}

// fellingBlow returns the whole damage of the blow that made the character fall. Where only its
// overkill is known, that is the least that it can have been.
func (r *runner) fellingBlow() int {
	mv, overkill := r.move, r.rollOverkill()
	if mv.Hit.Dealt != nil {
		return mv.RollDamage(false, same)
	}
	if mv.Overkill != nil {
		return overkill + 1
	}
	if !mv.Compiling() {
		return overkill + mv.felledFrom
	}
	// The overkill is settled, so each number of HP before the blow is as likely as having had that
	// many, and then taking just the damage that gives this overkill.
	if r.everAt == nil {
		r.everAt = chancesOfEachHP(mv.Hit.Damage.Odds(), mv.MaxHP)
	}
	odds, weights := mv.Hit.Damage.Odds(), make([]float64, mv.MaxHP+1)
	for i, p := range odds.Chances {
		hp := max(1, odds.Min+i) - overkill
		if hp >= 1 && hp <= mv.MaxHP {
			weights[hp] += float64(r.everAt[hp] * p)
		}
	}
	return overkill + mv.pick(weights)
}

// chancesOfEachHP returns the chance of ever having each number of HP, from the maximum down to 1.
func chancesOfEachHP(damage dice.Odds, maxHP int) []float64 {
	chances := make([]float64, maxHP+1)
	chances[maxHP] = 1
	for hp := maxHP; hp > 0; hp-- {
		for i, p := range damage.Chances {
			if left := hp - max(1, damage.Min+i); left > 0 {
				chances[left] += float64(chances[hp] * p)
			}
		}
	}
	return chances
}

// pick returns a place in weights, with a chance in proportion to the weight there.
func (mv *move) pick(weights []float64) int {
	upTo := make([]float64, len(weights))
	for i := 1; i < len(weights); i++ {
		upTo[i] = upTo[i-1] + weights[i]
	}
	i := len(weights) - 1
	for i > 1 && !mv.Chance(weights[i]/upTo[i]) {
		i--
	}
	return i
}

func (r *runner) critical(a arguments) (starlark.Value, error) {
	if err := a.unpack(); err != nil {
		return nil, err
	}
	if r.move.hook != onFall && r.move.hook != onBlow {
		return nil, errors.New("critical() belongs in on_fall or on_blow")
	}
	return starlark.Bool(r.move.Hit.Natural20), nil
}

func (r *runner) healing(a arguments) (starlark.Value, error) {
	if err := a.unpack(); err != nil {
		return nil, err
	}
	if r.move.hook != onHealing {
		return nil, errors.New("healing() belongs in on_healing")
	}
	return starlark.MakeInt(r.rollHealing()), nil
}

func (r *runner) rollHealing() int {
	mv := r.move
	return mv.once(&mv.healing, "healing", func() int {
		r.tellCounters()
		return mv.RollHealing(mv.Healing.Amount)
	})
}

// amount is a number that a move rolls at most once.
type amount struct {
	rolled bool
	value  int
}

func (mv *move) once(a *amount, name string, roll func() int) int {
	if !a.rolled {
		*a = amount{rolled: true, value: roll()}
		mv.saw(name, a.value)
	}
	return a.value
}
