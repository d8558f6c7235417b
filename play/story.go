package play

import (
	"fmt"
	"strconv"
	"strings"

	"deathsdoor/internal/phrase"
	"deathsdoor/sim"
)

// Story is one run as a player would follow it: a lone character's day, a party's day, or one of its fights.
type Story struct {
	Cell    Cell
	Title   string   // says which run it is, as in "seed 1: day 3 of campaign 4"
	Summary []string // to be read first
	Parts   []Part
	Ending  string   // how a lone character ends; "" for a party
	Notes   []string // on how its dice were got

	Seed    uint64
	Steered bool // it is so rare that dice were rerolled to reach it, and the seed alone does not repeat it

	Fate, Wound string // of a lone character; Wound may be ""
	Campaign    int64  // which of the seed's campaigns it is from, from 1; 0 for a lone character
	Day         int
}

// Part is a lone character's fall, or a party's fight or rest.
type Part struct {
	Number int // from 1
	Title  string
	Scenes []Scene
}

// Scene is what one actor does.
type Scene struct {
	Heading string // such as "Round 2", where the scene opens a round; or ""
	Actor   string // "" if it is nobody's turn, or the lone character's
	Lines   []Line
}

// Line is an event in words.
type Line struct {
	Text  string
	Event sim.Event
}

// scenesOf cuts a part's events into scenes. Name gives an event's heading and actor.
func scenesOf(events []sim.Event, name func(sim.Scene) (heading, actor string)) []Scene {
	var scenes []Scene
	var lastHeading string
	for i, e := range events {
		if i == 0 || e.Scene != events[i-1].Scene {
			heading, actor := name(e.Scene)
			scenes = append(scenes, Scene{Actor: actor})
			if heading != lastHeading {
				scenes[len(scenes)-1].Heading, lastHeading = heading, heading
			}
		}
		now := &scenes[len(scenes)-1]
		now.Lines = append(now.Lines, Line{eventText(e), e})
	}
	return scenes
}

// eventText words an event, with the name of who rolls if it is not their turn.
func eventText(e sim.Event) string {
	switch {
	case e.Roll == nil:
		return e.Text
	case e.Text == "":
		return rollText(e.Roll)
	default:
		return e.Text + ": " + rollText(e.Roll)
	}
}

var edgesInWords = map[sim.Edge]string{sim.Advantage: ", the higher of two", sim.Disadvantage: ", the lower of two"}

// Faces lists the faces that a roll showed.
func Faces(r *sim.Roll) string {
	texts := make([]string, len(r.Faces))
	for i, face := range r.Faces {
		texts[i] = strconv.Itoa(face)
	}
	return strings.Join(texts, ", ")
}

// rollText words a roll, as in "Death save: 1d20 (12) + 2 = 14 against DC 10: made."
func rollText(r *sim.Roll) string {
	text := fmt.Sprintf("%s: %s%s (%s)", phrase.Capital(r.Name), r.Dice, edgesInWords[r.Edge], Faces(r))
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
