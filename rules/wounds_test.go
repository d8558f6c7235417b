package rules_test

import (
	"slices"
	"strings"
	"testing"

	"deathsdoor/internal/problem"
	"deathsdoor/rules"
	"deathsdoor/rules/seam"
	"deathsdoor/rules/wound"
)

func TestEffectsAsDesignersTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		"-1 attack": "attack -1", "AC −2": "ac -2", "max hp -10%": "max hp -10%", "Retire": "retire",
		"-1 to attack rolls, -2 to Armor Class.": "attack -1 and ac -2", "-1 to hit": "attack -1",
		"-2 to AC, saves, and initiative": "ac -2 and saves -2 and initiative -2", "saving throws: +1": "saves +1",
		"2 penalty to attacks": "attack -2", "max_hp -25%; retire": "max hp -25% and retire", "attack 0": "none",
	} {
		v, err := wound.Effect.Parse(typed)
		again, _ := wound.Effect.Parse(v.String())
		if err != nil || v.String() != want || again.String() != want {
			t.Errorf("%q reads as %q and then %q, want %q: %v", typed, v, again, want, err)
		}
	}
	for typed, want := range map[string]string{
		"attack 1": "needs a sign", "max hp -10": "as a percentage", "ac -10%": "plain number", "ac -99": "at most 20",
		"speed -10": "not an effect", "disadvantage on attacks": "not an effect", "attack -1d4": "not an effect",
		"ac -1, ac -2": "twice", "attack -1 ac -2": "not an effect", "-1 attack, ac, -2 saves": "not an effect",
	} {
		_, err := wound.Effect.Parse(typed)
		wantError(t, err, want)
	}
	for typed, want := range map[string]string{
		"3": "3 days", "1 Day": "1 day", "2 weeks": "14 days", "permanent": "never", "0": "", "1d4 days": "", "-1": "",
	} {
		v, err := wound.Lasts.Parse(typed)
		if (err != nil) != (want == "") || (err == nil && v.String() != want) {
			t.Errorf("lasts %q reads as %q, want %q: %v", typed, v, want, err)
		}
	}
}

func TestWoundsByKeysAndByScript(t *testing.T) {
	dir := folder(t, "keys.yaml", `
wounds:
  at_failures: 0
  roll: d20
  table:
    - {up_to: 1, name: Maimed, effect: retire}
    - up_to: 6
      name: Broken ribs (DC 10)
      effect: [-1 attack, max hp -10%]
      lasts: 7
`, "script.star", `
wounds("Maimed", up_to=1, effect="retire")
wounds("Broken ribs (DC 10)", up_to=6, effect="-1 attack, max hp -10%", lasts=7)
def on_fall():
    wound(roll("d20"))
    stabilize()
`)
	want := []seam.WoundEffect{{Retire: true}, {Attack: -1, MaxHPPercent: -10, Days: 7}}
	for _, name := range []string{"keys.yaml", "script.star"} {
		r := loadFrom(t, dir, name)
		for _, r := range []*rules.Ruleset{r, savedAndRead(t, r)} {
			c := cellOf(t, r, "")
			if !slices.Equal(c.WoundEffects(), want) || !slices.Equal(c.Wounds(), []string{"maimed", "broken_ribs_dc_10"}) {
				t.Errorf("%s has the wounds %v: %+v", name, c.Wounds(), c.WoundEffects())
			}
			const row = "2 to 6, Broken ribs (DC 10): -1 to attack rolls and -10% to maximum HP, for 7 days; 7 or more, no"
			if !strings.Contains(said(c.Cell), row) {
				t.Errorf("%s says %s", name, said(c.Cell))
			}
		}
	}
	playScenes(t, loadFrom(t, dir, "script.star"), "", []scene{
		{"a roll is looked up", "", d20s(6), "never_dying broken_ribs_dc_10|wound: Broken ribs (DC 10)."},
		{"past the table there is none", "", d20s(7), "never_dying"},
	})
	counted := cellOf(t, loadFrom(t, dir, "keys.yaml"), "rules.wounds.effects=false")
	if counted.WoundEffects() != nil || strings.Contains(said(counted.Cell), "attack rolls") {
		t.Errorf("wounds that are only counted have effects: %s", said(counted.Cell))
	}
}

func TestTheStandInTableSaysThatItsEffectsAreOurs(t *testing.T) {
	c := cellOf(t, load(t, "vf5e"), "")
	if !c.UsesStandInWounds() || c.WoundEffects()[0].Attack >= 0 || !strings.Contains(said(c.Cell), "effects are ours") {
		t.Errorf("%+v: %s", c.WoundEffects(), said(c.Cell))
	}
	if changes := cellOf(t, load(t, "vf5e"), "rules.wounds.effects=false").About(nil).Changes; changes != nil {
		t.Errorf("without our effects, the source's rules are changed: %q", changes)
	}
}

func TestBadWoundsAreRefused(t *testing.T) {
	for table, want := range map[string]string{
		"[{up_to: 1, name: a, effect: -1 attack, ac -2}]":      "put the whole value in quotes",
		"[{up_to: 1, name: '?'}]":                              "a wound needs a name",
		"[{up_to: 1, name: Scar!}, {up_to: 2, name: scar}]":    "two wounds are named",
		"[{up_to: 1, name: a, effect: retire, lasts: 3 days}]": "for ever",
	} {
		_, err := rules.Load("a.yaml", folder(t, "a.yaml", "wounds.table: "+table), problem.Place{})
		wantError(t, err, want)
	}
	_, err := loadScript(t, "wounds('a', up_to=1)\nwounds('b')\n"+onTurn("die()"))
	wantError(t, err, "mine.star:2:", "every wound")
}
