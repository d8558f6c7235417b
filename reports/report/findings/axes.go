package findings

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/measure"
	"deathsdoor/reports/words"
)

// move is the most that one axis changes a measure under one ruleset, with the other axes held.
type move struct {
	axis     *keys.Key
	from, to figure // in the order of the axis
	change   analysis.Difference
	typical  bool // the other axes are at their held values
}

func (m move) isReal() bool { return differs(m.change, m.from.measure) }

func bySize(a, b move) int {
	return cmp.Compare(math.Abs(b.change.Change.Value), math.Abs(a.change.Change.Value))
}

// findMoves returns a move of the toll for each line of cells along an axis, the largest first.
func (s *Survey) findMoves(axis *keys.Key) []move {
	var places []string
	lines := map[string][]figure{}
	for i := range s.Cells {
		c := &s.Cells[i]
		v, ok := c.At(axis.Name)
		if !ok {
			continue
		}
		place := c.Ruleset.Name + "\n" + s.place(c, func(k *keys.Key) bool { return k != axis })
		if lines[place] == nil {
			places = append(places, place)
		}
		lines[place] = append(lines[place], figure{c, s.Toll, words.Setting(axis, v)})
	}
	var moves []move
	for _, place := range places {
		if line := lines[place]; len(line) > 1 {
			moves = append(moves, s.moveAlong(axis, line))
		}
	}
	slices.SortStableFunc(moves, bySize)
	return moves
}

func (s *Survey) moveAlong(axis *keys.Key, line []figure) move {
	isTypical := func(f figure) bool { return slices.Contains(s.Typical, f.cell) }
	m := move{axis: axis, typical: slices.ContainsFunc(line, isTypical), from: line[0], to: line[len(line)-1]}
	m.change = m.to.minus(m.from)

	// The ends of the axis tell it best, unless there is a real peak or dip between them.
	low, high := lowest(line), highest(line)
	isAtEnd := func(tied []figure) bool { return slices.Contains(tied, m.from) || slices.Contains(tied, m.to) }
	if isAtEnd(low) && isAtEnd(high) {
		return m
	}
	m.from, m.to = low[0], high[0]
	if slices.Index(line, m.to) < slices.Index(line, m.from) {
		m.from, m.to = m.to, m.from
	}
	m.change = m.to.minus(m.from).Among(pairsAmong(len(line)))
	return m
}

func (m move) String() string {
	return fmt.Sprintf("from %s with %s to %s with %s", m.from, m.from.name, m.to, m.to.name)
}

// tell words a move so that it stands alone.
func (s *Survey) tell(m move) string {
	verb := "go"
	if m.from.measure.Unit == measure.Share {
		verb = "goes"
	}
	return fmt.Sprintf("under %s, %s %s %s", s.calledBut(m.from.cell, m.axis), subject(m.from.measure), verb, m)
}

// effect says how far one axis moves the toll.
func (s *Survey) effect(axis *keys.Key) Finding {
	f := Finding{Topic: phrase.Capital(axis.Label)}
	all := s.moves[axis]
	var moved, still []string
	var unclear []gap
	for _, one := range keep(all, func(one move) bool { return one.typical }) {
		name := s.calledBut(one.from.cell, axis)
		switch {
		case one.isReal():
			moved = append(moved, point(name, one.String()))
		case words.Settle(one.change) != "":
			unclear = append(unclear, gap{one.change, name})
		default:
			still = append(still, name)
		}
	}
	if len(moved) > mostNamed {
		const told = mostNamed - 2
		moved = append(moved[:told], "It also matters under "+phrase.Count(len(moved)-told, "other ruleset")+".")
	}
	f.Text = "What it does to " + subject(s.Toll) + ":"
	f.Points = written(append(moved,
		point("No difference", few(still)), point(phrase.Capital(words.CannotTell)+" its values", inDoubt(unclear))))
	if moved == nil && all != nil {
		f.Points = written(append(f.Points, s.effectElsewhere(all)))
	}
	if f.Points == nil {
		return Finding{}
	}
	return f
}

// effectElsewhere says where an axis matters that the held values hide. The kind of a hit, say, cannot
// matter while the chance of one is 0%.
func (s *Survey) effectElsewhere(all []move) string {
	largest := all[0]
	largest.change = largest.change.Among(len(all))
	if !largest.isReal() {
		return ""
	}
	return with(s.situationBut(largest.from.cell, largest.axis), "it does matter: "+s.tell(largest)+".")
}

func (s *Survey) effects() []Finding {
	var list []Finding
	for _, axis := range s.Scenario.Varying() {
		list = append(list, s.effect(axis))
	}
	return list
}

// strongest returns the largest real move from the typical cells, if there is one.
func (s *Survey) strongest() (move, bool) {
	var all []move
	for _, axis := range s.Scenario.Varying() {
		all = append(all, keep(s.moves[axis], func(one move) bool { return one.typical && one.isReal() })...)
	}
	if all == nil {
		return move{}, false
	}
	return slices.MinFunc(all, bySize), true
}

// StrongestAxis returns the axis that moves the chance of death most, or a campaign's deaths. It returns
// nil if none moves it.
func (s *Survey) StrongestAxis() *keys.Key {
	one, _ := s.strongest()
	return one.axis
}

// mainEffect is a sentence on the axis that matters most, or "".
func (s *Survey) mainEffect() string {
	one, ok := s.strongest()
	if !ok {
		return ""
	}
	if len(s.Scenario.Varying()) > 1 {
		return "Of the settings that vary, “" + one.axis.Label + "” matters most: " + s.tell(one) + "."
	}
	return phrase.Capital(s.tell(one)) + "."
}
