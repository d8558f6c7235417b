package live

import (
	"maps"
	"slices"
	"sync"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules/situation"
	"deathsdoor/scenarios"
)

// table is the party and the fights of a bench, read.
type table struct {
	values  plan.Values // all that is good, members and fights included
	planner plan.Planner
	seats   []seat
	entries []entryForm
	leftOut []string
}

// tableKeys returns the keys that a bench's table can set: a campaign's, and those of its own monsters.
func tableKeys(typed Settings) []*keys.Key {
	apart := append(plan.FileKeys(), plan.Members, plan.Day, plan.Adventure)
	list := slices.DeleteFunc(slices.Concat(plan.Keys(), plan.SharedKeys()), func(k *keys.Key) bool {
		return slices.Contains(apart, k)
	})
	for _, name := range slices.Sorted(maps.Keys(typed)) {
		monster, fieldName, _ := plan.SplitMonsterKey(name)
		spelled, err := plan.MonsterName(monster)
		field := keys.Find(plan.MonsterFields(), fieldName)
		if field != nil && err == nil && spelled == monster {
			list = append(list, plan.MonsterKey(monster, field))
		}
	}
	return list
}

// fromClass reports whether each member has their own value of a key, unless it is set for all.
func fromClass(k *keys.Key) bool { return plan.FromClass(k) || k == situation.CON }

func (u *setup) readTable() {
	list := tableKeys(u.Table)
	if u.Play != repeatedDay {
		list = slices.DeleteFunc(list, func(k *keys.Key) bool { return k == plan.Days })
	}
	u.situation = readSettings(list, u.Table)
	t := &table{values: maps.Clone(u.situation.values)}
	u.table = t
	if _, given := t.values[plan.Days.Name]; !given && u.Play == repeatedDay { // which makes it a campaign
		t.values[plan.Days.Name], _ = plan.Days.Parse(plan.Days.Default)
	}
	if u.conflict = t.readMembers(u.Members); u.conflict != nil {
		return
	}
	u.dropMisfits()
	u.plan, u.conflict = t.readEntries(u.Play, u.Entries[u.Play])
}

// dropMisfits leaves out the values that the others rule out, such as more HP than a member's maximum, and
// notes why beside each.
func (u *setup) dropMisfits() {
	_, err := u.table.planner.Plan(u.table.values)
	var mistakes problem.List
	mistakes.Add(err)
	for _, mistake := range mistakes {
		owner, name := &u.situation, mistake.Key
		if member, field, ofMember := plan.SplitMemberKey(name); ofMember {
			if i := slices.IndexFunc(u.table.seats, func(s seat) bool { return s.name == member }); i >= 0 {
				owner, name = &u.table.seats[i].own, field
			}
		}
		if _, given := owner.values[name]; given {
			owner.problems[name] = inPlainWords(mistake.Message)
			delete(owner.values, name)
			delete(u.table.values, mistake.Key)
		}
	}
}

// usualTable is what a table has until its user changes it. It is shared, so do not change it.
var usualTable = sync.OnceValue(func() *Bench {
	b := newBench()
	b.Members = membersOf(plan.Values{})
	b.Entries[repeatedDay] = entriesOf(defaultOf(plan.Day))
	b.Entries[oneFight] = []Entry{{"young green dragon", Settings{}}}
	b.Entries[adventure] = []Entry{
		{"3 ogres + 6 goblin warriors", Settings{"name": "Ambush", "surprise": "party"}},
		{string(plan.ShortRest), Settings{}},
		{"2 wights + 4 ghouls", Settings{"name": "The crypt"}},
		{"young black dragon", Settings{"name": "The lair"}},
	}
	return b
})

func defaultOf(k *keys.Key) keys.Value {
	v, _ := k.Parse(k.Default) // the defaults are sound
	return v
}

// takeTable takes a campaign's values, and the monsters that it has declared for later.
func (b *Bench) takeTable(s *scenarios.Scenario, set plan.Values) {
	for _, spare := range s.Spare() {
		b.Table[spare.Key.Name] = spare.Values[0].String()
	}
	for _, k := range plan.KeysOf(set) {
		v, given := set[k.Name]
		_, _, ofMember := plan.SplitMemberKey(k.Name)
		switch {
		case !given, ofMember, k == plan.Members:
		case k == plan.Day:
			b.Entries[repeatedDay] = entriesOf(v)
		case k == plan.Adventure:
			b.Play = adventure
			if len(plan.Steps(v)) == 1 {
				b.Play = oneFight
			}
			b.Entries[b.Play] = entriesOf(v)
		case v.String() != k.Default || plan.Derived(k):
			b.Table[k.Name] = v.String()
		}
	}
	b.Members = membersOf(set)
	if _, given := b.Entries[b.Play]; !given { // so that it replaces the page's own day
		b.Entries[b.Play] = entriesOf(defaultOf(plan.Day))
	}
}
