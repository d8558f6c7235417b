package day_test

import (
	"math"
	"testing"

	"deathsdoor/play/day"
	"deathsdoor/rules/seam"
	"deathsdoor/sim"
)

// pathfinder is Pathfinder 2e. It has no tally of successes, so it shows that the day assumes none.
type pathfinder struct{ firstDying int }

type conditions struct{ dying, wounded int }

type hero = seam.Character[conditions]

func (pathfinder) CountsFalls() bool                       { return false }
func (pathfinder) AlliesActFirst() bool                    { return true }
func (pathfinder) Begin(*hero)                             {}
func (pathfinder) AfterActing(*seam.Moment, *hero)         {}
func (pathfinder) EndFight(*seam.Moment, *hero)            {}
func (pathfinder) BeginRest(*seam.Moment, *hero)           {}
func (pathfinder) EndRound(*seam.Moment, *hero)            {}
func (pathfinder) Rest(*seam.Moment, *hero) (more bool)    { return false }
func (pathfinder) Recover(*seam.Moment, *hero, seam.Pause) {}
func (pathfinder) Stuck(bool) string                       { return "" }

func (pathfinder) Stance(c *hero) seam.Stance {
	return seam.Stance{Healable: true, HealableAtRest: true, Treatable: c.Status == seam.Dying}
}

func (p pathfinder) Fall(_ *seam.Moment, c *hero) {
	change(c, p.firstDying+c.Own.wounded, seam.StruckDown)
}

func (pathfinder) Turn(m *seam.Moment, c *hero) {
	if c.Status == seam.Dying {
		m.Count(seam.DeathSaves, 1)
		change(c, -degree(m, 10+c.Own.dying), seam.BledOut)
	}
}

func (pathfinder) Blow(_ *seam.Moment, c *hero) {
	if c.Status == seam.Stable {
		c.Status, c.Own.dying = seam.Dying, c.Own.wounded
	}
	change(c, 1, seam.StruckDown)
}

func (pathfinder) Heal(_ *seam.Moment, c *hero) {
	if c.Status == seam.Dying {
		change(c, -c.Own.dying, seam.BledOut)
	}
	c.Status, c.Fate = seam.Up, seam.Healed
}

func (pathfinder) Treat(m *seam.Moment, c *hero) {
	if d := degree(m, 15+c.Own.dying); d > 0 {
		change(c, -c.Own.dying, seam.MedicError)
	} else if d == -2 {
		change(c, 1, seam.MedicError)
	}
}

func change(c *hero, by int, cause seam.Fate) {
	switch c.Own.dying += by; {
	case c.Own.dying >= 4:
		c.Die(cause)
	case c.Own.dying <= 0:
		c.Status, c.Fate, c.Own = seam.Stable, seam.Stabilized, conditions{wounded: c.Own.wounded + 1}
	}
}

// degree rolls a flat check, from -2 for a critical failure to 2 for a critical success.
func degree(m *seam.Moment, dc int) int {
	return m.Check(sim.Check{}, func(face, _ int) int {
		switch {
		case face == 1, face <= dc-10:
			return -2
		case face == 20:
			return 2
		case face < dc:
			return -1
		default:
			return 1
		}
	})
}

func TestTheSeamFitsPathfinder(t *testing.T) {
	const from1, from2, from3 = 1586. / 5143, 3054. / 5143, 0.6 + 0.35*3054/5143 + 0.05*1586/5143
	for name, c := range map[string]struct {
		firstDying int
		situation  day.Situation
		death      float64
	}{
		"from dying 1":                 {1, day.Situation{Falls: 1}, from1},
		"from dying 2":                 {2, day.Situation{Falls: 1}, from2},
		"wounded lasts to later falls": {1, day.Situation{Falls: 3}, 1 - (1-from1)*(1-from2)*(1-from3)},
		"allies act before the check": {3,
			day.Situation{Falls: 1, Healer: day.Ally{Comes: true, Arrives: 1, Chance: 1}}, 0},
		// The one blow undoes a success from dying 3, and half of a critical success.
		"blows follow the turn": {3, day.Situation{Falls: 1, RoundsLeft: 1, HitChance: 1}, 0.6 + 0.35*from3 +
			0.05*from2},
	} {
		model := day.ModelOf(c.situation, func() seam.Ruleset[conditions] { return pathfinder{c.firstDying} })
		compiled, err := model.Compile(t.Context(), sim.CompileOptions{})
		if err != nil {
			t.Fatal(err)
		}
		death := 0.0
		for _, e := range compiled.Solution.Endings {
			if !day.OutcomeOf(e.Ending).Alive {
				death += e.Chance
			}
		}
		if math.Abs(death-c.death) > 1e-14 {
			t.Errorf("%s: death is %v, want %v", name, death, c.death)
		}
	}
}
