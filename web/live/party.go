package live

import (
	"context"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules"
	"deathsdoor/rules/situation"
	"deathsdoor/sheets"
	"deathsdoor/sheets/bestiary"
)

type memberForm struct {
	Class, Summary, Problem string
	played
	Fields []field
}

// played names what is played of a member or a monster, and what is not.
type played struct{ Played, LeftOut string }

func (u *setup) partyForm(search string) (members []memberForm, entries []entryForm) {
	if u.table != nil {
		entries = u.table.day
	}
	if u.plan != nil {
		for i := range u.plan.Party {
			members = append(members, u.memberForm(i, search))
		}
	}
	return members, entries
}

func (u *setup) memberForm(i int, search string) memberForm {
	m, own := &u.plan.Party[i], u.table.members[i]
	con := sheets.Modifier(m.Scores[sheets.CON])
	f := memberForm{Summary: fmt.Sprintf("Level %d, AC %d, %d HP, CON %+d", m.Level, m.AC, m.HP, con)}
	fields := slices.DeleteFunc(plan.MemberFields(), func(k *keys.Key) bool { return k == plan.Role })
	for _, k := range sheetOrder(fields) {
		name, start := plan.MemberKey(m.Name, k).Name, m.Value(k)
		_, changed := own.values[k.Name]
		if changed {
			without := maps.Clone(u.table.values)
			delete(without, name)
			if planned, err := plan.Of(without); err == nil {
				start = planned.Value(name)
			}
		}
		field := newField(k, start, own, search)
		field.Basic = onSheet(k)
		if changed {
			field.Idle, field.Note = u.idleInSituation(name)
		}
		f.Fields = append(f.Fields, field)
	}
	return f
}

// characterKey returns the lone character's key for a member's field, or nil if only members have it.
func characterKey(field *keys.Key) *keys.Key {
	return keys.Find(plan.SharedKeys(), "character."+field.Name)
}

// onSheet reports whether a member's field is among the numbers that every character sheet has.
func onSheet(field *keys.Key) bool {
	k := characterKey(field)
	return k == nil || k == situation.MaxHP || k == situation.CON
}

// sheetOrder puts maximum HP and CON just after a member's level and AC.
func sheetOrder(fields []*keys.Key) []*keys.Key {
	early := func(k *keys.Key) bool { return onSheet(k) && characterKey(k) != nil }
	moved := slices.DeleteFunc(slices.Clone(fields), func(k *keys.Key) bool { return !early(k) })
	return slices.Insert(slices.DeleteFunc(fields, early), 2, moved...)
}

// monsterList is what a search for monsters finds.
type monsterList struct {
	Monsters     []monsterRow
	Note, Credit string
}

type monsterRow struct{ Name, CR, Book, AC, HP string }

func (s *Site) monsters(_ context.Context, query url.Values) (monsterList, error) {
	const most = 40
	u, err := s.read(query)
	if err != nil {
		return monsterList{}, err
	}
	search := query.Get("search")
	list := monsterList{Monsters: u.ownMonsters(search), Credit: strings.Join(rules.Notices(true), " ")}
	found := bestiary.Search(search)
	for _, m := range found[:min(len(found), most)] {
		row := monsterRow{m.Name, m.CR, phrase.Number(m.XP), strconv.Itoa(m.Monster().AC), strconv.Itoa(m.Monster().HP)}
		if !slices.ContainsFunc(list.Monsters, func(own monsterRow) bool { return own.Name == m.Name }) {
			list.Monsters = append(list.Monsters, row)
		}
	}
	if len(found) > most {
		list.Note = fmt.Sprintf("These are %d of %d. Type a name, or a rating such as “cr 3”.", most, len(found))
	}
	if list.Monsters == nil {
		list.Note = "No monster has that name."
	}
	return list, nil
}

// ownMonsters returns those that came with the user's file, and whose names hold the search.
func (u *setup) ownMonsters(search string) []monsterRow {
	var rows []monsterRow
	for _, k := range u.situation.keys {
		name, _, ofMonster := plan.SplitMonsterKey(k.Name)
		row := monsterRow{Name: name, CR: "yours"}
		if ofMonster && strings.Contains(name, strings.ToLower(strings.TrimSpace(search))) && !slices.Contains(rows, row) {
			rows = append(rows, row)
		}
	}
	return rows
}
