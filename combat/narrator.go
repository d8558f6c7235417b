package combat

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/internal/phrase"
	"deathsdoor/sim"
)

// Afterwards is the round of all that follows a fight, in a narrator's events.
const Afterwards = -1

// Narrator puts a fight into words. It only listens: a fight goes the same with one and without.
type Narrator struct {
	// An event's Round is 0 before the fight. Its Actor is whose turn it is, or "". A roll's Text is the name of
	// the member who makes it, if that is someone else.
	Events []sim.Event
	// Fates and Wounds are the ruleset's names for them.
	Fates, Wounds []string

	scene     sim.Scene
	about     *Creature // whom the last line is about, if more may be added to it
	ofAnother bool      // the last line was about someone whose turn it is not
	longTexts []string  // that have been told
}

// Next begins a new part of the story, and returns the events of the last.
func (n *Narrator) Next() []sim.Event {
	events := n.Events
	n.Events, n.scene, n.about, n.ofAnother = nil, sim.Scene{}, nil, false
	return events
}

// CauseName returns the name of a cause of death.
func CauseName(cause Cause, fates []string) string {
	switch cause {
	case Defeated:
		return "defeat"
	case Slain:
		return "slain"
	default:
		return fates[cause]
	}
}

// Name returns the creature's name, with a number if a foe has namesakes.
func (c *Creature) Name() string {
	number, namesakes := 0, 0
	for _, other := range c.Allies.All {
		namesakes += oneIf(other.Sheet.Name == c.Sheet.Name)
		if other == c {
			number = namesakes
		}
	}
	if namesakes <= 1 {
		return c.Sheet.Name
	}
	return c.Sheet.Name + " " + strconv.Itoa(number)
}

// Told reports whether the fight is being narrated. Ask before [Creature.Does], whose arguments cost memory.
func (c *Creature) Told() bool { return c.Fight.Narrator != nil }

// Does narrates what the creature does, from words such as "regains %d HP".
func (c *Creature) Does(format string, args ...any) {
	if n := c.Fight.Narrator; n != nil {
		n.does(c, fmt.Sprintf(format, args...))
	}
}

// Uses narrates the use of a trait or a feature.
func (c *Creature) Uses(name string) {
	if n := c.Fight.Narrator; n != nil {
		n.does(c, "uses "+name)
	}
}

func (n *Narrator) say(text string) {
	n.Events, n.about = append(n.Events, sim.Event{Scene: n.scene, Text: text}), nil
	n.ofAnother = false
}

// does leaves out the name of whoever's turn it is, unless the last line was about someone else.
func (n *Narrator) does(c *Creature, deed string) {
	ofAnother := c.Name() != n.scene.Actor
	if ofAnother || n.ofAnother {
		deed = c.Name() + " " + deed
	}
	n.say(phrase.Capital(deed) + ".")
	n.ofAnother = ofAnother
}

// add carries the last line on, if that is about the creature, and reports whether it did.
func (n *Narrator) add(c *Creature, more string) bool {
	if n.about != c {
		return false
	}
	last := &n.Events[len(n.Events)-1]
	last.Text = strings.TrimSuffix(last.Text, ".") + more + "."
	return true
}

func (n *Narrator) mark(mark sim.Mark) { n.Events[len(n.Events)-1].Mark = mark }

// passOn adds what the ruleset said, naming the member unless it is their turn.
func (n *Narrator) passOn(m *Member, events []sim.Event) {
	const longText = 120 // such as what someone awake at 0 HP can do, which a story needs only once
	for _, e := range events {
		if len(e.Text) > longText {
			if slices.Contains(n.longTexts, e.Text) {
				continue
			}
			n.longTexts = append(n.longTexts, e.Text)
		}
		switch {
		case n.scene.Actor == m.Name():
		case e.Roll == nil:
			e.Text = m.Name() + ": " + e.Text
		default:
			e.Text = m.Name()
		}
		e.Scene, e.Mark = n.scene, ""
		n.Events, n.about = append(n.Events, e), nil
	}
}

// rollWords words a d20 roll, as in "14 + 5 against AC 16, with advantage".
func rollWords(natural, bonus int, against string, edge sim.Edge) string {
	words := fmt.Sprintf("%d + %d against %s", natural, bonus, against)
	if bonus < 0 {
		words = fmt.Sprintf("%d - %d against %s", natural, -bonus, against)
	}
	switch edge {
	case sim.Advantage:
		return words + ", with advantage"
	case sim.Disadvantage:
		return words + ", with disadvantage"
	default:
		return words
	}
}

// partyWords gives each member's HP.
func (f *Fight) partyWords() string {
	var each []string
	for _, m := range f.Members {
		if m.Dead() {
			each = append(each, m.Name()+" dead")
		} else {
			each = append(each, fmt.Sprintf("%s %d/%d", m.Name(), m.HP, m.MaxHP))
		}
	}
	return strings.Join(each, ", ")
}
