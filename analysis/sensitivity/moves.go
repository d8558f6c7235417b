package sensitivity

import (
	"slices"
	"strconv"

	"deathsdoor/internal/keys"
	"deathsdoor/play"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules/situation"
	"deathsdoor/scenarios"
)

// effects lists the moves to try, with nothing worked out yet.
func effects(c scenarios.Cell) []Effect {
	var list []Effect
	for _, k := range c.Keys() {
		if !worthMoving(c, k) {
			continue
		}
		e := Effect{Key: k, From: startOf(c, k)}
		for _, to := range neighbours(k, e.From) {
			if playable(c.With(k.Name, to)) {
				e.Moves = append(e.Moves, Move{To: to})
			}
		}
		if e.Moves != nil {
			list = append(list, e)
		}
	}
	return list
}

// playable reports whether a step leaves a cell that makes sense. One to another edition may lose a monster.
func playable(c play.Cell) bool {
	_, err := c.Conflict()
	if err == nil && c.IsCampaign() {
		_, err = c.Plan()
	}
	return err == nil
}

// startOf returns the value that a key is stepped from. Hero Dice that are not set are the game's own number.
func startOf(c scenarios.Cell, k *keys.Key) keys.Value {
	if k.Name != situation.HeroDice.Name {
		return c.Value(k.Name)
	}
	v, _ := k.Parse(strconv.Itoa(c.HeroDice()))
	return v
}

func worthMoving(c scenarios.Cell, k *keys.Key) bool {
	unused := k.Dormant && c.Value(k.Name).String() == k.Default
	if !k.Single() || unused || c.Idle(k.Name) != "" {
		return false
	}
	// The numbers of a class or a stock monster are many, and say nothing of the rules. A longer campaign
	// only has more of everything.
	_, set := c.Set[k.Name]
	borrowed := c.IsCampaign() && !set && (k.Owner != "" || plan.FromClass(k))
	return !borrowed && k != plan.Days
}

func neighbours(k *keys.Key, from keys.Value) []keys.Value {
	var values []keys.Value
	for _, by := range []int{-1, 1} {
		if to, ok := k.Step(from, by); ok {
			values = append(values, to)
		}
	}
	if k == plan.Play { // its words are a scale, from kind to ruthless
		for i, word := range k.Words {
			if step := i - slices.Index(k.Words, from.Word()); step == -1 || step == 1 {
				to, _ := k.Parse(word)
				values = append(values, to)
			}
		}
	}
	sides := k.Words // a key with just two words is a switch too
	if k.Kind == keys.Switch {
		sides = []string{"false", "true"}
	}
	if i := slices.Index(sides, from.String()); len(sides) == 2 && i >= 0 {
		to, _ := k.Parse(sides[1-i])
		values = append(values, to)
	}
	return values
}
