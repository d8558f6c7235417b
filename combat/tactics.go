package combat

import (
	"cmp"
	"slices"

	"deathsdoor/sheets"
)

// choose returns the first action of a menu that the creature can use and wants to, or nil.
func (c *Creature) choose(menus *[mostRanked][]choice, without needs) *Action {
	without |= c.spent | c.Now.lacks | c.shuns()
	for _, a := range menus[min(len(c.Enemies.Fighting), mostRanked)-1] {
		if a.needs&without != 0 || (a.counted && !c.hasEnough(a.Action)) {
			continue
		}
		if c.alwaysWants(a.Action) || c.wants(a.Action) {
			return a.Action
		}
	}
	return nil
}

// shuns returns the needs that the creature could meet just now, and would rather not.
func (c *Creature) shuns() needs {
	foes := c.Enemies
	shunned := needEnemy.when(c.hindered)
	if foes.present == 0 {
		shunned = needEnemy | needTime
	}
	if c.needed&(needConcentration|needTime|needHurt) != 0 {
		shunned |= c.needless() | needTime.when(3*foes.HP < foes.MaxHP)
	}
	if c.anyPool != 0 {
		shunned |= c.unaffordable()
	}
	return shunned
}

// needless returns what the creature shuns for its own state alone.
func (c *Creature) needless() needs {
	return needConcentration.when(c.concentrating > 0) | needHurt.when(!c.Bloodied())
}

// mayTakeBonus reports whether it is worth looking through the creature's bonus actions.
func (c *Creature) mayTakeBonus() bool {
	without := c.spent | c.Now.lacks | c.needless()
	for _, needs := range c.bonusNeeds {
		if needs&without == 0 {
			return !c.oneThingATurn()
		}
	}
	return false
}

// alwaysWants reports whether an action would hurt whichever enemy it came to.
func (c *Creature) alwaysWants(a *Action) bool {
	return a.anyEnemy && !c.Is(charmed) && a.types&c.Enemies.shown == 0
}

// wants reports whether an action would do any good just now.
func (c *Creature) wants(a *Action) bool {
	switch {
	case c.alwaysWants(a):
		return true
	case a.self != nil && a.types == 0 && a.self.lasting != nil && c.find(a.self.lasting[0]) >= 0:
		return false
	case a.routine != nil:
		return slices.ContainsFunc(a.routine, func(step []*Action) bool { return slices.ContainsFunc(step, c.wants) })
	case a.anyEnemy && !c.Is(charmed) && c.Member != nil:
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
		if part.denied == 0 || part.picky || c.Member != nil || c.Enemies.mark == nil || c.Enemies.mark.Able() {
			return part
		}
		second = cmp.Or(second, part)
	}
	return second
}

// act takes the creature's best action and bonus action, as far as it still has them.
func (c *Creature) act() {
	action := c.habit
	if c.Is(canEscape|prepares|charmed) || !c.keepsHabit() {
		action = c.plan()
	}
	if action != nil {
		c.Use(action, nil)
	}
	if c.Is(Hasted | hasBonusActions | actsAgain) {
		c.followUp()
	}
}

// keepsHabit reports whether the creature has a habit, and no cause to think again.
func (c *Creature) keepsHabit() bool {
	return c.habit != nil && !c.hindered && !c.Enemies.wary && (needAction|needEnemy)&(c.spent|c.Now.lacks) == 0
}

// plan chooses the creature's action, or nil, and takes whatever should come before it.
func (c *Creature) plan() *Action {
	if c.Is(canEscape) {
		c.struggle()
	}
	action := c.habit
	if c.Is(charmed) || !c.keepsHabit() {
		action = c.chooseAction()
	}
	if c.Is(prepares) && c.mayTakeBonus() {
		c.prepare(action)
	}
	return action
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
	if c.Is(hasBonusActions) && c.mayTakeBonus() && c.fighting() {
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
	var taken needs // the action has first call on a slot and on concentration
	if action != nil {
		taken = action.needs & (needSlot | needConcentration)
	}
	if bonus := c.choose(&c.bonus, taken); bonus != nil && !bonus.hostile {
		c.Use(bonus, nil)
	}
}

func (c *Creature) oneThingATurn() bool { return c.Is(Slowed) || (c.Down() && c.Member.Dazed) }

func (c *Creature) fighting() bool { return c.Enemies.fights != 0 && c.Able() }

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
