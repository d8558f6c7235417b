package scenarios

import (
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/play/campaign/plan"
)

// spreadMembers parts a file's party.members in two: the roster of names and roles, which is the value of that
// key, and the members' own keys, which come after it as if they had been written with dots.
func spreadMembers(f yamlfile.Field, mistakes *problem.List) []yamlfile.Field {
	items := f.Value.Items
	if f.Value.Kind == yamlfile.Map {
		items = []*yamlfile.Node{f.Value}
	} else if f.Value.Kind != yamlfile.List {
		return []yamlfile.Field{f}
	}
	f.Value = &yamlfile.Node{Place: f.Value.Place, Kind: yamlfile.List}
	fields := []yamlfile.Field{f}
	for _, item := range items {
		if item.Kind != yamlfile.Map {
			f.Value.Items = append(f.Value.Items, item)
			continue
		}
		members := underTheirNames(item, mistakes).Flatten(mistakes)
		f.Value.Items = append(f.Value.Items, rosterOf(members)...)
		for _, own := range members {
			if _, inRoster := roleIn(own); !inRoster {
				own.Name = f.Name + "." + own.Name
				fields = append(fields, own)
			}
		}
	}
	return fields
}

// underTheirNames turns a member written as {name: Brann, ac: 19} into {Brann: {ac: 19}}.
func underTheirNames(n *yamlfile.Node, mistakes *problem.List) *yamlfile.Node {
	isName := func(f yamlfile.Field) bool { return f.Name == "name" }
	isKey := func(f yamlfile.Field) bool { return keys.Find(plan.MemberFields(), f.Name) != nil }
	if i := slices.IndexFunc(n.Fields, isName); i >= 0 {
		name := n.Fields[i].Value
		own := &yamlfile.Node{Place: n.Place, Fields: slices.DeleteFunc(slices.Clone(n.Fields), isName)}
		if len(own.Fields) > 0 {
			own.Kind = yamlfile.Map
		}
		member := yamlfile.Field{Name: yamlfile.Name(name.Text), Typed: name.Text, Place: name.Place, Value: own}
		return &yamlfile.Node{Place: n.Place, Kind: yamlfile.Map, Fields: []yamlfile.Field{member}}
	}
	if i := slices.IndexFunc(n.Fields, isKey); i >= 0 {
		mistakes.Add(n.Fields[i].Place.Errorf(
			"party.members: %s is a member's key: indent it under their name, as in `Brann: {role: fighter, ac: 19}`",
			n.Fields[i].Name))
		return &yamlfile.Node{Fields: slices.DeleteFunc(slices.Clone(n.Fields), isKey)}
	}
	return n
}

// rosterOf returns an entry such as "Sela: cleric" for each member that the fields speak of, in order.
func rosterOf(fields []yamlfile.Field) []*yamlfile.Node {
	var roster []*yamlfile.Node
	entryOf := map[string]*yamlfile.Node{}
	for _, f := range fields {
		name, _, _ := strings.Cut(f.Typed, ".")
		entry := entryOf[yamlfile.Name(name)]
		if entry == nil {
			entry = &yamlfile.Node{Place: f.Place, Kind: yamlfile.Scalar, Text: name + ": "}
			entryOf[yamlfile.Name(name)], roster = entry, append(roster, entry)
		}
		if role, _ := roleIn(f); role != "" {
			entry.Text = name + ": " + role
		}
	}
	return roster
}

// roleIn returns the role in a field such as `Sela: cleric` or `Sela.role: cleric`, and reports whether that is
// all that the field says. Several roles are an axis, which the roster cannot hold.
func roleIn(f yamlfile.Field) (role string, ok bool) {
	_, key, _ := strings.Cut(f.Name, ".")
	if key == "" && f.Value.Kind != yamlfile.List && f.Value.Text == "" {
		return "", true
	}
	oneRole := f.Value.Kind == yamlfile.Scalar && !strings.Contains(f.Value.Text, ",")
	if oneRole && (key == "" || key == plan.Role.Name) {
		return f.Value.Text, true
	}
	return "", false
}

// withRoster adds party.members to a file that gives each of its members a role by dotted keys alone. Any other
// dotted keys of members change the default party.
func withRoster(fields []yamlfile.Field) []yamlfile.Field {
	var members []yamlfile.Field
	for _, f := range fields {
		if f.Name == plan.Members.Name {
			return fields
		}
		if _, _, ok := plan.SplitMemberKey(f.Name); ok {
			f.Name, f.Typed = afterSecondDot(f.Name), afterSecondDot(f.Typed)
			members = append(members, f)
		}
	}
	roster := rosterOf(members)
	usual, _ := plan.Value(nil, plan.Members.Name)
	isNewcomer := func(entry *yamlfile.Node) bool {
		name, _, _ := strings.Cut(entry.Text, ":")
		return !slices.Contains(plan.MemberNames(usual), yamlfile.Name(name))
	}
	hasNoRole := func(entry *yamlfile.Node) bool { return strings.HasSuffix(entry.Text, ": ") }
	if !slices.ContainsFunc(roster, isNewcomer) || slices.ContainsFunc(roster, hasNoRole) {
		return fields
	}
	list := &yamlfile.Node{Place: roster[0].Place, Kind: yamlfile.List, Items: roster}
	return append(fields, yamlfile.Field{Name: plan.Members.Name, Place: list.Place, Value: list})
}

func afterSecondDot(name string) string { return strings.SplitN(name, ".", 3)[2] }

// situationOf returns a file's keys other than its top ones, with the members spread.
func situationOf(fields []yamlfile.Field, mistakes *problem.List) []assignment {
	var spread []yamlfile.Field
	for _, f := range fields {
		if f.Name == plan.Members.Name {
			spread = append(spread, spreadMembers(f, mistakes)...)
		} else {
			spread = append(spread, f)
		}
	}
	var assignments []assignment
	// Flattening these again finds a member's key that is given both under the member and with dots.
	for _, f := range (&yamlfile.Node{Fields: withRoster(spread)}).Flatten(mistakes, plan.Day.Name) {
		assignments = append(assignments, assignment{Field: f})
	}
	return assignments
}
