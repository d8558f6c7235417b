package live

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// mostPicked is as many rulesets as a chart tells apart.
const mostPicked = 10

// state is what the page's address says. That is ruleset=NAME for each one shown, edit=NAME for the
// one in the form, KEY=VALUE for a change to the situation, and NAME:KEY=VALUE for one to a ruleset.
type state struct {
	loaded *scenarios.Scenario // as it was given, axes and all
	start  *scenarios.Scenario // the picked rulesets with one cell each: the starting point
	cells  []rules.Cell        // the start with the good changes
	edited int                 // indexes cells

	changes  map[string]keys.Value // by field
	problems map[string]string     // by field
	conflict error                 // values that are each good, and rule each other out
}

// fieldName returns a key's name in the address, which is also its name for --set.
func fieldName(r *rules.Ruleset, k *keys.Key) string {
	if k.OfRuleset() {
		return r.Name + ":" + k.Short()
	}
	return k.Name
}

// addressable returns the scenario with no "=" in a ruleset's name, where it would end a setting's key.
func addressable(s *scenarios.Scenario) (*scenarios.Scenario, error) {
	var pairs []string
	for _, r := range s.Rulesets() {
		if line := "\n  - name: " + strconv.Quote(r.Name) + "\n"; strings.Contains(r.Name, "=") {
			pairs = append(pairs, line, strings.ReplaceAll(line, "=", "＝"))
		}
	}
	if pairs == nil {
		return s, nil
	}
	return scenarios.Parse("the scenario", strings.NewReplacer(pairs...).Replace(s.Text()), nil)
}

// pinned returns a scenario with each of its axes at the held value.
func pinned(s *scenarios.Scenario) (*scenarios.Scenario, error) {
	var set []string
	for _, r := range s.Rulesets() {
		for _, axis := range s.Settings(r) {
			if len(axis.Values) == 1 {
				continue
			}
			if text := fieldName(r, axis.Key) + "=" + s.Held(r, axis.Key.Name).String(); !slices.Contains(set, text) {
				set = append(set, text)
			}
		}
	}
	return s.With(scenarios.Options{Set: set})
}

// picked returns the rulesets that an address shows, and the one that it edits. They come only from
// the list on offer, so no text of a request is ever taken for a file.
func (s *Site) picked(query url.Values) (names []string, edited string, err error) {
	asked := query["ruleset"]
	if asked == nil {
		asked = s.offered[:min(len(s.scenario.Rulesets()), mostPicked)]
	}
	for _, name := range s.offered {
		if slices.Contains(asked, name) {
			names = append(names, name)
		}
	}
	if i := slices.IndexFunc(asked, func(name string) bool { return !slices.Contains(s.offered, name) }); i >= 0 {
		return names, "", fmt.Errorf("there is no ruleset named %s here: pick from the list", problem.Quote(asked[i]))
	}
	if len(names) > mostPicked {
		return names, "", fmt.Errorf("the page shows at most %d rulesets at once: untick some", mostPicked)
	}
	// A scenario's own design usually follows what it is compared with.
	if edited = query.Get("edit"); !slices.Contains(names, edited) {
		edited = names[len(names)-1]
		for _, name := range names {
			if !slices.Contains(rules.Builtins(), name) {
				edited = name
			}
		}
	}
	return names, edited, nil
}

func (s *Site) read(query url.Values) (*state, error) {
	names, edited, err := s.picked(query)
	if err != nil {
		return nil, err
	}
	st := &state{loaded: s.scenario, edited: slices.Index(names, edited), changes: map[string]keys.Value{}, problems: map[string]string{}}
	// A built-in that the scenario did not list takes on the axes that it gives to every ruleset.
	if st.start, err = s.start.With(scenarios.Options{Rulesets: names}); err == nil {
		st.start, err = pinned(st.start)
	}
	if err != nil {
		return nil, err
	}
	for _, c := range st.start.Cells() {
		st.cells = append(st.cells, st.change(c.Cell, query))
	}
	return st, nil
}

// change applies an address's values to a cell. A bad one is noted, and left out.
func (st *state) change(c rules.Cell, query url.Values) rules.Cell {
	for _, k := range c.Keys() {
		name := fieldName(c.Ruleset, k)
		if !query.Has(name) {
			continue
		}
		if v, err := k.Parse(query.Get(name)); err == nil {
			st.changes[name], c = v, c.With(k.Name, v)
		} else if strings.TrimSpace(query.Get(name)) == "" {
			st.problems[name] = "This is empty: use " + k.Allowed()
		} else {
			st.problems[name] = err.Error()
		}
	}
	if key, err := c.Conflict(); err != nil {
		st.problems[key] = strings.TrimPrefix(err.Error(), key+": ")
		st.conflict = errors.New(keys.Find(c.Keys(), key).Label + ": " + st.problems[key])
	}
	return c
}

// now returns the scenario as the user has changed it, for the rulesets of these cells. Any axes, by
// key, replace the one value that the page has for them.
func (st *state) now(cells []rules.Cell, axes map[string]string) (*scenarios.Scenario, error) {
	if st.conflict != nil {
		return nil, st.conflict
	}
	return st.scenario(cells, st.changes, axes)
}

func (st *state) scenario(cells []rules.Cell, changes map[string]keys.Value, axes map[string]string) (*scenarios.Scenario, error) {
	var o scenarios.Options
	for i, c := range cells {
		o.Rulesets = append(o.Rulesets, c.Ruleset.Name)
		for _, k := range c.Keys() {
			name := fieldName(c.Ruleset, k)
			switch v, changed := changes[name]; {
			case i > 0 && !k.OfRuleset():
			case axes[k.Name] != "":
				o.Set = append(o.Set, name+"="+axes[k.Name])
			case changed:
				o.Set = append(o.Set, name+"="+v.String())
			}
		}
	}
	s, err := st.start.With(o)
	if err == nil && len(changes) > 0 {
		s.Title = "" // it may no longer be true
	}
	return s, err
}

// alone returns the cell of the ruleset in the form, as a list of one.
func (st *state) alone() []rules.Cell { return st.cells[st.edited : st.edited+1] }

// edited reads an address, and returns the scenario of the ruleset in the form, as changed.
func (s *Site) edited(query url.Values) (*state, *scenarios.Scenario, error) {
	st, err := s.read(query)
	if err != nil {
		return nil, nil, err
	}
	now, err := st.now(st.alone(), nil)
	return st, now, err
}

const (
	conKey   = "character.con"
	medicKey = "medic.bonus"
)

func same(a, b keys.Value) bool { return a.String() == b.String() }
