package rules_test

import (
	"slices"
	"strings"
	"testing"

	"deathsdoor/rules"
)

// said returns all that a handout says of a cell's rules, with its headline.
func said(c rules.Cell) string {
	passages, _ := c.Passages()
	return c.About(nil).Summary + "\n" + strings.Join(textsOf(passages), "\n")
}

func TestNoSentenceOutlivesItsValue(t *testing.T) {
	revival, err := rules.BuiltinText("tiring-revival")
	if err != nil {
		t.Fatal(err)
	}
	dir := folder(t,
		"copy.yaml", revival+"when.get_up.unless_con_save: 12",
		"over.yaml", "base: tiring-revival\nwhen.get_up.unless_con_save: 12",
		"own.yaml", "summary: Saves are at DC 12.\ndeath_save.dc: 12\n"+
			"narration.awake: You lie prone.\nawake: {rule: always, prone: true}",
		"derived.yaml", "base: own.yaml\nawake.prone: false",
		"fixed.star", "summary = 'Save against DC 10.'\nparameter('dc', 10)\n"+onTurn("die()"),
		"filled.star", "summary = 'Save against DC {dc}.'\nparameter('dc', 10)\n"+onTurn("die()"))
	const headline = "Each time you get back up"
	for _, c := range []struct{ ruleset, set, has, lacks string }{
		{"severe-injury", "", "three levels", "1 extra level"},
		{"severe-injury", "rules.exhaustion.at_zero=1", "1 extra level", "three levels"},
		{"severe-injury", "rules.recovery.rule=hours", "1d4 hours", "Days of rest"},
		{"vf5e", "rules.awake.prone=no rules.awake.attacks=normal", "attack as usual", "Prone and dazed"},
		{"tiring-revival", "", headline, "CON save."},
		{"tiring-revival", "rules.death_save.dc=12", headline, "DC 10. Reach"},
		{"tiring-revival", "rules.when.get_up.unless_con_save=12", "DC 12 CON save", headline},
		{"copy.yaml", "", "DC 12 CON save", headline},
		{"over.yaml", "", "DC 12 CON save", headline},
		{"5e+failures-persist+lifetime-track", "", "never go away", "until a long rest"},
		{"5e+awake-at-zero+save-to-stay-awake", "", "keeps you conscious", "You stay conscious while dying, and"},
		{"own.yaml", "", "You lie prone.", "no reactions"},
		{"own.yaml", "rules.death_save.dc=15", "DC 15", "DC 12"},
		{"own.yaml", "rules.medic.dc=15", "Saves are at DC 12.", "DC 10"},
		{"derived.yaml", "", "no reactions", "prone"},
		{"pf2e", "", "rerolls a check", "Whatever"},
		{"pf2e", "rules.hero_rerolls=no", "spend all your hero points", "reroll"},
		{"3.5e", "rules.massive_damage=no rules.tended=yes", "-10 HP", "each hour"},
		{"filled.star", "rules.dc=12", "against DC 12.", "10"},
		{"fixed.star", "rules.dc=12", "Whatever is said above, here DC is 12.", "medic"},
	} {
		text := said(cellOf(t, loadFrom(t, dir, c.ruleset), c.set).Cell)
		if !strings.Contains(text, c.has) || strings.Contains(text, c.lacks) {
			t.Errorf("%s %s should say %q and not %q:\n%s", c.ruleset, c.set, c.has, c.lacks, text)
		}
	}
}

func TestTheSummariesOfBuiltinScriptsFollowTheirParameters(t *testing.T) {
	for _, name := range builtinScripts() {
		c := cellOf(t, load(t, name), "")
		for _, k := range c.Ruleset.Keys() {
			for _, text := range append([]string{"2", "d8", "true", "false", "50%"}, k.Words...) {
				v, err := k.Parse(text)
				isIdle := k.Name == "rules.second_wind_dc" // while the second wind is off
				if err == nil && !isIdle && strings.Contains(said(c.With(k.Name, v).Cell), "Whatever is said") {
					t.Errorf("the summary of %s does not follow %s=%s", name, k.Name, text)
				}
			}
		}
		if text := said(c.Cell); strings.ContainsAny(text, "{}") {
			t.Errorf("%s: %s", name, text)
		}
	}
}

func TestWhatDecidesAFigureIsNamed(t *testing.T) {
	for _, c := range []struct{ ruleset, set, want string }{
		{"5e", "", ""},
		{"severe-injury", "", ""},
		{"tiring-falls", "", "the exhaustion of 2014"},
		{"5e-2024", "character.exhaustion=1", "the exhaustion of 2024"},
		{"pf2e", "", "1 hero point"},
		{"pf2e", "character.hero_dice=0", "no hero points"},
		{"pf2e", "character.hero_dice=9", "3 hero points"},
		{"savage-worlds", "", "no Bennies"},
		{"daggerheart", "", "the move Risk It All"},
		{"draw-steel", "character.level=12 rules.acts=always", "a hero of level 10 who always acts"},
	} {
		if got := cellOf(t, load(t, c.ruleset), c.set).Assumes(); got != c.want {
			t.Errorf("%s %s assumes %q, want %q", c.ruleset, c.set, got, c.want)
		}
	}
}

func TestEachRulesetCarriesTheNoticeOfItsDocument(t *testing.T) {
	for name, want := range map[string][]string{
		"5e": {rules.SRD51Notice}, "vf5e": {rules.SRD51Notice}, "lucky.star": {rules.SRD51Notice},
		"5e-2024": {rules.SRD51Notice, rules.SRD521Notice}, "pf2e": nil, "daggerheart": nil,
	} {
		if got := rules.Notices(false, load(t, name)); !slices.Equal(got, want) {
			t.Errorf("%s carries %q", name, got)
		}
	}
	if len(rules.Notices(true, load(t, "pf2e"))) != 2 {
		t.Error("a campaign rests on both documents")
	}
	dir := folder(t, "old.yaml", "source: System Reference Document 5.1, by Wizards of the Coast")
	all := []*rules.Ruleset{loadFrom(t, dir, "old.yaml")}
	for _, name := range append(rules.Builtins(), allScripts()...) {
		all = append(all, load(t, name))
	}
	for _, r := range all {
		if credit := cellOf(t, r, "").About(nil).Credit; strings.Contains(credit, "Wizards") {
			t.Errorf("%s is credited to %s", r.Name, credit)
		}
	}
}
