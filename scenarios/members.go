package scenarios

import (
	"slices"
	"strconv"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/play/campaign/plan"
)

// spreadMembers parts party.members in two: the roster of names and classes, which is the value of that key, and
// the members' own keys, which come after it as if they had been written with dots.
func (o opener) spreadMembers(f yamlfile.Field) []yamlfile.Field {
	n, err := plan.Unfold(f.Value)
	if err != nil || n.Kind == yamlfile.Empty {
		return []yamlfile.Field{f}
	}
	items := n.Items
	if n.Kind == yamlfile.Map {
		items = []*yamlfile.Node{n}
	}
	roster := &yamlfile.Node{Place: n.Place, Kind: yamlfile.List}
	f.Value = roster
	fields := []yamlfile.Field{f}
	for _, item := range items {
		if isExportFile(item.Text) {
			item = o.underItsName(item)
		}
		if item.Kind != yamlfile.Map {
			roster.Items = append(roster.Items, item)
			continue
		}
		members := o.ownFields(o.underTheirNames(item))
		roster.Items = append(roster.Items, rosterOf(members)...)
		for _, own := range members {
			if _, inRoster := own.role(); !inRoster {
				own.Name = strings.TrimSuffix(f.Name+"."+yamlfile.Name(own.member)+"."+own.Name, ".")
				fields = append(fields, own.Field)
			}
		}
	}
	return fields
}

// ownField is a member's key, named as it stands under them. With no name, it is their class.
type ownField struct {
	yamlfile.Field
	member string // as it was typed
}

// ownFields returns the keys in a map of members. A member's name may hold dots, and so may a key.
func (o opener) ownFields(members *yamlfile.Node) []ownField {
	var fields []ownField
	seen := map[string]bool{}
	for _, top := range members.Fields {
		if seen[top.Name] {
			o.mistakes.Add(top.Place.Errorf("party.members: %s is given twice: keep one, or give one another name", top.Typed))
		}
		seen[top.Name] = true
		if top.Value.Kind == yamlfile.Map && len(top.Value.Fields) == 0 {
			top.Value = &yamlfile.Node{Place: top.Value.Place}
		}
		for _, f := range (&yamlfile.Node{Fields: []yamlfile.Field{top}}).Flatten(o.mistakes) {
			fields = append(fields, splitOwnField(f, top.Typed))
		}
	}
	return fields
}

// splitOwnField takes a member's name off the front of a key. If it ends in no key that members have, it is theirs.
func splitOwnField(f yamlfile.Field, member string) ownField {
	f.Name = plan.Members.Name + "." + f.Name
	f = withRole(f)
	owner, field, _ := plan.SplitMemberKey(f.Name)
	if keys.Find(plan.MemberFields(), field) != nil {
		member = strings.Join(strings.Split(f.Typed, ".")[:strings.Count(owner, ".")+1], ".")
	} else {
		field = strings.TrimPrefix(strings.TrimPrefix(f.Name, plan.Members.Name+"."+yamlfile.Name(member)), ".")
	}
	if f.Name = field; field == "" && isExportFile(f.Value.Text) {
		f.Name = plan.Sheet.Name
	}
	return ownField{f, member}
}

// withRole reads a member's class as their role.
func withRole(f yamlfile.Field) yamlfile.Field {
	if owner, ok := strings.CutSuffix(f.Name, ".class"); ok && strings.HasPrefix(owner, plan.Members.Name+".") {
		f.Name = owner + "." + plan.Role.Name
	}
	return f
}

func isExportFile(text string) bool { return strings.HasSuffix(strings.ToLower(text), ".json") }

func memberNamed(name string, own *yamlfile.Node) *yamlfile.Node {
	member := yamlfile.Field{Name: yamlfile.Name(name), Typed: name, Place: own.Place, Value: own}
	return &yamlfile.Node{Place: own.Place, Kind: yamlfile.Map, Fields: []yamlfile.Field{member}}
}

// underItsName turns the name of an export's file into {Mara: {sheet: mara.json}}.
func (o opener) underItsName(file *yamlfile.Node) *yamlfile.Node {
	sheet := yamlfile.Field{Name: plan.Sheet.Name, Typed: plan.Sheet.Name, Place: file.Place, Value: file}
	own := &yamlfile.Node{Place: file.Place, Kind: yamlfile.Map, Fields: []yamlfile.Field{sheet}}
	return memberNamed(o.sheetName(file), own)
}

// sheetName returns the name in an export. If that cannot be read, a mistake has been listed.
func (o opener) sheetName(file *yamlfile.Node) string {
	export := o.export(file)
	if export == nil {
		return "unread " + strconv.Itoa(len(o.sheets))
	}
	name, _ := plan.FromExport(*export)
	return name
}

// underTheirNames turns a member written as {name: Brann, ac: 19} into {Brann: {ac: 19}}. One with a sheet and no
// name goes by the sheet's.
func (o opener) underTheirNames(n *yamlfile.Node) *yamlfile.Node {
	named := func(name string) int {
		return slices.IndexFunc(n.Fields, func(f yamlfile.Field) bool { return f.Name == name })
	}
	isKey := func(f yamlfile.Field) bool { return keys.Find(plan.MemberFields(), f.Name) != nil || f.Name == "class" }
	if i := named("name"); i >= 0 {
		own := &yamlfile.Node{Place: n.Place, Kind: yamlfile.Map, Fields: slices.Delete(slices.Clone(n.Fields), i, i+1)}
		return memberNamed(n.Fields[i].Value.Text, own)
	}
	if i := named(plan.Sheet.Name); i >= 0 && !plan.IsSheetValue(n.Fields[i].Value.Text) {
		return memberNamed(o.sheetName(n.Fields[i].Value), n)
	}
	if i := slices.IndexFunc(n.Fields, isKey); i >= 0 {
		o.mistakes.Add(n.Fields[i].Place.Errorf(
			"party.members: %s is a member's key: indent it under their name, as in `Brann: {role: fighter, ac: 19}`",
			n.Fields[i].Name))
		return &yamlfile.Node{Fields: slices.DeleteFunc(slices.Clone(n.Fields), isKey)}
	}
	return n
}

// rosterOf returns an entry such as "Sela: cleric" for each member that the fields speak of, in order.
func rosterOf(fields []ownField) []*yamlfile.Node {
	var roster []*yamlfile.Node
	entryOf := map[string]*yamlfile.Node{}
	for _, f := range fields {
		entry := entryOf[yamlfile.Name(f.member)]
		if entry == nil {
			entry = &yamlfile.Node{Place: f.Place, Kind: yamlfile.Scalar, Text: f.member + ": "}
			entryOf[yamlfile.Name(f.member)], roster = entry, append(roster, entry)
		}
		if role, _ := f.role(); role != "" {
			entry.Text = f.member + ": " + role
		}
	}
	return roster
}

// role returns the class in a field such as `Sela: cleric` or `Sela.role: cleric`, and reports whether that is all
// that the field says. Several classes are an axis, which the roster cannot hold.
func (f ownField) role() (role string, ok bool) {
	if f.Name == "" && f.Value.Kind != yamlfile.List && f.Value.Text == "" {
		return "", true
	}
	oneRole := f.Value.Kind == yamlfile.Scalar && !strings.Contains(f.Value.Text, ",")
	if oneRole && (f.Name == "" || f.Name == plan.Role.Name) {
		return f.Value.Text, true
	}
	return "", false
}

// withRoster adds party.members to a file that gives each of its members a class or a sheet by dotted keys alone.
// Any other dotted keys of members change the default party.
func withRoster(fields []yamlfile.Field) []yamlfile.Field {
	var members []ownField
	described := map[string]bool{}
	for _, f := range fields {
		if f.Name == plan.Members.Name {
			return fields
		}
		if _, _, ok := plan.SplitMemberKey(f.Name); ok {
			f.Name, f.Typed = afterSecondDot(f.Name), afterSecondDot(f.Typed)
			member, _, _ := strings.Cut(f.Typed, ".")
			own := splitOwnField(f, member)
			members = append(members, own)
			if role, _ := own.role(); role != "" || own.Name == plan.Sheet.Name {
				described[yamlfile.Name(own.member)] = true
			}
		}
	}
	usual, _ := plan.Default(nil, plan.Members.Name)
	isNewcomer := func(f ownField) bool { return !slices.Contains(plan.MemberNames(usual), yamlfile.Name(f.member)) }
	roster := rosterOf(members)
	if !slices.ContainsFunc(members, isNewcomer) || len(described) < len(roster) {
		return fields
	}
	list := &yamlfile.Node{Place: roster[0].Place, Kind: yamlfile.List, Items: roster}
	return append(fields, yamlfile.Field{Name: plan.Members.Name, Place: list.Place, Value: list})
}

func afterSecondDot(name string) string { return strings.SplitN(name, ".", 3)[2] }
