package scenarios

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"deathsdoor/play/campaign/plan"
)

const thursday = `
rulesets: [5e]
party:
  level: 3
  members:
    Brann: {role: fighter, ac: 19, attacks: 1 x +6 2d6+4}
    Sela: cleric
    Odo: {role: wizard, con: 0, death_save: {bonus: 1d4}}
monsters:
  bog troll: {base: ogre, hp: 80}
day: [2 ogres, short rest, bog troll + 4 goblin warriors, high]
`

func campaignFrom(t *testing.T, text string, set ...string) *Scenario {
	t.Helper()
	s, err := Parse("test.yaml", text, nil)
	if err == nil {
		s, err = s.With(Options{Set: set})
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// played words all that the first cell's campaign is played from.
func played(t *testing.T, s *Scenario) []string {
	t.Helper()
	c := s.Cells()[0]
	planned, err := c.Plan()
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, k := range c.Keys() {
		if k != plan.Day && k != plan.Members {
			lines = append(lines, k.Name+"="+c.Value(k.Name).String())
		}
	}
	for _, e := range planned.Entries {
		lines = append(lines, e.Text)
	}
	return lines
}

func TestACampaignAsPeopleTypeIt(t *testing.T) {
	want := played(t, campaignFrom(t, thursday))
	for _, text := range []string{`
rulesets: 5e
Party:
  Level: 3
  Members:
    - Brann: {Class: Fighter, AC: 19 (plate), attacks: "+6 to hit, 11 (2d6 + 4)"}
    - Sela: Cleric
    - {name: Odo, role: wizard, con: 10, death_save.bonus: d4}
monsters:
  Bog-Troll: {base: Ogre, HP: 80}
day:
  - 2x Ogre
  - Short Rest
  - a bog troll and goblin warrior x4
  - High
`, `
rulesets: [5e]
party.level: 3
party.members.Brann.role: fighter
party.members.Brann.ac: 19
party.members.brann.attacks: +6 2d6+4
party.members.Sela: cleric
party.members.Odo: {role: wizard, con: 0, death_save.bonus: 1d4}
monsters.bog_troll: ogre
monsters.bog troll.hp: 80
day: ogre x2, short rest, bog troll + 4 goblin warrior, high
`} {
		if diff := cmp.Diff(want, played(t, campaignFrom(t, text))); diff != "" {
			t.Errorf("%s\n%s", text, diff)
		}
	}
}

func TestACampaignsTextLoadsAsTheSameCampaign(t *testing.T) {
	for _, s := range []*Scenario{
		campaignFrom(t, "party.level: 2"),
		campaignFrom(t, "party.members: [fighter, fighter, {Zoë: rogue}]\nmedic.bonus: 3\ncharacter.max_hp: 30"),
		campaignFrom(t, thursday, "party.members.brann.ac=16..18", "monsters.will-o'-wisp.blast=none,2d6 dc 9 recharge 6",
			"party.members.Sela.role=cleric,rogue", "party.members.Odo.attacks=[+1 1d4,2 x +2 1d6; +1 3 ranged]"),
		campaignFrom(t, "party.members: {Dr. Bones: {con: +8, spells: [Bless]}, Al: bard 2}\nfoes.play: [kind, ruthless]\n"+
			"adventure: [{name: 'A: b, c', foes: 2d4 wolves, rounds: 3}, level up, 900 XP]"),
	} {
		again := campaignFrom(t, s.Text())
		if diff := cmp.Diff(played(t, s), played(t, again)); diff != "" {
			t.Error(diff)
		}
		last := len(s.Cells()) - 1
		if again.Text() != s.Text() || again.Cells()[last].String() != s.Cells()[last].String() {
			t.Errorf("saved as\n%s\nand then as\n%s", s.Text(), again.Text())
		}
	}
}

func TestAnyKeyOfACampaignMakesOne(t *testing.T) {
	for _, set := range []string{"party.level=3", "day=high", "campaign.days=2", "foes.hp=50%", "monsters.ogre.hp=9"} {
		s := campaignFrom(t, "title: t", set)
		if !s.IsCampaign() || !s.Cells()[0].IsCampaign() || s.Runs != 10_000 || len(s.Axes()) != 0 {
			t.Errorf("%s gives %d runs and the axes %v", set, s.Runs, s.Axes())
		}
	}
	s := campaignFrom(t, "runs: 1M\ncharacter.con: 1", "party.level=3")
	if s.Runs != 1_000_000 || s.Cells()[0].String() != "5e, character.con=1" {
		t.Errorf("got %d runs of %s", s.Runs, s.Cells()[0])
	}
	if !campaignFrom(t, "party: {}").IsCampaign() {
		t.Error("an empty party is not taken for the default one")
	}
	if campaignFrom(t, "falls: 2").IsCampaign() {
		t.Error("a lone day is taken for a campaign")
	}
}

func TestAMembersKeyIsAnAxisUnderTheirName(t *testing.T) {
	s := campaignFrom(t, thursday, "party.members.brann.ac=16..20")
	if got := s.Cells()[1].String(); got != "5e, party.members.Brann.ac=17" {
		t.Errorf("the second cell is %s", got)
	}
	if got := s.Held(s.Rulesets()[0], "party.members.Brann.ac").Int(); got != 18 {
		t.Errorf("AC is held at %d, and not at the middle one", got)
	}
}

func TestDottedKeysChangeTheDefaultPartyAndAFlagReplacesIt(t *testing.T) {
	for want, s := range map[string]*Scenario{
		"fighter rogue cleric wizard": campaignFrom(t, "party.members.wizard.ac: 12"),
		"wizard":                      campaignFrom(t, "party: {members: {wizard: {ac: 12}}}"),
		"rogue rogue 2":               campaignFrom(t, thursday, "party.members=rogue,rogue"),
	} {
		got := strings.Join(plan.MemberNames(s.Cells()[0].Value(plan.Members.Name)), " ")
		if got != want {
			t.Errorf("the party is %s, want %s", got, want)
		}
	}
}

func TestMistakesInACampaign(t *testing.T) {
	for text, want := range map[string]string{
		"day:\n- low\n- 2 gobblins":             "test.yaml:3:3: day: the monster \"gobblins\" is unknown",
		"day: [[low], [high]]":                  "cannot be an axis",
		"day: [low]\nfalls: 2":                  "test.yaml:2:1: falls describes one character's fall",
		"day: low\nfight.hit_chance: 5%":        "use foes.strike_unconscious",
		"day: low\nhealer.arrives: 1":           "use party.members.NAME.heals",
		"day: low\ncharacter.failures: 1":       "clean tally",
		"day: low\nmedic.repair_at: [1, best]":  "test.yaml:2:18: medic.repair_at: best needs an exact answer",
		"party.members.rogue.hero_die_at: best": "best needs an exact answer",
		"party.members.wizrd.ac: 1":             "no member is named \"wizrd\": did you mean wizard?",
		"party.members.rogue.acc: 1":            "a member has no key \"acc\": did you mean ac?",
		"party.members: [fighter, bardd]":       "test.yaml:1:26: party.members: \"bardd\" is not a class",
		"party.members: [{role: rogue}]":        "indent it under their name",
		"party.members: {a=b: rogue}":           "is not a name",
		"party.members: []":                     "a list of 1 to 8",
		"party.members.rogue.hp: 99":            "test.yaml:1:25: party.members.rogue.hp: 99 is above",
		"party.members.rogue.race: orc":         "did you mean species?",
		"party: [fighter]":                      "goes under party.members",
		"party.levl: 3":                         "did you mean party.level?",
		"partyy.level: 3":                       "did you mean party.level?",
		"monsters: [ogre]":                      "go under `day`",
		"monsters: {imp: {hpp: 1}}":             "a monster has no key \"hpp\": did you mean hp?",
		"monsters: {blob: {hp: 1}}":             "test.yaml:1:23: monsters.blob: this monster is unknown",
		"day: low\nadventure: low":              "keep one or the other",
		"monsters: {high: ogre}":                "give it another name",
		"campaign.days: 1000\nruns: 4M":         "use at most 222,222 runs",

		"party.members: {A: {attacks: +5 to hit, 7 (1d8 + 3)}}":  "put the whole of it in quotes",
		"party.members: {A: {ac: 9}}\nparty.members.A.ac: 9":     "given twice",
		"party.members: [" + strings.Repeat("rogue,", 9) + "]\n": "there are 9 members",
	} {
		_, err := Parse("test.yaml", text, nil)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error with %q", text, err, want)
		}
	}
}

func TestACampaignSaysWhatHasNoEffect(t *testing.T) {
	got := campaignFrom(t, "rulesets: 5e\nday: [ogre]\nfoes.count: 2\nmonsters.rat.hp: 3\nmonsters.ogre.hp: 3",
		"monsters.imp.hp=3", "party.members=bard 2", "party.level=3").Idle()
	want := []string{
		"“Party level” has no effect here: every member has a level of their own.",
		"“Foes in a fight” has no effect here: every fight names its monsters.",
		"“Imp's HP” has no effect here: no fight has that monster.",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
