package rules_test

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"deathsdoor/internal/keys"
	"deathsdoor/play"
	"deathsdoor/rules"
	"deathsdoor/sim"
	"deathsdoor/sim/chain"
)

// randomValue stays near the default, and low, which keeps the chains small.
func randomValue(random *rand.Rand, k *keys.Key) (keys.Value, bool) {
	texts := append([]string{}, k.Words...)
	switch k.Kind {
	case keys.Integer:
		n, _ := strconv.Atoi(k.Default)
		for _, by := range []int{-2, -1, 0, 1, 2} {
			texts = append(texts, strconv.Itoa(n+by))
		}
	case keys.Switch:
		texts = []string{"true", "false"}
	case keys.Dice:
		texts = append(texts, "0", "1", "1d4", "1d4+28")
	case keys.Chance:
		texts = append(texts, "0%", "30%", "100%")
	case keys.Integers:
		texts = []string{"0, 2", "5"}
	case keys.Rows:
		texts = []string{"{up_to: 12, name: limp}"}
	default:
		texts = append(texts, k.Default)
	}
	v, err := k.Parse(texts[random.IntN(len(texts))])
	return v, err == nil
}

// randomCell changes about one key in five. It returns a nil solution for a cell that is refused.
func randomCell(t *testing.T, random *rand.Rand, r *rules.Ruleset, settings string) (play.Cell, *chain.Solution) {
	c := play.Day.Cell(r, nil)
	for _, k := range c.Keys() {
		odds := 5
		if k.When != "" {
			odds = 40 // there are many
		}
		v, ok := randomValue(random, k)
		if ok && random.IntN(odds) == 0 {
			c = c.With(k.Name, v)
		}
	}
	for name, v := range cellOf(t, r, settings).Set {
		c = c.With(name, v)
	}
	return c, solveIfSmall(t, c, 3000)
}

func solveIfSmall(t *testing.T, c play.Cell, mostStates int) *chain.Solution {
	if _, err := c.Conflict(); err != nil {
		return nil
	}
	compiled, err := c.Model().Compile(t.Context(), sim.CompileOptions{MaxStates: mostStates})
	if err == nil {
		return compiled.Solution
	}
	if text := err.Error(); !strings.Contains(text, "too big") && !strings.Contains(text, "never ends") {
		t.Fatalf("%v, in\n%s", err, c.Identity())
	}
	return nil
}

func TestIdleKeysChangeNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var rulesets []*rules.Ruleset
	for _, name := range append(rules.Builtins(), "5e", "severe-injury", "vf5e", "5e", "severe-injury", "vf5e") {
		rulesets = append(rulesets, load(t, name))
	}
	rulesets = append(rulesets,
		mustScript(t, "def on_turn():\n    die() if roll(fight.damage) > medic.arrives + 8 else get_up()"))
	compared := 0
	for i := range 160 {
		c, before := randomCell(t, random, rulesets[i%len(rulesets)], "")
		for _, k := range c.Keys() {
			why := c.Idle(k.Name)
			v, ok := randomValue(random, k)
			if k.When != "" && random.IntN(4) > 0 {
				continue
			}
			if before == nil || why == "" || !ok || v.String() == c.Value(k.Name).String() {
				continue
			}
			after := solveIfSmall(t, c.With(k.Name, v), 3000)
			if after == nil {
				continue
			}
			compared++
			if d := difference(before, after); d != "" {
				t.Errorf("%s=%s changes %s, though %s. Under %s:\n%s", k.Name, v, d, why, c.Ruleset.Name, c.Identity())
			}
		}
	}
	if compared < 1000 {
		t.Errorf("only %d changes were compared", compared)
	}
}

func TestBestPlansDoNoWorseThanFixedOnes(t *testing.T) {
	for key, situation := range map[string][2]string{
		"character.hero_die_at": {"vf5e", "character.hero_dice=1 rules.death_save.hero_dice=yes"},
		"medic.repair_at":       {"severe-injury", "medic.bonus=2 rules.medic.rule=marks"},
	} {
		random := rand.New(rand.NewPCG(3, 4))
		better := 0
		for range 25 {
			c, solution := randomCell(t, random, load(t, situation[0]), situation[1]+" "+key+"=best")
			if solution == nil {
				continue
			}
			best := death(t, c)
			for at := range 4 {
				v, _ := keys.Find(c.Keys(), key).Parse(strconv.Itoa(at + 1))
				fixed := death(t, c.With(key, v))
				if best > fixed+1e-10 {
					t.Errorf("%s: best dies %v, and %s only %v, in\n%s", key, best, v, fixed, c.Identity())
				}
				if best < fixed-1e-6 {
					better++
				}
			}
		}
		if better < 10 {
			t.Errorf("%s: best play did better only %d times", key, better)
		}
	}
}
