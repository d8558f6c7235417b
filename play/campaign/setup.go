package campaign

import (
	"cmp"
	"math"
	"slices"

	"deathsdoor/internal/keys"
	"deathsdoor/play/campaign/plan"
)

// setup is a campaign's keys in the form that its fights use.
type setup struct {
	party   []sheet
	day     []entry
	attacks []attack // every kind that a foe makes, so that a number can stand for one

	helpChance, hindered, focus, blastCatches chance
	weights                                   [numTargets]int // of a point of exposure
	shortRests, hpPercent, damagePercent      int
	healsStanding, longWaitRests, foesKill    bool
}

// fullWeight is how much a point of exposure draws attacks to someone standing.
const fullWeight = 1 << 20

// sheet is what never changes about a member.
type sheet struct {
	plan.OldMember
	attacks  []attack // one for each roll of a turn
	heal     *amount
	medicine float64 // the mean of the bonus, by which medics are ranked
	// The shares of HP in party.heal_below and party.rest_below, as the fewest HP that are not below them.
	healBelow, restBelow int
}

// entry is a short rest, or a fight.
type entry struct {
	*plan.OldEntry
	foes []foe
	// Members always strike the foe with the fewest HP, so foes die in an order that is known beforehand.
	// After the last comes one with no HP.
	weakestFirst []foe
	lastFight    bool

	skirmishers []skirmisher // the members, and then the foes
	quickFoes   uint64       // a bit for each foe whose turns a skirmish can play
	fitsInBytes bool         // whether the totals of initiative do
	bonusBytes  uint64       // if so, the bonuses
}

type foe struct {
	place              int // in the fight
	ac, hp, initiative int
	attacks            []attack // one for each roll of a turn
	blast              *plan.Blast
	blastDamage        *amount
}

type attack struct {
	bonus  int
	damage *amount
	ranged bool
	number int32 // a foe's place in setup.attacks
}

func newSetup(set plan.Values) setup {
	planned, _ := plan.OldOf(set) // which succeeded when the campaign was made
	value := func(k *keys.Key) keys.Value {
		v, _ := plan.Value(set, k.Name)
		return v
	}
	weight := func(k *keys.Key) int { return int(math.Ceil(value(k).Chance() * fullWeight)) }
	c := setup{
		helpChance:   chanceOf(value(plan.HelpChance).Chance()),
		hindered:     chanceOf(value(plan.Hindered).Chance()),
		focus:        chanceOf(value(plan.Focus).Chance()),
		blastCatches: chanceOf(value(plan.BlastCatches).Chance()),
		weights: [numTargets]int{
			standingTarget: fullWeight, awakeTarget: weight(plan.StrikeAwake),
			unconsciousTarget: weight(plan.StrikeUnconscious),
		},
		shortRests:    value(plan.ShortRests).Int(),
		hpPercent:     plan.Percent(value(plan.FoeHP)),
		damagePercent: plan.Percent(value(plan.FoeDamage)),
		healsStanding: value(plan.HealBelow).Chance() > 0,
		longWaitRests: value(plan.LongWait).Word() == "long_rest",
		foesKill:      value(plan.Victory).Word() == "kill",
	}
	known := amounts{}
	for _, m := range planned.Party {
		c.party = append(c.party, sheet{
			OldMember: m, attacks: rollsOf(m.Attacks, 100, known), heal: known.of(m.Heal, 100),
			medicine:  m.Value(plan.Medicine).Magnitude(),
			healBelow: fewestNotBelow(m.MaxHP, value(plan.HealBelow)),
			restBelow: fewestNotBelow(m.MaxHP, value(plan.RestBelow)),
		})
	}
	lastFight := 0
	for i := range planned.Day {
		e := entry{OldEntry: &planned.Day[i]}
		if !e.ShortRest {
			c.prepareFight(&e, known)
			lastFight = i
		}
		c.day = append(c.day, e)
	}
	c.day[lastFight].lastFight = true
	return c
}

// fewestNotBelow returns the fewest HP that are not below a share of the maximum.
func fewestNotBelow(maxHP int, of keys.Value) int {
	const roundingError = 1e-9 // 7% of 100 comes to a little over 7
	return int(math.Ceil(float64(float64(maxHP)*of.Chance()) - roundingError))
}

func (c *setup) prepareFight(e *entry, known amounts) {
	for i, monster := range e.Foes {
		f := foe{
			place: i, ac: monster.AC, hp: plan.Scale(monster.HP, c.hpPercent), initiative: monster.Initiative,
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
	byHP := func(a, b foe) int { return cmp.Compare(a.hp, b.hp) }
	e.weakestFirst = append(slices.SortedStableFunc(slices.Values(e.foes), byHP), foe{})
	c.prepareSkirmish(e)
	e.prepareInitiative()
}

// numberOf gives one number to all the foes' attacks that land alike.
func (c *setup) numberOf(a attack) int32 {
	i := slices.IndexFunc(c.attacks, func(b attack) bool { return a.damage == b.damage && a.ranged == b.ranged })
	if i < 0 {
		i = len(c.attacks)
		c.attacks = append(c.attacks, a)
	}
	return int32(i)
}

func rollsOf(attacks plan.Attacks, percent int, known amounts) []attack {
	var rolls []attack
	for _, a := range attacks {
		roll := attack{bonus: a.Bonus, damage: known.of(a.Damage, percent), ranged: a.Ranged}
		rolls = append(rolls, slices.Repeat([]attack{roll}, a.Count)...)
	}
	return rolls
}
