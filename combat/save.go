package combat

import (
	"deathsdoor/sheets"
	"deathsdoor/sim"
)

// Save is a saving throw under way.
type Save struct {
	By      *Creature
	Ability sheets.Ability
	DC      int

	// What it is against.
	Against       string  // the name of the action or the effect
	Action        *Action // nil if it is not the first save against an action
	Magical       bool
	Conditions    sheets.Conditions // that a failure would bring, or keep
	Death         bool              // it is a death save, which the ruleset rolls: it has no Ability or DC here
	Concentration bool
	OfRuleset     bool // the ruleset may roll it, as it does a death save or a CON save of its own

	Advantage, Disadvantage bool
	Bonus, Natural          int // Natural is 0 for a save that fails with no roll
	Passed                  bool
}

func (c *Creature) newSave(ability sheets.Ability, dc int) *Save {
	c.save = Save{By: c, Ability: ability, DC: dc}
	return &c.save
}

// Saves makes a saving throw that a trait calls for, and reports whether it succeeds.
func (c *Creature) Saves(against string, ability sheets.Ability, dc int) bool {
	save := c.newSave(ability, dc)
	save.Against = against
	return save.roll()
}

// roll makes the save, and reports whether it succeeds.
func (s *Save) roll() bool {
	c := s.By
	natural, rest := d20(c.luck[forSaves].Draw())
	s.Natural, s.Bonus = natural, c.Sheet.Saves[s.Ability]
	s.Passed = s.Natural+s.Bonus >= s.DC
	if c.Is(shapesSaves | SavesWell | SavesBadly | addsToSaves | inspired) {
		s.shapeRoll(rest)
	}
	return s.Passed
}

// shapeRoll applies all that bears on the save.
func (s *Save) shapeRoll(rest uint64) {
	c := s.By
	if s.Ability <= sheets.DEX && c.Now.Conditions.Has(motionless) {
		s.Natural, s.Bonus, s.Passed = 0, 0, false
	} else {
		s.Bonus -= int(c.scoresLost[s.Ability] / 2)
		s.Disadvantage = s.Ability == sheets.DEX && c.Now.Conditions.Has(sheets.Restrained)
		if m := c.Member; m != nil {
			s.Bonus -= m.Weariness.Penalty
			s.Disadvantage = s.Disadvantage || m.Weariness.SaveEdge == sim.Disadvantage
		}
		s.addCircumstances()
		s.Natural = c.withEdge(s.Natural, rest, edgeOf(s.Advantage, s.Disadvantage))
		if c.Is(inspired) {
			s.Bonus += c.useInspiration(s.DC - s.Natural - s.Bonus)
		}
		s.Passed = s.Natural+s.Bonus >= s.DC
	}
	if n := c.Fight.Narrator; n != nil {
		n.save(s)
	}
	for _, hook := range c.On.SaveFailed {
		if !s.Passed {
			hook(s)
		}
	}
}

// Reroll rolls the save's d20 again, with its Bonus as it now is.
func (s *Save) Reroll() {
	s.Natural = s.By.D20(forSaves, edgeOf(s.Advantage, s.Disadvantage))
	s.Passed = s.Natural+s.Bonus >= s.DC
}

// addCircumstances adds all that bears on every save, a death save too: effects, wounds, traits and auras.
func (s *Save) addCircumstances() {
	c := s.By
	s.Bonus += c.Now.SaveBonus
	s.Advantage, s.Disadvantage = s.Advantage || c.Is(SavesWell), s.Disadvantage || c.Is(SavesBadly)
	if c.Is(addsToSaves) {
		for i := range c.effects {
			if dice := c.effects[i].saveDice; dice != nil {
				s.Bonus += c.Roll(ForTraits, dice)
			}
		}
	}
	run(c.On.Saving, s)
	for _, ally := range c.Allies.watchers {
		for _, hook := range ally.On.AllySaving {
			hook(ally, s)
		}
	}
}

// useInspiration spends a die of inspiration on a roll that falls short by so much, if the die could make that
// up. It returns what the die adds.
func (c *Creature) useInspiration(short int) int {
	for _, e := range c.effects {
		if e.inspiration != nil && short > 0 && short <= e.inspiration.Dice.Max() {
			added := c.Roll(ForTraits, e.inspiration)
			if c.Told() {
				c.Does("adds %d from %s", added, e.Name)
			}
			c.useUp(e.Lasting)
			return added
		}
	}
	return 0
}
