package mechanics

import (
	"deathsdoor/internal/keys"
	"deathsdoor/internal/situation"
	"deathsdoor/rules/internal/day"
	"deathsdoor/rules/internal/explain"
	"deathsdoor/rules/internal/seam"
)

var (
	criticalHits = keys.Declare(&keys.Key{
		Name: "rules.critical_hits", Label: "critical hits",
		Kind: keys.Word, Words: []string{"melee_on_unconscious", "any_attack"}, Default: "melee_on_unconscious",
		Help: "Which hits on a character who is down mark two failures.",
	})
)

var blows = mechanic{
	keys:  []*keys.Key{criticalHits},
	needs: needs{criticalHits: {day.Attacks}},
	words: func(w explain.Wording) string {
		return "A hit on a dying character is one failure. " + w.By(criticalHits, map[string]string{
			"melee_on_unconscious": "A melee hit on an unconscious one is two.",
			"any_attack":           "Any melee or ranged attack is two.",
		})
	},
	readings: []explain.Reading{{
		Question: "Is the damage of a critical hit doubled?",
		Answer:   "No. Only massive damage would notice.",
		Key:      situation.Damage,
		Applies:  hasMassiveDamage,
	}},
}

// Blow is an enemy's hit on a character who is down.
func (r *Rules) Blow(m *seam.Moment, c *character) {
	// 1. A wild shape.
	if c.Own.shapeHits > 0 {
		m.Say("The wild shape absorbs it.")
		c.Own.shapeHits--
		if c.Own.shapeHits == 0 {
			m.Say("The wild shape ends.")
		}
		return
	}

	// 2. The damage, and massive damage.
	critical := r.isCritical(m, c)
	damage := m.RollDamage(false, func(damage int) int { return r.damageAsFelt(m, c, damage) })
	if r.isMassive(m, damage) {
		die(m, c, seam.MassiveDamage)
		return
	}

	// 3. The Zero HP State, in which no failure is marked.
	if r.inZeroHPState(c) {
		below := int(c.Own.below) + damage
		if below <= r.buffer() {
			c.Own.below = int8(below)
			m.Sayf("At %d HP, and still in the Zero HP State.", -below)
		} else {
			m.Say("That goes past the Zero HP State.")
			r.startDying(m, c)
		}
		return
	}

	// 4. Failures.
	failures := 1
	if critical {
		failures = 2
		m.Say("It is a critical hit: two failures.")
	}
	if c.Status == seam.Stable {
		r.startDying(m, c)
	}
	r.mark(m, c, 0, failures, seam.StruckDown)
}

// damageAsFelt returns one damage for all that these rules treat alike, so the solver follows few.
func (r *Rules) damageAsFelt(m *seam.Moment, c *character, damage int) int {
	switch {
	case r.isMassive(m, damage):
		return m.MaxHP
	case r.inZeroHPState(c):
		return min(damage, r.buffer()-int(c.Own.below)+1)
	default:
		return 0
	}
}

func (r *Rules) inZeroHPState(c *character) bool { return c.Status == seam.Stable && r.On(zeroHPState) }

// isCritical judges a hit by how the character was when it was aimed.
func (r *Rules) isCritical(m *seam.Moment, c *character) bool {
	switch {
	case m.Hit.Natural20:
		return true
	case r.Is(criticalHits, "any_attack"):
		return m.Hit.Kind != seam.Area
	default:
		return m.Hit.Kind == seam.Melee && !c.Awake
	}
}
