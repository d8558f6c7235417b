package mechanics

import (
	"deathsdoor/internal/keys"
	"deathsdoor/rules/explain"
	"deathsdoor/rules/seam"
	"deathsdoor/rules/situation"
	"deathsdoor/rules/wound"
	"deathsdoor/sim"
)

// Rules is the procedure with one character's keys read in.
type Rules struct {
	keys.Sheet
	values      explain.Values
	wounds      wound.Table
	inCampaign  bool
	saveRoll    sim.Edge
	sizeMatters bool             // some rule looks at the size of a blow
	inPlay      [eventCount]bool // which events have any effect
}

// New returns the rules that some values give. The sheet holds the same values.
func New(v explain.Values, sheet keys.Sheet, inCampaign bool) seam.Ruleset[Record] {
	r := &Rules{Sheet: sheet, values: v, wounds: Wounds(v), inCampaign: inCampaign, sizeMatters: blowSize.Holds(v)}
	r.saveRoll = seam.EdgeOf(r.Of(situation.SaveRoll).Word())
	for e := range eventCount {
		for _, k := range whenKeys[e][unlessCONSave+1:] {
			r.inPlay[e] = r.inPlay[e] || (k != nil && !r.Is(k, k.Default))
		}
	}
	return r
}

// Record is what the mechanics keep track of. A field is 0 whenever it cannot matter, so that states
// which play alike are equal. The fields leave no padding, which would make a state slow to hash.
type Record struct {
	depth                int16 // HP below 0, where they are tracked
	lastStand            int16 // rounds left of it, this one included
	successes, failures  int8
	below                int8 // HP below 0, in the Zero HP State
	shapeHits            int8 // that the wild shape can still absorb
	heroDice, wildShapes int8 // left
	triesFailed          int8 // recovery saves in a row
	mostFailures         int8 // held at once in this fall, under recovery by days
	rolledSave           bool // in this fall, under recovery by days
	wasDying             bool // in this fall, under a wound roll at 0 failures
}

type character = seam.Character[Record]

// AlliesActFirst is false: the character's turn opens each round.
func (*Rules) AlliesActFirst() bool { return false }

// Begin gives the character the tally that they bring, and their resources.
func (r *Rules) Begin(c *character) {
	c.Own = Record{successes: int8(r.Int(situation.Successes)), failures: int8(r.Int(situation.Failures))}
	c.Potions, c.Exhaustion = uint8(r.Int(situation.Potions)), uint8(r.Int(situation.Exhaustion))
	r.replenish(c)
}

func (r *Rules) replenish(c *character) {
	c.Own.heroDice, c.Own.wildShapes = int8(r.Int(situation.HeroDice)), int8(r.Int(situation.WildShapes))
}

// Stance gathers what each mechanic lets others see of the character.
func (r *Rules) Stance(c *character) seam.Stance {
	s := seam.Stance{
		LastStand:      c.Own.lastStand > 0,
		WildShape:      c.Own.shapeHits > 0,
		Unconscious:    c.Down() && !c.Awake,
		Treatable:      c.Status == seam.Dying,
		Healable:       r.healable(c),
		HealableAtRest: r.healableAtRest(c),
		AlliesWait:     r.alliesWait(c),
	}
	if !r.inCampaign { // a day asks at every move, and has no use for the rest
		return s
	}
	s.Treatable, s.FallsBarHitDice = s.Treatable && !r.medicWaits(c), r.On(zeroHPState)
	s.Weariness = r.weariness(c)
	s.AttackEdge, s.AttackBonus = s.Weariness.SaveEdge, -s.Weariness.Penalty
	if c.Down() && r.Is(awakeAttacks, "disadvantage") {
		s.AttackEdge = sim.Disadvantage
	}
	s.Dazed, s.HighestSpell = c.Down() && r.On(Dazed), seam.AnySpell
	if c.Down() {
		s.HighestSpell = r.highestSpell()
	}
	s.CannotAttack = c.Down() && r.Is(awakeAttacks, "none")
	s.Prone = s.Unconscious || (c.Down() && !s.WildShape && r.On(awakeProne))
	return s
}
