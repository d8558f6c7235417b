package script

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"deathsdoor/internal/keys"
	"deathsdoor/rules/seam"
	"deathsdoor/rules/situation"
)

// objects are the names that a script reads with a dot.
var objects = []string{"me", "day", "rules", "character", "fight", "medic", "healer", "rest"}

func (r *runner) predeclared() starlark.StringDict {
	words := maps.Clone(vocabulary)
	for _, name := range objects {
		words[name] = &section{object: object(name), runner: r}
	}
	words["me"], words["day"] = &me{"me", r}, &today{"day", r}
	return words
}

// object supplies what Starlark asks of any value.
type object string

func (o object) String() string        { return string(o) }
func (o object) Type() string          { return string(o) }
func (object) Freeze()                 {}
func (object) Truth() starlark.Bool    { return true }
func (o object) Hash() (uint32, error) { return 0, fmt.Errorf("%s cannot be a table's key", string(o)) }

var errNoMove = errors.New("this belongs inside a rule, such as `def on_turn():`")

// section is a group of keys, such as character or character.death_save.
type section struct {
	object
	runner *runner
	known  starlark.StringDict
}

func (*section) AttrNames() []string { return nil }

func (s *section) Attr(name string) (starlark.Value, error) {
	if v, ok := s.known[name]; ok {
		return v, nil
	}
	r, path := s.runner, string(s.object)+"."+name
	if v, err := r.readCircumstance(path); v != nil || err != nil {
		r.topReadsCircumstance = r.topReadsCircumstance || r.move == nil
		return v, err
	}
	if path == situation.HeroDice.Name {
		r.heroDiceRead = true
		if r.value(path).Word() != "" {
			return starlark.MakeInt(r.UsualHeroDice), nil
		}
	}
	all := slices.Concat(r.script.scenarioKeys, r.Parameters)
	var v starlark.Value
	if k := keys.Find(all, path); k != nil {
		value := r.value(path)
		if value.String() == "" { // a parameter, while the script is first loaded
			value, _ = k.Parse(k.Default)
		}
		v = toStarlark(k, value)
	} else if slices.ContainsFunc(all, func(k *keys.Key) bool { return strings.HasPrefix(k.Name, path+".") }) {
		v = &section{object: object(path), runner: r}
	} else {
		return nil, fmt.Errorf("there is no %s: a parameter must be declared above its first use", path)
	}
	if s.known == nil {
		s.known = starlark.StringDict{}
	}
	s.known[name] = v
	return v, nil
}

func toStarlark(k *keys.Key, v keys.Value) starlark.Value {
	switch {
	case v.Word() != "", k.Kind == keys.Dice:
		return starlark.String(v.String())
	case k.Kind == keys.Switch:
		return starlark.Bool(v.Bool())
	case k.Kind == keys.Chance:
		return starlark.Float(v.Chance())
	default:
		return starlark.MakeInt(v.Int())
	}
}

// today is the script's `day`.
type today struct {
	object
	runner *runner
}

const (
	dayFall       = "day.fall"
	dayFightOn    = "day.fight_on"
	dayInCampaign = "day.in_campaign"
)

func (*today) AttrNames() []string { return []string{"fall", "fight_on", "in_campaign"} }

func (t *today) Attr(name string) (starlark.Value, error) {
	mv := t.runner.move
	switch {
	case name == "in_campaign":
		return starlark.Bool(t.runner.inCampaign), nil
	case mv == nil:
		return nil, errNoMove
	case name == "fall":
		return starlark.MakeInt(mv.Fall + 1), nil
	case name == "fight_on":
		return starlark.Bool(mv.FightOn), nil
	default:
		return nil, nil
	}
}

// me is the character: the script's counters, and the condition that every ruleset has.
type me struct {
	object
	runner *runner
}

var statuses = map[string]seam.Status{"is_dying": seam.Dying, "is_stable": seam.Stable, "is_up": seam.Up}

func (d *declarations) fieldNames() []string {
	names := []string{"awake", "exhaustion", "is_dying", "is_stable", "is_up"}
	for _, c := range d.counters {
		names = append(names, c.name)
	}
	return names
}

func (d *declarations) counterNumber(name string) int {
	for i := range d.counters {
		if d.counters[i].name == name {
			return i
		}
	}
	return -1
}

func (m *me) AttrNames() []string { return m.runner.fieldNames() }

func (m *me) Attr(name string) (starlark.Value, error) {
	mv := m.runner.move
	if mv == nil {
		return nil, errNoMove
	}
	if i := m.runner.counterNumber(name); i >= 0 {
		return starlark.MakeInt(mv.counters[i]), nil
	}
	if status, ok := statuses[name]; ok {
		return starlark.Bool(mv.Status == status), nil
	}
	switch name {
	case "awake":
		return starlark.Bool(mv.Awake), nil
	case "exhaustion":
		return starlark.MakeInt(int(mv.Exhaustion)), nil
	default:
		return nil, nil
	}
}

func wholeNumber(v starlark.Value) (int, error) {
	yes, isBool := v.(starlark.Bool)
	switch {
	case !isBool:
		return starlark.AsInt32(v)
	case bool(yes):
		return 1, nil
	default:
		return 0, nil
	}
}

func (m *me) SetField(name string, v starlark.Value) error {
	r, mv := m.runner, m.runner.move
	if mv == nil {
		return errNoMove
	}
	n, err := wholeNumber(v)
	i := r.counterNumber(name)
	switch {
	case name == "awake":
		r.setAwake(bool(v.Truth()))
	case i < 0 && name != "exhaustion":
		return fmt.Errorf("me.%s cannot be set: use start_dying(), stabilize() or get_up()", name)
	case err != nil:
		return fmt.Errorf("me.%s holds a whole number within ±1,000, and cannot hold this %s "+
			"(// divides and rounds down; a check has a .total)", name, v.Type())
	case i >= 0:
		mv.counters[i] = min(max(n, r.counters[i].low), r.counters[i].high)
		if n < -counterLimit || n > counterLimit {
			mv.runaway = r.script.place(r.thread.CallFrame(0).Pos)
		}
	case n < 0 || n > 100:
		return fmt.Errorf("me.exhaustion reached %d, outside its limits of 0 to 100", n)
	case n != int(mv.Exhaustion):
		mv.Exhaustion = uint8(n)
		r.say("Exhaustion is now level %d.", n)
	}
	return nil
}
