package script

import (
	"errors"
	"fmt"

	"go.starlark.net/starlark"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/rules/wound"
)

// wounds declares some wounds by their names. Its named arguments hold for each of them.
func (r *runner) wounds(a arguments) (starlark.Value, error) {
	var upTo, effect, lasts starlark.Value = nil, starlark.String("none"), starlark.String("never")
	err := starlark.UnpackArgs(a.verb, nil, a.named, "up_to?", &upTo, "effect?", &effect, "lasts?", &lasts)
	if err != nil {
		return nil, err
	}
	effectValue, effectErr := r.parse(wound.Effect, effect)
	lastsValue, lastsErr := r.parse(wound.Lasts, lasts)
	if err := errors.Join(effectErr, lastsErr); err != nil {
		return nil, err
	}
	if len(r.Wounds) > 0 && r.woundsRolled != (upTo != nil) {
		return nil, errors.New("give up_to for every wound, or for none")
	}
	r.woundsRolled = upTo != nil
	for _, item := range a.spread() {
		w, err := woundNamed(item)
		if err != nil {
			return nil, err
		}
		if upTo != nil && starlark.AsInt(upTo, &w.UpTo) != nil {
			return nil, errors.New("up_to is a whole number: the highest roll that gives the wound")
		}
		if len(r.Wounds) == maxNames {
			return nil, fmt.Errorf("a script may have at most %d wounds", maxNames)
		}
		w.Effect = wound.EffectOf(effectValue, lastsValue)
		r.Wounds = append(r.Wounds, w)
	}
	return starlark.None, r.Wounds.Check(r.woundsRolled)
}

func woundNamed(v starlark.Value) (wound.Wound, error) {
	text, ok := starlark.AsString(v)
	if !ok {
		return wound.Wound{}, errors.New("the name of a wound goes in quotes")
	}
	line, err := keys.ParseText(text)
	if err != nil {
		return wound.Wound{}, err
	}
	return wound.Named(line.String())
}

// wound gives a wound by its name, or by a roll on the table.
func (r *runner) wound(a arguments) (starlark.Value, error) {
	var which starlark.Value
	if err := a.unpack("name", &which); err != nil {
		return nil, err
	}
	var number int
	if name, isName := starlark.AsString(which); isName {
		number = r.Wounds.Number(name)
		if number == 0 {
			return nil, fmt.Errorf("there is no wound %s: %s", problem.Quote(name),
				problem.Suggest(name, r.Wounds.Names(), `declare them, worst first, with wounds("maimed", "scar")`))
		}
	} else {
		roll, err := starlark.AsInt32(which)
		if err != nil || !r.woundsRolled {
			return nil, errors.New(`wound takes a name or, if each wound has an up_to, a roll, as in wound(roll("d20"))`)
		}
		number = r.Wounds.Lookup(roll)
	}
	if number == 0 {
		r.say("No lingering wound.")
		return starlark.None, nil
	}
	r.move.Suffer(number)
	r.say("A lingering wound: %s.", r.Wounds[number-1].Title)
	return starlark.None, nil
}
