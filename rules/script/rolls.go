package script

import (
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"deathsdoor/internal/keys"
	"deathsdoor/sim"
)

var (
	diceKey   = &keys.Key{Name: "dice", Kind: keys.Dice}
	chanceKey = &keys.Key{Name: "chance", Kind: keys.Chance}
)

// parse reads dice or a chance from text or a number, and remembers the answer.
func (r *runner) parse(k *keys.Key, v starlark.Value) (keys.Value, error) {
	text, ok := starlark.AsString(v)
	if !ok {
		text = v.String()
	}
	if parsed, ok := r.parsed[k.Name+text]; ok {
		return parsed, nil
	}
	parsed, err := k.Parse(text)
	if err != nil {
		return parsed, err
	}
	if d := parsed.Dice(); d != nil {
		// Working out the odds of large dice is slow, so it counts towards the compile's limit.
		r.compileSteps += uint64((d.Max() - d.Min()) * (d.Max() - d.Min()) / 50)
	}
	if len(r.parsed) > 500 {
		clear(r.parsed)
	}
	r.parsed[k.Name+text] = parsed
	return parsed, nil
}

// saw notes a roll, as a fact for any choice later in the move.
func (mv *move) saw(name string, value int) {
	for slices.ContainsFunc(mv.rolls, func(f sim.Fact) bool { return f.Name == name }) {
		name = "next " + name
	}
	if len(mv.rolls) < 12 {
		mv.rolls = append(mv.rolls, sim.Fact{Name: name, Value: value})
	}
}

func same(total int) int { return total }

func (r *runner) roll(a arguments) (starlark.Value, error) {
	var what starlark.Value
	name := "roll"
	if err := a.unpack("dice", &what, "name?", &name); err != nil {
		return nil, fmt.Errorf("%w (to roll against a DC, use check)", err)
	}
	if n, ok := what.(starlark.Int); ok {
		return nil, fmt.Errorf(`roll(%s) rolls no dice: did you mean roll("d%s")?`, n, n)
	}
	return r.rollDice(name, what)
}

func (r *runner) rollDice(name string, what starlark.Value) (starlark.Value, error) {
	d, err := r.parse(diceKey, what)
	if err != nil {
		return nil, err
	}
	if err := r.move.afford(totals(d.Dice(), 1)); err != nil {
		return nil, err
	}
	r.tellCounters()
	r.move.natural = ""
	total := r.move.Roll(name, d.Dice(), same)
	r.move.saw(name, total)
	return starlark.MakeInt(total), nil
}

func (r *runner) chance(a arguments) (starlark.Value, error) {
	var what starlark.Value
	if err := a.unpack("chance", &what); err != nil {
		return nil, err
	}
	p, ok := what.(starlark.Float)
	if !ok || !(p >= 0 && p <= 1) {
		v, err := r.parse(chanceKey, what)
		if err != nil {
			return nil, err
		}
		p = starlark.Float(v.Chance())
	}
	happens := r.move.Chance(float64(p))
	if p > 0 && p < 1 {
		answer := "no"
		if happens {
			answer = "yes"
		}
		r.say("A chance of %.4g%%: %s.", 100*float64(p), answer)
	}
	return starlark.Bool(happens), nil
}
