package mechanics

import (
	"deathsdoor/internal/keys"
	"deathsdoor/rules/explain"
	"deathsdoor/rules/seam"
	"deathsdoor/rules/situation"
)

var (
	massiveDamage = keys.Declare(&keys.Key{
		Name: "rules.massive_damage", Label: "massive damage", Kind: keys.Switch, Default: "true",
		Help: "An overkill, or a hit while down, of the maximum HP or more kills.",
		Also: []string{"instant death", "overkill"},
	})
	zeroHPState = keys.Declare(&keys.Key{
		Name: "rules.zero_hp_state", Label: "Zero HP State", Kind: keys.Switch, Default: "false",
		Help: "Down to minus the CON modifier, the character is awake and not dying. HP come back only after a rest.",
		Also: []string{"buffer", "hit points"},
	})
)

var (
	hasMassiveDamage = explain.Is(massiveDamage, "true")
	hasZeroHPState   = explain.Is(zeroHPState, "true")
	blowSize         = explain.Needs(
		explain.Either(hasMassiveDamage, hasZeroHPState, tracksDepth.Holds, explain.Not(failureEvery, "none")),
		"no rule looks at the size of a blow").Since("rules.massive_damage is false")
)

var falling = mechanic{
	keys: []*keys.Key{massiveDamage, zeroHPState},
	needs: needs{
		situation.MaxHP:    {blowSize},
		situation.Overkill: {blowSize},
		situation.Damage:   {blowSize},
	},
	words: func(w *explain.Wording) {
		w.Say(explain.OnFall, massiveDamage, w.Either(massiveDamage,
			"If the damage left over is your hit point maximum or more, you die outright.",
			"No blow kills you outright by its size alone."))
		w.Say(explain.OnFall, zeroHPState, w.Either(zeroHPState,
			"Down to minus your CON modifier you are in the Zero HP State: awake, and not dying. "+
				"Any lower, and you start dying.",
			"If you live, you start dying."))
	},
	readings: []explain.Reading{{
		Question: "What about things that a source never mentions, such as massive damage?",
		Answer:   "They work as in 5e.",
		Key:      massiveDamage,
		Applies:  explain.Both(hasMassiveDamage, explain.Either(hasZeroHPState, keptFailures.Holds)),
	}},
}

// Fall drops the character to 0 HP.
func (r *Rules) Fall(m *seam.Moment, c *character) {
	r.noteMostFailures(c)
	maxHP := r.maxHP(m, c) // by the exhaustion held before this fall

	// 1. Exhaustion.
	r.exhaust(m, c, r.Int(exhaustionPerFall))
	if c.Status == seam.Dead {
		return
	}

	// 2. The overkill, and massive damage.
	tell := func(hp int) {
		if m.Narrating() {
			m.Sayf("%d of %d HP.%s", hp, maxHP, r.hpBand(hp, maxHP))
		}
	}
	overkill := m.RollOverkill(maxHP, tell, func(overkill int) int { return r.overkillAsFelt(overkill, maxHP) })
	if r.isMassive(overkill, maxHP) {
		die(m, c, seam.MassiveDamage)
		return
	}
	r.sink(m, c, overkill, seam.MassiveDamage)
	if c.Status == seam.Dead {
		return
	}

	// 3. The Zero HP State, or dying.
	if r.On(zeroHPState) && overkill <= r.buffer() {
		c.Status, c.Awake, c.Own.below = seam.Stable, true, int8(overkill)
		m.Sayf("In the Zero HP State, which holds down to %d HP: awake, and not dying.", -r.buffer())
		r.narrate(m, awakeText)
	} else {
		r.startDying(m, c)
	}
	r.happen(m, c, onFall)
}

// overkillAsFelt maps all the amounts that these rules treat alike to one, which leaves the solver fewer cases.
func (r *Rules) overkillAsFelt(overkill, maxHP int) int {
	switch {
	case r.isMassive(overkill, maxHP):
		return maxHP
	case r.On(depthTracked):
		return overkill
	case r.On(zeroHPState):
		return min(overkill, r.buffer()+1)
	default:
		return 0
	}
}

func (r *Rules) isMassive(damage, maxHP int) bool {
	return damage >= maxHP && r.On(massiveDamage)
}

// buffer is how far below 0 HP the Zero HP State holds.
func (r *Rules) buffer() int { return max(0, r.Int(situation.CON)) }
