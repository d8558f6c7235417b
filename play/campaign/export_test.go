package campaign

import "context"

// PlayByHand is like Play, but rolls every die and uses no table.
func (p *Player) PlayByHand(ctx context.Context, seed uint64, n int64, counts *Counts) error {
	p.skirmishes = false
	p.story = &teller{tells: func(int, int) bool { return false }}
	return p.Play(ctx, seed, n, counts)
}

// ForgetTables drops the tables, as happens when they grow too large.
func (p *Player) ForgetTables() { p.forgetTables() }

// PlayNoSkirmishes makes the player take every turn the general way.
func (p *Player) PlayNoSkirmishes() { p.skirmishes = false }
