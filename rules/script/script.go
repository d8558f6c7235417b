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
	"deathsdoor/rules/explain"
	"deathsdoor/rules/seam"
)

// Script is a checked and compiled script. It is safe for concurrent use.
type Script struct {
	Text string
	About
	Rests, Treats bool // it has an on_rest; an on_treatment
	declarations

	path         string
	program      *starlark.Program
	scenarioKeys []*keys.Key
	mentions     []mention
	callsAct     bool // if so, being awake does not by itself count as acting
	// Unless the script reads these, one cached move serves for every fall, in a fight or after it.
	readsFall, readsFightOn bool
}

// Load compiles a script and runs its declarations. Path names it in messages.
func Load(path, text string, scenarioKeys []*keys.Key) (*Script, error) {
	s := &Script{Text: strings.ReplaceAll(text, "\r\n", "\n"), path: path, scenarioKeys: scenarioKeys}
	if err := s.compile(); err != nil {
		return nil, err
	}
	defaults := keys.Defaults(scenarioKeys)
	r := s.newRunner(func(key string) keys.Value { return defaults[key] }, false)
	if r.err != nil {
		return nil, r.err
	}
	s.declarations, s.Rests = r.declarations, r.hooks[onRest] != nil
	s.callsAct, s.readsFall, s.readsFightOn = s.Reads("act"), s.Reads(dayFall), s.Reads(dayFightOn)

	var mistakes problem.List
	s.readAbout(r.globals, &mistakes)
	s.Treats = r.hooks[onTreatment] != nil
	maps.Copy(defaults, keys.Defaults(s.Parameters))
	for i, line := range s.Summary {
		s.Summary[i] = s.fillIn(line, explain.NewWording(r.value, nil))
	}
	s.checkHooks(r.globals, &mistakes)
	s.checkMentions(&mistakes)
	return s, mistakes.Err()
}

func (s *Script) compile() error {
	options := syntax.FileOptions{While: true, TopLevelControl: true}
	file, err := options.Parse(s.path, s.Text, 0)
	if e, ok := errors.AsType[syntax.Error](err); ok {
		return s.place(e.Pos).Errorf("%s%s", e.Msg, syntaxHint(e.Msg))
	}
	if err != nil {
		return err
	}
	g := newGuard(s)
	g.statements(file.Stmts)
	if g.tooDeep {
		return g.mistakes.Err()
	}
	g.checkTests()
	s.program, err = starlark.FileProgram(file, func(name string) bool {
		return vocabulary.Has(name) || slices.Contains(objects, name)
	})
	list, _ := errors.AsType[resolve.ErrorList](err)
	for _, e := range list {
		g.mistakes.Add(s.place(e.Pos).Errorf("%s", undefinedHint(e.Msg)))
	}
	return g.mistakes.Err()
}

// Ruleset returns the script's rules for one character, with value giving each key's value.
// One goroutine uses them at a time.
func (s *Script) Ruleset(value func(key string) keys.Value, inCampaign bool) seam.Ruleset[Counters] {
	r := s.newRunner(value, inCampaign)
	if r.err == nil {
		r.err = s.checkSame(&r.declarations)
	}
	return r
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
		return ": a line that begins with def, if, elif, else, for or while ends in a colon, " +
			"and a test of equality is =="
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
	rest, undefined := strings.CutPrefix(message, "undefined: ")
	if !undefined {
		return message
	}
	name, _, suggested := strings.Cut(rest, " ") // Starlark may add "(did you mean ...)"
	if len(name) > 1 && name[0] == 'd' && strings.Trim(name[1:], "0123456789") == "" {
		return "undefined: " + name + `: did you mean roll("` + name + `")?`
	}
	if suggested {
		return message
	}
	words := slices.Concat(slices.Sorted(maps.Keys(verbs)), objects, []string{"True", "False"})
	return message + ": " + problem.Suggest(name, words,
		"a counter is me."+name+", a parameter is rules."+name+", and dice go in quotes")
}

func (s *Script) checkHooks(globals starlark.StringDict, mistakes *problem.List) {
	for _, name := range globals.Keys() {
		fn, isFunction := globals[name].(*starlark.Function)
		isHook := slices.Contains(hookNames[:], name)
		switch {
		case isHook && !isFunction:
			mistakes.Add(s.lineOf(name).Errorf("%s should be a rule: write `def %s():`", name, name))
		case isHook && fn.NumParams() > 0:
			mistakes.Add(s.place(fn.Position()).Errorf(
				"%s takes nothing in its brackets: write `def %s():`, and use me for the character", name, name))
		case !isHook && isFunction && strings.HasPrefix(name, "on_"):
			mistakes.Add(s.place(fn.Position()).Errorf("nothing calls %s: %s", name,
				problem.Suggest(name, hookNames[:], "the moments are "+strings.Join(hookNames[:], ", "))))
		}
	}
	if globals[hookNames[onTurn]] == nil && globals[hookNames[onFall]] == nil {
		mistakes.Add(problem.Place{Source: s.path, Line: 1, Column: 1}.Errorf(
			"the script needs `def on_turn():`, to say what a dying character's turn does"))
	}
}
