package mechanics

import (
	"deathsdoor/rules/seam"
	"deathsdoor/sim"
)

// The results of a d20 on which naturals matter.
const (
	natural1 = iota
	badMiss  // by badMargin or more, where a rule asks
	miss
	success
	natural20
)

const badMargin = 5

// grade sorts a d20 whose faces from critOn up count as a natural 20.
func grade(face, total, dc, critOn int) int {
	switch {
	case face >= critOn:
		return natural20
	case face == 1:
		return natural1
	case total >= dc:
		return success
	default:
		return miss
	}
}

// passes rolls a check on which naturals mean nothing.
func passes(m *seam.Moment, check sim.Check, dc int) bool {
	check.Goal = sim.DC(dc)
	return success == m.Check(check, func(_, total int) int {
		if total >= dc {
			return success
		}
		return miss
	})
}
