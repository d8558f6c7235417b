package combat

import (
	"cmp"
	"slices"

	"deathsdoor/sheets"
)

// Action is a [sheets.Action], ready to be played.
type Action struct {
	// What every attack reads comes first, and by value, so that it takes few loads from memory.
	needs needs
	pays  needs // its part of the round, and its limit
	flags Flags // choosy; and shapesAttacks, shapesHits and addsToDamage, as for a creature
	// steps holds the action itself, once for each ray or dart, or else the parts of its routine.
	steps     []*Action
	stepsRoom [3]*Action
	form      form
	// costly is set if it spends uses, and prepares if something comes before its targets.
	costly, prepares bool
	counted          bool // it needs some amount of something: see [Creature.hasEnough]
	hostile          bool
	picky            bool // not every enemy is a fit target
	anyEnemy         bool // it is hostile, and not picky
	mayIdle          bool // it dispels, or only gives lasting effects
	conditional      bool // it has an If
	onlyBestows      bool // it has no roll, harm or rider
	partOfHit        bool // as a rider, its damage is rolled with that of the hit

	attacks, melee, grazes bool
	firstType              sheets.DamageType  // of its damage
	types                  sheets.DamageTypes // of all of it
	bonus, critOn          int
	firstDamage            table // always 0 if it has none

	riders  []*Action
	effect  effect
	pool    int
	limit   needs // its recharge, or its one use a round
	self    *effect
	routine [][]*Action // for each step, its choices, best first
	choices []*Action   // of a step that is byChoice
	worth

	sheets.Action
}

// form says how a step comes to its targets.
type form uint8

const (
	onOne form = iota
	byChoice
	onSelf
	onArea
	onSeveral
)

func formOf(a *sheets.Action) form {
	switch {
	case a.Targets == sheets.Self:
		return onSelf
	case a.Targets == sheets.Area, a.Targets == sheets.Inside:
		return onArea
	case a.Count > 1:
		return onSeveral
	default:
		return onOne
	}
}

// effect is a [sheets.Effect], ready to be played.
type effect struct {
	damage []Damage
	// These say what it does besides damage and lasting effects.
	harms, aids                            bool
	healing, tempHP, drainsMax, drainScore *Amount
	lasting                                []*Lasting
	conditions                             sheets.Conditions // of all of them
	*sheets.Effect
}

// Damage is one typed part of an action's damage.
type Damage struct {
	*Amount
	Type sheets.DamageType
}

// NewAction readies an action. A trait may make one of its own, to be used with [Creature.Use].
func (p *Profile) NewAction(sheet *sheets.Action) *Action {
	a := &Action{Action: *sheet, pool: NoPool}
	a.Spends, a.Times, a.Legendary = max(1, a.Spends), max(1, a.Times), max(1, a.Legendary)
	a.Magical = a.Magical || a.Spell
	if a.Recharge == 0 {
		a.pool = p.Pool(a.Pool)
	}
	a.effect = p.newEffect(&a.Effect, a)
	if a.Self != nil {
		a.self = new(p.newEffect(a.Self, a))
	}
	for _, r := range a.Riders {
		a.riders = append(a.riders, p.NewAction(&sheets.Action{
			Name: a.Name, Cost: sheets.Free, Magical: a.Magical, Concentration: a.Concentration,
			Targets: a.Targets, If: r.If, Save: r.Save, Effect: r.Effect,
		}))
	}
	for _, d := range a.effect.damage {
		a.types |= d.Type.Set()
	}
	a.hostile = a.Targets == sheets.Enemy || a.Targets == sheets.Area || a.Targets == sheets.Inside
	a.form, a.conditional = formOf(sheet), a.If != sheets.If{}
	a.steps = append(a.stepsRoom[:0], a)
	for a.form == onOne && len(a.steps) < a.Times {
		a.steps = append(a.steps, a)
	}
	a.costly = a.pool != NoPool || a.Cost == sheets.LegendaryAction
	a.prepares = a.Spell || a.Concentration || a.self != nil
	more := a.riders != nil || a.effect.harms || a.effect.aids || a.effect.lasting != nil
	a.flags = shapesHits.when(a.types == 0 || more) | addsToDamage.when(len(a.effect.damage) != 1)
	a.firstDamage = table{columns: make([]column, 1)}
	if a.types != 0 {
		a.firstDamage, a.firstType = a.effect.damage[0].table, a.effect.damage[0].Type
	}
	a.picky = a.conditional || a.Targets == sheets.Inside || (a.Routine == nil && a.types == 0)
	a.anyEnemy = a.hostile && !a.picky
	a.flags |= choosy.when(!a.anyEnemy || a.form != onOne)
	a.partOfHit = a.Save == nil && !a.If.Dropped && a.If.FailsBy == 0
	a.mayIdle = a.Dispels || (a.effect.lasting != nil && a.types == 0)
	a.onlyBestows = a.Save == nil && a.types == 0 && a.riders == nil && !a.effect.harms
	a.counted = a.Spends > 1 || a.Cost == sheets.LegendaryAction
	if attack := a.Attack; attack != nil {
		a.attacks, a.bonus, a.critOn, a.melee = true, attack.Bonus, cmp.Or(attack.CritOn, 20), !attack.Ranged
		a.grazes = attack.Graze > 0
		a.flags |= (shapesAttacks | hooksAttacks).when(attack.AdvantageIf != sheets.If{})
	}
	p.findNeeds(a)
	return a
}

func (p *Profile) newEffect(sheet *sheets.Effect, of *Action) effect {
	e := effect{
		Effect: sheet, damage: p.newDamage(sheet.Damage),
		healing: p.Amount(sheet.Healing), tempHP: p.Amount(sheet.TempHP), drainsMax: p.Amount(sheet.DrainsMax),
	}
	if sheet.DrainsScore != nil {
		e.drainScore = p.Amount(sheet.DrainsScore.Dice)
	}
	for _, l := range sheet.Lasting {
		e.lasting, e.conditions = append(e.lasting, p.newLasting(l, of)), e.conditions|l.Conditions
	}
	e.harms = e.Drains|e.Feeds != 0 || e.drainsMax != nil || e.drainScore != nil || e.Drops || e.Slays
	e.aids = e.healing != nil || e.tempHP != nil || e.Cures != 0 || e.Stabilizes || e.Dispels
	return e
}

func (p *Profile) newDamage(parts []sheets.Damage) []Damage {
	var damage []Damage
	for _, part := range parts {
		damage = append(damage, Damage{p.Amount(part.Dice), part.Type})
	}
	return damage
}

// linkRoutine looks up the actions that a routine names. A routine holds no other routine.
func (p *Profile) linkRoutine(a *Action) {
	if a.Routine == nil {
		return
	}
	a.steps = a.steps[:0]
	for _, written := range a.Routine {
		var choices []*Action
		for _, part := range p.Actions {
			if part.Routine == nil && slices.Contains(written.Of, part.Name) {
				choices = append(choices, part)
			}
		}
		for _, part := range choices {
			a.types |= part.types
		}
		step := &Action{form: byChoice, flags: choosy, choices: choices}
		if len(choices) == 1 && choices[0].isBareAttack() {
			step = choices[0]
		}
		for range written.Count {
			a.routine, a.steps = append(a.routine, choices), append(a.steps, step)
		}
	}
	if a.routine != nil {
		a.picky = !slices.ContainsFunc(slices.Concat(a.routine...), (*Action).isAtWill)
		a.anyEnemy = a.hostile && !a.picky
	}
}

func (a *Action) isBareAttack() bool {
	return a.Attack != nil && a.needs&^(needCost|needEnemy) == 0 && a.Targets == sheets.Enemy && a.Count <= 1 &&
		a.Times == 1 && a.Self == nil
}

// inspires reports whether the action gives what only another can be given.
func (a *Action) inspires() bool {
	return a.Targets != sheets.Self && a.effect.lasting != nil && a.effect.lasting[0].inspiration != nil
}

// brief reports whether the action only helps its user for a round, and so is no use without an attack.
func (a *Action) brief() bool {
	e := &a.effect
	return a.Targets == sheets.Self && e.lasting != nil && e.lasting[0].Advantage && e.lasting[0].usualRounds() == 1
}
