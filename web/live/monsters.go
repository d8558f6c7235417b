package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/internal/phrase"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/sheets/bestiary"
	"deathsdoor/sheets/statblock"
)

// monsterList is what a search for monsters finds.
type monsterList struct {
	Monsters []monsterRow
	Note     string
}

// monsterRow has the name by which a fight calls the monster.
type monsterRow struct{ Name, Book, CR, AC, HP string }

func (s *Site) monsters(_ context.Context, query url.Values) (monsterList, error) {
	const most = 40
	u, err := s.read(query)
	if err != nil {
		return monsterList{}, err
	}
	search := query.Get("search")
	list := monsterList{Monsters: u.ownMonsters(search)}
	edition, _ := strconv.Atoi(cmp.Or(u.values()[plan.Edition.Name].String(), plan.Edition.Default))
	found := bestiary.Search(search)
	for _, e := range found[:min(len(found), most)] {
		m, name := e.Monster(), strings.ToLower(e.Name)
		if meant, _ := bestiary.Find(name, edition); meant == nil || meant.Edition != e.Edition {
			name = fmt.Sprintf("%s (%d)", name, e.Edition)
		}
		row := monsterRow{name, strconv.Itoa(e.Edition), e.CR, strconv.Itoa(m.AC), strconv.Itoa(m.HP)}
		list.Monsters = append(list.Monsters, row)
	}
	if len(found) > most {
		list.Note = fmt.Sprintf("These are %d of %d. Type a name, a type, or a rating such as “cr 3”.", most, len(found))
	}
	if list.Monsters == nil {
		list.Note = "That monster is unknown: the page has only the two SRDs’. Paste its stat block, or search " +
			"for a stand-in of its rating, such as “cr 5”."
	}
	return list, nil
}

// ownMonsters returns the user's own, whose names hold the search.
func (u *setup) ownMonsters(search string) []monsterRow {
	var rows []monsterRow
	for _, k := range u.situation.keys {
		name, _, ofMonster := plan.SplitMonsterKey(k.Name)
		row := monsterRow{Name: name, Book: "yours"}
		if ofMonster && strings.Contains(name, strings.ToLower(strings.TrimSpace(search))) && !slices.Contains(rows, row) {
			rows = append(rows, row)
		}
	}
	return rows
}

// pastedMonster is a stat block as it was understood.
type pastedMonster struct {
	Name, Summary string
	played
	Set Settings // of the table, that declare it
}

func (s *Site) statblock(_ context.Context, query url.Values) (pastedMonster, error) {
	return readBlock(query.Get("text"))
}

func readBlock(text string) (pastedMonster, error) {
	m, err := statblock.Read(text)
	if err != nil {
		return pastedMonster{}, err
	}
	name, err := plan.BlockName(m.Name)
	if err != nil {
		return pastedMonster{}, errors.New("put the monster's name on the first line")
	}
	summary := fmt.Sprintf("AC %d, %d HP", m.AC, m.HP)
	if m.CR != "" {
		summary += ", CR " + m.CR
	}
	set := Settings{plan.MonsterKey(name, plan.Statblock).Name: strings.TrimSpace(text)}
	return pastedMonster{name, summary, playedOf(&m.Creature), set}, nil
}

// mostBlocks keeps a link short and the page quick, since every question carries and reads them all.
const mostBlocks = 50

// loadBlocks reads a document of stat blocks.
func loadBlocks(text string) (loaded, error) {
	blocks, err := statblock.Cut(text)
	if err != nil {
		return loaded{}, err
	}
	if len(blocks) == 0 || len(blocks) > mostBlocks {
		return loaded{}, fmt.Errorf("it has %d stat blocks, and the page takes 1 to %d", len(blocks), mostBlocks)
	}
	set := Settings{}
	var names, notices []string
	for _, block := range blocks {
		m, err := readBlock(block.Text)
		if err != nil {
			notices = append(notices, fmt.Sprintf("%s was left out. %s", block.Name, sentence(err.Error())))
			continue
		}
		maps.Copy(set, m.Set)
		names = append(names, m.Name)
	}
	if names != nil {
		notices = slices.Insert(notices, 0, "A fight can now have "+phrase.And(names)+": type the name among its foes.")
	}
	return loaded{Monsters: &set, Notices: cutShort(notices)}, nil
}
