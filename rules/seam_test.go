package rules_test

import (
	"math"
	"testing"

	"deathsdoor/internal/dice"
	"deathsdoor/internal/keys"
	"deathsdoor/play"
	"deathsdoor/play/day"
	"deathsdoor/rules"
	"deathsdoor/rules/seam"
	"deathsdoor/sim"
)

// bystander plays a lone day's rules in other circumstances, as a fight would.
type bystander[S comparable] struct {
	seam.Ruleset[S]
	seam.Circumstances
}

func (b bystander[S]) Fall(m *seam.Moment, c *seam.Character[S]) {
	m.Circumstances = b.Circumstances // the day keeps them for its later moves
	b.Ruleset.Fall(m, c)
}

func among[S comparable](c play.Cell, r func() seam.Ruleset[S], now seam.Circumstances) sim.Model {
	return day.ModelOf(day.SituationOf(c.Value), func() seam.Ruleset[S] { return bystander[S]{r(), now} })
}

func TestCircumstancesActAsTheKeysWould(t *testing.T) {
	const busy = "medic.bonus=3 medic.arrives=2 fight.hit_chance=20% character.hero_dice=0 "
	now := seam.Circumstances{MaxHP: 12, SaveBonus: 2, SaveEdge: sim.Advantage, MedicPenalty: 4}
	const asKeys = "character.max_hp=12 character.death_save.bonus=2 character.con_save_bonus=2 " +
		"character.death_save.roll=advantage medic.bonus=-1"
	for _, name := range []string{"5e", "5e.star", "pf2e", "pf1e", "4e", "draw-steel", "dragonbane"} {
		c := cellOf(t, load(t, name), busy)
		model := among(c, c.Keyed, now)
		if c.Ruleset.Scripted() {
			model = among(c, c.Scripted, now)
		}
		got, err := model.Compile(t.Context(), sim.CompileOptions{})
		if err != nil {
			t.Fatal(err)
		}
		if d := difference(got.Solution, compile(t, cellOf(t, c.Ruleset, busy+asKeys)).Solution); d != "" {
			t.Errorf("%s: %s", name, d)
		}
	}
}

func TestAnUnmodifiedSaveTakesNoBonusFromTheFight(t *testing.T) {
	c := cellOf(t, load(t, "5e"), "rules.death_save.unmodified=true")
	got, err := among(c, c.Keyed, seam.Circumstances{MaxHP: 30, SaveBonus: 5}).Compile(t.Context(), sim.CompileOptions{})
	if err != nil {
		t.Fatal(err)
	}
	if d := difference(got.Solution, compile(t, c).Solution); d != "" {
		t.Error(d)
	}
}

func TestTheExhaustionOf2014HalvesTheMaximum(t *testing.T) {
	for set, want := range map[string]float64{
		"character.exhaustion=3":                                 0.041,
		"character.exhaustion=4":                                 0.303,
		"character.exhaustion=3 rules.exhaustion.per_fall=1":     0.041,
		"character.exhaustion=4 rules.exhaustion.effect=penalty": 0.041,
	} {
		got := 0.0
		for _, e := range compile(t, cellOf(t, load(t, "5e"), "character.max_hp=12 "+set)).Solution.Endings {
			if day.OutcomeOf(e.Ending).Fate == int(seam.MassiveDamage) {
				got += e.Chance
			}
		}
		if math.Abs(got-want) > 0.0005 {
			t.Errorf("%s: massive damage is %v, want %v", set, got, want)
		}
	}
}

// inFight returns a member's cell, and plays one of their moves in a fight.
func inFight(t *testing.T, name, set string) (rules.Cell, func(move func(m *seam.Moment)) seam.Result) {
	c := cellOf(t, load(t, name), set).Cell
	c.Party = func() []map[string]keys.Value { return nil }
	mover := sim.NewMover()
	return c, func(move func(m *seam.Moment)) seam.Result {
		m := seam.Moment{FightOn: true, Overkill: dice.Constant(14)}
		m.MaxHP = 30
		if _, _, err := mover.Play(1, false, func(table *sim.Table) { m.Table = table; move(&m) }); err != nil {
			t.Fatal(err)
		}
		return m.TakeResult()
	}
}

func TestALastActionHappensBeforeItKills(t *testing.T) {
	for name, set := range map[string]string{
		"daggerheart": "rules.move=blaze_of_glory", "draw-steel": "rules.acts=always",
	} {
		cell, play := inFight(t, name, set)
		r := cell.Scripted()
		c := seam.Fresh(r)
		c.Drop()
		play(func(m *seam.Moment) { r.Fall(m, &c) })
		turn := play(func(m *seam.Moment) { r.Turn(m, &c) })
		stance := r.Stance(&c)
		if !turn.Acted || turn.Critical != (name == "daggerheart") || !c.Down() || !c.Awake || stance.CanBeHealed(true) {
			t.Errorf("%s: the last turn gives %+v, and leaves %+v", name, turn, c.Condition)
		}
		play(func(m *seam.Moment) { r.AfterActing(m, &c) })
		if c.Status != seam.Dead {
			t.Errorf("%s: after the last turn, the character is %+v", name, c.Condition)
		}
	}
}

func TestDaggerheartsSixthScarEndsTheCareer(t *testing.T) {
	cell, play := inFight(t, "daggerheart", "character.level=10 rules.scar_die=d10")
	r := cell.Scripted()
	c := seam.Fresh(r)
	for fall := 1; fall <= 6; fall++ {
		c.Drop()
		play(func(m *seam.Moment) { r.Fall(m, &c) })
		if c.Status != seam.Stable || !r.Stance(&c).NoTarget || cell.WoundEffects()[c.Wound-1].Retire != (fall == 6) {
			t.Errorf("fall %d leaves %+v", fall, c.Condition)
		}
		play(func(m *seam.Moment) { r.Recover(m, &c, seam.AfterFight); r.Recover(m, &c, seam.LongRest) })
	}
}
