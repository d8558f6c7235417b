package mechanics

import (
	"slices"

	"deathsdoor/internal/keys"
	"deathsdoor/rules/seam"
	"deathsdoor/rules/situation"
	"deathsdoor/sim"
)

// Plans returns the keys that settle a choice, and can be `best`.
func Plans() []*keys.Key { return []*keys.Key{situation.RepairAt, situation.HeroDieAt} }

// ask leaves a choice to best play, with all that bears on the chance of surviving.
func ask(m *seam.Moment, c *character, name string, options []string, more ...sim.Fact) string {
	facts := func() []sim.Fact {
		tally := []sim.Fact{
			{Name: "successes", Value: int(c.Own.successes), Tally: true},
			{Name: "failures", Value: int(c.Own.failures), Tally: true},
		}
		return slices.Concat(tally, more, m.Facts(), []sim.Fact{
			{Name: "Hero Dice left", Value: int(c.Own.heroDice)},
			seam.Flag("awake", c.Awake),
			{Name: "exhaustion", Value: int(c.Exhaustion)},
			{Name: "potions left", Value: int(c.Potions)},
			{Name: "Wild Shapes left", Value: int(c.Own.wildShapes)},
		})
	}
	return options[m.Choose(sim.Question{Name: name, Options: options, Facts: facts})]
}
