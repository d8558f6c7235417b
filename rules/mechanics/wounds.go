package mechanics

import (
	"deathsdoor/internal/dice"
	"deathsdoor/internal/keys"
	"deathsdoor/rules/explain"
	"deathsdoor/rules/seam"
	"deathsdoor/rules/situation"
	"deathsdoor/sim"
)

var (
	woundAtFailures = keys.Declare(&keys.Key{
		Name: "rules.wounds.at_failures", Label: "wound roll at failures",
		Max: 10, Words: []string{"none"}, Default: "none",
		Help: "Roll for a lingering wound when failures rise to this many; at 0, on first dying in a fall.",
		Also: []string{"injury", "injuries", "lingering", "scar"},
	})
	woundRoll = keys.Declare(&keys.Key{
		Name: "rules.wounds.roll", Label: "wound roll",
		Kind: keys.Word, Words: []string{"con_save", "d20"}, Default: "con_save",
		Help: "What is rolled on the wound table.",
	})
	woundModifier = keys.Declare(&keys.Key{
		Name: "rules.wounds.modifier", Label: "wound roll modifier", Min: -100, Max: 100, Signed: true, Default: "0",
		Help: "Added to the wound roll.",
	})
	woundEffects = keys.Declare(&keys.Key{
		Name: "rules.wounds.effects", Label: "wounds have effects", Kind: keys.Switch, Default: "true",
		CampaignOnly: true,
		Help:         "In a campaign, each wound does what its row of the table says. If not, wounds are only counted.",
		Also:         []string{"injury", "injuries", "lingering", "retire"},
	})
)

var woundRolls = explain.Needs(explain.Either(explain.Not(woundAtFailures, "none"), anyEvent(thenWound)),
	"no wounds are rolled").Since("rules.wounds.at_failures is none")

var wounds = mechanic{
	keys: []*keys.Key{woundAtFailures, woundRoll, woundModifier, WoundTable, woundEffects},
	needs: needs{
		woundRoll:        {woundRolls},
		woundModifier:    {woundRolls},
		WoundTable:       {woundRolls},
		woundEffects:     {aCampaign, woundRolls},
		situation.Shield: {woundRolls},
	},
	words: woundsInWords,
	readings: []explain.Reading{{
		Question: "Do shields change wounds?",
		Answer:   "Only if the scenario gives one. A magic shield guards both arms.",
		Key:      situation.Shield,
		Applies:  woundRolls.Holds,
	}},
}

func woundsInWords(w *explain.Wording) {
	switch {
	case w.Is(woundAtFailures, "0"):
		w.Say(explain.OnFall, woundAtFailures, "When you first start dying, roll for a lingering wound.")
	case !w.Is(woundAtFailures, "none"):
		w.Say(explain.OnMarks, woundAtFailures,
			"On reaching ", w.Count(woundAtFailures, "failure"), ", roll for a lingering wound.")
	case !woundRolls.Holds(w.Values):
		return
	}
	w.Say(explain.OnWounds, woundRoll,
		w.By(woundRoll, map[string]string{"con_save": "Make a CON save", "d20": "Roll a plain d20"}),
		w.Unless(woundModifier, "0", ", "+w.Plus(woundModifier)), ", and look up the total.")
	if table := WoundsInPlay(w.Values); table != nil {
		w.SayWounds(WoundTable, table)
		w.Say(explain.OnWounds, situation.Shield, table.Shields())
	}
	w.Say(explain.OnWounds, woundEffects, w.Unless(woundEffects, "true", "Wounds are only counted, and do nothing."))
	if w.Is(WoundTable, standInWounds) {
		w.Say(explain.OnWounds, woundModifier, "This is our stand-in wound table",
			w.Unless(woundEffects, "false", ", and its effects are ours too"), ".")
	}
}

// IsOurs reports whether a key only turns off something that we added, and so changes no source's rule.
func IsOurs(k *keys.Key, v explain.Values) bool {
	return k == woundEffects && v.Of(WoundTable).String() == standInWounds
}

func (r *Rules) rollWound(m *seam.Moment, c *character) {
	roll := sim.Check{Name: "wound roll"}
	if r.Is(woundRoll, "con_save") {
		roll = r.conCheck(m, c, "CON save against a wound")
	}
	roll.Bonus += r.Int(woundModifier)
	wound := m.Check(roll, func(_, total int) int { return r.wounds.Lookup(total) })
	r.sayWound(m, wound)
	if wound > 0 && r.wounds[wound-1].Limb {
		wound = r.strikeLimb(m, wound)
	}
	c.Suffer(wound)
}

// One d8 places a wound. Half its faces are arms; with a shield, one of those four is the shield arm.
const armFaces = 4

var limbDie = dice.Die(8)

// strikeLimb places a wound, and returns what a magic shield leaves of it.
func (r *Rules) strikeLimb(m *seam.Moment, wound int) int {
	lesser := r.wounds[wound-1].Lesser
	guarded := lesser > 0 && r.Is(situation.Shield, "magic")
	suffered := m.Roll("limb struck", limbDie, func(face int) int {
		if guarded && face <= armFaces {
			return lesser
		}
		return wound
	})
	r.sayLimb(m)
	if suffered != wound {
		m.Sayf("The magic shield lessens it: %s.", r.wounds[lesser-1].Title)
	}
	return suffered
}

func (r *Rules) sayWound(m *seam.Moment, wound int) {
	if !m.Narrating() {
		return
	}
	table := ""
	if r.Is(WoundTable, standInWounds) {
		table = ", by the stand-in wound table"
	}
	if wound == 0 {
		m.Sayf("No lingering wound%s.", table)
	} else {
		m.Sayf("A lingering wound%s: %s.", table, r.wounds[wound-1].Title)
	}
}

func (r *Rules) sayLimb(m *seam.Moment) {
	if !m.Narrating() {
		return
	}
	arms := []string{"shield arm", "weapon arm", "weapon arm", "weapon arm"}
	if r.Is(situation.Shield, "none") {
		arms = []string{"left arm", "left arm", "right arm", "right arm"}
	}
	limb := append(arms, "left leg", "left leg", "right leg", "right leg")[m.Shown()-1]
	m.Sayf("It strikes the %s.", limb)
	if limb == "shield arm" && r.Is(situation.Shield, "mundane") {
		m.Say("The shield is destroyed.")
	}
}
