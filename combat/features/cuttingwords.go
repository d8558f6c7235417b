package features

import (
	"deathsdoor/combat"
	"deathsdoor/sheets"
)

// cuttingWords uses a reaction and a use of the trait's Pool to take its Dice off an attack roll that has hit
// someone on the bard's side. The bard speaks up when the die is at least as likely as not to turn the hit.
func cuttingWords(t *sheets.Trait, p *combat.Profile) {
	pool, die := p.Pool(t.Pool), p.Amount(t.Dice)
	p.On.AllyAboutToBeHit = append(p.On.AllyAboutToBeHit, func(bard *combat.Creature, s *combat.Strike) {
		margin := s.Natural + s.Bonus - s.To.Now.AC
		if s.Natural == 20 || float64(margin) >= die.Mean || !bard.AffordsUses(pool, 1) || !bard.Take(sheets.Reaction) {
			return
		}
		bard.Spend(pool)
		cut := bard.Roll(combat.ForTraits, die)
		s.Bonus -= cut
		if bard.Told() {
			bard.Does("takes %d off the roll with %s", cut, t.Name)
		}
	})
}
