package campaign

import (
	"slices"

	"deathsdoor/combat"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/sheets"
	"deathsdoor/sheets/bestiary"
)

// chooseFoes settles who a fight is against. Its luck is apart from the fight's, so every ruleset meets the same.
func (r *Runner) chooseFoes(s *step, luck combat.Luck) {
	foes := s.encounter.Foes[:0]
	if s.DrawXP > 0 {
		foes = r.drawFoes(s, &luck, foes)
	}
	for _, g := range s.Groups {
		profile := r.profileOf(g.From[luck.Below(len(g.From))])
		count := g.Count.Roll(func(sides int) int { return luck.Below(sides) + 1 })
		for range min(max(1, count), plan.MostFoes-len(foes)) {
			foes = append(foes, profile)
		}
	}
	s.encounter.Foes = foes
}

func (r *Runner) profileOf(m *sheets.Monster) *combat.Profile {
	if r.monsters[m] == nil {
		r.monsters[m] = r.profiles.Foe(&m.Creature)
	}
	return r.monsters[m]
}

// A difficulty is filled with one or two kinds of monster, whose XP come to at least this share of the budget.
const leastOfBudget = 0.85

// countWeights says how often a drawn fight has 1, 2, 3 … foes. At real tables the median is four.
var countWeights = []int{8, 15, 22, 25, 18, 12}

// rank is the monsters of one XP that can be drawn.
type rank struct {
	xp       int
	monsters []drawable
}

type drawable struct {
	profile *combat.Profile // nil until it is first drawn
	kind    sheets.Types
	entry   *bestiary.Entry
}

// lineup is a way to fill a budget: some monsters of one rank, and perhaps some of a lower.
type lineup [2]struct {
	rank  *rank
	count int
}

func (l *lineup) xp() int { return l[0].rank.xp*l[0].count + l[1].rank.xp*l[1].count }

// drawFoes draws a number of foes, then a lineup of so many, and then its monsters, and adds them to a list.
func (r *Runner) drawFoes(s *step, luck *combat.Luck, foes []*combat.Profile) []*combat.Profile {
	if r.ranks == nil {
		r.ranks = ranksOf(r.plan.Habits.Edition)
	}
	if s.lineups == nil {
		s.lineups = lineupsFor(r.ranks, s.DrawXP, r.plan.Habits.FoeCount)
	}
	choices := s.lineups[luck.Below(len(s.lineups))]
	var leader *drawable
	for _, group := range choices[luck.Below(len(choices))] {
		if group.count == 0 {
			continue
		}
		// Followers are of their leader's type where a few tries find such.
		const tries = 8
		var d *drawable
		for try := 0; try < tries && (d == nil || (leader != nil && d.kind != leader.kind)); try++ {
			d = &group.rank.monsters[luck.Below(len(group.rank.monsters))]
		}
		if leader = d; d.profile == nil {
			d.profile = r.profileOf(d.entry.Monster())
		}
		for range group.count {
			foes = append(foes, d.profile)
		}
	}
	return foes
}

// ranksOf returns the ranks of an edition, lowest first.
func ranksOf(edition int) []rank {
	var ranks []rank
	byXP := func(a, b bestiary.Entry) int { return a.XP - b.XP }
	for _, e := range slices.SortedStableFunc(slices.Values(bestiary.Drawable(edition)), byXP) {
		if len(ranks) == 0 || ranks[len(ranks)-1].xp != e.XP {
			ranks = append(ranks, rank{xp: e.XP})
		}
		ranks[len(ranks)-1].monsters = append(ranks[len(ranks)-1].monsters, drawable{kind: e.Type, entry: &e})
	}
	return ranks
}

// lineupsFor returns lists of the lineups that fill a budget, a list for each number of foes, and each list as
// often as it should be drawn. A count above 0 fixes the number. If nothing fills it well, the nearest will do.
func lineupsFor(ranks []rank, budget, count int) (lists [][]lineup) {
	var nearest []lineup
	for foes := 1; foes <= max(count, len(countWeights)); foes++ {
		if count > 0 && foes != count {
			continue
		}
		all := lineupsOf(ranks, foes)
		nearest = append(nearest, slices.MinFunc(all, nearerTo(budget)))
		fitting := slices.DeleteFunc(all, func(l lineup) bool {
			return l.xp() > budget || float64(l.xp()) < leastOfBudget*float64(budget)
		})
		if len(fitting) > 0 {
			weight := countWeights[min(foes, len(countWeights))-1]
			lists = append(lists, slices.Repeat([][]lineup{slices.Clone(fitting)}, weight)...)
		}
	}
	if lists == nil {
		return [][]lineup{{slices.MinFunc(nearest, nearerTo(budget))}}
	}
	return lists
}

// nearerTo orders lineups by how near they come to a budget, with any that pass it last.
func nearerTo(budget int) func(a, b lineup) int {
	miss := func(l lineup) int {
		if l.xp() > budget {
			return l.xp()
		}
		return budget - l.xp()
	}
	return func(a, b lineup) int { return miss(a) - miss(b) }
}

// lineupsOf returns every lineup of so many foes in which the followers are at least as many as their leaders,
// and not too weak to matter beside them.
func lineupsOf(ranks []rank, foes int) (all []lineup) {
	const weakest = 8 // times less XP
	for high := range ranks {
		leaders := &ranks[high]
		all = append(all, lineup{{leaders, foes}, {leaders, 0}})
		for low := high - 1; low >= 0 && ranks[low].xp*weakest >= leaders.xp; low-- {
			for n := 1; 2*n <= foes; n++ {
				all = append(all, lineup{{leaders, n}, {&ranks[low], foes - n}})
			}
		}
	}
	return all
}
