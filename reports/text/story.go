package text

import (
	"io"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"deathsdoor/analysis/trace"
	"deathsdoor/internal/phrase"
	"deathsdoor/play"
	"deathsdoor/reports/printing"
	"deathsdoor/reports/tidy"
	"deathsdoor/reports/words"
	"deathsdoor/sim"
)

// Story prints one run: as a narration for people, and as a table of events for programs.
func Story(w io.Writer, s *trace.Story, f printing.Format) error {
	return printing.Write(w, f, func() tidy.Table { return storyTable(s.Story) }, func(p *printing.Page) {
		name := s.Cell.Ruleset.Name
		p.Heading(strings.TrimSuffix(name+", "+s.Where, ", ") + ", " + s.Title)
		p.Paragraph(words.Changed(name, s.Cell.About(nil)))
		p.Paragraph(s.Summary...)
		for _, part := range s.Parts {
			p.Heading(part.Title)
			printScenes(p, part.Scenes)
		}
		p.Gap()
		p.Paragraph(s.Ending)
		p.Paragraph(s.Notes...)
	})
}

// marks stand before the lines that a reader who skims is looking for.
var marks = map[sim.Mark]string{sim.Fall: "▼ ", sim.Death: "† "}

// printScenes lists lines under their rounds, each turn labelled with whose it is.
func printScenes(p *printing.Page, scenes []play.Scene) {
	width := len("Round 100  ")
	for _, s := range scenes {
		width = max(width, len(s.Heading)+2, uniseg.StringWidth(s.Actor)+4)
	}
	for i, s := range scenes {
		label := s.Heading
		switch {
		case s.Actor != "" && s.Heading != "":
			p.Item(s.Heading, width, "")
			label = "  " + phrase.Capital(s.Actor)
		case s.Actor != "":
			label = "  " + phrase.Capital(s.Actor)
		case s.Heading == "" && i > 0 && scenes[i-1].Actor != "":
			label = "Then"
		}
		for _, line := range s.Lines {
			p.Item(label, width, marks[line.Event.Mark]+line.Text)
			label = ""
		}
	}
}

// storyTable has a row for each roll and note, and one for a lone character's end or for each title of a
// party's day. In a party's, the round is null before and after a fight.
func storyTable(s *play.Story) tidy.Table {
	ofParty := s.Campaign > 0
	run := []tidy.Field{tidy.Text(s.Cell.Ruleset.Name), tidy.Whole(int64(s.Seed))}
	place, end := []tidy.Column{{Name: "fall", Type: tidy.Int}}, []tidy.Column{{Name: "fate"}, {Name: "wound"}}
	if ofParty {
		run, end = append(run, tidy.Whole(s.Campaign), tidy.Whole(s.Day)), nil
		place = []tidy.Column{
			{Name: "campaign", Type: tidy.Int}, {Name: "day", Type: tidy.Int}, {Name: "entry", Type: tidy.Int},
		}
	}
	columns := slices.Concat([]tidy.Column{{Name: "ruleset"}, {Name: "seed", Type: tidy.Int}}, place, eventColumns, end)
	var rows [][]tidy.Field
	add := func(at sim.Scene, kind, text string, roll ...tidy.Field) {
		row := make([]tidy.Field, len(columns))
		copy(row, slices.Concat(run, []tidy.Field{
			tidy.Whole(at.Part), {Known: at.Round > 0 || !ofParty, Int: int64(at.Round)},
			{Known: at.Actor != "", Text: at.Actor}, tidy.Text(kind), tidy.Text(text),
		}, roll))
		rows = append(rows, row)
	}
	var last sim.Scene
	for _, part := range s.Parts {
		if ofParty {
			add(sim.Scene{Part: part.Number}, "title", part.Title)
		}
		for _, scene := range part.Scenes {
			for _, line := range scene.Lines {
				last = line.Event.Scene
				if line.Event.Roll == nil {
					add(last, "note", line.Text)
				} else {
					add(last, "roll", line.Text, rollFields(line.Event.Roll)...)
				}
			}
		}
	}
	if !ofParty {
		add(last, "end", s.Ending)
		copy(rows[len(rows)-1][len(columns)-len(end):],
			[]tidy.Field{tidy.Text(s.Fate), {Known: s.Wound != "", Text: s.Wound}})
	}
	return tidy.Table{Columns: columns, Rows: slices.Values(rows)}
}

var eventColumns = []tidy.Column{
	{Name: "round", Type: tidy.Int}, {Name: "actor"}, {Name: "kind"}, {Name: "text"},
	{Name: "roll"}, {Name: "dice"}, {Name: "faces"}, {Name: "natural", Type: tidy.Int},
	{Name: "bonus", Type: tidy.Int}, {Name: "total", Type: tidy.Int}, {Name: "dc", Type: tidy.Int},
}

func rollFields(r *sim.Roll) []tidy.Field {
	return []tidy.Field{
		tidy.Text(r.Name), tidy.Text(r.Dice), tidy.Text(play.Faces(r)), tidy.Whole(r.Natural),
		tidy.Whole(r.Total - r.Natural), tidy.Whole(r.Total), {Known: r.Goal.Set, Int: int64(r.Goal.Value)},
	}
}
