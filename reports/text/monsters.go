package text

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/reports/printing"
	"deathsdoor/reports/tidy"
	"deathsdoor/reports/words"
	"deathsdoor/rules"
	"deathsdoor/sheets"
	"deathsdoor/sheets/bestiary"
	"deathsdoor/sheets/describe"
	"deathsdoor/sheets/statblock"
)

// MonsterNotices returns what must be said wherever the bestiary is shown.
func MonsterNotices() []string {
	return append([]string{bestiary.Changes}, rules.Notices(true)...)
}

// Monsters lists the monsters that a search finds, or all of them. One that it names comes first, and for people,
// with all that it does.
func Monsters(w io.Writer, search string, f printing.Format) error {
	var found []*sheets.Monster
	named, isName := bestiary.Find(search, 2024)
	if isName {
		found = append(found, named)
	}
	for _, e := range bestiary.Search(search) {
		if e.Monster() != named {
			found = append(found, e.Monster())
		}
	}
	if len(found) == 0 {
		advice := "try fewer words, or a challenge rating such as `cr 2`"
		if near := bestiary.Suggest(search); near != nil {
			advice = "did you mean " + phrase.Or(near) + "? If not"
		}
		return fmt.Errorf("no monster of the SRD has the words %s: %s; a scenario can add its own under `monsters`",
			problem.Quote(search), advice)
	}
	return printing.Write(w, f, func() tidy.Table { return monsterTable(found) }, func(p *printing.Page) {
		listed, title := found, ""
		if isName || len(found) == 1 {
			showMonster(p, found[0])
			listed, title = found[1:], "Others"
		}
		if len(listed) > 0 {
			p.Grid(monsterGrid(title, listed))
			p.Paragraph("`simulate monsters NAME` shows how one is played. A name means the 2024 monster, if there " +
				"is one; add (2014) for the older.")
		}
		p.Paragraph(strings.Join(MonsterNotices(), " "))
	})
}

func showMonster(p *printing.Page, m *sheets.Monster) {
	p.Heading(fmt.Sprintf("%s (%d)", m.Name, m.Edition))
	var saves []string
	for a, bonus := range m.Saves {
		saves = append(saves, fmt.Sprintf("%s %+d", strings.ToUpper(sheets.Ability(a).String()), bonus))
	}
	p.Paragraph(fmt.Sprintf("%s %s, CR %s (%s XP). AC %d, HP %d, initiative %+d.", phrase.Capital(m.Size.String()),
		phrase.And(m.Type.Names()), m.CR, phrase.Number(m.XP), m.AC, m.HP, m.Initiative))
	lines := append([]describe.Line{{Name: "Saves", Text: strings.Join(saves, ", ")}}, describe.Creature(&m.Creature)...)
	lines = append(lines, describe.Line{
		Name: "Left out", Text: cmp.Or(strings.Join(m.LeftOut, ", "), "nothing that bears on a fight"),
	})
	showLines(p, lines)
}

func monsterGrid(title string, monsters []*sheets.Monster) words.Grid {
	g := words.Grid{Title: title, Head: []string{"monster", "edition", "CR", "XP", "AC", "HP", "left out"}, Labels: 7}
	for _, m := range monsters {
		g.Rows = append(g.Rows, []string{
			strings.ToLower(m.Name), strconv.Itoa(m.Edition), m.CR, phrase.Number(m.XP), strconv.Itoa(m.AC),
			strconv.Itoa(m.HP), inBrief(m.LeftOut),
		})
	}
	return g
}

func monsterTable(monsters []*sheets.Monster) tidy.Table {
	columns := []tidy.Column{
		{Name: "name"}, {Name: "cr"}, {Name: "xp", Type: tidy.Int}, {Name: "ac", Type: tidy.Int},
		{Name: "hp", Type: tidy.Int}, {Name: "initiative", Type: tidy.Int}, {Name: "attacks"}, {Name: "blast"},
		{Name: "edition", Type: tidy.Int}, {Name: "left_out"},
	}
	var rows [][]tidy.Field
	for _, m := range monsters {
		attacks, blast := statblock.InShort(&m.Creature)
		rows = append(rows, []tidy.Field{
			tidy.Text(strings.ToLower(m.Name)), tidy.Text(m.CR), tidy.Whole(m.XP), tidy.Whole(m.AC), tidy.Whole(m.HP),
			tidy.Whole(m.Initiative), tidy.Text(attacks), {Known: blast != "", Text: blast},
			tidy.Whole(m.Edition), tidy.Text(strings.Join(m.LeftOut, "; ")),
		})
	}
	return tidy.Table{Columns: columns, Rows: slices.Values(rows)}
}
