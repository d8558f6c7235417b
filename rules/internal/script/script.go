// Package script runs rulesets written in Starlark. A script implements the same seam as the built-in
// mechanics, so every command works on it.
package script

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/rules/internal/day"
	"deathsdoor/rules/internal/seam"
	"deathsdoor/sim"
)

// Script is a checked and compiled script. It is safe for concurrent use.
type Script struct {
	Text              string
	Title, Source     string
	Summary, Readings []string
	Rests             bool // it has an on_rest
	declarations

	path         string
	program      *starlark.Program
	scenarioKeys []*keys.Key
	mentions     []mention
	callsAct     bool // if so, being awake does not by itself count as acting
	// A move is followed again for each fall, or after the fight, only if the script could tell.
	readsFall, readsFightOn bool
}

// Load compiles a script and runs its declarations. Path names it in messages.
func Load(path, text string, scenarioKeys []*keys.Key) (*Script, error) {
	s := &Script{Text: strings.ReplaceAll(text, "\r\n", "\n"), path: path, scenarioKeys: scenarioKeys}
	options := syntax.FileOptions{While: true, TopLevelControl: true}
	file, err := options.Parse(path, s.Text, 0)
	if e, ok := errors.AsType[syntax.Error](err); ok {
		return nil, s.place(e.Pos).Errorf("%s%s", e.Msg, syntaxHint(e.Msg))
	} else if err != nil {
		return nil, err
	}
	g := &guard{script: s, functions: functionsOf(file)}
	g.statements(file.Stmts)
	mistakes := g.mistakes
	if g.tooDeep {
		return nil, mistakes.Err()
	}
	s.program, err = starlark.FileProgram(file, func(name string) bool { return vocabulary.Has(name) || slices.Contains(objects, name) })
	list, _ := errors.AsType[resolve.ErrorList](err)
	for _, e := range list {
		mistakes.Add(s.place(e.Pos).Errorf("%s", undefinedHint(e.Msg)))
	}
	if len(mistakes) > 0 {
		return nil, mistakes.Err()
	}

	defaults := keys.Defaults(scenarioKeys)
	r := s.newRunner(func(key string) keys.Value { return defaults[key] })
	if r.err != nil {
		return nil, r.err
	}
	s.declarations, s.Rests = r.declarations, r.hooks[onRest] != nil
	s.callsAct, s.readsFall, s.readsFightOn = s.Reads("act"), s.Reads("day.fall"), s.Reads("day.fight_on")
	s.readAbout(r.globals, &mistakes)
	if r.hooks[onTreatment] == nil {
		s.Summary = append(s.Summary, "By default, a medic stabilizes with a d20 check against DC 10.")
	}
	s.checkHooks(r.globals, &mistakes)
	s.checkMentions(&mistakes)
	return s, mistakes.Err()
}

// Model returns the day in a situation under this script, with value giving each key's value.
func (s *Script) Model(situation day.Situation, value func(key string) keys.Value) sim.Model {
	return day.Model(situation, func() seam.Ruleset[counters] {
		r := s.newRunner(value)
		if r.err == nil && !r.same(&s.declarations) {
			r.err = problem.Place{Source: s.path}.Errorf("its parameters, counters, fates and wounds must be the same whatever the keys are: declare them outside any if")
		}
		return r
	})
}

func (s *Script) place(at syntax.Position) problem.Place {
	return problem.Place{Source: s.path, Line: int(at.Line), Column: int(at.Col)}
}

// lineOf returns the place where a top-level name is assigned.
func (s *Script) lineOf(name string) problem.Place {
	for i, line := range strings.Split(s.Text, "\n") {
		if strings.HasPrefix(line, name) {
			return problem.Place{Source: s.path, Line: i + 1, Column: 1}
		}
	}
	return problem.Place{Source: s.path}
}

func syntaxHint(message string) string {
	switch {
	case strings.Contains(message, "want ':'"):
		return ": a line that begins with def, if, elif, else, for or while ends in a colon, and a test of equality is =="
	case strings.Contains(message, "nesting"):
		return ": this is nested too deep, so split it up"
	case strings.Contains(message, "indent"):
		return ": indent the lines of a block by four spaces each"
	case strings.Contains(message, "got float literal"):
		return ": for a range, write `x >= 1 and x <= 9`"
	case strings.Contains(message, "got int literal"):
		return ": dice go in quotes, as in roll(\"3d6\"), and a script needs no output line"
	case strings.Contains(message, "got identifier"):
		return ": dice and text go in quotes, as in roll(\"2d6\"), and `else if` is written elif"
	default:
		return ""
	}
}

func undefinedHint(message string) string {
	name, ok := strings.CutPrefix(message, "undefined: ")
	if die, _, _ := strings.Cut(name, " "); ok && len(die) > 1 && die[0] == 'd' && strings.Trim(die[1:], "0123456789") == "" {
		return "undefined: " + die + `: did you mean roll("` + die + `")?`
	} else if !ok || strings.Contains(name, "did you mean") {
		return message
	}
	words := slices.Concat(slices.Sorted(maps.Keys(verbs)), objects, []string{"True", "False"})
	return message + ": " + problem.Suggest(name, words, "a counter is me."+name+", a parameter is rules."+name+", and dice go in quotes")
}

var aboutNames = []string{"title", "source", "summary", "readings", "allies_act_first"}

func (s *Script) readAbout(globals starlark.StringDict, mistakes *problem.List) {
	lines := func(name string) []string {
		var items []starlark.Value
		if list, ok := globals[name].(*starlark.List); ok {
			items = slices.Collect(list.Elements())
		} else if globals[name] != nil {
			items = append(items, globals[name])
		}
		var texts []string
		for _, item := range items {
			text, ok := starlark.AsString(item)
			v, err := keys.ParseText(text)
			if !ok {
				err = errors.New("this should be text in quotes")
			}
			if err != nil {
				mistakes.Add(s.lineOf(name).Errorf("%s: %v", name, err))
			}
			texts = append(texts, v.String())
		}
		return texts
	}
	s.Title, s.Source = strings.Join(lines("title"), " "), strings.Join(lines("source"), " ")
	s.Summary, s.Readings = lines("summary"), lines("readings")
	for _, name := range globals.Keys() {
		if near := problem.Nearest(name, aboutNames); near == "allies_act_first" && name != near && len(name) > 10 {
			mistakes.Add(s.lineOf(name).Errorf("%s means nothing: did you mean %s?", name, near))
		}
	}
}

func (s *Script) checkHooks(globals starlark.StringDict, mistakes *problem.List) {
	for _, name := range globals.Keys() {
		fn, ok := globals[name].(*starlark.Function)
		switch known := slices.Contains(hookNames[:], name); {
		case known && !ok:
			mistakes.Add(s.lineOf(name).Errorf("%s should be a rule: write `def %s():`", name, name))
		case known && fn.NumParams() > 0:
			mistakes.Add(s.place(fn.Position()).Errorf("%s takes nothing in its brackets: write `def %s():`, and use me for the character", name, name))
		case !known && ok && strings.HasPrefix(name, "on_"):
			mistakes.Add(s.place(fn.Position()).Errorf("nothing calls %s: %s", name,
				problem.Suggest(name, hookNames[:], "the moments are "+strings.Join(hookNames[:], ", "))))
		}
	}
	if globals["on_turn"] == nil && globals["on_fall"] == nil {
		mistakes.Add(problem.Place{Source: s.path, Line: 1, Column: 1}.Errorf("the script needs `def on_turn():`, to say what a dying character's turn does"))
	}
}
