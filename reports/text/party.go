package text

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/reports/printing"
	"deathsdoor/reports/tidy"
	"deathsdoor/reports/words"
	"deathsdoor/rules"
	"deathsdoor/rules/situation"
	"deathsdoor/scenarios"
	"deathsdoor/sheets"
	"deathsdoor/sheets/describe"
	"deathsdoor/sheets/exports"
)

// member is one of a party, with the export that they were read from, if there was one.
type member struct {
	plan.Member
	export exports.Sheet
}

// Party shows the members of each scenario as they are played, when it begins and at the first value of any axis.
func Party(w io.Writer, parties []*scenarios.Scenario, f printing.Format) error {
	var members []member
	for _, s := range parties {
		first, err := s.Cells()[0].Plan()
		if err != nil {
			return err
		}
		for _, m := range first.Party {
			export, _ := s.Export(m.Name)
			members = append(members, member{m, export})
		}
	}
	return printing.Write(w, f, func() tidy.Table { return partyTable(members) }, func(p *printing.Page) {
		if len(members) > 1 {
			p.Grid(partyGrid("The party", members))
		}
		for _, m := range members {
			showMember(p, m)
		}
		p.Paragraph("A member's own keys, such as ac, max_hp, attacks and spells, override any of this. " +
			"Features and spells follow the 2024 rules.")
		p.Paragraph(words.SRDCredit("Classes and spells:", rules.Notices(true)))
	})
}

// Classes lists the usual build of each class at a level.
func Classes(w io.Writer, level int, f printing.Format) error {
	var members []member
	for _, m := range plan.Roles(level) {
		members = append(members, member{Member: m})
	}
	return printing.Write(w, f, func() tidy.Table { return partyTable(members) }, func(p *printing.Page) {
		g := partyGrid(fmt.Sprintf("The classes at level %d", level), members)
		g.Head, g.Labels = slices.Delete(g.Head, 0, 1), g.Labels-1 // each is named for its class
		for i, row := range g.Rows {
			g.Rows[i] = row[1:]
		}
		p.Grid(g)
		p.Paragraph("`simulate party paladin` shows all that one does, and `simulate party FILE` reads a party " +
			"or an exported sheet.")
	})
}

func (m member) con() int { return sheets.Modifier(m.Scores[sheets.CON]) }

func partyGrid(title string, members []member) words.Grid {
	g := words.Grid{Title: title, Head: []string{"name", "class", "level", "HP", "AC", "CON", "left out"}, Labels: 7}
	for _, m := range members {
		g.Rows = append(g.Rows, []string{
			m.Name, m.Class, strconv.Itoa(m.Level), strconv.Itoa(m.HP), strconv.Itoa(m.AC),
			fmt.Sprintf("%+d", m.con()), inBrief(m.LeftOut),
		})
	}
	return g
}

// inBrief lists names so that they fit in a column.
func inBrief(names []string) string {
	const widest = 42
	all := strings.Join(names, ", ")
	if len(all) > widest && len(names) > 1 {
		return fmt.Sprintf("%s and %d more", names[0], len(names)-1)
	}
	return all
}

func partyTable(members []member) tidy.Table {
	columns := []tidy.Column{
		{Name: "name"}, {Name: "role"}, {Name: "level", Type: tidy.Int}, {Name: "max_hp", Type: tidy.Int},
		{Name: "ac", Type: tidy.Int}, {Name: "con", Type: tidy.Int}, {Name: "left_out"},
	}
	var rows [][]tidy.Field
	for _, m := range members {
		rows = append(rows, []tidy.Field{
			tidy.Text(m.Name), tidy.Text(m.Class), tidy.Whole(m.Level), tidy.Whole(m.HP), tidy.Whole(m.AC),
			tidy.Whole(m.con()), tidy.Text(strings.Join(m.LeftOut, "; ")),
		})
	}
	return tidy.Table{Columns: columns, Rows: slices.Values(rows)}
}

func showMember(p *printing.Page, m member) {
	p.Heading(m.Name)
	what := fmt.Sprintf("level %d %s", m.Level, strings.TrimSpace(m.Species+" "+m.Class))
	if m.Class == "none" {
		what = fmt.Sprintf("level %d, with no class", m.Level)
	}
	p.Paragraph(fmt.Sprintf("%s. HP %d, AC %d, initiative %+d, Hit Die d%d, exposure %d.",
		phrase.Capital(what), m.HP, m.AC, m.Initiative, m.HitDie, m.Exposure))
	showLines(p, slices.Concat(m.sources(), m.numbers(), m.actions(), []describe.Line{{
		Name: "Left out", Text: cmp.Or(strings.Join(m.LeftOut, "; "), "nothing that bears on a fight"),
	}}))
}

// sources says what was read from an export, what was worked out from it, and how the member's keys were taken.
func (m member) sources() []describe.Line {
	var lines []describe.Line
	if m.export.Source != "" {
		lines = append(lines, describe.Line{
			Name: "Read", Text: fmt.Sprintf("%s and the scores, from %s", m.export.Choice.Describe(), m.export.Source),
		})
	}
	for _, note := range m.export.Notes {
		lines = append(lines, describe.Line{Name: "Sheet's " + note.About, Text: note.Text})
	}
	if len(m.Notes) > 0 {
		lines = append(lines, describe.Line{Name: "Note", Text: strings.Join(m.Notes, "; ")})
	}
	return lines
}

func (m member) numbers() []describe.Line {
	var scores, saves, dying []string
	for ability := sheets.STR; ability <= sheets.CHA; ability++ {
		name := strings.ToUpper(ability.String())
		saves = append(saves, fmt.Sprintf("%s %+d", name, m.Saves[ability]))
		if m.Scores[ability] > 0 {
			scores = append(scores, fmt.Sprint(name, " ", m.Scores[ability]))
		}
	}
	dying = append(dying, situation.MedicBonus.Label+" "+situation.MedicBonus.Show(m.MedicBonus))
	for _, k := range rules.ScenarioKeys() {
		shown := slices.Contains([]*keys.Key{situation.Level, situation.MaxHP, situation.CON, situation.CONSaveBonus}, k)
		if value, ok := m.Values[k.Name]; ok && !shown {
			dying = append(dying, k.Label+" "+k.Show(value))
		}
	}
	return []describe.Line{
		{Name: "Scores", Text: strings.Join(scores, ", ")}, {Name: "Saves", Text: strings.Join(saves, ", ")},
		{Name: "For the ruleset", Text: strings.Join(dying, ", ")},
	}
}

// actions describes what the member can do. A spell is described once, with the lowest slot that it is cast with.
func (m member) actions() []describe.Line {
	var lines []describe.Line
	var pools, higher, spells []string
	for _, line := range describe.Creature(&m.Creature) {
		a := m.Action(line.Name)
		if a == nil || !a.Spell {
			lines = append(lines, line)
			continue
		}
		switch spell, _, _ := strings.Cut(a.Name, " (level "); {
		case slices.Contains(higher, a.While): // it repeats a casting that is not described
		case a.While == "" && slices.Contains(spells, spell):
			higher = append(higher, a.Name)
		default:
			lines, spells = append(lines, line), append(spells, spell)
		}
	}
	for _, pool := range m.Pools {
		text := fmt.Sprintf("%d × %s", pool.Uses, pool.Name)
		if pool.ShortRest > 0 {
			text += fmt.Sprintf(" (%d back at a short rest)", pool.ShortRest)
		}
		pools = append(pools, text)
	}
	return slices.DeleteFunc(append(lines,
		describe.Line{Name: "Higher slots", Text: strings.Join(higher, ", ")},
		describe.Line{Name: "In a day", Text: strings.Join(pools, ", ")},
	), func(line describe.Line) bool { return line.Text == "" })
}

func showLines(p *printing.Page, lines []describe.Line) {
	width := 0
	for _, l := range lines {
		width = max(width, len(l.Name)+2)
	}
	for _, l := range lines {
		p.Item(l.Name, width, l.Text)
	}
	p.Gap()
}
