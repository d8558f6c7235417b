// Package scene sets up a fight with scripted dice, for tests of its rules, traits and features.
//
// A test gives each d20 before it is needed, and fails if one is missing or left over. Other dice give their mean,
// rounded down, unless totals are given. Nobody is hindered, help always arrives, areas catch everyone, and a
// foe attacks the first member whom it can.
package scene

import (
	"maps"
	"strconv"
	"strings"
	"testing"

	"deathsdoor/combat"
	"deathsdoor/combat/features"
	"deathsdoor/combat/referee"
	"deathsdoor/combat/traits"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/rules"
	"deathsdoor/rules/seam"
	"deathsdoor/rules/situation"
	"deathsdoor/sheets"
)

// Scene is a fight that has begun, in which the members and then the foes act in the order given.
type Scene struct {
	*combat.Fight
	t    *testing.T
	dice *dice
	said string // in the last step
}

// Setup is all that a scene can be given.
type Setup struct {
	// Ruleset is a built-in, a mix such as 5e+secret-saves, or the path of a file.
	Ruleset string
	Set     map[string]string // the ruleset's keys, as in rules.death_save.dc, and the character's
	Party   []sheets.Character
	Foes    []sheets.Creature

	Habits    func(h *combat.Habits) // may be nil
	Encounter combat.Encounter
	// Initiative holds the d20s for it. Without them, the order is as given.
	Initiative []int
}

// New returns a scene under a ruleset.
func New(t *testing.T, ruleset string, party []sheets.Character, foes ...sheets.Creature) *Scene {
	t.Helper()
	return Setup{Ruleset: ruleset, Party: party, Foes: foes}.Begin(t)
}

// Begin returns the scene, with the first turn still to come.
func (u Setup) Begin(t *testing.T) *Scene {
	t.Helper()
	habits := combat.Habits{
		HelpChance: 1, PartyBlastCatches: 1, FoesBlastCatches: 1, StrikeAwake: 1, StrikeUnconscious: 1,
		HPPercent: 100, DamagePercent: 100, Diamonds: 1, PotionIsBonus: true, Edition: 2024,
	}
	if u.Habits != nil {
		u.Habits(&habits)
	}
	s := &Scene{Fight: combat.NewFight(habits, referee.NewPanel(t.Context())), t: t, dice: &dice{}}
	s.Scripted, s.Narrator = s.dice, &combat.Narrator{}
	library := maps.Clone(traits.All)
	maps.Copy(library, features.All)
	profiles := combat.NewProfiles(library)

	var party []*combat.Build
	for i := range u.Party {
		party = append(party, s.build(u, &u.Party[i], profiles))
	}
	for i := range u.Foes {
		u.Encounter.Foes = append(u.Encounter.Foes, profiles.Foe(&u.Foes[i]))
	}
	s.dice.d20s, s.dice.inOrder = u.Initiative, u.Initiative == nil
	s.Do(func() {
		s.Seat(party, 0)
		s.Begin(&u.Encounter, 0)
	})
	s.dice.inOrder = false
	return s
}

func (s *Scene) build(u Setup, c *sheets.Character, profiles *combat.Profiles) *combat.Build {
	ruleset, err := rules.Load(u.Ruleset, ".", problem.Place{})
	s.must(err)
	cell := rules.Cell{Ruleset: ruleset, Set: map[string]keys.Value{}}
	cell.Party = func() []map[string]keys.Value { return nil }
	set := func(name, text string) {
		k := keys.Find(append(rules.ScenarioKeys(), ruleset.Keys()...), name)
		if k == nil {
			s.t.Fatalf("no key is named %s", name)
		}
		cell.Set[name], err = k.Parse(text)
		s.must(err)
	}
	con := sheets.Modifier(c.Scores[sheets.CON])
	for k, n := range map[*keys.Key]int{
		situation.CON: con, situation.CONSaveBonus: c.Saves[sheets.CON] - con, situation.MaxHP: c.HP,
		situation.MedicBonus: c.Medicine, situation.Level: c.Level,
	} {

		set(k.Name, strconv.Itoa(n))
	}
	for _, given := range []map[string]string{c.Dying, u.Set} {
		for name, text := range given {
			set(name, text)
		}
	}
	s.Narrator.Fates, s.Narrator.Wounds = nil, cell.Wounds()
	for _, fate := range cell.Fates() {
		s.Narrator.Fates = append(s.Narrator.Fates, fate.Name)
	}
	b := &combat.Build{
		Character: c, Profile: profiles.Member(c), Referee: s.Panel.Referee(cell), CON: con,
		WoundEffects: make([]seam.WoundEffect, len(cell.Wounds())),
	}
	copy(b.WoundEffects, cell.WoundEffects())
	if medicine := cell.Set[situation.MedicBonus.Name]; medicine.Word() == "" {
		b.Medicine = s.Panel.Medic(medicine)
	}
	return b
}

func (s *Scene) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// Get returns the creature of that name. Namesakes are numbered, as in "wolf 2".
func (s *Scene) Get(name string) *combat.Creature {
	s.t.Helper()
	for _, side := range []*combat.Side{&s.Party, &s.Foes} {
		for _, c := range side.All {
			if c.Name() == name {
				return c
			}
		}
	}
	s.t.Fatalf("nobody is named %s", name)
	return nil
}

// D20s gives the faces of the next d20s: two for a roll with advantage or disadvantage.
func (s *Scene) D20s(faces ...int) *Scene {
	s.dice.d20s = append(s.dice.d20s, faces...)
	return s
}

// Totals gives the totals of the next rolls that are no d20: damage, healing, Bless, a recharge.
func (s *Scene) Totals(totals ...int) *Scene {
	s.dice.totals = append(s.dice.totals, totals...)
	return s
}

// Lots says how the next chances fall, from 0 to 1: something happens if its chance is above the lot.
// Those that are not given are 0. A turn takes one first, for being hindered, and a foe one for each target.
func (s *Scene) Lots(lots ...float64) *Scene {
	s.dice.lots = append(s.dice.lots, lots...)
	return s
}

// Do plays one step, and checks that it used all the dice that were given.
func (s *Scene) Do(step func()) {
	s.t.Helper()
	step()
	var lines []string
	for _, e := range s.Narrator.Next() {
		lines = append(lines, lineOf(e))
	}
	s.said = strings.Join(lines, "\n")
	s.t.Log("\n" + s.said)
	s.must(s.Panel.Err)
	if d := s.dice; d.missing || len(d.d20s)+len(d.totals)+len(d.lots) > 0 {
		s.t.Fatalf("a d20 was missing: %v; left over: d20s %v, totals %v, lots %v", d.missing, d.d20s, d.totals, d.lots)
	}
}

// Turn plays a creature's whole turn, with its tactics.
func (s *Scene) Turn(name string) {
	s.t.Helper()
	s.Rounds = max(1, s.Rounds)
	s.Do(func() { s.PlayTurn(s.Get(name)) })
}

// Use has a creature use an action, whatever its tactics. A target of "" is left to them.
func (s *Scene) Use(name, action, target string) {
	s.t.Helper()
	c := s.Get(name)
	a := c.Action(action)
	if a == nil {
		s.t.Fatalf("%s has no %s", name, action)
	}
	var t *combat.Creature
	if target != "" {
		t = s.Get(target)
	}
	s.Do(func() { c.Use(a, t) })
}

// Said checks that the last step's narration has each text, in this order.
func (s *Scene) Said(texts ...string) {
	s.t.Helper()
	rest := s.said
	for _, text := range texts {
		var found bool
		if _, rest, found = strings.Cut(rest, text); !found {
			s.t.Fatalf("the narration lacks %q", text)
		}
	}
}

// NeverSaid checks that the last step's narration lacks a text.
func (s *Scene) NeverSaid(text string) {
	s.t.Helper()
	if strings.Contains(s.said, text) {
		s.t.Errorf("the narration has %q", text)
	}
}

// HasHP checks a creature's HP.
func (s *Scene) HasHP(name string, want int) {
	s.t.Helper()
	if got := s.Get(name).HP; got != want {
		s.t.Errorf("%s has %d HP, want %d", name, got, want)
	}
}

// Is checks that a creature has just these conditions.
func (s *Scene) Is(name string, want sheets.Conditions) {
	s.t.Helper()
	if got := s.Get(name).Now.Conditions; got != want {
		s.t.Errorf("%s is %v, want %v", name, got.Names(), want.Names())
	}
}

// Spent empties all of a creature's pools.
func (s *Scene) Spent(name string) {
	s.t.Helper()
	c := s.Get(name)
	for pool := range c.Pools {
		c.SetUses(pool, 0)
	}
}
