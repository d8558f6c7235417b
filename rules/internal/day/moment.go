package day

import (
	"deathsdoor/sim"
	"deathsdoor/sim/dice"
)

// Situation is what the scenario says of the day.
type Situation struct {
	Falls    int
	MaxHP    int
	Overkill *dice.Dice // nil to take Damage from MaxHP until it is gone

	RoundsLeft                int
	Damage                    *dice.Dice
	HitChance, HitChanceAwake float64

	Medic, Healer Ally
}

// Ally is someone who comes to help. The zero value is nobody.
type Ally struct {
	Comes   bool
	Arrives int     // the first round in which they act
	Chance  float64 // of acting in each round from then on
}

// The counters of a day.
const (
	DeathSaves = iota
	TurnsActed
	Hours
)

// The ways that a character shows on the curves.
const (
	ViewDyingUnconscious = iota + 1
	ViewDyingAwake
	ViewStable
	ViewUp
)

// Moment is what a ruleset is told of the day when it is its move, and the table to roll on.
type Moment struct {
	*sim.Table
	*Situation
	Fall int // how many came before this one
	// FightLeft is how many rounds of the fight remain, this one included. It is 0 once the fight is over.
	FightLeft int

	round, lastRound int
	relapse          bool
}

// Act counts the character's turn as acted, if the fight is on.
func (m *Moment) Act() {
	if m.FightLeft > 0 {
		m.Count(TurnsActed, 1)
	}
}

// RollOverkill rolls how far past 0 HP the felling blow goes, and returns its class. In play, describe
// is asked what the hit points left after each earlier blow mean.
func (m *Moment) RollOverkill(describe func(hp int) string, class func(overkill int) int) int {
	var result int
	if m.Overkill != nil {
		result = m.Roll("overkill", m.Overkill, func(total int) int { return class(max(0, total)) })
	} else {
		tell := func(hp int) {
			if hp > 0 && m.Narrating() {
				m.Sayf("%d of %d HP.%s", hp, m.MaxHP, describe(hp))
			}
		}
		tell(m.MaxHP)
		result = m.RollPast("damage", m.Damage, m.MaxHP, tell, class)
	}
	if past := m.Shown(); past > 0 {
		m.Sayf("The blow goes %d past 0 HP.", past)
	} else {
		m.Say("The blow leaves exactly 0 HP.")
	}
	return result
}

// RollDamage rolls one hit's damage, and returns its class.
func (m *Moment) RollDamage(class func(damage int) int) int {
	return m.Roll("damage", m.Damage, func(total int) int { return class(max(1, total)) })
}

// Facts returns what the day adds to the facts of a choice.
func (m *Moment) Facts() []sim.Fact {
	return []sim.Fact{
		{Name: "fall", Value: m.Fall + 1},
		{Name: "round", Value: m.round, OrMore: m.round == m.lastRound},
		Flag("in a relapse", m.relapse),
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

// Edges gives the meaning of each word of character.death_save.roll.
var Edges = map[string]sim.Edge{"normal": sim.Normal, "advantage": sim.Advantage, "disadvantage": sim.Disadvantage}
