package rules

import (
	"deathsdoor/rules/internal/day"
	"deathsdoor/sim"
)

// The results of a d20 on which naturals matter.
const (
	natural1 = iota
	miss
	success
	natural20
)

// grade sorts a d20 whose faces from critOn up count as a natural 20.
func grade(dc, critOn int) func(face, total int) int {
	return func(face, total int) int {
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
}

func (r *mechanics) rollDeathSave(m *day.Moment, c *character) {
	rule := &r.deathSave
	dc := rule.dc + rule.dcPerFailure*int(c.Own.failures) + rule.dcPerFall*m.Fall
	save := sim.Check{Name: "death save", Edge: r.sheet.saveEdge, RerollOnes: r.sheet.rerollOnes, Goal: sim.DC(dc)}
	if !rule.unmodified {
		save.Extra = r.sheet.saveBonus
	}
	if rule.addCon {
		save.Bonus = r.sheet.con
	}
	m.Count(day.DeathSaves, 1)
	c.Own.rolledSave = r.recovery.rule == "days"

	successes, failures := 0, 0
	switch m.Check(r.wearied(c, save), grade(dc, r.sheet.critOn)) {
	case natural20:
		m.Say("It counts as a natural 20.")
		switch rule.natural20 {
		case "revive":
			r.getUp(m, c, day.Revived)
			return
		case "stabilize":
			r.stabilize(m, c, day.Stabilized)
			return
		case "double":
			successes = 2
		default:
			successes = 1
		}
	case natural1:
		m.Say("A natural 1.")
		failures = rule.natural1
	case success:
		successes = 1
	default:
		failures = 1
	}
	if failures > 0 && r.spendsHeroDie(m, c, failures) {
		c.Own.heroDice--
		successes, failures = successes+1, failures-1
		m.Sayf("Spends a Hero Die to turn a failure into a success (%d left).", c.Own.heroDice)
	}
	r.mark(m, c, successes, failures, day.BledOut)
}

var heroDieOptions = []string{"keep", "spend"}

func (r *mechanics) spendsHeroDie(m *day.Moment, c *character, earned int) bool {
	switch plan := r.sheet.heroDieAt; {
	case !r.deathSave.heroDice || c.Own.heroDice == 0:
		return false
	case plan.best:
		return r.ask(m, c, "The Hero Die, on failing a death save", heroDieOptions, sim.Fact{Name: "failures earned", Value: earned, Tally: true}) == 1
	default:
		return int(c.Own.failures)+earned >= plan.at
	}
}
