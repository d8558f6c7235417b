package combat

import (
	"slices"

	"deathsdoor/sheets"
)

// menus holds a creature's choices, best first. They are ranked once, and a turn takes the first that will do.
type menus struct {
	// Each is ranked for every number of enemies, from 1.
	actions, opening, bonus, legendaryActions [mostRanked][]*Action
	// usualTurn is the worth of a turn in which it spends nothing, in HP.
	usualTurn float64
	// plainAttack is its best attack roll that costs nothing, or nil.
	plainAttack *Action
}

// rankChoices fills in the menus. The level is 0 for a foe.
func (p *Profile) rankChoices(level int) {
	for _, a := range p.Actions {
		a.worth = p.worthOf(a)
	}
	p.findUsualTurn(level)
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
			return value(a) * float64(1+2*oneIf(level == 0 && a.denied > 0))
		})
	}
}

func (p *Profile) findUsualTurn(level int) {
	if level > 0 {
		p.usualTurn = usualHit * float64(7+2*level) // a caster's cantrip is less than their allies do
	}
	bestAttack := 0.0
	for _, a := range p.Actions {
		if a.pool != NoPool || a.bit != 0 || a.While != "" || a.When != sheets.Chosen || !a.hostile {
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
func (p *Profile) menu(cost sheets.Cost, level int, value func(a *Action) float64) []*Action {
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
	return menu
}

func (a *Action) isAtWill() bool {
	return a.hostile && a.pool == NoPool && a.bit == 0 && a.While == "" && !a.picky
}

// choose returns the first action of a menu that the creature can use and wants to, or nil.
func (c *Creature) choose(menus *[mostRanked][]*Action) *Action {
	for _, a := range menus[min(len(c.Enemies.Fighting), mostRanked)-1] {
		if c.Affords(a) && c.CanUse(a) && c.wants(a) {
			return a
		}
	}
	return nil
}

// wants reports whether an action would do any good just now.
func (c *Creature) wants(a *Action) bool {
	switch {
	case c.hindered && (a.hostile || a.brief()), a.Concentration && c.concentrating > 0:
		return false
	case a.self != nil && a.types == 0 && a.self.lasting != nil && c.Under(a.self.lasting[0].Name):
		return false
	case c.Enemies.away == len(c.Enemies.Fighting) && a.effect.healing == nil:
		return false
	case a.routine != nil:
		return slices.ContainsFunc(a.routine[0], c.wants) || slices.ContainsFunc(a.routine[len(a.routine)-1], c.wants)
	case !a.hostile && a.effect.healing == nil && 3*c.Enemies.HP < c.Enemies.MaxHP:
		return false // too late for a boon
	case a.picky || !a.hostile || c.Now.charmer != nil:
		return c.hasTarget(a)
	case c.Member != nil:
		t := c.usualTarget()
		return t != nil && a.types&^t.shown != 0
	default:
		return true
	}
}

// Act takes the creature's best action and bonus action, as far as it still has them.
func (c *Creature) Act() {
	menus := &c.actions
	if !c.hasActed {
		menus, c.hasActed = &c.opening, true
	}
	action := c.choose(menus)
	if c.bonus[0] != nil {
		c.prepare(action)
	}
	if action != nil {
		c.Use(action, nil)
	}
	if c.Now.Hasted && c.fighting() && !c.hindered {
		c.Attack(nil)
	}
	if c.bonus[0] != nil && c.fighting() && !c.oneThingATurn() {
		if bonus := c.choose(&c.bonus); bonus != nil && !bonus.brief() {
			c.Use(bonus, nil)
		}
	}
}

// prepare takes the bonus action first if it helps the action, as Rage and Hunter's Mark do.
func (c *Creature) prepare(action *Action) {
	if c.oneThingATurn() {
		return
	}
	castSlot := c.castSlot
	c.castSlot = castSlot || (action != nil && action.spendsSlot()) // the action has first call on it
	bonus := c.choose(&c.bonus)
	c.castSlot = castSlot
	if bonus != nil && !bonus.hostile && !(bonus.Concentration && action != nil && action.Concentration) {
		c.Use(bonus, nil)
	}
}

func (c *Creature) oneThingATurn() bool { return c.Now.Slowed || (c.Down() && c.Member.Dazed) }

func (c *Creature) fighting() bool { return c.Enemies.fights > 0 && c.Able() }

// ActAgain takes one more action that is no spell, as Action Surge does, and reports whether there was one to take.
func (c *Creature) ActAgain() bool {
	for _, a := range c.actions[min(len(c.Enemies.Fighting), mostRanked)-1] {
		if !a.Spell && a.hostile && c.Affords(a) && c.ready(a) && c.wants(a) {
			c.Use(a, nil)
			return true
		}
	}
	return false
}

// Attack makes one of the creature's best plain attacks, at no cost. With no target given, its tactics choose.
func (c *Creature) Attack(target *Creature) {
	if c.plainAttack != nil {
		c.perform(c.plainAttack, target)
	}
}

// Hindered reports whether the creature can make no attack in this turn.
func (c *Creature) Hindered() bool { return c.hindered }

// struggle uses the action to try to escape a hold, where that is worth it.
func (c *Creature) struggle() {
	const worstNeed = 14 // on the d20
	bonus := max(c.Sheet.Saves[sheets.STR], c.Sheet.Saves[sheets.DEX])
	for _, e := range c.effects {
		hurts := e.conditions.Has(sheets.Restrained) || e.ongoing != nil
		if e.Escape == 0 || !hurts || e.Escape-bonus > worstNeed || !c.Take(sheets.MainAction) {
			continue
		}
		total := c.D20(forSaves, edgeOf(false, c.Now.Conditions.Has(sheets.Poisoned|sheets.Frightened))) + bonus
		if n := c.Fight.Narrator; n != nil {
			n.escape(c, e.Name, total, e.Escape)
		}
		if total >= e.Escape {
			c.End(e.Name)
		}
		return
	}
}
