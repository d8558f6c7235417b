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
	InCampaign bool
	MaxHP      int
	Fall       int // how many came before this one: in the day, or since a campaign's last long rest
	// FightLeft is how many rounds of the fight remain, this one included. It is 0 once the fight is
	// over. A campaign cannot know it, and gives FightGoesOn.
	FightLeft int
	Clock     Clock

	Overkill   *dice.Dice // for Fall; nil to take the hit's damage from MaxHP until none is left
	Hit        Hit        // for Blow
	Healing    Healing    // for Heal
	MedicBonus keys.Value // for Treat
	HasHealer  bool       // for Rest

	FelledFrom int // the HP before the last blow that RollOverkill rolled, in play

	// What the move leaves for the caller, who clears it beforehand.
	Acted     bool // the turn counts as acted
	HP        int  // that a campaign's member got up with, if more than 1
	LostTurns int  // that a campaign's member owes for getting up
}

// FightGoesOn is a campaign's FightLeft: more rounds than any fight lasts.
const FightGoesOn = 101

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

// Hit is a blow as it comes. The ruleset rolls its damage.
type Hit struct {
	Kind      string
	Natural20 bool
	// Damage is its dice, and Doubled the same with each die rolled twice. Both are constants for a
	// blast, which was rolled once for everyone.
	Damage, Doubled *dice.Dice
	Scale           func(damage int) int // applied last; nil for none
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
	if m.FightLeft > 0 {
		m.Count(TurnsActed, 1)
		m.Acted = true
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
			if hp <= 0 {
				return
			}
			m.FelledFrom = hp
			if m.Narrating() {
				m.Sayf("%d of %d HP.%s", hp, m.MaxHP, describe(hp))
			}
		}
		tell(m.MaxHP)
		result = m.RollPast("damage", m.Hit.Damage, m.MaxHP, tell, class)
	}
	past := m.Shown()
	if past > 0 {
		m.Sayf("The blow goes %d past 0 HP.", past)
	} else {
		m.Say("The blow leaves exactly 0 HP.")
	}
	return result
}

// RollDamage rolls the hit's damage, and returns its class. A natural 20 rolls its dice twice whether
// or not the rules ask for that, and never four times.
func (m *Moment) RollDamage(twice bool, class func(damage int) int) int {
	damage := m.Hit.Damage
	if twice || m.Hit.Natural20 {
		damage = m.Hit.Doubled
	}
	return m.Roll("damage", damage, func(total int) int {
		total = max(1, total)
		if m.Hit.Scale != nil {
			total = m.Hit.Scale(total)
		}
		return class(total)
	})
}

// RollHealing rolls the hit points of a heal or a potion.
func (m *Moment) RollHealing(amount *dice.Dice) int {
	return m.Roll("healing", amount, func(hp int) int { return max(1, hp) })
}

// StandWith rolls the hit points that healing gets a character up with. Only a campaign cares.
func (m *Moment) StandWith(amount *dice.Dice) {
	if m.InCampaign {
		m.HP = m.RollHealing(amount)
	}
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
