package combat

import (
	"cmp"
	"slices"

	"deathsdoor/sheets"
)

// Action is a [sheets.Action], ready to be played.
type Action struct {
	// What every use reads comes first, to share a cache line.
	limited bool // by a pool, a recharge, an effect that it needs, or being a spell
	picky   bool // not every enemy is a fit target
	hostile bool
	// sometimesAdvantage is set for an attack with an AdvantageIf.
	sometimesAdvantage bool
	types              sheets.DamageTypes // of its damage
	routine            [][]*Action        // for each use in turn, what may be chosen, best first
	riders             []*Action
	effect             effect
	self               *effect

	pool int
	// bit stands for the action in [Creature.unready], if it has a recharge or is used once a round.
	bit uint64
	worth

	sheets.Action
}

// effect is a [sheets.Effect], ready to be played.
type effect struct {
	damage []Damage
	// more is set if it does anything but damage.
	more                                   bool
	healing, tempHP, drainsMax, drainScore *Amount
	lasting                                []*Lasting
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
	p.giveBit(a)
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
	a.sometimesAdvantage = a.Attack != nil && a.Attack.AdvantageIf != sheets.If{}
	a.limited = a.pool != NoPool || a.bit != 0 || a.While != "" || a.Spell
	a.picky = a.If != sheets.If{} || a.Targets == sheets.Inside || (a.Routine == nil && a.types == 0)
	return a
}

func (p *Profile) giveBit(a *Action) {
	if a.Recharge == 0 && !a.OnceARound {
		return
	}
	shares := func(other *Action) bool { return a.Recharge > 0 && a.Pool != "" && other.Pool == a.Pool }
	if i := slices.IndexFunc(p.recharges, shares); i >= 0 {
		a.bit = p.recharges[i].bit
		return
	}
	a.bit = 1 << (p.limits % 64)
	p.limits++
	if a.Recharge > 0 {
		p.recharges = append(p.recharges, a)
	} else {
		p.onceARound |= a.bit
	}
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
		l.Name = cmp.Or(l.Name, of.Name)
		if of.When == sheets.AtDawn {
			l.Until = sheets.LongRest
		}
		lasting := p.NewLasting(l)
		lasting.concentration, lasting.magical, lasting.spell = of.Concentration, of.Magical, of.Spell
		e.lasting = append(e.lasting, lasting)
	}
	e.more = e.lasting != nil || e.healing != nil || e.tempHP != nil || e.drainsMax != nil || e.drainScore != nil ||
		e.Drains|e.Feeds != 0 || e.Drops || e.Slays || e.Cures != 0 || e.Stabilizes || e.Dispels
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
	for _, step := range a.Routine {
		var choices []*Action
		for _, part := range p.Actions {
			if part.Routine == nil && slices.Contains(step.Of, part.Name) {
				choices = append(choices, part)
			}
		}
		for range step.Count {
			a.routine = append(a.routine, choices)
		}
	}
}

// spendsSlot reports whether the action is a spell of which a creature can cast only one in a turn.
func (a *Action) spendsSlot() bool { return a.Spell && a.Level > 0 && a.pool != NoPool }

// inspires reports whether the action gives what only another can be given.
func (a *Action) inspires() bool {
	return a.Targets != sheets.Self && a.effect.lasting != nil && a.effect.lasting[0].inspiration != nil
}

// brief reports whether the action only helps its user for a round, and so is no use without an attack.
func (a *Action) brief() bool {
	e := &a.effect
	return a.Targets == sheets.Self && e.lasting != nil && e.lasting[0].Advantage && e.lasting[0].usualRounds() == 1
}

func (a *Action) isMelee() bool { return a.Attack != nil && !a.Attack.Ranged }
