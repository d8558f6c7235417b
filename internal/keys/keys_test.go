package keys_test

import (
	"strings"
	"testing"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/rules"
)

var (
	con    = key("character.con")
	medic  = key("medic.bonus")
	damage = key("fight.damage")
	bonus  = key("character.death_save.bonus")
	chance = key("fight.hit_chance")
	toggle = key("rules.massive_damage")
	awake  = key("rules.awake.rule")
	days   = key("rules.recovery.days")
	wounds = key("rules.wounds.table")
	bands  = key("rules.narration.hp_bands")
	text   = key("rules.narration.awake")
)

func key(name string) *keys.Key {
	if k := keys.Find(rules.ScenarioKeys(), name); k != nil {
		return k
	}
	return keys.Find(rules.RulesetKeys(), name)
}

type typedCase struct {
	key         *keys.Key
	typed, want string
}

var accepted = []typedCase{
	{con, "+3", "3"}, {con, "010", "10"}, {con, "−1..2", "[-1, 0, 1, 2]"}, {con, "–1 … 1", "[-1, 0, 1]"},
	{con, "-4..4 by 4", "[-4, 0, 4]"},
	{medic, "None, 0,  +4", "[none, 0, 4]"}, {medic, "[none, 1..2]", "[none, 1, 2]"},
	{damage, "2D6 + 3", "2d6+3"}, {damage, "d4", "1d4"}, {bonus, "−1d4", "-1d4"}, {bonus, "0..1, d4", "[0, 1, 1d4]"},
	{chance, "25 %", "25%"}, {chance, "0.25", "25%"}, {chance, ".5", "50%"}, {chance, "0", "0%"},
	{chance, "0.1,0.25", "[10%, 25%]"},
	{chance, "0%..30% by 10%", "[0%, 10%, 20%, 30%]"}, {chance, "0..0.2 by 0.1", "[0%, 10%, 20%]"},
	{toggle, "Yes", "true"}, {toggle, "no, TRUE", "[false, true]"},
	{awake, "Unless Behind", "unless_behind"}, {awake, "CON-save", "con_save"},
	{days, "1,3, 07", "[1, 3, 7]"},
	{wounds, "[{Up To: −1, name: Jambe Cassée, limb: no}]", `[{up_to: -1, name: "Jambe Cassée"}]`},
	{bands, `[{up_to: 50 %, text: "a, b"}]`, `[{up_to: 50%, text: "a, b"}]`}, {text, "Ça va, 死", `"Ça va, 死"`},
}

var refused = []typedCase{
	{con, "1-5", "write 1..5"}, {con, "1–5", "write 1..5"}, {con, "1 to 5", "write 1..5"},
	{con, "14", "give the modifier, +2"},
	{con, "1.5", "not a whole number"}, {con, "5..1", "write 1..5"}, {con, "1..5 by 0", "above 0"},
	{con, "1..1000000000", "10,000 cells"},
	{con, "1e99", "out of range"}, {medic, "nome", "did you mean none?"}, {medic, "", "empty"},
	{chance, "0,25", "0.25"}, {chance, "12,5%", "12.5%"}, {chance, "25", "write 25%"}, {chance, "1", "100% or 1%"},
	{chance, "101%", "out of range"}, {chance, "0%..50%", "needs a step"}, {chance, "NaN", "not a chance"},
	{damage, "9999d9999", "at most 100 dice"}, {bonus, "1d4+101", "-100 to 100"},
	{toggle, "ture", "did you mean true?"}, {awake, "alway", "did you mean always?"},
	{days, "[]", "1 to 11 numbers"}, {days, "[1, 400]", "out of range"},
	{wounds, "[{upto: 1, name: a}]", "did you mean up_to?"},
}

// read reads a value as a file gives it.
func read(k *keys.Key, typed string) ([]keys.Value, error) {
	n, err := yamlfile.Parse("file", "key: "+typed)
	if err != nil {
		return nil, err
	}
	s, err := k.Read(n.Fields[0].Value)
	return s.Values, err
}

var ways = map[string]func(k *keys.Key, typed string) ([]keys.Value, error){"a flag": (*keys.Key).ParseList,
	"a file": read}

func TestValuesAsPeopleTypeThem(t *testing.T) {
	for way, parse := range ways {
		for _, c := range accepted {
			if values, err := parse(c.key, c.typed); err != nil || c.key.YAML(values...) != c.want {
				t.Errorf("%s %q in %s: got %v, %v, want %s", c.key.Name, c.typed, way, values, err, c.want)
			}
		}
	}
}

func TestMistakesNameTheLikelyFix(t *testing.T) {
	for way, parse := range ways {
		for _, c := range refused {
			if _, err := parse(c.key, c.typed); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("%s %q in %s: got %v, want %q", c.key.Name, c.typed, way, err, c.want)
			}
		}
	}
}

func TestCounts(t *testing.T) {
	for _, typed := range []string{"1000000", "1e6", "1E6", "1_000_000", "1,000,000", "1 000 000", "1M", "1 million",
		"1000k", "0.001b", "+01000000"} {
		if n, err := keys.ParseCount(typed, 1, 1e12); n != 1e6 || err != nil {
			t.Errorf("%q: got %d, %v", typed, n, err)
		}
	}
	for typed, want := range map[string]string{
		"": "empty", "1.000": "ambiguous", "1,5M": "not a whole number", "0.5": "not a whole number",
		"0": "out of range", "1e99": "out of range",
	} {
		if _, err := keys.ParseCount(typed, 1, 1e12); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", typed, err, want)
		}
	}
}

func TestAmounts(t *testing.T) {
	for typed, want := range map[string]keys.Amount{"25 %": {Number: 0.25, Unit: "%"},
		"−2PP": {Number: -0.02, Unit: "pp"}, "1.5": {Number: 1.5}} {
		if got, err := keys.ParseAmount(typed); got != want || err != nil {
			t.Errorf("%q: got %v, %v", typed, got, err)
		}
	}
	for _, typed := range []string{"", "0,5", "half", "5%%"} {
		if got, err := keys.ParseAmount(typed); err == nil {
			t.Errorf("%q: got %v", typed, got)
		}
	}
}

func TestStepUp(t *testing.T) {
	for _, c := range []typedCase{{con, "2", "3"}, {con, "10", ""}, {medic, "none", ""}, {damage, "d6-1", "1d6"},
		{chance, "97%", "100%"}, {chance, "100%", ""}, {toggle, "no", ""}} {
		v, _ := c.key.Parse(c.typed)
		if next, ok := c.key.Step(v, 1); ok != (c.want != "") || (ok && next.String() != c.want) {
			t.Errorf("%s from %s: got %q, %t", c.key.Name, c.typed, next, ok)
		}
	}
}

// Whatever is accepted must survive being written to a file, as results and tuned rulesets are.
func FuzzValues(f *testing.F) {
	for _, c := range append(accepted, refused...) {
		f.Add(c.typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		for _, k := range []*keys.Key{medic, bonus, chance, toggle, awake, days, wounds, bands, text} {
			values, err := k.ParseList(typed)
			if err != nil {
				continue
			}
			if again, err := read(k, k.YAML(values...)); err != nil || k.YAML(again...) != k.YAML(values...) {
				t.Errorf("%s %q is %s, and then %v, %v", k.Name, typed, k.YAML(values...), again, err)
			}
		}
		if n, err := keys.ParseCount(typed, 1, 1e12); err == nil && (n < 1 || n > 1e12) {
			t.Errorf("%q counts %d", typed, n)
		}
	})
}
