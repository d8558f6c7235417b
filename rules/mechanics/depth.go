package mechanics

import (
	"cmp"

	"deathsdoor/internal/keys"
	"deathsdoor/rules/explain"
	"deathsdoor/rules/seam"
	"deathsdoor/rules/situation"
)

var (
	depthTracked = keys.Declare(&keys.Key{
		Name: "rules.negative_hp.tracked", Label: "negative HP", Kind: keys.Switch, Default: "false",
		Dormant: true,
		Help:    "Keep count of how far below 0 HP the character is. Too far kills, and healing must make it up.",
		Also:    []string{"hit points", "depth", "below zero"},
	})
	deadlyDepth = keys.Declare(&keys.Key{
		Name: "rules.negative_hp.dies_at", Label: "negative HP that kill",
		Min: 1, Max: 1000, Words: []string{"max_hp", "half_max_hp", "con_score"}, Default: "max_hp",
		Help: "How far below 0 kills: the maximum HP, half of it rounded up, the Constitution score, or a number.",
	})
	depthPerDC = keys.Declare(&keys.Key{
		Name: "rules.negative_hp.dc_every", Label: "negative HP for each +1 DC",
		Min: 1, Max: 1000, Words: []string{"none"}, Default: "none",
		Help: "The death save's DC rises by 1 for each full so many points below 0.",
		Also: []string{"rising", "hit points"},
	})
)

var (
	tracksDepth = explain.Needs(explain.Is(depthTracked, "true"),
		"HP below 0 are not tracked").Since("rules.negative_hp.tracked is false")
	depthCounts = explain.Needs(
		explain.Either(situation.Attacks.Holds, anyHealing.Holds, anyEvent(thenDamage), explain.Not(depthPerDC, "none"),
			explain.Not(deadlyDepth, "max_hp"), explain.Is(massiveDamage, "false")),
		"nobody attacks or heals the character while down").TryAs(situation.Attacks)
)

var negativeHP = mechanic{
	keys: []*keys.Key{depthTracked, deadlyDepth, depthPerDC},
	needs: needs{
		depthTracked:           {depthCounts},
		deadlyDepth:            {tracksDepth},
		depthPerDC:             {tracksDepth, anySave},
		situation.HealerAmount: {tracksDepth},
	},
	words: func(w *explain.Wording) {
		limit := cmp.Or(map[string]string{
			"max_hp": "your hit point maximum", "half_max_hp": "half your hit point maximum (rounded up)",
			"con_score": "your Constitution score",
		}[w.Of(deadlyDepth)], w.Of(deadlyDepth))
		w.Say(explain.OnFall, depthTracked, w.Unless(depthTracked, "false",
			"Keep count of how far below 0 you are: the damage left over, and all that you take while down. "+
				"You die when that reaches "+limit+"."))
	},
}

// sink takes someone down further below 0 HP, where that is tracked. Too far kills, by the given cause.
func (r *Rules) sink(m *seam.Moment, c *character, damage int, cause seam.Fate) {
	if !r.On(depthTracked) || !c.Down() {
		return
	}
	depth := int(c.Own.depth) + damage
	m.Sayf("At %d HP.", -depth)
	if depth >= r.depthThatKills(m) {
		c.Die(cause)
		m.Say("That is too far below 0 to live: dies.")
		return
	}
	c.Own.depth = int16(depth)
}

func (r *Rules) depthThatKills(m *seam.Moment) int {
	switch r.Of(deadlyDepth).Word() {
	case "max_hp":
		return m.MaxHP
	case "half_max_hp":
		return (m.MaxHP + 1) / 2
	case "con_score":
		return max(1, 10+2*r.Int(situation.CON))
	default:
		return r.Int(deadlyDepth)
	}
}

// perFull counts how many times a key's number goes into an amount. For a key that is none, it is 0.
func (r *Rules) perFull(k *keys.Key, amount int) int {
	if r.Int(k) == 0 {
		return 0
	}
	return amount / r.Int(k)
}
