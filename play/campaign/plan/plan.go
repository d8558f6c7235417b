// Package plan describes a campaign: its keys, the party, the monsters and the day. It plays nothing.
//
// A campaign is wholly given by the values that a scenario sets, by key. The keys of members and monsters
// are made from those values, so no other record of a campaign is kept.
package plan

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/rules/situation"
)

// DefaultRuns is how many campaigns are played for each cell, unless the scenario says.
const DefaultRuns = 10_000

// LeftOut is the line that goes with every result of a campaign.
const LeftOut = "The model leaves out distance, cover, spells other than a heal, class features, conditions, " +
	"monsters' traits and retreat: it compares rulesets well, and predicts a real table only once " +
	"foes.hindered is tuned until the falls match."

// Values holds what a scenario sets, by the name of the key.
type Values = map[string]keys.Value

// IsCampaign reports whether the values are those of a campaign, which always hold its length.
func IsCampaign(set Values) bool {
	_, ok := set[Days.Name]
	return ok
}

// Plan is a campaign with every default filled in and every name looked up.
type OldPlan struct {
	Days  int
	Party []OldMember
	Day   []OldEntry
}

// Of returns the campaign that the values describe.
func OldOf(set Values) (*OldPlan, error) {
	return OldOfFile(set, func(string) problem.Place { return problem.Place{} })
}

// OfFile is like [Of], for values whose places are known. Its error lists every mistake at its place.
func OldOfFile(set Values, placeOf func(key string) problem.Place) (*OldPlan, error) {
	var mistakes problem.List
	if key, err := Conflict(set); err != nil {
		mistakes.Add(placeOf(key).Errorf("%v", err))
	}
	plan := &OldPlan{Days: get(set, Days).Int()}
	for _, seat := range roster(set) {
		plan.Party = append(plan.Party, newMember(set, seat))
	}
	var own []Monster
	for _, name := range ownMonsters(set) {
		monster, err := newMonster(set, name)
		if err != nil {
			mistakes.Add(placeOf(firstKeyOf(set, name)).Errorf("%s%s: %v", monstersPrefix, name, err))
		}
		own = append(own, monster)
	}
	day := get(set, Day)
	for i, text := range day.Entries() {
		entry, err := newEntry(set, text, plan.Party, own)
		if err != nil {
			mistakes.Add(day.PlaceOf(i).Errorf("%s: %v", Day.Name, err))
		}
		plan.Day = append(plan.Day, entry)
	}
	if len(mistakes) > 0 {
		return nil, mistakes.Err()
	}
	return plan, nil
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

// KeysOf returns every key of a campaign but its ruleset's: those that it shares with the lone day, its
// own, its members', and those of the monsters that it declares or fights.
func KeysOf(set Values) []*keys.Key {
	list := slices.Concat(SharedKeys(), Keys())
	for _, seat := range roster(set) {
		for _, field := range MemberFields() {
			list = append(list, MemberKey(seat.name, field))
		}
	}
	for _, name := range monstersOf(set) {
		for _, field := range MonsterFields() {
			list = append(list, MonsterKey(name, field))
		}
	}
	return list
}

// Value returns the value in force for a key of [Keys], or for a member's or a monster's. It reports
// whether the name is one of those.
func Value(set Values, name string) (keys.Value, bool) {
	if _, ok := defaults()[name]; ok {
		return valueOr(set, name, defaultOf(set, name)), true
	}
	if owner, field, ok := SplitMemberKey(name); ok {
		for _, seat := range roster(set) {
			if seat.name == owner {
				v, ok := newMember(set, seat).values[field]
				return v, ok
			}
		}
	}
	if owner, field, ok := SplitMonsterKey(name); ok {
		v, ok := monsterValues(set, owner)[field]
		return v, ok
	}
	return keys.Value{}, false
}

// FromRole reports whether each member takes this key of the lone day from their role unless the scenario
// sets it. Its default then says nothing about the party.
func FromRole(k *keys.Key) bool {
	return k == situation.MaxHP || k == situation.CONSaveBonus || k == situation.MedicBonus
}

// Percent returns a scale, such as [FoeHP], as a whole percentage.
func Percent(v keys.Value) int { return int(math.Round(v.Chance() * 100)) }

// Scale multiplies by a percentage, rounds halves up, and keeps at least 1.
func Scale(n, percent int) int { return max(1, (n*percent+50)/100) }

func get(set Values, k *keys.Key) keys.Value { return valueOr(set, k.Name, defaultOf(set, k.Name)) }

func valueOr(set Values, name string, otherwise keys.Value) keys.Value {
	if v, ok := set[name]; ok {
		return v
	}
	return otherwise
}

// splitOwned parts a name such as monsters.ogre.hp into its owner and its field.
func splitOwned(name, prefix string) (owner, field string, ok bool) {
	rest, ok := strings.CutPrefix(name, prefix)
	if !ok {
		return "", "", false
	}
	owner, field, _ = strings.Cut(rest, ".")
	return owner, field, true
}

// ownedKey returns a field as the key of one member or monster.
func ownedKey(prefix, owner string, field *keys.Key) *keys.Key {
	k := field.Copy(prefix + owner + "." + field.Name)
	k.Owner, k.Label, k.Default, k.Phrase = owner, owner+"'s "+field.Label, "", nil
	return k
}
