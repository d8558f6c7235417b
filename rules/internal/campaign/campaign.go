// Package campaign plays a party's fights, day after day. Fights are plain 5e combat, and what happens to
// someone at 0 HP is asked of a [seam.Ruleset], just as a lone character's day asks it.
//
// A [Player] has two ways to roll. To sample, it draws damage and the ruleset's moves from tables, which it
// compiles as they come up. To tell a story it rolls every die, and a test holds the two together.
package campaign

import (
	"cmp"
	"math"
	"slices"

	"deathsdoor/internal/adventure"
	"deathsdoor/internal/keys"
	"deathsdoor/rules/internal/seam"
)

// defeat is the cause of death of those whom victorious foes kill.
const defeat = "defeat"

// Ruleset is what a campaign needs of the dying rules.
type Ruleset struct {
	Fates  []seam.FateName
	Wounds []string
	// Referee makes the rules for one member.
	Referee func(m *adventure.Member) Referee
}

// Campaign is one cell's campaign, ready to be played. It is safe for concurrent use.
type Campaign struct {
	Days    int
	Members []string // their names, in order
	Causes  []string // of death: the ruleset's fates of the dead, and then defeat
	Wounds  []string // worst first; nil if the ruleset rolls none

	ruleset Ruleset
	causeOf []int // for each fate of the dead, its place in Causes
	party   []sheet
	day     []entry
	attacks []attack // every kind that a foe makes, so that a number can stand for one

	helpChance, hindered, focus, blastCatches chance
	weights                                   [numTargets]int // of a point of exposure
	shortRests, damagePercent                 int
	healsStanding, longWaitRests, foesKill    bool
}

// fullWeight is how much a point of exposure draws attacks to someone standing.
const fullWeight = 1 << 20

// sheet is what never changes about a member.
type sheet struct {
	adventure.Member
	attacks  []attack // one for each roll of a turn
	heal     *amount
	medicine float64 // the mean of the bonus, by which medics are ranked
	// The shares of HP in party.heal_below and party.rest_below, as the fewest HP that are not below them.
	healBelow, restBelow int
}

// entry is a short rest, or a fight.
type entry struct {
	*adventure.Entry
	foes []foe
	// Members always strike the foe with the fewest HP, so foes die in an order that is known beforehand.
	// After the last comes one with no HP.
	weakestFirst []foe
	lastFight    bool
	skirmishers  []skirmisher // the members, and then the foes
	fitsInBytes  bool
	bonusBytes   uint64 // to initiative, if they fit
	quickFoes    uint64 // a bit for each whose turns a skirmish can play
}

type foe struct {
	place int // in the fight

	ac, hp, initiative int
	attacks            []attack // one for each roll of a turn
	blast              *adventure.Blast
	blastDamage        *amount
}

type attack struct {
	bonus  int
	damage *amount
	ranged bool
	number int32 // a foe's place in Campaign.attacks
}

// New prepares a campaign from its plan and the values that it was made of.
func New(plan *adventure.Plan, set adventure.Values, ruleset Ruleset) *Campaign {
	value := func(k *keys.Key) keys.Value {
		v, _ := adventure.Value(set, k.Name)
		return v
	}
	weight := func(k *keys.Key) int { return int(math.Ceil(value(k).Chance() * fullWeight)) }
	c := &Campaign{
		Days: plan.Days, Wounds: ruleset.Wounds, ruleset: ruleset,

		helpChance:   chanceOf(value(adventure.HelpChance).Chance()),
		hindered:     chanceOf(value(adventure.Hindered).Chance()),
		focus:        chanceOf(value(adventure.Focus).Chance()),
		blastCatches: chanceOf(value(adventure.BlastCatches).Chance()),
		weights: [numTargets]int{
			standingTarget: fullWeight, awakeTarget: weight(adventure.StrikeAwake),
			unconsciousTarget: weight(adventure.StrikeUnconscious),
		},
		shortRests:    value(adventure.ShortRests).Int(),
		damagePercent: adventure.Percent(value(adventure.FoeDamage)),
		healsStanding: value(adventure.HealBelow).Chance() > 0,
		longWaitRests: value(adventure.LongWait).Word() == "long_rest",
		foesKill:      value(adventure.Victory).Word() == "kill",
	}
	c.listCauses()
	known := amounts{}
	for _, m := range plan.Party {
		c.Members = append(c.Members, m.Name)
		c.party = append(c.party, sheet{
			Member: m, attacks: rollsOf(m.Attacks, 100, known), heal: known.of(m.Heal, 100),
			medicine:  m.Value(adventure.Medicine).Magnitude(),
			healBelow: fewestNotBelow(m.MaxHP, value(adventure.HealBelow)), restBelow: fewestNotBelow(m.MaxHP, value(adventure.RestBelow)),
		})
	}
	lastFight := 0
	for i := range plan.Day {
		c.day = append(c.day, c.newEntry(&plan.Day[i], adventure.Percent(value(adventure.FoeHP)), known))
		if !plan.Day[i].ShortRest {
			lastFight = i
		}
	}
	c.day[lastFight].lastFight = true
	return c
}

func (c *Campaign) listCauses() {
	for _, fate := range c.ruleset.Fates {
		c.causeOf = append(c.causeOf, len(c.Causes))
		if !fate.Alive {
			c.Causes = append(c.Causes, fate.Name)
		}
	}
	if !slices.Contains(c.Causes, defeat) { // a script may have a fate of that name
		c.Causes = append(c.Causes, defeat)
	}
}

// fewestNotBelow returns the fewest HP that are not below a share of the maximum.
func fewestNotBelow(maxHP int, of keys.Value) int {
	const roundingError = 1e-9 // 7% of 100 comes to a little over 7
	return int(math.Ceil(float64(float64(maxHP)*of.Chance()) - roundingError))
}

func (c *Campaign) newEntry(planned *adventure.Entry, hpPercent int, known amounts) entry {
	e := entry{Entry: planned}
	for i, monster := range planned.Foes {
		f := foe{
			place: i,
			ac:    monster.AC, hp: adventure.Scale(monster.HP, hpPercent), initiative: monster.Initiative,
			attacks: rollsOf(monster.Attacks, c.damagePercent, known), blast: monster.Blast,
		}
		for j := range f.attacks {
			f.attacks[j].number = c.numberOf(f.attacks[j])
		}
		if f.blast != nil {
			f.blastDamage = known.of(f.blast.Damage, c.damagePercent)
		}
		e.foes = append(e.foes, f)
	}
	e.weakestFirst = slices.SortedStableFunc(slices.Values(e.foes), func(a, b foe) int { return cmp.Compare(a.hp, b.hp) })
	e.weakestFirst = append(e.weakestFirst, foe{})
	c.prepareSkirmish(&e)
	e.prepareInitiative()
	return e
}

// numberOf gives one number to all the foes' attacks that land alike.
func (c *Campaign) numberOf(a attack) int32 {
	i := slices.IndexFunc(c.attacks, func(b attack) bool { return a.damage == b.damage && a.ranged == b.ranged })
	if i < 0 {
		i = len(c.attacks)
		c.attacks = append(c.attacks, a)
	}
	return int32(i)
}

func rollsOf(attacks adventure.Attacks, percent int, known amounts) []attack {
	var rolls []attack
	for _, a := range attacks {
		roll := attack{bonus: a.Bonus, damage: known.of(a.Damage, percent), ranged: a.Ranged}
		rolls = append(rolls, slices.Repeat([]attack{roll}, a.Count)...)
	}
	return rolls
}
