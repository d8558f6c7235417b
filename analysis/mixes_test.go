package analysis_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"deathsdoor/internal/keys"
	"deathsdoor/play"
	"deathsdoor/scenarios"
	"deathsdoor/sim"
)

// everyday gives values near the defaults, for keys whose whole range is mostly absurd or slow.
var everyday = map[string][]string{
	"falls": {"2", "3"}, "character.max_hp": {"6", "12", "55"}, "fight.rounds_left": {"0", "2", "12"},
	"character.hero_dice": {"1", "2"}, "character.potions": {"1"}, "character.wild_shapes": {"1", "2"},
	"medic.bonus": {"-1", "0", "3", "7"}, "healer.arrives": {"0", "2", "4"}, "rules.wounds.at_failures": {"0", "1", "2"},
	"rules.recovery.days": {"0", "1,2,3,4"}, "rules.recovery.dc": {"12", "20"},
	"rules.wounds.table": {"[{up_to: 5, name: maimed, limb: true, lesser: limp}, {up_to: 14, name: limp}]"},
}

func randomValue(random *rand.Rand, k *keys.Key, extreme bool) string {
	pick := func(values ...string) string { return values[random.IntN(len(values))] }
	switch {
	case everyday[k.Name] != nil && (!extreme || !k.Single()):
		return pick(everyday[k.Name]...)
	case k.Kind == keys.Word, len(k.Words) > 0 && random.IntN(3) == 0:
		return pick(k.Words...)
	case k.Kind == keys.Switch:
		return pick("true", "false")
	case k.Kind == keys.Dice && extreme:
		return pick("0", "-100", "100", "1d100", "3d6-10")
	case k.Kind == keys.Dice:
		return pick("1d4", "1d6-2", "2d4-3", "2")
	case k.Kind == keys.Chance && extreme:
		return pick("0%", "0.0001%", "50%", "99.99%", "100%")
	case k.Kind == keys.Chance:
		return pick("10%", "35%", "60%")
	case extreme:
		return strconv.Itoa([]int{k.Min, k.Max, k.Min + random.IntN(k.Max-k.Min+1)}[random.IntN(3)])
	default:
		usual, _ := strconv.Atoi(k.Default)
		return strconv.Itoa(min(max(usual+random.IntN(5)-2, k.Min), k.Max))
	}
}

// randomMix returns a scenario of one cell with some keys changed, drawing again until it is legal.
func randomMix(tb testing.TB, random *rand.Rand, rulesets []string, changes int, extreme bool) *scenarios.Scenario {
	tb.Helper()
	for {
		o := scenarios.Options{Rulesets: []string{rulesets[random.IntN(len(rulesets))]}, Seed: strconv.Itoa(random.IntN(1e6))}
		all := play.Day.Cell(load(tb, "", o).Rulesets()[0], nil).Keys()
		// The when keys would outnumber the rest.
		all = slices.DeleteFunc(all, func(k *keys.Key) bool { return k.When != "" && random.IntN(6) > 0 })
		for _, i := range random.Perm(len(all))[:changes] {
			if k := all[i]; k.Single() || everyday[k.Name] != nil {
				o.Set = append(o.Set, fmt.Sprintf("%s=%s", k.Name, randomValue(random, k, extreme)))
			}
		}
		s, err := scenarios.Load("", o)
		if err == nil && (extreme || isQuick(tb, s)) {
			return s
		}
	}
}

// isQuick reports whether a scenario's day ends, and is solved at once.
func isQuick(tb testing.TB, s *scenarios.Scenario) bool {
	_, err := s.Cells()[0].Model().Compile(tb.Context(), sim.CompileOptions{MaxStates: 30_000})
	return err == nil
}

func with(tb testing.TB, s *scenarios.Scenario, o scenarios.Options) *scenarios.Scenario {
	tb.Helper()
	s, err := s.With(o)
	if err != nil {
		tb.Fatal(err)
	}
	return s
}
