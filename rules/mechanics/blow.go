package mechanics

import (
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/rules/explain"
	"deathsdoor/rules/seam"
	"deathsdoor/rules/situation"
)

var (
	criticalHits = keys.Declare(&keys.Key{
		Name: "rules.critical_hits", Label: "critical hits",
		Kind: keys.Word, Words: []string{"melee_on_unconscious", "any_attack"}, Default: "melee_on_unconscious",
		Help: "Which hits on a character who is down are critical.",
		Also: []string{"coup de grace", "crit"},
	})
	doubleDice = keys.Declare(&keys.Key{
		Name: "rules.hits.double_dice", Label: "critical hits roll twice", Kind: keys.Switch, Default: "true",
		Help: "A critical hit on someone down rolls its damage dice twice, and adds its constants once.",
	})
	hitFailures = keys.Declare(&keys.Key{
		Name: "rules.hits.failures", Label: "failures from a hit", Max: 10, Default: "1",
		Help: "The failures that an ordinary hit marks on someone down.",
		Also: []string{"damage while down"},
	})
	criticalFailures = keys.Declare(&keys.Key{
		Name: "rules.hits.critical_failures", Label: "failures from a critical hit", Max: 10, Default: "2",
		Help: "The failures that a critical hit marks on someone down.",
	})
	failureEvery = keys.Declare(&keys.Key{
		Name: "rules.hits.failure_every", Label: "damage for each extra failure",
		Min: 1, Max: 1000, Words: []string{"none"}, Default: "none",
		Help: "A hit marks one more failure for each full so many points of its damage.",
	})
)

var blows = mechanic{
	keys: []*keys.Key{criticalHits, doubleDice, hitFailures, criticalFailures, failureEvery},
	needs: needs{
		criticalHits:     {situation.Attacks},
		doubleDice:       {situation.Attacks, blowSize},
		hitFailures:      {situation.Attacks},
		criticalFailures: {situation.Attacks},
		failureEvery:     {situation.Attacks},
	},
	words: blowsInWords,
	readings: []explain.Reading{{
		Question: "Does a critical hit on someone down roll its dice twice?",
		Answer:   "Yes, like any critical hit.",
		Key:      doubleDice,
		Applies:  explain.Both(blowSize.Holds, explain.Is(doubleDice, "true")),
	}},
}

// IsCorrection reports whether a key undoes a correction. Results of format 1 are read with it
// changed, which is worth telling only where it could matter.
func IsCorrection(k *keys.Key) bool { return k == doubleDice }

func blowsInWords(w *explain.Wording) {
	w.Say(explain.OnHit, zeroHPState, w.Either(zeroHPState,
		"In the Zero HP State a hit costs hit points and no failure. Past its limit, you start dying.",
		"If you were stable, you start dying again."))
	cost := "A hit while you are dying is " + w.Count(hitFailures, "failure") + ", or " + w.Of(criticalFailures) +
		" if it is critical."
	if w.Is(hitFailures, "0") && w.Is(criticalFailures, "0") {
		cost = "A hit is no failure in itself."
	}
	w.Say(explain.OnHit, hitFailures, cost, w.Unless(failureEvery, "none",
		" Take 1 more failure for each full "+w.Count(failureEvery, "point")+" of its damage."))
	w.Say(explain.OnHit, criticalHits, w.By(criticalHits, map[string]string{
		"melee_on_unconscious": "A melee hit is critical if you are unconscious.",
		"any_attack":           "Every melee or ranged hit is critical.",
	}), w.Unless(doubleDice, "true", " Its damage dice are not rolled twice for that."))
	w.Say(explain.OnHit, massiveDamage, w.Unless(massiveDamage, "false",
		"A hit of your hit point maximum or more kills you outright."))
}

// Blow is an enemy's hit on a character who is down.
func (r *Rules) Blow(m *seam.Moment, c *character) {
	critical := r.isCritical(m, c)
	twice := critical && r.On(doubleDice)
	m.DoubleDice(twice)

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
	maxHP, damage := r.maxHP(m, c), 0
	if m.Hit.Dealt == nil || r.sizeMatters {
		damage = m.RollDamage(twice, func(damage int) int { return r.damageAsFelt(c, damage, maxHP) })
	}
	if r.isMassive(damage, maxHP) {
		die(m, c, seam.MassiveDamage)
		return
	}
	r.sink(m, c, damage, seam.StruckDown)

	switch {
	case c.Status == seam.Dead:
	case r.inZeroHPState(c):
		r.hitInZeroHPState(m, c, damage)
	default:
		r.hitForFailures(m, c, damage, critical)
	}
	r.happen(m, c, onHit)
}

// hitInZeroHPState is step 3, in which no failure is marked.
func (r *Rules) hitInZeroHPState(m *seam.Moment, c *character, damage int) {
	below := int(c.Own.below) + damage
	if below <= r.buffer() {
		c.Own.below = int8(below)
		m.Sayf("At %d HP, and still in the Zero HP State.", -below)
		return
	}
	m.Say("That goes past the Zero HP State.")
	r.startDying(m, c)
}

// hitForFailures is step 4.
func (r *Rules) hitForFailures(m *seam.Moment, c *character, damage int, critical bool) {
	failures, kind := r.Int(hitFailures), "a hit"
	if critical {
		failures, kind = r.Int(criticalFailures), "a critical hit"
	}
	failures += r.perFull(failureEvery, damage)
	if m.Narrating() && (critical || failures != 1) {
		m.Sayf("It is %s: %s.", kind, phrase.Count(failures, "failure"))
	}
	if c.Status == seam.Stable {
		r.startDying(m, c)
	}
	r.mark(m, c, 0, failures, seam.StruckDown)
}

// damageAsFelt maps all the amounts that these rules treat alike to one, which leaves the solver fewer cases.
func (r *Rules) damageAsFelt(c *character, damage, maxHP int) int {
	switch {
	case r.isMassive(damage, maxHP):
		return maxHP
	case r.On(depthTracked):
		return damage
	case r.inZeroHPState(c):
		return min(damage, r.buffer()-int(c.Own.below)+1)
	default:
		return r.perFull(failureEvery, damage) * r.Int(failureEvery)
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
