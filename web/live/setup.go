package live

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/play"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// setup is a bench with its rulesets loaded and its values read. What is bad is noted, and left out.
type setup struct {
	*Bench
	contenders []*contender
	situation  reading    // of the lone character or of the table, whichever is shown
	table      *table     // nil for the lone character
	plan       *plan.Plan // nil for the lone character, or with a conflict
	conflict   error      // values that are each good, and rule each other out
}

func newSetup(b *Bench) *setup {
	u := &setup{Bench: b}
	if b.Campaign {
		u.readTable()
	} else {
		u.situation = readSettings(rules.ScenarioKeys(), b.Situation)
	}
	for _, r := range b.Rulesets {
		e := loadContender(r, u.freeLabel)
		e.situation = readSettings(u.situationKeys(), r.Own)
		u.contenders = append(u.contenders, e)
	}
	for _, e := range u.good() {
		u.checkConflict(e)
	}
	return u
}

// freeLabel returns a label that no other ruleset goes by.
func (u *setup) freeLabel(wanted string) string {
	return numbered(wanted, func(name string) bool {
		return u.hasName(name) || slices.ContainsFunc(u.contenders, func(e *contender) bool {
			return rules.SameName(e.label, name)
		})
	})
}

// checkConflict takes a ruleset out of the numbers if its values rule each other out, or the situation's.
func (u *setup) checkConflict(e *contender) {
	c := u.cell(e)
	name, err := c.Conflict()
	if err == nil {
		return
	}
	e.loaded, e.problem = nil, errors.New(forThePage(err))
	if k := keys.Find(c.Keys(), name); k != nil && k.OfRuleset() {
		e.own.problems[name] = e.problem.Error()
	} else if k != nil {
		u.situation.problems[name] = e.problem.Error()
	}
}

// good returns the rulesets that can have numbers.
func (u *setup) good() []*contender {
	return slices.DeleteFunc(slices.Clone(u.contenders), func(e *contender) bool { return e.loaded == nil || e.leftOut })
}

func (u *setup) edited() *contender {
	return u.contenders[slices.IndexFunc(u.contenders, func(e *contender) bool { return e.Name == u.Edited })]
}

// cell returns a ruleset that has loaded, in the situation.
func (u *setup) cell(e *contender) play.Cell {
	if e.cell != nil {
		return *e.cell
	}
	values := u.values()
	if len(e.situation.values) > 0 {
		values = maps.Clone(values)
		maps.Copy(values, e.situation.values)
	}
	e.cell = new(u.kind().Cell(e.loaded, values))
	return *e.cell
}

func (u *setup) kind() *play.Kind {
	if u.Campaign {
		return play.Campaign
	}
	return play.Day
}

// situationKeys returns the keys of the lone character, or those of the table with its members and monsters.
func (u *setup) situationKeys() []*keys.Key {
	if u.Campaign {
		return plan.KeysOf(u.values())
	}
	return rules.ScenarioKeys()
}

// values returns all that the situation sets, by key.
func (u *setup) values() map[string]keys.Value {
	if u.table != nil {
		return u.table.values
	}
	return u.situation.values
}

// changes returns all that the situation sets, in the order of its keys.
func (u *setup) changes() []scenarios.Change {
	return changesOf(reading{keys: u.situationKeys(), values: u.values()}, "")
}

// changesOf returns some settings as changes: for one ruleset, or with no name, for all.
func changesOf(r reading, ruleset string) []scenarios.Change {
	var changes []scenarios.Change
	for _, k := range r.keys {
		if v, given := r.values[k.Name]; given {
			changes = append(changes, scenarios.Change{Ruleset: ruleset, Key: k, Values: []keys.Value{v}})
		}
	}
	return changes
}

// scenario returns some of the rulesets in the situation. Any axes replace its one value of their keys.
func (u *setup) scenario(contenders []*contender, axes ...scenarios.Change) (*scenarios.Scenario, error) {
	if u.conflict != nil {
		return nil, u.conflict
	}
	if len(contenders) == 0 {
		return nil, cmp.Or(u.contenders[0].problem, errors.New("no ruleset can be played"))
	}
	o := scenarios.Options{Changes: append(u.changes(), axes...), Runs: u.Runs, Seed: u.Seed}
	for _, e := range contenders {
		if e.loaded == nil {
			return nil, e.problem
		}
		o.Rulesets, o.Loaded = append(o.Rulesets, e.loaded.Name), append(o.Loaded, e.loaded)
		for _, own := range changesOf(e.situation, e.loaded.Name) {
			if !slices.ContainsFunc(axes, func(axis scenarios.Change) bool { return axis.Key == own.Key }) {
				o.Changes = append(o.Changes, own)
			}
		}
	}
	return scenarios.Load("", o)
}

// alone returns the edited ruleset in the situation.
func (u *setup) alone() (*scenarios.Scenario, error) {
	return u.scenario([]*contender{u.edited()})
}

// leftOut returns a sentence for everything that the numbers ignore because it is bad.
func (u *setup) leftOut() []string {
	texts := u.situation.leftOut("")
	if u.table != nil {
		for _, s := range u.table.seats {
			texts = append(texts, s.own.leftOut(" of "+s.name)...)
		}
		texts = append(texts, u.table.leftOut...)
	}
	for _, e := range u.good() { // the others have no numbers at all, and their cards say why
		texts = append(texts, e.situation.leftOut(" of "+e.label)...)
		texts = append(texts, e.own.leftOut(" of "+e.label)...)
	}
	return cutShort(texts)
}

// dropUnknown takes out of the bench what no key is named for, and says so.
func (u *setup) dropUnknown() []string {
	var notices []string
	drop := func(typed Settings, list []*keys.Key, prefix string) {
		known := map[string]string{} // by key, its name in an address
		for _, k := range list {
			known[k.Name] = prefix + k.Short()
		}
		for _, name := range slices.Sorted(maps.Keys(typed)) {
			if known[name] == "" {
				delete(typed, name)
				inAddress := prefix + strings.TrimPrefix(name, rulesPrefix)
				notices = append(notices, leftOutOfAddress(inAddress, slices.Sorted(maps.Values(known))))
			}
		}
	}
	drop(u.Situation, rules.ScenarioKeys(), "")
	drop(u.Table, tableKeys(u.Table), "table.")
	for i, m := range u.Members {
		drop(m.Set, plan.MemberFields(), fmt.Sprintf("member.%d.", i+1))
	}
	for _, e := range u.good() {
		drop(e.Set, e.own.keys, e.Name+":")
	}
	for name, typed := range map[string]*string{"runs": &u.Runs, "seed": &u.Seed} {
		if *typed != "" && !validCount(name, *typed) {
			notices = append(notices, fmt.Sprintf("The address has %s for its %s, so the usual is used.",
				problem.Quote(*typed), name))
			*typed = ""
		}
	}
	return notices
}

func validCount(name, typed string) bool {
	o := scenarios.Options{Seed: typed}
	if name == "runs" {
		o = scenarios.Options{Runs: typed}
	}
	_, err := scenarios.Load("", o)
	return err == nil
}
