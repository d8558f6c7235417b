package rules

import (
	"deathsdoor/internal/keys"
	"deathsdoor/rules/internal/day"
	"deathsdoor/sim"
	"deathsdoor/sim/dice"
)

// mechanics is the 5e family's one procedure, with a cell's keys read in. Each field is named for its key.
type mechanics struct {
	sheet     sheet
	deathSave struct {
		dc, dcPerFailure, dcPerFall                          int
		successes, failures, natural1                        int
		natural20                                            string
		addCon, unmodified, nextTurn, keepFailures, heroDice bool
	}
	massiveDamage, zeroHPState bool
	criticalHits, hit          string
	awake                      struct {
		rule             string
		dc, dcPerFailure int
		retry, wildShape bool
		lastStand        *dice.Dice // nil for none
	}
	medic struct {
		marks                   bool
		bonus, dc, dcPerFailure int
		repairAt                plan
	}
	exhaustion struct {
		perFall, perFailure, atZero int
		effect                      string
	}
	wounds struct {
		rolled, conSave, standIn bool
		atFailures, modifier     int
		table                    []woundRow
	}
	recovery struct {
		rule                                  string
		hours                                 *dice.Dice
		every, tries, dc, dcStep, restoration int
		days                                  []int
		interrupted                           float64
	}
	narration struct {
		hpBands     []keys.Row
		awake, rest string
	}
}

// sheet is what the scenario says of the character.
type sheet struct {
	con, conSaveBonus, successes, failures       int
	saveBonus                                    *dice.Dice
	saveEdge                                     sim.Edge
	rerollOnes                                   bool
	critOn                                       int
	heroDice, potions, wildShapes, wildShapeHits int
	heroDieAt                                    plan
	shield                                       string
}

// plan settles a choice: by best play, or else at a number of failures.
type plan struct {
	best bool
	at   int
}

// record is what the mechanics keep track of. A field is 0 whenever it cannot matter, so that states
// which play alike are equal.
type record struct {
	successes, failures           int8
	below                         int8 // HP below 0, in the Zero HP State
	lastStand                     int8 // rounds left of it, this one included
	shapeHits                     int8 // that the wild shape can still absorb
	heroDice, potions, wildShapes int8 // left
	triesFailed                   int8 // recovery saves in a row
	mostFailures                  int8 // held at once in this fall, under recovery by days
	rolledSave                    bool // in this fall, under recovery by days
	wasDying                      bool // in this fall, under a wound roll at 0 failures
}

type character = day.Character[record]

func newMechanics(c Cell) *mechanics {
	number := func(key string) int { return c.Value(key).Int() }
	on := func(key string) bool { return c.Value(key).Bool() }
	word := func(key string) string { return c.Value(key).Word() }
	planOf := func(key string) plan { return plan{word(key) == "best", number(key)} }

	r := &mechanics{
		sheet: sheet{
			con: number("character.con"), conSaveBonus: number("character.con_save_bonus"),
			successes: number("character.successes"), failures: number("character.failures"),
			saveBonus: c.Value("character.death_save.bonus").Dice(), saveEdge: day.Edges[word("character.death_save.roll")],
			rerollOnes: on("character.death_save.reroll_ones"), critOn: number("character.death_save.crit_on"),
			heroDice: number("character.hero_dice"), heroDieAt: planOf("character.hero_die_at"), potions: number("character.potions"),
			wildShapes: number("character.wild_shapes"), wildShapeHits: number("character.wild_shape_hits"), shield: word("character.shield"),
		},
		massiveDamage: on("rules.massive_damage"), zeroHPState: on("rules.zero_hp_state"),
		criticalHits: word("rules.critical_hits"), hit: word("fight.hit"),
	}
	s := &r.deathSave
	s.dc, s.dcPerFailure, s.dcPerFall = number("rules.death_save.dc"), number("rules.death_save.dc_per_failure"), number("rules.death_save.dc_per_fall")
	s.successes, s.failures = number("rules.death_save.successes"), number("rules.death_save.failures")
	s.natural1, s.natural20 = number("rules.death_save.natural_1"), word("rules.death_save.natural_20")
	s.addCon, s.unmodified = on("rules.death_save.add_con"), on("rules.death_save.unmodified")
	s.nextTurn = word("rules.death_save.resolve") == "next_turn"
	s.keepFailures, s.heroDice = on("rules.death_save.keep_failures"), on("rules.death_save.hero_dice")

	a := &r.awake
	a.rule, a.dc, a.dcPerFailure = word("rules.awake.rule"), number("rules.awake.dc"), number("rules.awake.dc_per_failure")
	a.retry, a.wildShape, a.lastStand = on("rules.awake.retry"), on("rules.awake.wild_shape"), c.Value("rules.awake.last_stand").Dice()

	m := &r.medic
	m.marks, m.bonus, m.repairAt = word("rules.medic.rule") == "marks", number("medic.bonus"), planOf("medic.repair_at")
	m.dc, m.dcPerFailure = number("rules.medic.dc"), number("rules.medic.dc_per_failure")

	e := &r.exhaustion
	e.perFall, e.perFailure = number("rules.exhaustion.per_fall"), number("rules.exhaustion.per_failure")
	e.atZero, e.effect = number("rules.exhaustion.at_zero"), word("rules.exhaustion.effect")

	w := &r.wounds
	w.rolled, w.atFailures = word("rules.wounds.at_failures") != "none", number("rules.wounds.at_failures")
	w.conSave, w.modifier = word("rules.wounds.roll") == "con_save", number("rules.wounds.modifier")
	w.table, w.standIn = woundTable(c.Value("rules.wounds.table").Rows()), c.UsesStandInWounds()

	v := &r.recovery
	v.rule, v.hours, v.days = word("rules.recovery.rule"), c.Value("rules.recovery.hours").Dice(), c.Value("rules.recovery.days").Ints()
	v.every, v.tries = number("rules.recovery.every"), number("rules.recovery.tries")
	v.dc, v.dcStep = number("rules.recovery.dc"), number("rules.recovery.dc_step")
	v.interrupted, v.restoration = c.Value("rest.interrupted").Chance(), number("rest.restoration")

	n := &r.narration
	n.hpBands = c.Value("rules.narration.hp_bands").Rows()
	n.awake, n.rest = c.Value("rules.narration.awake").String(), c.Value("rules.narration.rest").String()
	return r
}

func (*mechanics) AlliesActFirst() bool { return false }

func (r *mechanics) Begin(c *character) {
	s := &r.sheet
	c.Own = record{
		successes: int8(s.successes), failures: int8(s.failures),
		heroDice: int8(s.heroDice), potions: int8(s.potions), wildShapes: int8(s.wildShapes),
	}
}

func (r *mechanics) Reaches(a day.Actor, c *character) bool {
	switch {
	case c.Own.lastStand > 0:
		return false
	case a == day.Enemy:
		return true
	case c.Own.shapeHits > 0:
		return false
	case a == day.Healer:
		return r.healable(c)
	default:
		return c.Status == day.Dying
	}
}

// ask leaves a choice to best play, with all that bears on the chance of surviving.
func (*mechanics) ask(m *day.Moment, c *character, name string, options []string, more ...sim.Fact) int {
	return m.Choose(sim.Question{Name: name, Options: options, Facts: func() []sim.Fact {
		facts := append([]sim.Fact{
			{Name: "successes", Value: int(c.Own.successes), Tally: true},
			{Name: "failures", Value: int(c.Own.failures), Tally: true},
		}, more...)
		return append(append(facts, m.Facts()...),
			sim.Fact{Name: "Hero Dice left", Value: int(c.Own.heroDice)},
			day.Flag("awake", c.Awake),
			sim.Fact{Name: "exhaustion", Value: int(c.Exhaustion)},
			sim.Fact{Name: "potions left", Value: int(c.Own.potions)},
			sim.Fact{Name: "Wild Shapes left", Value: int(c.Own.wildShapes)},
		)
	}})
}

// yes turns a test into a roll's class.
func yes(test bool) int {
	if test {
		return 1
	}
	return 0
}
