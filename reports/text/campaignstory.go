package text

import (
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/rivo/uniseg"

	"deathsdoor/analysis/design"
	"deathsdoor/reports/printing"
	"deathsdoor/reports/tidy"
	"deathsdoor/reports/words"
	"deathsdoor/sim"
)

// campaignStory prints a day of a campaign, or one fight of it.
func campaignStory(w io.Writer, s *design.Story, f printing.Format) error {
	return printing.Write(w, f, func() tidy.Table { return campaignTable(s) }, func(p *printing.Page) {
		told, cell := s.Campaign, s.Cell.Ruleset.Name
		if where := s.Cell.Where(); where != "" {
			cell += ", " + where
		}
		p.Heading(fmt.Sprintf("%s, seed %d: day %d of campaign %d", cell, told.Seed, told.Day, told.Number))
		p.Paragraph(words.Changed(s.Cell.Ruleset.Name, s.Cell.About(nil)))
		for _, part := range told.Parts {
			p.Heading(part.Title)
			printTurns(p, part.Events)
		}
		p.Gap()
		p.Paragraph(s.Notes...)
	})
}

// printTurns lists events under their rounds, each turn labelled with whose it is.
func printTurns(p *printing.Page, events []sim.Event) {
	width := len(afterwards)
	for _, e := range events {
		width = max(width, uniseg.StringWidth(e.Actor)+2)
	}
	var before sim.Scene
	for _, e := range events {
		label := ""
		switch {
		case e.Round != before.Round && e.Actor == "":
			label = roundName(e.Round)
		case e.Round != before.Round:
			p.Item(roundName(e.Round), width+2, "")
			label = "  " + e.Actor
		case e.Actor != before.Actor && e.Actor == "":
			label = "Then"
		case e.Actor != before.Actor:
			label = "  " + e.Actor
		}
		p.Item(label, width+2, campaignEventText(e))
		before = e.Scene
	}
}

const afterwards = "Afterwards"

func roundName(round int) string {
	if round < 0 {
		return afterwards
	}
	return "Round " + strconv.Itoa(round)
}

// campaignEventText words an event, with the name of who rolls if it is not their turn.
func campaignEventText(e sim.Event) string {
	if e.Roll != nil && e.Text != "" {
		return e.Text + ": " + eventText(e)
	}
	return eventText(e)
}

// campaignTable has a row for each title, roll and note. The round is null before and after a fight.
func campaignTable(s *design.Story) tidy.Table {
	columns := slices.Concat([]tidy.Column{
		{Name: "ruleset"}, {Name: "seed", Type: tidy.Int}, {Name: "campaign", Type: tidy.Int},
		{Name: "day", Type: tidy.Int}, {Name: "entry", Type: tidy.Int}, {Name: "round", Type: tidy.Int},
		{Name: "actor"}, {Name: "kind"}, {Name: "text"},
	}, rollColumns)
	var rows [][]tidy.Field
	told := s.Campaign
	add := func(at sim.Scene, kind, text string, roll ...tidy.Field) {
		row := make([]tidy.Field, len(columns))
		copy(row, append([]tidy.Field{
			tidy.Text(s.Cell.Ruleset.Name), tidy.Whole(int64(told.Seed)), tidy.Whole(told.Number), tidy.Whole(told.Day),
			tidy.Whole(at.Part), {Known: at.Round > 0, Int: int64(at.Round)},
			{Known: at.Actor != "", Text: at.Actor}, tidy.Text(kind), tidy.Text(text),
		}, roll...))
		rows = append(rows, row)
	}
	for _, part := range told.Parts {
		add(sim.Scene{Part: part.Entry}, "title", part.Title)
		for _, e := range part.Events {
			if e.Roll == nil {
				add(e.Scene, "note", e.Text)
			} else {
				add(e.Scene, "roll", campaignEventText(e), rollFields(e.Roll)...)
			}
		}
	}
	return tidy.Table{Columns: columns, Rows: slices.Values(rows)}
}

var rollColumns = []tidy.Column{
	{Name: "roll"}, {Name: "dice"}, {Name: "faces"}, {Name: "natural", Type: tidy.Int},
	{Name: "bonus", Type: tidy.Int}, {Name: "total", Type: tidy.Int}, {Name: "dc", Type: tidy.Int},
}

func rollFields(r *sim.Roll) []tidy.Field {
	return []tidy.Field{
		tidy.Text(r.Name), tidy.Text(r.Dice), tidy.Text(faces(r)), tidy.Whole(r.Natural),
		tidy.Whole(r.Total - r.Natural), tidy.Whole(r.Total), {Known: r.Goal.Set, Int: int64(r.Goal.Value)},
	}
}
