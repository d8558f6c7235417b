package scenarios

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules/situation"
	"deathsdoor/sheets/exports"
)

// deepestParty stops a party file that names itself.
const deepestParty = 3

// partyFlag returns party.file with these files, and the item of [Options.Set] that would say the same. It has no
// place, since each file's mistakes name the file.
func partyFlag(files []string) (assignment, string) {
	list := &yamlfile.Node{Kind: yamlfile.List}
	var items []yamlfile.Draft
	for _, file := range files {
		list.Items = append(list.Items, &yamlfile.Node{Kind: yamlfile.Scalar, Text: file})
		items = append(items, yamlfile.Plain(file))
	}
	text := plan.PartyFile.Name + "=" + strings.TrimSpace(yamlfile.ListOf(items...).Inline().String())
	return assignment{Field: yamlfile.Field{Name: plan.PartyFile.Name, Value: list}, flag: true}, text
}

// party returns the keys that a party file gives. It is a party, a scenario, a bundled one's name, or a sheet.
func (o opener) party(file *yamlfile.Node) []assignment {
	if o.depth == deepestParty {
		o.mistakes.Add(file.Place.Errorf("party files name one another more than %d deep: does one name itself?",
			deepestParty))
		return nil
	}
	source, inner := file.Text, o
	inner.dir, inner.depth = "", o.depth+1
	text, err := BundledText(file.Text)
	if err != nil {
		var ok bool
		if text, ok = o.text(file, exports.MaxBytes); !ok {
			return nil
		}
		source, inner.dir = o.path(file), filepath.Dir(o.path(file))
	}
	if exports.Is([]byte(text)) || isExportFile(source) && !json.Valid([]byte(text)) {
		o.readExport(file, text)
		return o.open([]yamlfile.Field{{Name: plan.Members.Name, Place: file.Place, Value: o.underItsName(file)}})
	}
	if text, err = yamlfile.Text(source, []byte(text), yamlfile.MaxBytes); err != nil {
		o.mistakes.Add(file.Place.Errorf("%v", err))
		return nil
	}
	n, err := yamlfile.Parse(source, text)
	if o.mistakes.Add(err); err != nil {
		return nil
	}
	fields := o.partyIn(n)
	if len(fields) == 0 {
		o.mistakes.Add(n.Place.Errorf("this file has no party: list one, as in `members: [fighter, cleric]`"))
	}
	return inner.situationOf(fields)
}

// partyIn returns the keys that describe the party in a file. That has them under party, as a scenario does, or at
// its top; or else it is nothing but the members.
func (o opener) partyIn(n *yamlfile.Node) []yamlfile.Field {
	has := func(is func(name string) bool) bool {
		return slices.ContainsFunc(n.Fields, func(f yamlfile.Field) bool { return is(f.Name) })
	}
	under := func(name string) *yamlfile.Node {
		return &yamlfile.Node{Fields: []yamlfile.Field{{Name: name, Typed: name, Place: n.Place, Value: n}}}
	}
	switch {
	case n.Kind < yamlfile.List:
		return nil
	case has(func(name string) bool { return name == "members" || strings.HasPrefix(name, "members.") }):
		n = under("party")
	case !has(func(name string) bool { return plan.Claims(name) || slices.Contains(topKeys, name) }):
		n = under(plan.Members.Name)
	}
	var fields []yamlfile.Field
	for _, f := range n.Flatten(o.mistakes, slices.Concat(wholeKeys, topKeys)...) {
		group, _, _ := strings.Cut(f.Name, ".")
		switch {
		case group == "party" || group == "character" || f.Name == situation.MedicBonus.Name:
			fields = append(fields, f)
		case !isScenarioKey(f.Name) && group != "rules" && !slices.Contains(topKeys, f.Name):
			o.mistakes.Add(keys.Unknown(f, slices.Concat(keys.Names(plan.Keys()), topKeys)))
		}
	}
	return fields
}

// join returns two lists of keys as one, with a roster that has the members of both. If the second changes the
// first, a name that is in both is one member.
func (o opener) join(first, second []assignment, changes bool) []assignment {
	isRoster := func(a assignment) bool { return a.Name == plan.Members.Name && a.Value.Kind == yamlfile.List }
	i, j := slices.IndexFunc(first, isRoster), slices.IndexFunc(second, isRoster)
	if i < 0 || j < 0 {
		return append(first, second...)
	}
	roster, _ := plan.Members.Read(first[i].Value) // resolve tells its mistakes
	names := plan.MemberNames(roster.Values[0])
	joined := *first[i].Value
	joined.Items = slices.Clone(joined.Items)
	for k, item := range joined.Items {
		name, _, named := strings.Cut(item.Text, ": ")
		sheet := yamlfile.Name(plan.MemberKey(name, plan.Sheet).Name)
		if changes && named && slices.ContainsFunc(second, func(a assignment) bool { return a.Name == sheet }) {
			// Their new sheet gives the class.
			joined.Items[k] = &yamlfile.Node{Place: item.Place, Kind: yamlfile.Scalar, Text: name + ": "}
		}
	}
	for _, item := range second[j].Value.Items {
		name, class, named := strings.Cut(item.Text, ": ")
		known := slices.ContainsFunc(names, func(other string) bool { return yamlfile.Name(other) == yamlfile.Name(name) })
		if !changes || !named || !known {
			joined.Items = append(joined.Items, item)
		} else if class != "" {
			value := &yamlfile.Node{Place: item.Place, Kind: yamlfile.Scalar, Text: class}
			key := yamlfile.Name(plan.MemberKey(name, plan.Role).Name)
			second = append(second, assignment{Field: yamlfile.Field{Name: key, Place: item.Place, Value: value}})
		}
	}
	first[i].Value = &joined
	return append(first, slices.Delete(second, j, j+1)...)
}
