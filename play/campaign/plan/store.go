package plan

import (
	"encoding/json"
	"errors"

	"deathsdoor/sheets"
)

// stored is the plans of a scenario's cells, as saved results hold them. Most cells share their party and
// monsters, so each is written once, and elsewhere by its place in its list.
type stored struct {
	Cells    []int             `json:"cells"`
	Plans    []json.RawMessage `json:"plans"`
	Parties  []json.RawMessage `json:"parties"`
	Monsters []json.RawMessage `json:"monsters"`
}

// The fields of these three hide those of the same name in what they embed.
type (
	storedPlan struct {
		Plan
		Party   int           `json:"party"`
		Entries []storedEntry `json:"entries"`
	}
	storedEntry struct {
		Entry
		Groups []storedGroup `json:"groups,omitzero"`
		Party  *int          `json:"party,omitzero"`
	}
	storedGroup struct {
		Group
		From []int `json:"from"`
	}
)

// Encode returns the plans of a scenario's cells as JSON.
func Encode(plans []*Plan) (string, error) {
	var file stored
	var failure error
	places := map[string]int{}
	add := func(list *[]json.RawMessage, value any) int {
		text, err := json.Marshal(value)
		failure = errors.Join(failure, err)
		place, known := places[string(text)]
		if !known {
			place = len(*list)
			*list, places[string(text)] = append(*list, text), place
		}
		return place
	}
	monsters := map[*sheets.Monster]int{} // to spare writing each many times over
	for _, p := range plans {
		one := storedPlan{Plan: *p, Party: add(&file.Parties, p.Party)}
		for _, e := range p.Entries {
			entry := storedEntry{Entry: e}
			if e.Party != nil {
				entry.Party = new(add(&file.Parties, e.Party))
			}
			for _, g := range e.Groups {
				group := storedGroup{Group: g}
				for _, m := range g.From {
					if _, known := monsters[m]; !known {
						monsters[m] = add(&file.Monsters, m)
					}
					group.From = append(group.From, monsters[m])
				}
				entry.Groups = append(entry.Groups, group)
			}
			one.Entries = append(one.Entries, entry)
		}
		file.Cells = append(file.Cells, add(&file.Plans, one))
	}
	text, err := json.Marshal(file)
	return string(text), errors.Join(failure, err)
}

// Decode returns the plans that [Encode] was given.
func Decode(text string) ([]*Plan, error) {
	var file struct {
		Cells    []int
		Plans    []storedPlan
		Parties  [][]Member
		Monsters []*sheets.Monster
	}
	failure := json.Unmarshal([]byte(text), &file)
	var plans []*Plan
	for _, one := range file.Plans {
		p := one.Plan
		p.Party = itemOf(file.Parties, one.Party, &failure)
		for _, entry := range one.Entries {
			e := entry.Entry
			if entry.Party != nil {
				e.Party = itemOf(file.Parties, *entry.Party, &failure)
			}
			for _, group := range entry.Groups {
				g := group.Group
				for _, place := range group.From {
					g.From = append(g.From, itemOf(file.Monsters, place, &failure))
				}
				e.Groups = append(e.Groups, g)
			}
			p.Entries = append(p.Entries, e)
		}
		plans = append(plans, &p)
	}
	var cells []*Plan
	for _, place := range file.Cells {
		cells = append(cells, itemOf(plans, place, &failure))
	}
	return cells, failure
}

// itemOf returns the item at a place in a list, or sets failure.
func itemOf[T any](list []T, place int, failure *error) (item T) {
	if place < 0 || place >= len(list) {
		*failure = errors.New("a plan refers to what is not there")
		return item
	}
	return list[place]
}
