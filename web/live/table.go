package live

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules/situation"
)

// table is the campaign of a bench, read.
type table struct {
	values  plan.Values // all that is good, members and day included
	members []reading
	seats   []string // each member's name in the values
	day     []entryForm
	leftOut []string
}

// entryForm is a fight or a short rest, as the page tells it.
type entryForm struct{ Lineup, LeftOut, Problem string }

// tableKeys returns the keys that a bench's table can set: a campaign's, and those of its own monsters.
func tableKeys(typed Settings) []*keys.Key {
	list := slices.DeleteFunc(slices.Concat(plan.Keys(), plan.SharedKeys()), func(k *keys.Key) bool {
		return k == plan.Members || k == plan.Day || k == plan.Adventure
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

// overridesRoles reports whether setting a key, even to its default, takes a number from every member's role.
func overridesRoles(k *keys.Key) bool { return plan.FromClass(k) || k == situation.CON }

func (u *setup) readTable() {
	u.situation = readSettings(tableKeys(u.Table), u.Table)
	t := &table{values: maps.Clone(u.situation.values)}
	u.table = t
	if _, given := t.values[plan.Days.Name]; !given { // this key is what makes a campaign
		t.values[plan.Days.Name], _ = plan.Days.Parse(plan.Days.Default)
	}
	u.conflict = t.readMembers(u.Members)
	if u.conflict == nil {
		u.conflict = t.readDay(u.Entries[repeatedDay])
	}
	if u.conflict == nil {
		u.plan, u.conflict = plan.Of(t.values)
	}
}

func (t *table) readMembers(members []Member) error {
	if len(members) == 0 {
		members = usualMembers()
	}
	var roster []string
	for i, m := range members {
		own := readSettings(plan.MemberFields(), m.Set)
		role := own.values[plan.Role.Name].Word()
		delete(own.values, plan.Role.Name)
		seat, err := m.Name+": "+role, plan.CheckName(m.Name)
		if err != nil {
			t.leftOut = append(t.leftOut, fmt.Sprintf("Member %d goes unnamed. %s", i+1, sentence(err.Error())))
			seat = fmt.Sprintf("member %d: %s", i+1, role)
		}
		name, _, _ := strings.Cut(seat, ":")
		for field, v := range own.values {
			t.values[plan.MemberKey(name, keys.Find(own.keys, field)).Name] = v
		}
		roster, t.seats, t.members = append(roster, seat), append(t.seats, name), append(t.members, own)
		t.leftOut = append(t.leftOut, own.leftOut(" of "+name)...)
	}
	return t.setList(plan.Members, roster)
}

func (t *table) readDay(typed []Entry) error {
	if len(typed) == 0 {
		typed = usualDay()
	}
	var good []string
	for i, e := range typed {
		entry, err := t.readEntry(e.Text)
		if err != nil {
			why := strings.TrimPrefix(err.Error(), plan.Day.Name+": ")
			t.day = append(t.day, entryForm{Problem: why})
			t.leftOut = append(t.leftOut, fmt.Sprintf("The numbers leave out entry %d of the day. %s", i+1, sentence(why)))
			continue
		}
		good = append(good, entry.Text)
		t.day = append(t.day, entryForm{Lineup: entry.Text + ". " + entry.Rating()})
	}
	return t.setList(plan.Day, good)
}

// readEntry tries one entry in a day of its own, after a fight, since a day must have one.
func (t *table) readEntry(typed string) (plan.Entry, error) {
	step, err := plan.ReadStep(typed)
	if err != nil {
		return plan.Entry{}, err
	}
	trial := table{values: maps.Clone(t.values)}
	if err := trial.setList(plan.Day, []string{plan.Difficulties()[0], step.String()}); err != nil {
		return plan.Entry{}, err
	}
	planned, err := plan.Of(trial.values)
	if err != nil {
		return plan.Entry{}, err
	}
	return planned.Entries[1], nil
}

// setList gives a key entries that it has spelled, and that therefore hold no comma.
func (t *table) setList(k *keys.Key, entries []string) error {
	v, err := k.Parse("[" + strings.Join(entries, ", ") + "]")
	if err != nil {
		return fmt.Errorf("%s: %w", k.Label, err)
	}
	t.values[k.Name] = v
	return nil
}

func usualPlan() *plan.Plan {
	planned, _ := plan.Of(plan.Values{}) // the defaults are sound
	return planned
}

func usualMembers() []Member { return membersOf(usualPlan(), nil) }

func usualDay() []Entry { return dayOf(usualPlan()) }

// membersOf returns a plan's members, each with what the values set for them alone.
func membersOf(planned *plan.Plan, set plan.Values) []Member {
	var members []Member
	for _, m := range planned.Party {
		own := Settings{plan.Role.Name: m.Class}
		for _, field := range plan.MemberFields() {
			if v, given := set[plan.MemberKey(m.Name, field).Name]; given {
				own[field.Name] = v.String()
			}
		}
		members = append(members, Member{m.Name, own})
	}
	return members
}

// dayOf spells a fight of monsters as the front end does: "2 ogre + 1 wolf".
func dayOf(planned *plan.Plan) []Entry {
	var day []Entry
	for _, entry := range planned.Entries {
		day = append(day, Entry{entry.Text, Settings{}})
	}
	return day
}

func (u *setup) fightsInARun() int { return u.plan.FightsPlayed() }

func usualTable() *Bench {
	b := newBench()
	b.Members = usualMembers()
	for _, play := range plays {
		b.Entries[play] = usualDay()
	}
	return b
}
