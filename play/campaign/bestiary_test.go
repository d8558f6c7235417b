package campaign_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"deathsdoor/combat"
	"deathsdoor/sheets/bestiary"
	"deathsdoor/sheets/classes"
)

// Every class meets every monster, at about the level for its rating. A short test plays a tenth of the bestiary.
func TestEveryClassCanFightEveryMonsterToAnEnd(t *testing.T) {
	const fightsAtOnce = 20
	byLevel := map[int][]string{}
	for i, e := range bestiary.Index() {
		if testing.Short() && i%10 != 0 {
			continue
		}
		rating, _ := strconv.Atoi(e.CR) // 0 for a fraction
		level := min(max(1, rating), classes.MaxLevel)
		byLevel[level] = append(byLevel[level], fmt.Sprintf("%s (%d)", e.Name, e.Edition))
	}
	for level, monsters := range byLevel {
		for batch := range slices.Chunk(monsters, fightsAtOnce) {
			for _, class := range classes.Names() {
				cell := parse(t, fmt.Sprintf("{rulesets: [5e], party: {members: [3 %ss], level: %d}, adventure: [%s]}",
					class, level, strings.Join(batch, ", long rest, ")))
				if class == classes.Names()[level%len(classes.Names())] {
					goesTheSameNarrated(t, cell, fmt.Sprint(class, level, batch))
				}
				for i, fight := range play(t, runnerOf(t, cell), 0).Fights {
					if fight.Played != 1 || (fight.Rounds == combat.MostRounds && !mayBeBeyondHarm(t, batch[i])) {
						t.Errorf("%ss of level %d against %s: %+v", class, level, batch[i], fight)
					}
				}
			}
		}
	}
}

// mayBeBeyondHarm reports whether a monster is immune to plain weapons, so that the rules allow a stalemate.
func mayBeBeyondHarm(t *testing.T, name string) bool {
	t.Helper()
	m, ok := bestiary.Find(name, 2024)
	if !ok {
		t.Fatalf("no %s", name)
	}
	return m.ImmuneMundane != 0
}
