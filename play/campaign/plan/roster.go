package plan

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/sheets/classes"
)

// MostMembers is the size of the largest party.
const MostMembers = 8

const none = "none"

// role is a member's classes, whose levels are 0 where they are not given. It is empty for none.
type role []classes.Taken

func (r role) String() string {
	var parts []string
	for _, taken := range r {
		parts = append(parts, strings.TrimSuffix(fmt.Sprint(taken.Class, " ", taken.Level), " 0"))
	}
	return cmp.Or(strings.Join(parts, "/"), none)
}

func readRole(typed string) (role, error) {
	text := strings.ToLower(singleSpaced(typed))
	if text == none {
		return role{}, nil
	}
	taken, ok := classes.Parse(text)
	if !ok {
		return nil, fmt.Errorf("%s is not a class: %s", problem.Quote(singleSpaced(typed)),
			problem.Suggest(strings.TrimRight(text, " 0123456789"), classes.Names(),
				"use "+phrase.Or(classes.Names())+", or none for a member with only their own keys"))
	}
	check := classes.Choice{Classes: slices.Clone(taken)}
	for i := range taken {
		if (taken[i].Level == 0) != (taken[0].Level == 0) {
			return nil, fmt.Errorf("%s gives only some of the levels: write it like sorcerer 5/warlock 2",
				problem.Quote(typed))
		}
		check.Classes[i].Level = max(1, taken[i].Level)
	}
	return taken, check.Check()
}

// Seat is a place in the party, as party.members lists it.
type Seat struct {
	Name string
	Role string // as [Role] spells it; "" if none is given

	role    role
	unnamed bool // they are named for their class
}

// roster is the value of [Members].
type roster []Seat

// Seats returns the party in a value of [Members].
func Seats(members keys.Value) []Seat { return keys.Decoded[roster](members) }

// MemberNames returns the names in a value of [Members].
func MemberNames(members keys.Value) []string {
	var names []string
	for _, s := range Seats(members) {
		names = append(names, s.Name)
	}
	return names
}

// RosterValue returns the value of [Members] that has these seats.
func RosterValue(seats []Seat) (keys.Value, error) { return Members.Parse(roster(seats).String()) }

func (r roster) String() string { return oneLine(r.Draft()) }

// Draft returns the roster as a file has it: a map if everyone has a name, and otherwise a list.
func (r roster) Draft() yamlfile.Draft {
	all, items := yamlfile.NewMap(), make([]yamlfile.Draft, len(r))
	for i, s := range r {
		items[i] = yamlfile.Plain(s.Role)
		if !s.unnamed && s.Name != "" {
			named := yamlfile.NewMap()
			named.Set(s.Name, items[i])
			all.Set(s.Name, items[i])
			items[i] = named
		}
	}
	if slices.ContainsFunc(r, func(s Seat) bool { return s.unnamed || s.Name == "" }) {
		return yamlfile.ListOf(items...).Inline()
	}
	return all.Inline()
}

// readRoster reads a list of classes and names, or a map of names to classes.
func readRoster(n *yamlfile.Node) (fmt.Stringer, error) {
	n, err := Unfold(n)
	if err != nil {
		return nil, err
	}
	items := n.Items
	if n.Kind == yamlfile.Map {
		items = []*yamlfile.Node{n}
	}
	var party roster
	var mistakes problem.List
	add := func(place problem.Place, seats []Seat, err error) {
		if err != nil {
			mistakes.Add(place.Errorf("%v", err))
		} else {
			party = append(party, seats...)
		}
	}
	for _, item := range items {
		if item.Kind == yamlfile.List {
			mistakes.Add(item.Place.Errorf("this key cannot be an axis: list one party, such as [fighter, cleric]"))
		} else if item.Kind != yamlfile.Map {
			seats, err := readSeats(singleSpaced(item.Text))
			add(item.Place, seats, err)
		}
		for _, f := range item.Fields {
			seat, err := namedSeat(f.Typed, f.Value.Text)
			if f.Value.Kind > yamlfile.Scalar {
				err = fmt.Errorf("give %s one class here, and their own keys as party.members.NAME.KEY", f.Typed)
			}
			add(f.Place, []Seat{seat}, err)
		}
	}
	if len(mistakes) == 0 && (len(party) == 0 || len(party) > MostMembers) {
		mistakes.Add(n.Place.Errorf("there are %d members: give a list of 1 to %d, such as [fighter, cleric]",
			len(party), MostMembers))
	}
	if name := party.nameTheUnnamed(); name != "" {
		mistakes.Add(n.Place.Errorf("two members are named %s: give one another name", name))
	}
	return party, mistakes.Err()
}

// nameTheUnnamed names members for their class, with repeats numbered from 2. It returns a name that two share.
func (r roster) nameTheUnnamed() (shared string) {
	repeats, seen := map[string]int{}, map[string]bool{}
	for i := range r {
		s := &r[i]
		if s.unnamed {
			s.Name = "member"
			if len(s.role) > 0 {
				s.Name = slices.MaxFunc(s.role, func(a, b classes.Taken) int { return a.Level - b.Level }).Class
			}
			if repeats[s.Name]++; repeats[s.Name] > 1 {
				s.Name += " " + strconv.Itoa(repeats[s.Name])
			}
		}
		if seen[yamlfile.Name(s.Name)] {
			shared = s.Name
		}
		seen[yamlfile.Name(s.Name)] = true
	}
	return shared
}

// readSeats reads an item of a list: a class, several of one class, or a name.
func readSeats(text string) ([]Seat, error) {
	if name, class, named := strings.Cut(text, ":"); named {
		seat, err := namedSeat(name, class)
		return []Seat{seat}, err
	}
	r, err := readRole(text)
	count := 1
	if counted, rest := cutCount(strings.ToLower(text)); err != nil && counted != nil && counted.Min() == counted.Max() {
		count = min(counted.Min(), 100)
		r, err = readRole(rest)
	} else if err != nil && looksLikeAName(text) {
		seat, err := namedSeat(text, "")
		return []Seat{seat}, err
	}
	if count < 1 {
		return nil, fmt.Errorf("%s is nobody: give at least 1, or leave it out", problem.Quote(text))
	}
	return slices.Repeat([]Seat{{Role: r.String(), role: r, unnamed: true}}, count), err
}

// looksLikeAName keeps a class that is misspelt, or that we lack, from being taken for a fighter of that name.
func looksLikeAName(text string) bool {
	lower := strings.ToLower(text)
	if classInName(text) != nil {
		return true
	}
	return (text != lower || text == strings.ToUpper(text)) && !strings.ContainsAny(text, "0123456789") && text != "" &&
		problem.Nearest(lower, append(classes.Names(), "artificer", "blood hunter")) == ""
}

func namedSeat(name, class string) (Seat, error) {
	s := Seat{Name: singleSpaced(name)}
	err := CheckName(s.Name)
	if err == nil && strings.TrimSpace(class) != "" {
		s.role, err = readRole(class)
		s.Role = s.role.String()
	}
	return s, err
}

var classAfterName = regexp.MustCompile(`^.+(?:\((.+)\)| the (.+))$`)

// classInName returns the class in a name such as Grog (barbarian) or Grog the barbarian, or nil.
func classInName(name string) role {
	if m := classAfterName.FindStringSubmatch(name); m != nil {
		if r, err := readRole(m[1] + m[2]); err == nil {
			return r
		}
	}
	return nil
}

// namedFor returns the class that a member is named for, or nil. The number in "fighter 2" is a level, unless it
// only counts the party's fighters.
func (r roster) namedFor(name string) role {
	named, err := readRole(name)
	if err != nil || len(named) == 0 {
		return classInName(name)
	}
	class, n := named[0].Class, named[0].Level
	neighbours := []string{fmt.Sprint(class, " ", n-1)}
	if n <= 2 {
		neighbours = append(neighbours, class, class+" 1", class+" 2")
	}
	if len(named) == 1 && slices.ContainsFunc(r, func(s Seat) bool {
		return s.Name != name && slices.Contains(neighbours, strings.ToLower(s.Name))
	}) {
		named[0].Level = 0
	}
	return named
}
