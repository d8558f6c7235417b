package combat

import (
	"cmp"
	"slices"

	"deathsdoor/rules/seam"
	"deathsdoor/sheets"
)

// menus holds a creature's choices, best first. They are ranked once, and a turn takes the first that will do.
type menus struct {
	// Each is ranked for every number of enemies, from 1.
	actions, opening, bonus, legendaryActions [mostRanked][]choice
	bonusNeeds                                []needs // of its bonus actions, each set once
	onHitNeeds                                needs   // what every action needs that it can add to a hit
	// usualTurn is the worth of a turn in which it spends nothing, in HP.
	usualTurn float64
	// allButWon is the most HP that its enemies have in a fight that is not worth spending on.
	allButWon int
	// plainAttack is its best attack roll that costs nothing, or nil.
	plainAttack *Action
}

// choice is an action with its needs beside it, so that a menu is quick to look through.
type choice struct {
	needs needs
	*Action
}

// rankChoices fills in the menus. The level is 0 for a foe.
func (p *Profile) rankChoices(level int) {
	for _, a := range p.Actions {
		a.worth = p.worthOf(a)
	}
	p.findUsualTurn(level)
	p.allButWon = int(2 * p.usualTurn)
	if level == 0 {
		for _, a := range p.Actions {
			a.denied /= 2 // a foe has few allies to make use of it
		}
	}
	usual := func(a *Action) float64 { return a.value(usualAllies, p.usualTurn) }
	for _, a := range p.Actions {
		for _, choices := range a.routine {
			sortByValue(choices, usual)
		}
	}
	sortByValue(p.triggered[sheets.OnHit], usual)
	for i := range mostRanked {
		value := func(a *Action) float64 {
			const always = 1e6 // what has recharged comes first
			return a.value(i+1, p.usualTurn) + float64(always*oneIf(a.Recharge > 0))
		}
		p.actions[i], p.bonus[i] = p.menu(sheets.MainAction, level, value), p.menu(sheets.BonusAction, level, value)
		p.legendaryActions[i] = p.menu(sheets.LegendaryAction, level, func(a *Action) float64 {
			return value(a) / float64(a.Legendary)
		})
		// A game master likes to open with what makes a monster special.
		p.opening[i] = p.menu(sheets.MainAction, level, func(a *Action) float64 {
			return value(a) * float64(1+2*oneIf(level == 0 && a.denied > 0 && !p.inRoutine(a)))
		})
	}
	p.findHabit()
	p.findSharedNeeds()
}

// findSharedNeeds notes what lets a turn pass over all of the creature's bonus actions, or smites, at once.
func (p *Profile) findSharedNeeds() {
	p.onHitNeeds = ^needs(0)
	for _, bonus := range slices.Concat(p.bonus[:]...) {
		p.bearing.flags |= hasBonusActions | prepares.when(!bonus.hostile)
		if !slices.Contains(p.bonusNeeds, bonus.needs) {
			p.bonusNeeds = append(p.bonusNeeds, bonus.needs)
		}
	}
	for _, a := range p.triggered[sheets.OnHit] {
		p.onHitNeeds &= a.needs
	}
}

func (p *Profile) findHabit() {
	for _, menu := range slices.Concat(p.actions[:], p.opening[:]) {
		if len(menu) == 0 || menu[0].Action != p.actions[0][0].Action {
			return
		}
	}
	if first := p.actions[0][0]; first.needs == needAction|needEnemy && !first.picky {
		p.habit = first.Action
	}
}

// inRoutine reports whether an action is part of a Multiattack, which is then the better way to use it.
func (p *Profile) inRoutine(part *Action) bool {
	return slices.ContainsFunc(p.Actions, func(a *Action) bool {
		return a.Cost == sheets.MainAction && slices.Contains(slices.Concat(a.routine...), part)
	})
}

func (p *Profile) findUsualTurn(level int) {
	if level > 0 {
		p.usualTurn = usualHit * float64(7+2*level) // a caster's cantrip is less than their allies do
	}
	bestAttack := 0.0
	for _, a := range p.Actions {
		if a.pool != NoPool || a.limit != 0 || a.While != "" || a.When != sheets.Chosen || !a.hostile {
			continue
		}
		value := a.value(usualAllies, 0)
		if a.Cost == sheets.MainAction {
			p.usualTurn = max(p.usualTurn, value)
		}
		if a.Attack != nil && !a.Spell && !a.picky && a.Cost != sheets.LegendaryAction && value > bestAttack {
			p.plainAttack, bestAttack = a, value
		}
	}
}

// menu ranks the actions of one cost. A member's heals for others are not among them: see help.go.
func (p *Profile) menu(cost sheets.Cost, level int, value func(a *Action) float64) (choices []choice) {
	var menu []*Action
	for _, a := range p.triggered[sheets.Chosen] {
		if a.Cost == cost && value(a) > 0 && (level == 0 || !a.isAid()) {
			menu = append(menu, a)
		}
	}
	sortByValue(menu, value)
	// Nothing is spent on what is worse than a plain attack.
	if i := slices.IndexFunc(menu, (*Action).isAtWill); i >= 0 && cost == sheets.MainAction {
		rest := slices.DeleteFunc(slices.Clone(menu[i:]), func(a *Action) bool { return a.pool != NoPool && a.types == 0 })
		menu = append(menu[:i], rest...)
	}
	for _, a := range menu {
		choices = append(choices, choice{a.needs, a})
	}
	return choices
}

func (a *Action) isAtWill() bool {
	return a.hostile && a.pool == NoPool && a.limit == 0 && a.While == "" && !a.picky
}

// aids holds a member's ways to help others, each cheapest first.
type aids struct {
	heals, cures, stabilizers, revivals []*Action
	// quickHeals holds the heals again, with those first that leave the action free.
	quickHeals []*Action
	potion     *Amount
}

func (a *Action) isAid() bool {
	forOthers := a.Targets == sheets.Ally || a.Targets == sheets.Touch
	return forOthers && a.Routine == nil && (a.Healing != nil || a.Cures != 0 || a.Stabilizes || a.Revives)
}

func (p *Profile) listAid() {
	p.potion = p.Amount(seam.Potion)
	all := slices.DeleteFunc(slices.Clone(p.triggered[sheets.Chosen]), func(a *Action) bool {
		return !a.isAid() || a.Cost == sheets.Free
	})
	slices.SortStableFunc(all, func(a, b *Action) int {
		return cmp.Or(a.Level-b.Level, a.Spends-b.Spends, a.Count-b.Count, int(b.Cost)-int(a.Cost))
	})
	for _, a := range all {
		switch {
		case a.Revives:
			p.revivals = append(p.revivals, a)
		case a.Healing != nil:
			p.heals = append(p.heals, a)
		case a.Stabilizes:
			p.stabilizers = append(p.stabilizers, a)
		default:
			p.cures = append(p.cures, a)
		}
	}
	p.quickHeals = slices.Clone(p.heals)
	slices.SortStableFunc(p.quickHeals, func(a, b *Action) int { return int(b.Cost) - int(a.Cost) })
}
