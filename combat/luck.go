package combat

import (
	"math/bits"

	"deathsdoor/internal/wyrand"
	"deathsdoor/sim"
)

// Luck is a stream of random numbers. Its state is a counter, so it can jump ahead for nothing.
type Luck uint64

// jump passes more draws than any turn or aftermath takes.
const jump = wyrand.Step * (1<<20 + 1) % (1 << 64)

// Draw returns 64 random bits.
func (l *Luck) Draw() uint64 { return wyrand.Next((*uint64)(l)) }

// Below returns a number from 0 to n-1.
func (l *Luck) Below(n int) int {
	number, _ := bits.Mul64(l.Draw(), uint64(n))
	return int(number)
}

// share returns a number from 0 to 1.
func (l *Luck) share() float64 { return float64(int64(l.Draw()>>11)) / (1 << 53) }

// Branch returns a stream that shares nothing with this one, nor with the branch of any other n.
func (l Luck) Branch(n int) Luck {
	l = Luck(l.Draw()).ahead(n)
	return Luck(l.Draw())
}

func (l Luck) ahead(jumps int) Luck { return l + Luck(jumps)*jump }

// Purpose is what a die is rolled for. A creature has a stream for each purpose in each round, so that one
// roll more or less never shifts the others. Two cells therefore meet the same luck wherever their rules agree.
type Purpose uint8

// The purposes.
const (
	forTactics Purpose = iota
	forAttacks
	forDamage
	forSaves
	ForTraits // and for all else that is rolled, such as healing
	numPurposes
)

// A fight's streams are numbered by round, then by creature, then by purpose.
const (
	streamsOfCreature = 8
	streamsOfRound    = 64 * streamsOfCreature
)

func (f *Fight) luckOfRound(round int) Luck { return f.luck.ahead(round * streamsOfRound) }

// takeLuck gives the creature its streams of a round.
func (c *Creature) takeLuck(ofRound Luck) {
	first := ofRound + c.ownLuck
	c.luck[forTactics], c.luck[forAttacks], c.luck[forDamage] = first, first.ahead(1), first.ahead(2)
	c.luck[forSaves], c.luck[ForTraits] = first.ahead(3), first.ahead(4)
}

// ScriptedDice takes the place of luck, so that a test can play an exact scene.
type ScriptedDice interface {
	Face(sides int) int
	Total(a *Amount) int
	// Share stands for a uniform number from 0 to 1.
	Share() float64
	// D20s gives the faces that a ruleset may roll, and Rolled says how many of them it did.
	D20s() []int
	Rolled(n int)
}

// Die rolls one die.
func (c *Creature) Die(p Purpose, sides int) int {
	if c.Fight.Scripted != nil {
		return c.Fight.Scripted.Face(sides)
	}
	return c.luck[p].Below(sides) + 1
}

// d20 returns the face of a d20, and what is left of its draw for a second one.
func d20(draw uint64) (face int, rest uint64) {
	below, rest := bits.Mul64(draw, 20)
	return int(below) + 1, rest
}

// D20 rolls a d20, or two for advantage or disadvantage. It takes one draw either way.
func (c *Creature) D20(p Purpose, edge sim.Edge) int {
	first, rest := d20(c.luck[p].Draw())
	return c.withEdge(first, rest, edge)
}

// withEdge returns the face that counts of a d20 and any second one, or else of those that a script gives.
func (c *Creature) withEdge(first int, rest uint64, edge sim.Edge) int {
	second, _ := d20(rest)
	if script := c.Fight.Scripted; script != nil {
		if first = script.Face(20); edge != sim.Normal {
			second = script.Face(20)
		}
	}
	return [...]int{min(first, second), first, max(first, second)}[edge-sim.Disadvantage]
}

// Roll returns the total of some dice.
func (c *Creature) Roll(p Purpose, a *Amount) int { return c.total(a, a.at(c.luck[p].Draw())) }

// total returns what some dice were rolled to, or else what a script says.
func (c *Creature) total(a *Amount, rolled int) int {
	if c.Fight.Scripted != nil {
		return c.Fight.Scripted.Total(a)
	}
	return rolled
}

// Happens reports whether something of that chance, from 0 to 1, does.
func (c *Creature) Happens(p Purpose, chance float64) bool {
	return c.happened(c.luck[p].share() < chance, chance)
}

// happened returns how a chance fell, or else what a script says.
func (c *Creature) happened(drawn bool, chance float64) bool {
	if c.Fight.Scripted != nil {
		return c.Fight.Scripted.Share() < chance
	}
	return drawn
}

func (c *Creature) share(p Purpose) float64 {
	if c.Fight.Scripted != nil {
		return c.Fight.Scripted.Share()
	}
	return c.luck[p].share()
}

// edgeOf combines advantage and disadvantage, which cancel.
func edgeOf(advantage, disadvantage bool) sim.Edge {
	edge := sim.Normal
	if advantage {
		edge++
	}
	if disadvantage {
		edge--
	}
	return edge
}
