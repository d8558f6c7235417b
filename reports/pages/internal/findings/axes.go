package findings

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/measure"
	"deathsdoor/internal/phrase"
	"deathsdoor/reports/internal/words"
)

// move is the most that one axis changes a measure under one ruleset, with the other axes held.
type move struct {
	axis     *keys.Key
	from, to figure // in the order of the axis
	change   analysis.Difference
	typical  bool // the other axes are at their held values
}

func (m move) real() bool { return differs(m.change, m.from.measure) }

func bySize(a, b move) int {
	return cmp.Compare(math.Abs(b.change.Change.Value), math.Abs(a.change.Change.Value))
}

// moves returns one for each line of cells along an axis, the largest first.
func (s *Survey) moves(axis *keys.Key, m *measure.Measure) []move {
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
		lines[place] = append(lines[place], figure{c, m, stepName(axis, v)})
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

// stepName words a value of an axis that the sentence has named already.
func stepName(axis *keys.Key, v keys.Value) string {
	return strings.TrimPrefix(words.Setting(axis, v), axis.Label+" ")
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
	m.change = chosenFrom(m.to.minus(m.from), pairsAmong(len(line)))
	return m
}

func (s *Survey) tell(m move) string {
	return fmt.Sprintf("from %s (%s) to %s (%s) under %s",
		m.from, m.from.name, m.to, m.to.name, s.calledBut(m.from.cell, m.axis))
}

// effect says how far one axis moves a measure.
func (s *Survey) effect(axis *keys.Key, m *measure.Measure) string {
	const mostTold = 3
	all := s.moves(axis, m)
	typical := keep(all, func(one move) bool { return one.typical })
	moving := keep(typical, move.real)
	var told, sentences, still, doubts []string
	for _, one := range moving[:min(len(moving), mostTold)] {
		told = append(told, s.tell(one))
	}
	if told != nil {
		sentences = append(sentences, "It takes "+subject(m)+" "+strings.Join(told, "; ")+".")
	}
	if more := len(moving) - mostTold; more > 0 {
		sentences = append(sentences, "It also matters under "+phrase.Count(more, "other ruleset")+".")
	}
	for _, one := range keep(typical, func(one move) bool { return !one.real() }) {
		name := s.calledBut(one.from.cell, axis)
		if settle := words.Settle(one.change); settle != "" {
			doubts = append(doubts, name+" ("+settle+")")
		} else {
			still = append(still, name)
		}
	}
	if still != nil {
		sentences = append(sentences, "It makes no difference under "+few(still)+".")
	}
	if doubts != nil {
		sentences = append(sentences, "We "+words.CannotTell+" its values under "+few(doubts)+".")
	}
	if moving == nil && all != nil {
		sentences = append(sentences, s.effectElsewhere(all))
	}
	return paragraph(sentences...)
}

// effectElsewhere says where an axis matters that the held values hide. The kind of a hit, say, cannot
// matter while the chance of one is 0%.
func (s *Survey) effectElsewhere(all []move) string {
	largest := all[0]
	largest.change = chosenFrom(largest.change, len(all))
	if !largest.real() {
		return ""
	}
	return with(s.situationBut(largest.from.cell, largest.axis),
		"it does matter, and takes "+subject(largest.from.measure)+" "+s.tell(largest)+".")
}

func (s *Survey) effects(m *measure.Measure) []Finding {
	var list []Finding
	for _, axis := range s.Scenario.Varying() {
		list = append(list, Finding{Topic: phrase.Capital(axis.Label), Text: s.effect(axis, m)})
	}
	return list
}

// strongest returns the largest real move of a measure from the typical cells, if there is one.
func (s *Survey) strongest(m *measure.Measure) (move, bool) {
	var all []move
	for _, axis := range s.Scenario.Varying() {
		all = append(all, keep(s.moves(axis, m), func(one move) bool { return one.typical && one.real() })...)
	}
	if all == nil {
		return move{}, false
	}
	return slices.MinFunc(all, bySize), true
}

// StrongestAxis returns the axis that moves the chance of death most, or a campaign's deaths. It returns
// nil if none moves it.
func (s *Survey) StrongestAxis() *keys.Key {
	one, _ := s.strongest(s.Toll())
	return one.axis
}

// Toll returns the measure of how deadly the rules are.
func (s *Survey) Toll() *measure.Measure {
	if s.Scenario.IsCampaign() {
		return measure.Deaths
	}
	return measure.Death
}

// mainEffect is a sentence on the axis that matters most, or "".
func (s *Survey) mainEffect() string {
	one, ok := s.strongest(s.Toll())
	if !ok {
		return ""
	}
	return "Changing the " + one.axis.Label + " takes " + subject(s.Toll()) + " " + s.tell(one) + "."
}

// subject words a measure as a noun.
func subject(m *measure.Measure) string {
	if m.Unit == measure.Share {
		return "the chance of " + m.Label
	}
	return m.Label
}

// extremes names the safest cell and the deadliest, where there are more than the typical ones.
func (s *Survey) extremes() Finding {
	if len(s.Cells) == len(s.Typical) {
		return Finding{}
	}
	var list []figure
	for i := range s.Cells {
		list = append(list, figure{cell: &s.Cells[i], measure: s.Toll()})
	}
	low, high := lowest(list), highest(list)
	if slices.Contains(low, high[0]) {
		return Finding{}
	}
	at := func(tied []figure) string {
		text := s.called(tied[0].cell)
		if situation := s.Situation(tied[0].cell); situation != "" {
			text += " " + With(situation)
		}
		text += " (" + tied[0].String() + ")"
		others := phrase.Count(len(tied)-1, "other case")
		switch {
		case len(tied) == 1:
			return text
		case tied[0].isExact():
			return text + ", level with " + others
		default:
			return text + ", which we cannot tell from " + others
		}
	}
	text := fmt.Sprintf("Of all %s, by %s, the worst is %s. The best is %s.",
		phrase.Count(len(list), "case"), subject(s.Toll()), at(high), at(low))
	return Finding{Topic: "Worst and best", Text: text}
}
