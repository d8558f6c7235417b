package combat

import (
	"slices"

	"deathsdoor/internal/dice"
	"deathsdoor/sheets"
)

// Profile is a creature's sheet in the form that fights use: names looked up, dice tabled and choices ranked.
// Creatures of one kind share it, within one goroutine.
type Profile struct {
	// What every fight reads comes first, so that it takes few loads from memory.
	bearing Bearing // with nothing on it
	// InitiativeAdvantage is for a trait to set.
	InitiativeAdvantage bool
	fearless            bool
	// habit is the action that heads every menu, if there is one that it can always use. It is nil otherwise.
	habit *Action
	ownNeeds
	Sheet sheets.Creature

	menus
	aids
	triggered [sheets.OnDeath + 1][]*Action
	On        Hooks
	Actions   []*Action

	// whileNames holds the effects that its actions need, and whileBits the need that each meets.
	whileNames []string
	whileBits  []needs

	maker    *Profiles
	memories int
}

// Profiles makes profiles, which share their tables of dice.
type Profiles struct {
	traits    Library
	amounts   map[string]*Amount
	effectIDs map[string]int
}

// NewProfiles returns a maker of profiles whose traits are played by a library.
func NewProfiles(traits Library) *Profiles {
	return &Profiles{traits: traits, amounts: map[string]*Amount{}, effectIDs: map[string]int{}}
}

// idOf numbers the names of lasting effects, since numbers are quicker to compare. The bit stands for the name
// in a set, and a few names may share one.
func (m *Profiles) idOf(name string) (id int, bit uint64) {
	if m.effectIDs[name] == 0 {
		m.effectIDs[name] = len(m.effectIDs) + 1
	}
	return m.effectIDs[name], 1 << (m.effectIDs[name] % 64)
}

// Foe returns the profile of a monster.
func (m *Profiles) Foe(sheet *sheets.Creature) *Profile {
	p := m.profile(sheet)
	p.rankChoices(0)
	// The mindless never flee, and nor do monsters with less wit than a dog.
	wit := sheet.Scores[sheets.INT]
	made := sheet.Type&(sheets.Undead|sheets.Construct|sheets.Ooze|sheets.Plant) != 0
	p.fearless = (made && wit <= 6) || (sheet.Type&^sheets.Beast != 0 && wit > 0 && wit <= 3)
	return p
}

// Member returns the profile of a character.
func (m *Profiles) Member(sheet *sheets.Character) *Profile {
	p := m.profile(&sheet.Creature)
	p.rankChoices(sheet.Level)
	p.listAid()
	return p
}

func (m *Profiles) profile(sheet *sheets.Creature) *Profile {
	p := &Profile{Sheet: *sheet, maker: m}
	if p.Sheet.Size == 0 {
		p.Sheet.Size = sheets.Medium
	}
	for _, pool := range sheet.Pools {
		need := p.newNeed()
		p.fullPools = append(p.fullPools, Pool{Left: pool.Uses, need: need, uses: pool.Uses, shortRest: pool.ShortRest})
		p.anyPool, p.neverAny = p.anyPool|need, p.neverAny|need.when(pool.Uses <= 0)
	}
	for i := range sheet.Actions {
		p.Actions = append(p.Actions, p.NewAction(&sheet.Actions[i]))
	}
	for _, a := range p.Actions {
		p.linkRoutine(a)
		p.triggered[a.When] = append(p.triggered[a.When], a)
	}
	for i := range sheet.Traits {
		if addHooks := m.traits[sheet.Traits[i].Kind]; addHooks != nil {
			addHooks(&sheet.Traits[i], p)
		}
	}
	p.bearing = Bearing{flags: p.hooked(), AC: sheet.AC, Resists: sheet.Resists, lacks: p.whiles}
	p.bearing.feels = sheet.Resists | sheet.Immune | sheet.Vulnerable | sheet.ImmuneMundane | sheet.ResistsMundane
	return p
}

// hooked returns the flags of the moments at which the creature has anything to do, so that it can skip the rest.
func (p *Profile) hooked() Flags {
	on, triggered := &p.On, &p.triggered
	// An action that needs an effect gets its flag from that effect.
	always := func(when sheets.Trigger) bool {
		return slices.ContainsFunc(triggered[when], func(a *Action) bool { return a.While == "" })
	}
	return beginsTurns.when(on.TurnStart != nil || always(sheets.AtTurnStart) || p.recharges != nil ||
		p.Sheet.Legendary > 0) |
		endsTurns.when(on.TurnEnd != nil || always(sheets.AtTurnEnd)) |
		shapesAttacks.when(on.Attacking != nil || on.AttackRolled != nil) |
		shapesAttacksOnIt.when(on.Attacked != nil) |
		parries.when(on.AboutToBeHit != nil || triggered[sheets.WhenAttacked] != nil) |
		shapesDamage.when(on.TakingDamage != nil || on.Damaged != nil) |
		shapesHits.when(on.DealingDamage != nil || triggered[sheets.OnHit] != nil) |
		retaliates.when(triggered[sheets.WhenHit] != nil) |
		actsAgain.when(on.AfterAction != nil) |
		hooksAttacks.when(on.Attacking != nil || on.AttackRolled != nil || on.Attacked != nil) |
		shapesDrops.when(on.Dropping != nil || triggered[sheets.OnDeath] != nil) |
		shapesSaves.when(on.Saving != nil || on.SaveFailed != nil) |
		shapesInitiative.when(p.InitiativeAdvantage) |
		startsFights.when(triggered[sheets.AtFightStart] != nil) |
		legendary.when(p.Sheet.Legendary > 0) |
		watches.when(on.AllySaving != nil || on.AllyAboutToBeHit != nil || on.EnemyCasts != nil) |
		guards.when(on.AllyAboutToBeHit != nil)
}

// Amount returns some dice with their table, or nil for nil.
func (p *Profile) Amount(d *dice.Dice) *Amount {
	if d == nil {
		return nil
	}
	spelling := d.String()
	if p.maker.amounts[spelling] == nil {
		p.maker.amounts[spelling] = newAmount(d)
	}
	return p.maker.amounts[spelling]
}

// Action returns the action of that name, or nil.
func (p *Profile) Action(name string) *Action {
	if i := slices.IndexFunc(p.Actions, func(a *Action) bool { return a.Name == name }); i >= 0 {
		return p.Actions[i]
	}
	return nil
}

// Pool returns the place in [Creature.Pools] of the pool of that name, or [NoPool].
func (p *Profile) Pool(name string) int {
	return slices.IndexFunc(p.Sheet.Pools, func(pool sheets.Pool) bool { return pool.Name == name })
}

// NoPool is the pool of what spends none.
const NoPool = -1
