package sim

import "fmt"

// Event is one thing that happened in a narrated sequence: a roll, or something said.
type Event struct {
	Scene
	Roll *Roll // nil if the event is Text
	Text string
	Mark Mark
}

// Mark sets an event apart for a reader who skims. Most events have none.
type Mark string

// The marks.
const (
	Fall  Mark = "fall"
	Death Mark = "death"
)

// Scene says when an event happened and whose move it was, in the game's own terms.
type Scene struct {
	Part, Round int
	Actor       string
}

// Roll is a roll as it fell. Total is Natural + Extra + Bonus.
type Roll struct {
	Name      string
	Dice      string
	Edge      Edge
	Faces     []int // every face of Dice, with those dropped or rerolled
	Natural   int
	ExtraDice string
	Extra     int
	Bonus     int
	Total     int
	Goal      Goal
}

// Narrating reports whether anyone is listening. Rules check it to spare costly wording, never to
// change what is rolled.
func (t *Table) Narrating() bool { return t.hand != nil && t.hand.narrating }

// SetScene labels the events that follow.
func (t *Table) SetScene(s Scene) {
	if t.Narrating() {
		t.hand.scene = s
	}
}

// Say narrates a line of text.
func (t *Table) Say(text string) {
	if t.Narrating() && text != "" {
		t.hand.events = append(t.hand.events, Event{Scene: t.hand.scene, Text: text})
	}
}

// Sayf narrates a line, formatted as by fmt.Sprintf.
func (t *Table) Sayf(format string, args ...any) {
	if t.Narrating() {
		t.Say(fmt.Sprintf(format, args...))
	}
}

// Shown returns the last roll's real total, for narration alone. In compiling it is 0.
func (t *Table) Shown() int {
	if t.hand == nil {
		return 0
	}
	return t.hand.shown
}

// Scene returns the label last set, in play.
func (t *Table) Scene() Scene {
	if t.hand == nil {
		return Scene{}
	}
	return t.hand.scene
}
