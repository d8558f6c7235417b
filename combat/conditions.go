package combat

import (
	"deathsdoor/sheets"
	"deathsdoor/sim"
)

// What the conditions do. Prone, charmed and grappled depend on who attacks whom: see attack.go and aim.go.
const (
	helpless = sheets.Incapacitated | sheets.Paralyzed | sheets.Petrified | sheets.Stunned | sheets.Unconscious
	// These fail every STR and DEX save.
	motionless = sheets.Paralyzed | sheets.Petrified | sheets.Stunned | sheets.Unconscious
	// Attacks on these have advantage.
	exposed = motionless | sheets.Blinded | sheets.Restrained
	// These attack with disadvantage.
	hampered = sheets.Blinded | sheets.Frightened | sheets.Poisoned | sheets.Prone | sheets.Restrained
	// A melee hit on these is critical.
	defenceless = sheets.Paralyzed | sheets.Unconscious
	// These can neither stand up nor flee.
	pinned = helpless | sheets.Grappled | sheets.Restrained
)

// Bearing is a creature's numbers and conditions as they are now, with all its effects, wounds and exhaustion.
type Bearing struct {
	AC, AttackBonus, SaveBonus int
	Conditions                 sheets.Conditions
	Resists                    sheets.DamageTypes

	Advantage, Disadvantage bool // on its attack rolls
	Exposed, Guarded        bool // attacks on it have advantage, or disadvantage
	SavesWell, SavesBadly   bool

	NoReactions, NoHealing, NoSpells, Slowed, Hasted bool
	// Trapped is set for one who is petrified, swallowed or banished, and Asleep for one whom damage would free.
	Trapped, Swallowed, Asleep   bool
	Away, Warded, DeathSavesWell bool
	// rolls is set if some effect adds dice to its rolls, and oneAttack if one ends with an attack.
	rolls, oneAttack bool
	inspired         bool
	LosesTurn        int // a chance, in percent

	holder, charmer *Creature
}

// refresh works out the creature's bearing again, after a change in what bears on it.
func (c *Creature) refresh() {
	trapped, asleep := c.Now.Trapped, c.Now.Asleep
	b := &c.Now
	*b = Bearing{AC: c.Sheet.AC, Resists: c.Sheet.Resists}
	if c.prone {
		b.Conditions = sheets.Prone
	}
	for i := range c.effects {
		b.add(&c.effects[i])
	}
	if c.Member != nil {
		b.addDying(c.Member)
	}
	if b.Conditions != 0 {
		b.addConditions()
	}
	if b.Trapped != trapped || b.Asleep != asleep {
		c.Allies.recount()
	}
}

func (b *Bearing) add(e *active) {
	b.Conditions |= e.conditions
	b.AC, b.Resists, b.LosesTurn = b.AC+e.AC, b.Resists|e.Resists, max(b.LosesTurn, e.LosesTurn)
	b.Advantage, b.Disadvantage = b.Advantage || e.Advantage, b.Disadvantage || e.Disadvantage
	b.Exposed, b.Guarded = b.Exposed || e.Exposed, b.Guarded || e.Guarded
	b.SavesWell, b.SavesBadly = b.SavesWell || e.SavesWell, b.SavesBadly || e.SavesBadly
	b.NoReactions, b.NoHealing = b.NoReactions || e.NoReactions, b.NoHealing || e.NoHealing
	b.NoSpells, b.Slowed, b.Hasted = b.NoSpells || e.NoSpells, b.Slowed || e.Slowed, b.Hasted || e.Hasted
	b.Asleep = b.Asleep || (e.EndsOnDamage && e.conditions.Has(helpless))
	b.rolls, b.inspired = b.rolls || e.rolls, b.inspired || e.inspiration != nil
	b.Away, b.Warded = b.Away || e.Away, b.Warded || e.Wards
	b.DeathSavesWell = b.DeathSavesWell || e.DeathSavesWell
	b.oneAttack = b.oneAttack || e.Until == sheets.NextAttackBy || e.Until == sheets.NextAttackOn
	if e.Swallowed || (e.conditions.Has(sheets.Grappled) && !b.Swallowed) {
		b.holder = e.source
	}
	if e.conditions.Has(sheets.Charmed) {
		b.charmer = e.source
	}
	b.Swallowed = b.Swallowed || e.Swallowed
	b.Trapped = b.Trapped || e.Swallowed || e.Away || (e.conditions.Has(sheets.Petrified) && e.Save == nil)
}

// addDying adds what the dying rules have left on a member: being down, exhaustion and wounds.
func (b *Bearing) addDying(m *Member) {
	switch {
	case m.State.Down() && !m.Awake:
		b.Conditions |= sheets.Unconscious
	case m.State.Prone:
		b.Conditions |= sheets.Prone
	}
	b.AC += m.wounded.AC
	b.AttackBonus = m.AttackBonus + m.wounded.Attack
	b.SaveBonus = m.wounded.Saves
	b.Disadvantage = b.Disadvantage || m.AttackEdge == sim.Disadvantage
}

func (b *Bearing) addConditions() {
	if b.Conditions.Has(sheets.Unconscious) {
		b.Conditions |= sheets.Prone
	}
	if b.Conditions.Has(sheets.Petrified) {
		b.Resists = sheets.AnyDamage
	}
	invisible := b.Conditions.Has(sheets.Invisible)
	b.Advantage, b.Guarded = b.Advantage || invisible, b.Guarded || invisible
	b.Disadvantage = b.Disadvantage || b.Conditions.Has(hampered)
	b.Exposed = b.Exposed || b.Conditions.Has(exposed)
}
