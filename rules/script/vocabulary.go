package script

import (
	"fmt"

	"go.starlark.net/starlark"
)

// verb is a function that a script can call.
type verb struct {
	declares bool // it belongs at the top level; any other belongs in a hook
	do       func(r *runner, a arguments) (starlark.Value, error)
}

var verbs = map[string]verb{
	"parameter": {true, (*runner).parameter},
	"counter":   {true, (*runner).counter},
	"fates":     {true, (*runner).fates},
	"wounds":    {true, (*runner).wounds},

	"assumes":         {true, (*runner).assumes},
	"usual_hero_dice": {true, (*runner).usualHeroDice},
	"while_down":      {true, (*runner).whileDown},

	"roll":       {do: (*runner).roll},
	"highest":    {do: (*runner).handful},
	"lowest":     {do: (*runner).handful},
	"hits":       {do: (*runner).handful},
	"check":      {do: (*runner).check},
	"death_save": {do: (*runner).check},
	"flat_save":  {do: (*runner).check},
	"con_save":   {do: (*runner).check},
	"reroll":     {do: (*runner).reroll},
	"chance":     {do: (*runner).chance},
	"overkill":   {do: (*runner).overkill},
	"damage":     {do: (*runner).damage},
	"critical":   {do: (*runner).critical},
	"healing":    {do: (*runner).healing},
	"choose":     {do: (*runner).choose},

	"die":          {do: (*runner).endDying},
	"stabilize":    {do: (*runner).endDying},
	"get_up":       {do: (*runner).endDying},
	"start_dying":  {do: (*runner).plainDeed},
	"act":          {do: (*runner).act},
	"keep_resting": {do: (*runner).plainDeed},
	"wound":        {do: (*runner).wound},
	"rest_for":     {do: (*runner).restFor},
	"say":          {do: (*runner).narrate},
}

const runnerLocal = "runner"

// vocabulary holds every function that a script can reach.
var vocabulary = func() starlark.StringDict {
	words := checks()
	for name, v := range verbs {
		words[name] = starlark.NewBuiltin(name, v.call)
	}
	words["print"] = words["say"]
	return words
}()

func (v verb) call(
	thread *starlark.Thread, fn *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple,
) (starlark.Value, error) {
	r := thread.Local(runnerLocal).(*runner)
	switch {
	case v.declares && r.move != nil:
		return nil, fmt.Errorf("%s() belongs at the top of the script, outside any def", fn.Name())
	case !v.declares && r.move == nil:
		return nil, fmt.Errorf("%s(): %w", fn.Name(), errNoMove)
	}
	thread.Steps += 10 // a verb is far more work than a step
	return v.do(r, arguments{fn.Name(), args, named})
}

// arguments is one call of a verb.
type arguments struct {
	verb  string
	plain starlark.Tuple
	named []starlark.Tuple
}

// unpack is starlark.UnpackArgs, whose pairs are names and pointers of many types.
func (a arguments) unpack(pairs ...any) error {
	return starlark.UnpackArgs(a.verb, a.plain, a.named, pairs...)
}

// spread returns the plain arguments, with the items of a list in place of the list.
func (a arguments) spread() []starlark.Value {
	var all []starlark.Value
	for _, v := range a.plain {
		if list, ok := v.(*starlark.List); ok {
			for item := range list.Elements() {
				all = append(all, item)
			}
		} else {
			all = append(all, v)
		}
	}
	return all
}
