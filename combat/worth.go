package combat

import (
	"cmp"
	"slices"

	"deathsdoor/sheets"
)

// worth is a rough guess at what an action does for its side, by which a creature ranks its choices.
type worth struct {
	damage float64 // in HP, to each target
	denied float64 // in enemies' turns, for each target
	gained float64 // in the user's own turns, for all targets together
	extra  float64 // in HP, whatever the targets
}

// What the guesses assume.
const (
	usualHit, usualFail = 0.65, 0.55
	usualRounds         = 3 // that an effect lasts if nothing ends it
	usualAllies         = 3
	usualCatch          = 0.55
	// mostRanked is the most enemies that choices are ranked for.
	mostRanked = 6
)

// severity is how much of a turn each condition costs its bearer, with the harm that it lays them open to.
var severity = []struct {
	of    sheets.Conditions
	turns float64
}{
	{sheets.Paralyzed | sheets.Petrified, 1.5}, {sheets.Stunned | sheets.Unconscious, 1.25}, {sheets.Incapacitated, 1},
	{sheets.Restrained | sheets.Blinded | sheets.Charmed, 0.5}, {sheets.Frightened | sheets.Poisoned, 0.3},
	{sheets.Prone | sheets.Grappled, 0.15}, {sheets.Invisible, -0.6},
}

// harm returns how much of a turn an effect costs its bearer in each round. A boon's is negative.
func (l *Lasting) harm() float64 {
	harm := float64(l.LosesTurn)/100 - float64(0.05*float64(l.AC))
	for _, s := range severity {
		if l.Conditions.Has(s.of) {
			harm += s.turns
			break
		}
	}
	for _, change := range []struct {
		holds bool
		turns float64
	}{
		{l.Swallowed, 1}, {l.Wards, -0.3}, {l.inspiration != nil, -0.1},
		{l.Slowed, 0.45}, {l.Disadvantage, 0.3}, {l.Exposed, 0.3}, {l.NoSpells, 0.2},
		{l.SavesBadly, 0.1}, {l.damageDice != nil && l.damageDice.Mean < 0, 0.2}, {l.Hasted, -0.5},
		{l.Advantage, -0.3}, {l.Guarded, -0.3}, {l.Resists != 0, -0.3}, {l.SavesWell, -0.1},
	} {
		if change.holds {
			harm += change.turns
		}
	}
	for _, dice := range []*Amount{l.attackDice, l.saveDice} {
		if dice != nil {
			harm -= float64(0.05 * dice.Mean)
		}
	}
	if !l.Conditions.Has(helpless) {
		harm = min(harm, 1)
	}
	if l.worse != nil {
		harm += float64(usualFail * l.worse.harm())
	}
	return harm
}

func (l *Lasting) usualRounds() float64 {
	switch {
	case l.Until != sheets.FightEnds && l.Until != sheets.LongRest, l.Rounds == 1, l.Conditions == sheets.Prone:
		return 1
	case l.Save != nil, l.Escape > 0, l.EndsOnDamage:
		return 2
	default:
		return usualRounds
	}
}

func meanOf(damage []Damage) (mean float64) {
	for _, part := range damage {
		mean += part.Mean
	}
	return mean
}

// add adds the worth of something else that has a chance of happening.
func (w *worth) add(other worth, chance float64) {
	w.damage += float64(other.damage * chance)
	w.denied += float64(other.denied * chance)
	w.gained += float64(other.gained * chance)
	w.extra += float64(other.extra * chance)
}

func (p *Profile) worthOfEffect(e *effect, hostile bool) worth {
	const usualHits = 1.2 // in a turn
	w := worth{damage: meanOf(e.damage)}
	for _, amount := range []*Amount{e.healing, e.tempHP} {
		if amount != nil {
			w.extra += amount.Mean
		}
	}
	if e.Dispels {
		w.denied++
	}
	if e.Slays || e.Drops {
		w.denied += 2 * usualRounds
	}
	if e.Drains|e.Feeds != 0 || e.drainScore != nil || e.drainsMax != nil {
		w.damage *= 1.25
	}
	for _, l := range e.lasting {
		each := worth{extra: usualHits * meanOf(l.hitDamage)}
		if hostile {
			each.denied = l.harm()
		} else {
			each.gained = -l.harm()
		}
		if l.ongoing != nil {
			each.damage = meanOf(l.ongoing.effect.damage)
		}
		for _, unlocked := range p.Actions {
			if unlocked.While == l.Name && unlocked.Routine == nil && !unlocked.unlocks() {
				each.extra += unlocked.valueOf(p.worthOf(unlocked), usualAllies, 0)
			}
		}
		w.add(each, l.usualRounds())
	}
	return w
}

// unlocks reports whether the action gives its user a lasting effect, which others may need.
func (a *Action) unlocks() bool {
	return (a.self != nil && a.self.lasting != nil) || (!a.hostile && a.effect.lasting != nil) ||
		slices.ContainsFunc(a.effect.lasting, func(l *Lasting) bool { return l.Name == a.While })
}

// worthOf returns the worth of one use of an action that is no routine.
func (p *Profile) worthOf(a *Action) worth {
	landed := worth{damage: meanOf(a.effect.damage)}
	if a.While == "" || !a.unlocks() {
		landed = p.worthOfEffect(&a.effect, a.hostile)
	}
	for _, r := range a.riders {
		chance := 1.0
		switch need := r.If; {
		case need.Dropped, need.HPAtMost > 0:
			chance = 0.05
		case need.FailsBy > 0, need.Charging, need.Advantage:
			chance = 0.25
		}
		landed.add(p.worthOf(r), chance)
	}
	var w worth
	switch {
	case a.Attack != nil:
		w.add(landed, usualHit*float64(a.Times))
	case a.Save != nil:
		w.add(landed, usualFail*float64(a.Times))
		if a.Save.Half {
			w.damage += float64(meanOf(a.effect.damage) * (1 - usualFail) / 2)
		}
	case a.hostile:
		w.add(landed, float64(a.Times))
	default:
		w.add(landed, float64(min(max(1, a.Count), usualAllies)))
	}
	if a.self != nil && a.While == "" {
		w.add(p.worthOfEffect(a.self, false), 1)
	}
	return w
}

// value returns an action's worth in HP, against so many enemies, for a user whose usual turn is worth so much.
func (a *Action) value(enemies int, turn float64) float64 {
	if a.routine == nil {
		return a.valueOf(a.worth, enemies, turn)
	}
	sum := 0.0
	for _, choices := range a.routine {
		// A routine is worth what it can always do.
		if i := slices.IndexFunc(choices, (*Action).isUnlimited); i >= 0 {
			sum += choices[i].value(enemies, turn)
		}
	}
	return sum
}

func (a *Action) valueOf(w worth, enemies int, turn float64) float64 {
	targets := float64(min(max(1, a.Count), enemies))
	if a.Targets == sheets.Area {
		targets = usualCatch * float64(enemies)
		if a.Count > 0 {
			targets = min(targets, float64(a.Count))
		}
	}
	// The fewer the enemies, the more a turn of each is worth.
	enemyTurn := turn * usualAllies / float64(enemies)
	each := w.damage + float64(w.denied*enemyTurn)
	return float64(targets*each) + float64(w.gained*turn) + w.extra
}

func sortByValue(actions []*Action, value func(a *Action) float64) {
	slices.SortStableFunc(actions, func(a, b *Action) int { return cmp.Compare(value(b), value(a)) })
}

func (a *Action) isUnlimited() bool { return a.pool == NoPool && a.limit == 0 }
