// Package plan describes a campaign: its keys, the party, the monsters and the fights. It plays nothing.
//
// What users write is read once, into typed values: a [Seat] for each member, a [Step] for each entry of a day or
// an adventure, a stat block, a sheet. A [Planner] looks their names up in the classes and the bestiary, lays the
// keys of each member and monster over the result, and returns a [Plan], which needs no further look-up.
package plan

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
)

// DefaultRuns is how many campaigns are played for each cell, unless the scenario says.
const DefaultRuns = 10_000

// LeftOut is the line that goes with every result of a campaign.
const LeftOut = "Fights are played with no map, by an ordinary table's tactics. They compare rulesets well, and " +
	"predict your own table best once “foes hindered” is tuned until the falls match."

// Values holds what a scenario sets, by the name of the key.
type Values = map[string]keys.Value

// Planner makes plans. It keeps the members that it has built, since most cells of a scenario share them. The zero
// value is ready, and it is safe for concurrent use.
type Planner struct {
	mu    sync.Mutex
	built map[string]Member // by all that they are built from
}

// Of returns the campaign that the values describe. Its error is a [problem.List], in which a mistake that has no
// place names its key.
func Of(set Values) (*Plan, error) { return new(Planner).Plan(set) }

// Plan is like [Of].
func (p *Planner) Plan(set Values) (*Plan, error) {
	var mistakes problem.List
	planned := &Plan{Days: get(set, Days).Int(), Habits: habitsOf(set)}
	recruits := recruitsOf(set, get(set, Level).Int())
	planned.Party = p.party(recruits, &mistakes)
	course := course{
		planner: p, plan: planned, key: Day, recruits: recruits, mistakes: &mistakes,
		foes: newHerd(set, planned.Habits.Edition, &mistakes), set: set,
	}
	if _, planned.Adventure = set[Adventure.Name]; planned.Adventure {
		course.key = Adventure
	}
	course.lay(Steps(get(set, course.key)))
	if len(mistakes) > 0 {
		return nil, mistakes.Err()
	}
	return planned, nil
}

// Conflict returns a key whose value a campaign cannot play, and why; or "" and nil.
func Conflict(set Values) (key string, err error) {
	for name, v := range set {
		if v.Word() == "best" && !strings.HasPrefix(name, "rules.") && (key == "" || name < key) {
			key = name
		}
	}
	if key == "" {
		return "", nil
	}
	return key, fmt.Errorf("%s: best needs an exact answer, and a campaign is only sampled: give a number", key)
}

// KeysOf returns every key of a campaign but its ruleset's: those that it shares with the lone day, its own, its
// members', and those of the monsters that it changes or fights.
func KeysOf(set Values) []*keys.Key {
	_, adventure := set[Adventure.Name]
	own := ownMonsters(set)
	fought := NewMenagerie(own).Fought(get(set, Day))
	if adventure {
		fought = NewMenagerie(own).Fought(set[Adventure.Name])
	}
	return KeysFor(adventure, MemberNames(get(set, Members)), append(own, fought...))
}

// KeysFor is like [KeysOf], for a repeated day or an adventure that has these members and monsters.
func KeysFor(adventure bool, members, monsters []string) []*keys.Key {
	list := slices.DeleteFunc(slices.Concat(SharedKeys(), Keys()), func(k *keys.Key) bool {
		return adventure && (k == Day || k == Days) || !adventure && k == Adventure
	})
	for _, name := range members {
		for _, field := range memberFields {
			list = append(list, MemberKey(name, field))
		}
	}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(monsters))) {
		for _, field := range monsterFields {
			list = append(list, MonsterKey(name, field))
		}
	}
	return list
}

// Default returns the value that one of [Keys] has where these values do not set it, and whether the name is one
// of those.
func Default(set Values, key string) (keys.Value, bool) {
	play := Play.Default
	if v, ok := set[Play.Name]; ok {
		play = v.Word()
	}
	v, ok := defaultsByPlay()[play][key]
	return v, ok
}

func get(set Values, k *keys.Key) keys.Value {
	v, ok := set[k.Name]
	if !ok {
		v, _ = Default(set, k.Name)
	}
	return v
}

// mustParse reads a value of our own, so a mistake is a bug.
func mustParse(k *keys.Key, text string) keys.Value {
	v, err := k.Parse(text)
	if err != nil {
		panic(fmt.Sprintf("%s: %v", k.Name, err))
	}
	return v
}

// mistake returns what is wrong with a key's value. The scenario knows where that was written.
func mistake(key, format string, args ...any) error {
	return problem.Place{}.About(key, fmt.Errorf(format, args...))
}
