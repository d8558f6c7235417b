package seam

import (
	"deathsdoor/internal/dice"
	"deathsdoor/internal/keys"
	"deathsdoor/sim"
)

// The table's counters.
const (
	DeathSaves = iota
	TurnsActed
	Hours
)

// Moment is what a ruleset is told when it is its move, and the table to roll on.
type Moment struct {
	*sim.Table
	Circumstances
	Fall    int // how many came before this one: in the day, or since a campaign's last long rest
	FightOn bool
	// FightLeft is how many rounds of the fight remain, this one included, or 0 if nobody can know.
	FightLeft int
	Clock     Clock

	Overkill   *dice.Dice // for Fall; nil to take the hit's damage from the maximum HP until none is left
	Hit        Hit        // for Blow, and for Fall
	Healing    Healing    // for Heal
	MedicBonus keys.Value // for Treat
	HasHealer  bool       // for Rest

	result Result
}

// Circumstances are what the game around the dying rules does to a move.
type Circumstances struct {
	MaxHP int // before exhaustion halves it, which the ruleset sees to
	// SaveBonus and SaveEdge bear on death saves and CON saves. They leave out the character's own keys and
	// exhaustion, which the ruleset adds.
	SaveBonus int
	SaveEdge  sim.Edge
	// MedicEdge and MedicPenalty, which is 0 or more, bear on the check of whoever treats.
	MedicEdge    sim.Edge
	MedicPenalty int
}

// Result is what a move leaves for the game around it.
type Result struct {
	Acted     bool // the turn counts as acted
	Critical  bool // and its attacks are critical hits, with no roll
	HP        int  // that a campaign's member got up with; 0 means 1
	LostTurns int  // that a campaign's member owes for getting up
	Doubled   bool // a blow's dice count twice
}

// TakeResult returns what the moves since the last call have left.
func (m *Moment) TakeResult() Result {
	result := m.result
	m.result = Result{}
	return result
}

// WithinFight cuts a number of rounds down to those that the fight has left, if that is known.
func (m *Moment) WithinFight(rounds int) int {
	switch {
	case !m.FightOn:
		return 0
	case m.FightLeft > 0:
		return min(rounds, m.FightLeft)
	default:
		return rounds
	}
}

// Clock says how far a lone character's fall has come, for advice on a choice.
type Clock struct {
	Round     int
	OrLater   bool // rounds are no longer counted, since nothing more depends on them
	InRelapse bool
}

// The kinds of hit.
const (
	Melee  = "melee"
	Ranged = "ranged"
	Area   = "area"
)

// Hit is a blow as it comes.
type Hit struct {
	Kind      string
	Natural20 bool
	// Damage is its dice, for the ruleset to roll, and Doubled the same with each die rolled twice.
	Damage, Doubled *dice.Dice
	// Dealt, if set, stands in for the dice: it returns the damage as the fight rolls it, after resistance.
	// It is asked at most once in a move, and only if the rules need the amount.
	Dealt func(twice bool) int
}

// Healing is a heal or a potion.
type Healing struct {
	Amount *dice.Dice
	AtRest bool // it comes as a rest begins
	Potion bool // someone gives a potion, which the caller has taken from their pack
}

// Potion is what a potion heals.
var Potion, _ = dice.Parse("2d4+2")

// Act counts the character's turn as acted, if the fight is on.
func (m *Moment) Act() {
	if m.FightOn {
		m.Count(TurnsActed, 1)
		m.result.Acted = true
	}
}

// MakeCritical notes that the attacks of the turn are critical hits.
func (m *Moment) MakeCritical() { m.result.Critical = true }

// StandWith notes the hit points that the character gets up with.
func (m *Moment) StandWith(hp int) { m.result.HP = hp }

// LoseTurns notes the turns that the character owes for getting up.
func (m *Moment) LoseTurns(turns int) { m.result.LostTurns = turns }

// DoubleDice notes whether a blow's dice count twice, for rules that may have no need to roll them.
func (m *Moment) DoubleDice(twice bool) { m.result.Doubled = twice }

// RollOverkill rolls how far past 0 HP the felling blow goes, and returns its class. If it plays out the
// blows from maxHP down, it calls tell with the hit points left before each.
func (m *Moment) RollOverkill(maxHP int, tell func(hp int), class func(overkill int) int) int {
	var result int
	if m.Overkill != nil {
		result = m.RollLoss("overkill", m.Overkill, class)
	} else {
		tell(maxHP)
		result = m.RollPast("damage", m.Hit.Damage, maxHP, func(hp int) {
			if hp > 0 {
				tell(hp)
			}
		}, class)
	}
	past := m.Shown()
	if m.Overkill != nil {
		past = loss(m.Overkill, past)
	}
	if past > 0 {
		m.Sayf("The blow goes %d past 0 HP.", past)
	} else {
		m.Say("The blow leaves exactly 0 HP.")
	}
	return result
}

// RollLoss rolls hit points or turns that are lost, and returns their class.
func (m *Moment) RollLoss(name string, amount *dice.Dice, class func(lost int) int) int {
	return m.Roll(name, amount, func(total int) int { return class(loss(amount, total)) })
}

// loss is at least 0. People also write a loss with a minus sign, so dice that always give less than 0 lose that much.
func loss(amount *dice.Dice, total int) int {
	if total < 0 && amount.Max() < 0 {
		return -total
	}
	return max(0, total)
}

// RollDamage rolls the hit's damage, and returns its class. A natural 20 rolls its dice twice whether
// or not the rules ask for that, and never four times.
func (m *Moment) RollDamage(twice bool, class func(damage int) int) int {
	twice = twice || m.Hit.Natural20
	m.DoubleDice(twice)
	if m.Hit.Dealt != nil {
		return class(m.Hit.Dealt(twice))
	}
	damage := m.Hit.Damage
	if twice {
		damage = m.Hit.Doubled
	}
	return m.Roll("damage", damage, func(total int) int { return class(max(1, total)) })
}

// RollHealing rolls the hit points of a heal or a potion.
func (m *Moment) RollHealing(amount *dice.Dice) int {
	return m.Roll("healing", amount, func(hp int) int { return max(1, hp) })
}

// Facts returns what the day adds to the facts of a choice.
func (m *Moment) Facts() []sim.Fact {
	return []sim.Fact{
		{Name: "fall", Value: m.Fall + 1},
		{Name: "round", Value: m.Clock.Round, OrMore: m.Clock.OrLater},
		Flag("in a relapse", m.Clock.InRelapse),
	}
}

// Flag returns a fact that is yes or no.
func Flag(name string, yes bool) sim.Fact {
	f := sim.Fact{Name: name, Words: []string{"no", "yes"}}
	if yes {
		f.Value = 1
	}
	return f
}

// EdgeOf returns the meaning of a word of character.death_save.roll.
func EdgeOf(word string) sim.Edge {
	switch word {
	case "advantage":
		return sim.Advantage
	case "disadvantage":
		return sim.Disadvantage
	default:
		return sim.Normal
	}
}

// NetEdge returns the edge of a roll that has all of these. Any advantage and any disadvantage cancel.
func NetEdge(edges ...sim.Edge) sim.Edge {
	best, worst := sim.Normal, sim.Normal
	for _, edge := range edges {
		best, worst = max(best, edge), min(worst, edge)
	}
	return best + worst
}
