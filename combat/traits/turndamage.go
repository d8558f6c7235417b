package traits

import (
	"slices"

	"deathsdoor/combat"
)

// turnDamage adds up the damage that a creature takes in one turn, which is taken to be all that comes in a row from
// one enemy in one round.
type turnDamage struct{ turn, total int }

func newTurnDamage(p *combat.Profile) turnDamage { return turnDamage{p.NewMemory(), p.NewMemory()} }

// reaches adds a strike's damage, and reports whether that is what brings the turn's total up to a limit.
func (d turnDamage) reaches(limit int, s *combat.Strike) bool {
	c, enemies := s.To, s.To.Enemies.All
	if turn := int32(c.Fight.Rounds*len(enemies) + slices.Index(enemies, s.From) + 1); c.Memory[d.turn] != turn {
		c.Memory[d.turn], c.Memory[d.total] = turn, 0
	}
	before := int(c.Memory[d.total])
	c.Memory[d.total] += int32(s.Total)
	return before < limit && before+s.Total >= limit
}
