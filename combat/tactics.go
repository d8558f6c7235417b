package combat

import (
	"cmp"
	"slices"

	"deathsdoor/sheets"
)

// menus holds a creature's choices, best first. They are ranked once, and a turn takes the first that will do.
type menus struct {
	// Each is ranked for every number of enemies, from 1.
	actions, opening, bonus, legendaryActions [mostRanked][]choice
	// habit is the action that heads every menu, if there is one that it can always use. It is nil otherwise.
	habit *Action
	// usualTurn is the worth of a turn in which it spends nothing, in HP.
	usualTurn float64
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
	if level == 0 {
		for _, a := range p.Actions {
			a.denied /= 2 // a foe has few allies to make use of it
		}
	}
	usual := func(a *Action) float64 { return a.value(usualAllies, p.usualTurn) }
	for _, a := range p.Actions {
		for _, s := range a.routine {
			sortByValue(s.choices, usual)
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
		return a.Cost == sheets.MainAction &&
			slices.ContainsFunc(a.routine, func(s step) bool { return slices.Contains(s.choices, part) })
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

// choose returns the first action of a menu that the creature can use and wants to, or nil.
func (c *Creature) choose(menus *[mostRanked][]choice, without needs) *Action {
	without |= c.spent | c.Now.lacks | c.shuns()
	for _, a := range menus[min(len(c.Enemies.Fighting), mostRanked)-1] {
		if a.needs&without == 0 && (!a.counted || c.hasEnough(a.Action)) && c.wants(a.Action) {
			return a.Action
		}
	}
	return nil
}

// shuns returns the needs that the creature could meet just now, and would rather not.
func (c *Creature) shuns() needs {
	foes := c.Enemies
	shunned := needEnemy.when(c.hindered)
	if foes.away > 0 && foes.away == len(foes.Fighting) {
		shunned = needEnemy | needTime
	}
	if c.needed&(needConcentration|needTime|needHurt|c.anyPool) != 0 {
		shunned |= needConcentration.when(c.concentrating > 0) | needTime.when(3*foes.HP < foes.MaxHP) |
			needHurt.when(!c.Bloodied()) | c.unaffordable()
	}
	return shunned
}

// wants reports whether an action would do any good just now.
func (c *Creature) wants(a *Action) bool {
	switch {
	case a.hostile && !a.picky && !c.Is(charmed) && a.types&c.Enemies.shown == 0:
		return true
	case a.self != nil && a.types == 0 && a.self.lasting != nil && c.find(a.self.lasting[0]) >= 0:
		return false
	case a.routine != nil:
		return slices.ContainsFunc(a.routine, func(s step) bool { return slices.ContainsFunc(s.choices, c.wants) })
	case a.hostile && !a.picky && !c.Is(charmed) && c.Member != nil:
		t := c.usualTarget()
		return t != nil && a.types&^t.shown != 0
	case a.types == 0 && a.effect.lasting != nil && a.effect.lasting[0].flags&asleep != 0 && c.Enemies.awake() < 2:
		return false // the last foe would be woken at once
	default:
		return c.hasTarget(a)
	}
}

// choosePart returns the best of the choices for one step of a routine, or nil.
func (c *Creature) choosePart(choices []*Action) *Action {
	if len(choices) == 1 && c.ready(choices[0]) {
		return choices[0]
	}
	var second *Action
	for _, part := range choices {
		if !c.ready(part) || !c.wants(part) || (part.Concentration && c.concentrating > 0) {
			continue
		}
		// One who is helpless already is only worth hurting.
		if part.denied == 0 || part.picky || c.Member != nil || c.target == nil || c.target.Able() {
			return part
		}
		second = cmp.Or(second, part)
	}
	return second
}

// act takes the creature's best action and bonus action, as far as it still has them.
func (c *Creature) act() {
	if c.Is(canEscape) {
		c.struggle()
	}
	action := c.habit
	if action == nil || c.hindered || c.Is(charmed) || c.Enemies.wary || action.needs&(c.spent|c.Now.lacks) != 0 {
		action = c.chooseAction()
	}
	if c.Is(hasBonusActions) {
		c.prepare(action)
	}
	if action != nil {
		c.Use(action, nil)
	}
	if c.Is(Hasted | hasBonusActions | actsAgain) {
		c.followUp()
	}
}

func (c *Creature) chooseAction() *Action {
	menus := &c.actions
	if !c.hasActed {
		menus, c.hasActed = &c.opening, true
	}
	action := c.choose(menus, 0)
	if action != nil && action.needs&needCrowd != 0 && c.Member != nil && !c.wouldCatch(action) {
		return c.choose(menus, needCrowd) // a player sees where the foes stand
	}
	return action
}

// followUp takes what comes after the action.
func (c *Creature) followUp() {
	if c.Is(Hasted) && c.fighting() && !c.Hindered() {
		c.Attack(nil)
	}
	if c.Is(hasBonusActions) && c.spent&needBonusAction == 0 && c.fighting() && !c.oneThingATurn() {
		if bonus := c.choose(&c.bonus, 0); bonus != nil && !bonus.brief() {
			c.Use(bonus, nil)
		}
	}
	for _, hook := range c.On.AfterAction {
		if c.fighting() {
			hook(c)
		}
	}
}

// prepare takes the bonus action first if it helps the action, as Rage and Hunter's Mark do.
func (c *Creature) prepare(action *Action) {
	if c.oneThingATurn() {
		return
	}
	var taken needs // the action has first call on a slot and on concentration
	if action != nil {
		taken = action.needs & (needSlot | needConcentration)
	}
	if bonus := c.choose(&c.bonus, taken); bonus != nil && !bonus.hostile {
		c.Use(bonus, nil)
	}
}

func (c *Creature) oneThingATurn() bool { return c.Is(Slowed) || (c.Down() && c.Member.Dazed) }

func (c *Creature) fighting() bool { return c.Enemies.fights > 0 && c.Able() }

// ActAgain takes one more action that is no spell, as Action Surge does, and reports whether there was one to take.
func (c *Creature) ActAgain() bool {
	c.spent &^= needAction
	a := c.choose(&c.actions, needSpells|needTime)
	if c.spent |= needAction; a != nil {
		c.Use(a, nil)
	}
	return a != nil
}

// Attack makes one of the creature's best plain attacks, at no cost. With no target given, its tactics choose.
func (c *Creature) Attack(target *Creature) {
	if c.plainAttack != nil {
		c.perform(c.plainAttack, target)
	}
}

// Hindered reports whether the creature can make no attack in this turn.
func (c *Creature) Hindered() bool { return c.hindered || c.Now.lacks&needEnemy != 0 }

// struggle uses the action to try to escape a hold, where that is worth it.
func (c *Creature) struggle() {
	const worstNeed = 14 // on the d20
	bonus := max(c.Sheet.Saves[sheets.STR], c.Sheet.Saves[sheets.DEX])
	for _, e := range c.effects {
		if e.flags&canEscape == 0 || e.Escape-bonus > worstNeed || !c.Take(sheets.MainAction) {
			continue
		}
		total := c.D20(forSaves, edgeOf(false, c.Now.Conditions.Has(sheets.Poisoned|sheets.Frightened))) + bonus
		if n := c.Fight.Narrator; n != nil {
			n.escape(c, e.Name, total, e.Escape)
		}
		if total >= e.Escape || e.Escape == 1 {
			c.End(e.Name)
		}
		return
	}
}
