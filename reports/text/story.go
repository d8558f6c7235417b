package text

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/analysis/design"
	"deathsdoor/internal/phrase"
	"deathsdoor/reports/printing"
	"deathsdoor/reports/tidy"
	"deathsdoor/reports/words"
	"deathsdoor/sim"
)

// Story prints one sequence: as a narration for people, and as a table of events for programs.
func Story(w io.Writer, s *design.Story, f printing.Format) error {
	if s.Campaign != nil {
		return campaignStory(w, s, f)
	}
	return printing.Write(w, f, func() tidy.Table { return storyTable(s) }, func(p *printing.Page) {
		p.Heading(fmt.Sprintf("%s, %s, seed %d", s.Cell.Ruleset.Name, s.Cell.Where(), s.Sequence.Seed))
		p.Paragraph(words.Changed(s.Cell.Ruleset.Name, s.Cell.About(nil)))
		var before sim.Scene
		for _, e := range s.Events {
			if e.Part != before.Part {
				p.Heading(fmt.Sprintf("Fall %d", e.Part))
			}
			label := ""
			if e.Scene != before {
				label = sceneName(e.Scene, before)
			}
			p.Item(label, 11, eventText(e))
			before = e.Scene
		}
		p.Gap()
		p.Paragraph(ending(s))
		p.Paragraph(s.Notes...)
	})
}

// sceneName labels the first event of a move. A round is named even if the character's own turn in it
// had nothing to tell.
func sceneName(now, before sim.Scene) string {
	newRound := now.Round != before.Round || before.Actor == "fall" || before.Actor == "rest"
	switch {
	case now.Actor == "fall":
		return ""
	case now.Actor == "rest":
		return "Rest"
	case newRound:
		return "Round " + strconv.Itoa(now.Round)
	default:
		return "  " + now.Actor
	}
}

func faces(r *sim.Roll) string {
	texts := make([]string, len(r.Faces))
	for i, face := range r.Faces {
		texts[i] = strconv.Itoa(face)
	}
	return strings.Join(texts, ", ")
}

var edgesInWords = map[sim.Edge]string{sim.Advantage: ", the higher of two", sim.Disadvantage: ", the lower of two"}

// eventText words an event, a roll like "Death save: 1d20 (12) + 2 = 14 against DC 10: made."
func eventText(e sim.Event) string {
	r := e.Roll
	if r == nil {
		return e.Text
	}
	text := fmt.Sprintf("%s: %s%s (%s)", phrase.Capital(r.Name), r.Dice, edgesInWords[r.Edge], faces(r))
	dice, less := strings.CutPrefix(r.ExtraDice, "-")
	if less && !strings.ContainsAny(dice, "+-") {
		text += fmt.Sprintf(" - %s (%d)", dice, -r.Extra)
	} else if r.ExtraDice != "" {
		text += fmt.Sprintf(" + %s (%d)", r.ExtraDice, r.Extra)
	}
	if r.Bonus > 0 {
		text += fmt.Sprintf(" + %d", r.Bonus)
	} else if r.Bonus < 0 {
		text += fmt.Sprintf(" - %d", -r.Bonus)
	}
	if len(r.Faces) != 1 || r.Total != r.Faces[0] || r.ExtraDice != "" {
		text += fmt.Sprintf(" = %d", r.Total)
	}
	if !r.Goal.Set {
		return text + "."
	}
	goal := fmt.Sprintf(" against DC %d", r.Goal.Value)
	if r.Goal.Under {
		goal = fmt.Sprintf(", needing %d or less", r.Goal.Value)
	}
	if r.Dice == "1d20" && (r.Natural == 1 || r.Natural == 20) {
		return text + goal + "." // only the rule knows whether the total counts
	}
	if r.Goal.Met(r.Total) {
		return text + goal + ": made."
	}
	return text + goal + ": missed."
}

func ending(s *design.Story) string {
	seq := s.Sequence
	counts := []string{phrase.Count(seq.DeathSaves, "death save"), phrase.Count(seq.TurnsActed, "turn") + " acted"}
	if !seq.Alive {
		return fmt.Sprintf("Dead (%s), after %s.", seq.Fate, phrase.And(counts))
	}
	if s.Cell.ModelsRecovery() {
		counts = append(counts, phrase.Count(seq.Hours, "hour")+" of rest")
	}
	text := fmt.Sprintf("Alive (%s), after %s.", seq.Fate, phrase.And(counts))
	if seq.Wound != "" {
		text += " Worst wound: " + phrase.Spaced(seq.Wound) + "."
	}
	if seq.Exhaustion > 0 {
		text += " Lasting exhaustion: " + phrase.Count(seq.Exhaustion, "level") + "."
	}
	return text
}

func storyTable(s *design.Story) tidy.Table {
	columns := slices.Concat([]tidy.Column{
		{Name: "ruleset"}, {Name: "seed", Type: tidy.Int},
		{Name: "fall", Type: tidy.Int}, {Name: "round", Type: tidy.Int},
		{Name: "actor"}, {Name: "kind"}, {Name: "text"},
	}, rollColumns, []tidy.Column{{Name: "fate"}, {Name: "wound"}})
	var rows [][]tidy.Field
	add := func(at sim.Scene, kind, text string, rest ...tidy.Field) {
		row := make([]tidy.Field, len(columns))
		copy(row, append([]tidy.Field{
			tidy.Text(s.Cell.Ruleset.Name), tidy.Whole(s.Sequence.Seed), tidy.Whole(at.Part), tidy.Whole(at.Round),
			tidy.Text(at.Actor), tidy.Text(kind), tidy.Text(text),
		}, rest...))
		rows = append(rows, row)
	}
	var last sim.Scene
	for _, e := range s.Events {
		last = e.Scene
		if e.Roll == nil {
			add(e.Scene, "note", e.Text)
			continue
		}
		add(e.Scene, "roll", eventText(e), rollFields(e.Roll)...)
	}
	add(last, "end", ending(s))
	end := rows[len(rows)-1]
	end[len(end)-2] = tidy.Text(s.Sequence.Fate)
	end[len(end)-1] = tidy.Field{Known: s.Sequence.Wound != "", Text: s.Sequence.Wound}
	return tidy.Table{Columns: columns, Rows: slices.Values(rows)}
}
