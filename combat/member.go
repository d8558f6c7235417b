package combat

import (
	"slices"

	"deathsdoor/combat/referee"
	"deathsdoor/rules/seam"
	"deathsdoor/sheets"
)

// Build is who fills a place in the party, at one level.
type Build struct {
	Character *sheets.Character
	Profile   *Profile
	Referee   *referee.Referee
	// Medicine is their bonus to treat the dying, or nil if they never do.
	Medicine *referee.Medic
	CON      int // the modifier, for Hit Dice
	// WoundEffects holds what each of the ruleset's wounds does, worst first.
	WoundEffects []seam.WoundEffect
}

// Member is a place in the party, and whoever holds it now.
type Member struct {
	Creature
	// State is what the ruleset knows of them. For the dead, it is the last that they had in life.
	*referee.State
	Character *sheets.Character
	build     *Build
	Tally     Tally

	hitDice    int
	maxChanged int // by spells and drains, until a long rest
	fellAt     int // which of the fight's falls was their last
	resting    bool

	wounds  []int // for each of the ruleset's, the days that it has yet to last
	wounded seam.WoundEffect

	// The ruleset's luck runs on through a fight, so that the nth death save is the same in whatever round it comes.
	turnLuck, otherLuck Luck
}

// Tally is what happened to a member in one fight and its aftermath.
type Tally struct {
	Falls, TurnsLost, DeathSaves, DamageTaken int

	Died, Raised bool
	Cause        Cause
	Wound        int    // the worst, numbered from 1; 0 for none
	Fates        uint64 // a bit for each of the ruleset's fates that was named
}

// Cause is why a member died: one of the ruleset's fates, or one of these.
type Cause int

// The causes of death that no ruleset has a say in.
const (
	Defeated Cause = -1 - iota // killed by victorious foes
	Slain                      // killed outright, or by a drain
)

// Seat gives the party its members, all fresh, and begins a campaign.
func (f *Fight) Seat(party []*Build, luck Luck) {
	for len(f.Members) < len(party) {
		m := &Member{}
		f.enrol(&m.Creature, len(f.Members))
		m.Member, m.Allies, m.Enemies, m.damageTaken = m, &f.Party, &f.Foes, &m.Tally.DamageTaken
		f.Members, f.Party.All = append(f.Members, m), append(f.Party.All, nil)
	}
	f.luck, f.diamondsLeft, f.order, f.Foes.All = luck, f.Diamonds, f.order[:0], nil
	for i, m := range f.Members {
		f.Party.All[i] = &m.Creature
		m.join(party[i])
		m.enter()
	}
	f.Party.muster()
	f.Foes.muster()
	f.dawn()
}

// join puts a fresh character in the place.
func (m *Member) join(b *Build) {
	m.build, m.Character, m.State = b, b.Character, b.Referee.Fresh()
	m.become(b.Profile, b.Character.HP)
	m.hitDice, m.maxChanged, m.wounded = b.Character.Level, 0, seam.WoundEffect{}
	m.wounds = append(m.wounds[:0], make([]int, len(b.WoundEffects))...)
	m.settleMaxHP()
	m.refresh()
	m.weigh()
}

// Wear makes a member begin hurt, shielded or spent. An hp of 0 is full, and the share is of slots, uses and Hit Dice.
func (m *Member) Wear(hp, tempHP int, spent float64) {
	if hp > 0 {
		m.SetHP(hp)
	}
	m.TempHP = max(m.TempHP, tempHP)
	left := func(uses int) int { return int(float64(float64(uses)*(1-spent)) + 0.5) }
	m.hitDice = left(m.hitDice)
	for i := range m.Pools {
		m.SetUses(i, min(m.Pools[i].Left, left(m.Pools[i].uses)))
	}
}

// Advance gives the member a new level. What they have lost or spent stays so, and all that is new is theirs.
func (m *Member) Advance(b *Build) {
	old, lost := m.build, m.MaxHP-m.HP
	m.State = b.Referee.Adopt(old.Referee, m.State)
	m.build, m.Character, m.Profile = b, b.Character, b.Profile
	m.hitDice = max(0, m.hitDice+b.Character.Level-old.Character.Level)

	before := slices.Clone(m.Pools)
	m.spent = 0
	m.refill()
	for i, pool := range m.Sheet.Pools {
		if was := old.Profile.Pool(pool.Name); was != NoPool {
			m.SetUses(i, max(0, pool.Uses-(before[was].uses-before[was].Left)))
		}
	}
	m.settleMaxHP()
	if m.Standing() {
		m.SetHP(max(1, m.MaxHP-lost))
	}
	m.refresh()
	m.weigh()
}

// enter readies the member for a fight.
func (m *Member) enter() {
	m.enterFight()
	m.Tally, m.turnsOwed = Tally{}, 0
	m.turnLuck, m.otherLuck = m.luck[0].ahead(int(numPurposes)), m.luck[0].ahead(int(numPurposes)+1)
}

// leaveFight ends what does not outlast a fight, and gives the member their luck for the aftermath.
func (m *Member) leaveFight() {
	m.endAt(fightEnds)
	if m.prone {
		m.prone = false
		m.addEffects()
	}
	m.imposedEndings, m.imposedOn = 0, 0
	m.spent &= m.anyPool
	m.takeLuck(m.Fight.luckOfRound(MostRounds + 1))
}

// fullHP returns the member's maximum before exhaustion halves it.
func (m *Member) fullHP() int {
	return max(1, Scale(m.Sheet.HP, 100+m.wounded.MaxHPPercent)+m.maxChanged)
}

func (m *Member) settleMaxHP() { m.setMaxHP(m.Weariness.MaxHP(m.fullHP())) }
