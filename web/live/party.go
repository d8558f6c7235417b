package live

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/sheets"
	"deathsdoor/sheets/classes"
)

// seat is a member of the bench, read.
type seat struct {
	name    string // in the values, which is a stand-in if their own is refused
	problem string // with the name
	own     reading
}

func (t *table) readMembers(members []Member) error {
	if len(members) == 0 {
		members = usualTable().Members
	}
	var roster []plan.Seat
	for i, m := range members {
		s := seat{name: m.Name, own: readSettings(plan.MemberFields(), m.Set)}
		err := plan.CheckName(m.Name)
		if slices.ContainsFunc(t.seats, func(other seat) bool { return yamlfile.Name(other.name) == yamlfile.Name(m.Name) }) {
			err = errors.New("another member has this name")
		}
		if err != nil {
			s.name = fmt.Sprint("member ", i+1)
			s.problem = fmt.Sprintf("%s Until then, this is “%s”.", sentence(err.Error()), s.name)
		}
		for field, v := range s.own.values {
			if field != plan.Role.Name {
				t.values[plan.MemberKey(s.name, keys.Find(s.own.keys, field)).Name] = v
			}
		}
		t.seats = append(t.seats, s)
		roster = append(roster, plan.Seat{Name: s.name, Role: s.own.values[plan.Role.Name].String()})
	}
	v, err := plan.RosterValue(roster)
	if err == nil {
		t.values[plan.Members.Name] = v
	}
	return err
}

// membersOf returns a campaign's members, each with what the values set for them alone.
func membersOf(set plan.Values) []Member {
	planned, err := plan.Of(set)
	if err != nil {
		return []Member{} // a scenario that has loaded has a plan
	}
	roster, given := set[plan.Members.Name]
	if !given {
		roster = defaultOf(plan.Members)
	}
	var members []Member
	for i, s := range plan.Seats(roster) {
		own := Settings{plan.Role.Name: s.Role}
		for _, field := range plan.MemberFields() {
			if v, given := set[plan.MemberKey(s.Name, field).Name]; given {
				own[field.Name] = v.String()
			}
		}
		if own[plan.Role.Name] == "" {
			delete(own, plan.Role.Name)
			if own[plan.Sheet.Name] == "" {
				own[plan.Role.Name] = planned.Party[i].Class
			}
		}
		members = append(members, Member{s.Name, own})
	}
	return members
}

type memberForm struct {
	Class, Summary, Problem string
	played
	Fields []field
}

// played names what is played of a member or a monster, and what is not.
type played struct{ Played, LeftOut string }

func playedOf(c *sheets.Creature) played {
	var names []string
	add := func(name string) {
		if name != "" && name != classes.AttackAction && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	for _, action := range c.Actions {
		add(action.Name)
	}
	for _, trait := range c.Traits {
		add(trait.Name)
	}
	return played{strings.Join(names, ", "), strings.Join(c.LeftOut, ", ")}
}

// memberForms gives every member's form. They are there even while the fights have a mistake.
func (u *setup) memberForms(search string) []memberForm {
	planned := u.plan
	if planned == nil {
		if planned = u.table.planWithout(plan.Day.Name, plan.Adventure.Name); planned == nil {
			return nil
		}
	}
	if len(planned.Party) != len(u.table.seats) { // the party as a whole was refused
		return nil
	}
	var forms []memberForm
	for i, s := range u.table.seats {
		forms = append(forms, u.memberForm(&planned.Party[i], s, search))
	}
	return forms
}

// planWithout returns the plan that the table would have without some keys, or nil.
func (t *table) planWithout(names ...string) *plan.Plan {
	values := maps.Clone(t.values)
	for _, name := range names {
		delete(values, name)
	}
	planned, _ := t.planner.Plan(values)
	return planned
}

// onCard has the fields that are in sight when a member's card is opened, in order.
var onCard = []string{"level", "ac", "max_hp", "con", "hp", "initiative"}

func (u *setup) memberForm(m *plan.Member, s seat, search string) memberForm {
	f := memberForm{
		Class: phrase.Capital(m.Class), played: playedOf(&m.Creature),
		Problem: cmp.Or(s.problem, s.own.problems[plan.Role.Name], s.own.problems[plan.Sheet.Name]),
		Summary: fmt.Sprintf("Level %d, AC %d, %d HP", m.Level, m.AC, m.HP),
	}
	for _, k := range s.own.keys {
		if k == plan.Role || k == plan.Sheet {
			continue
		}
		name, start := plan.MemberKey(m.Name, k).Name, m.Value(k)
		_, changed := s.own.values[k.Name]
		if changed {
			if without := u.table.planWithout(name); without != nil {
				start = without.Value(name)
			}
		}
		field := newField(k, start, s.own, search)
		if field.Start == "" { // it replaces a part of the class's build, which no one value stands for
			field.Control, field.Stops = "line", nil
		}
		field.Basic = slices.Contains(onCard, k.Name)
		if changed {
			field.Idle, field.Note = u.idleInSituation(name)
		}
		f.Fields = append(f.Fields, field)
	}
	slices.SortStableFunc(f.Fields, func(a, b field) int {
		return slices.Index(onCard, a.Key) - slices.Index(onCard, b.Key)
	})
	return f
}
