package script

import (
	"cmp"
	"errors"
	"fmt"

	"go.starlark.net/starlark"

	"deathsdoor/internal/dice"
	"deathsdoor/rules/explain"
	"deathsdoor/rules/seam"
	"deathsdoor/rules/situation"
	"deathsdoor/sim"
)

// deathSaveKeys holds the keys of character.death_save, which would be slow to look up at every roll.
type deathSaveKeys struct {
	bonus      *dice.Dice
	edge       sim.Edge
	rerollOnes bool
	critOn     int
}

func readDeathSaveKeys(v explain.Values) deathSaveKeys {
	return deathSaveKeys{
		bonus: v.Of(situation.SaveBonus).Dice(), edge: seam.EdgeOf(v.Of(situation.SaveRoll).Word()),
		rerollOnes: v.Of(situation.RerollOnes).Bool(), critOn: v.Of(situation.CritOn).Int(),
	}
}

// check is check(), death_save(), flat_save() and con_save().
func (r *runner) check(a arguments) (starlark.Value, error) {
	var dc, under, die, bonus starlark.Value
	var advantage, disadvantage bool
	c, criticalBy := sim.Check{Name: checkNames[a.verb]}, 10
	err := a.unpack("dc??", &dc, "dice??", &die, "bonus??", &bonus, "under??", &under,
		"advantage?", &advantage, "disadvantage?", &disadvantage, "critical_by?", &criticalBy, "name?", &c.Name)
	if err == nil {
		err = r.readCheck(&c, dc, under, die, bonus)
	}
	if err != nil {
		return nil, fmt.Errorf("%w, as in %s(dc=10, dice=\"d20\", bonus=2)", err, a.verb)
	}
	critOn, edges := 20, make([]sim.Edge, 0, 4)
	switch {
	case a.verb == "death_save":
		if c.Extra != nil {
			return nil, errors.New(`a death save's bonus is a number: for dice, use bonus=roll("1d4")`)
		}
		edges = append(edges, r.now.SaveEdge, r.saves.edge)
		c.Bonus += r.now.SaveBonus
		c.Extra, c.RerollOnes = r.saves.bonus, r.saves.rerollOnes
		critOn = r.saves.critOn
		r.move.Count(seam.DeathSaves, 1)
	case a.verb == "flat_save":
		r.move.Count(seam.DeathSaves, 1)
	case a.verb == "con_save":
		bonus := r.value(situation.CONSaveBonus.Name)
		edges = append(edges, r.now.SaveEdge)
		c.Bonus += r.value(situation.CON.Name).Int() + bonus.Int() + r.now.SaveBonus
		c.Extra = sumOf(c.Extra, bonus.Rolled())
	case r.move.hook == onTreatment: // a plain check is then the medic's
		edges = append(edges, r.now.MedicEdge)
	}
	if advantage {
		edges = append(edges, sim.Advantage)
	}
	if disadvantage {
		edges = append(edges, sim.Disadvantage)
	}
	c.Edge = seam.NetEdge(edges...)
	if c.Goal.Under {
		c.Edge = -c.Edge // the better die is the lower
	}
	return r.makeCheck(c, critOn, criticalBy)
}

func (r *runner) makeCheck(c sim.Check, critOn, criticalBy int) (starlark.Value, error) {
	naturals := totals(c.Die, 20)
	results := naturals * totals(c.Extra, 1)
	if results > 200_000 || (naturals > 1000 && (c.Edge != sim.Normal || c.RerollOnes)) {
		return nil, errors.New("this check has too many results: use smaller dice")
	}
	if err := r.move.afford(results); err != nil {
		return nil, err
	}
	r.tellCounters()
	r.move.natural = ""
	result := r.move.rollCheck(c)
	result.critOn, result.criticalBy = critOn, criticalBy
	return result, nil
}

// reroll rolls a check's die once more. All that was added to it stands, and it is no new death save.
func (r *runner) reroll(a arguments) (starlark.Value, error) {
	var first *result
	if a.unpack("check", &first) != nil {
		return nil, errors.New("reroll takes a check, as in reroll(save) after save = death_save(10)")
	}
	c := first.check
	c.Name, c.Edge, c.Extra = "reroll", sim.Normal, nil
	c.Bonus = first.look(func(natural, total int) int { return total - natural })
	return r.makeCheck(c, first.critOn, first.criticalBy)
}

var checkNames = map[string]string{
	"check": "check", "death_save": "death save", "flat_save": "death save", "con_save": "CON save",
}

// sumOf adds two rolls, of which either may be nil.
func sumOf(a, b *dice.Dice) *dice.Dice {
	if a == nil || b == nil {
		return cmp.Or(a, b)
	}
	return a.Add(b)
}

func (r *runner) readCheck(c *sim.Check, dc, under, die, bonus starlark.Value) error {
	if dc != nil && under != nil {
		return errors.New("give dc or under, not both")
	}
	c.Goal.Set, c.Goal.Under = dc != nil || under != nil, under != nil
	if c.Goal.Under {
		dc = under
	}
	if c.Goal.Set {
		if err := starlark.AsInt(dc, &c.Goal.Value); err != nil {
			return errors.New("the DC comes first, and is a whole number")
		}
	}
	if die != nil {
		v, err := r.parse(diceKey, die)
		if err != nil {
			return err
		}
		c.Die, c.Bonus = v.Dice(), v.Int()
		if c.Bonus != 0 { // the natural result is that of the dice alone
			v, _ = r.parse(diceKey, starlark.String(c.Die.Plus(-c.Bonus).String()))
			c.Die = v.Dice()
		}
	}
	if n, ok := bonus.(starlark.Int); ok {
		flat, err := starlark.AsInt32(n)
		c.Bonus += flat
		return err
	}
	if bonus != nil {
		v, err := r.parse(diceKey, bonus)
		c.Extra = v.Dice()
		return err
	}
	return nil
}

// totals counts the totals of dice that may be nil.
func totals(d *dice.Dice, otherwise int) int {
	if d == nil {
		return otherwise
	}
	return d.Max() - d.Min() + 1
}

// afford bounds the memory of a compile, which holds every result of every roll of the move under way.
func (mv *move) afford(results int) error {
	mv.results += results
	if mv.results > maxResults {
		return errors.New("the rolls of this move have more than 250,000 results between them: " +
			"use smaller dice, or give a loop that rolls a last pass")
	}
	return nil
}

func (mv *move) rollCheck(c sim.Check) *result {
	if hidden := mv.Hide(c); hidden != nil {
		return &result{object: "check", move: mv, check: c, hidden: hidden}
	}
	// A script can look at any part of a result, so each pair of natural and total is a class.
	lowest, leastExtra, extras := 1, 0, totals(c.Extra, 1)
	if c.Die != nil {
		lowest = c.Die.Min()
	}
	if c.Extra != nil {
		leastExtra = c.Extra.Min()
	}
	class := mv.Check(c, func(natural, total int) int {
		return (natural-lowest)*extras + (total - natural - c.Bonus - leastExtra)
	})
	natural := lowest + class/extras
	total := natural + c.Bonus + leastExtra + class%extras
	mv.saw(c.Name, natural)
	if c.Extra != nil && c.Extra.Min() < c.Extra.Max() {
		mv.saw(c.Name+" total", total)
	}
	return &result{object: "check", move: mv, natural: natural, total: total, check: c}
}
