package words

import (
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/play/measure"
)

// Verdict answers "is this fight too deadly?" for a cell whose adventure is one fight.
type Verdict struct {
	// Word is safe, tense, risky, deadly or overwhelming. It names two, as in "tense to risky", where the runs
	// cannot tell which.
	Word    string
	Meaning string // of the likeliest word

	Fall, Death, TPK, Defeat, Retreat Figure // the chance of each
}

// grade is a verdict, with the chances from which it holds. Any one is enough; 0 stands for none.
type grade struct {
	word, meaning          string
	fall, death, tpk, lost float64
}

// grades go from the gravest. A fight is lost if the party is defeated or flees.
var grades = []grade{
	{word: "overwhelming", meaning: "expect to lose the fight, or the whole party", tpk: 0.25, lost: 0.5},
	{word: "deadly", meaning: "be ready for a death", death: 0.25, tpk: 0.05},
	{word: "risky", meaning: "a death or a lost fight is a real chance", death: 0.05, lost: 0.1},
	{word: "tense", meaning: "someone may well drop, but a death is unlikely", fall: 0.25, death: 0.01},
	{word: "safe", meaning: "falls are uncommon, and a death is rare"},
}

// VerdictOf judges a cell.
func VerdictOf(c *analysis.Answers) Verdict {
	chance := func(m *measure.Measure) Figure { return FigureOf(c.Get(m), measure.Share, 1) }
	v := Verdict{
		Fall: chance(measure.AnyFall), Death: chance(measure.AnyDeath), TPK: chance(measure.TPK),
		Defeat: chance(measure.AnyDefeat), Retreat: chance(measure.Retreats), // one fight has at most one retreat
	}
	least := gradeOf(func(m *measure.Measure) float64 { return c.Get(m).Low.Value })
	most := gradeOf(func(m *measure.Measure) float64 {
		if v := c.Get(m); v.HasInterval() {
			return v.High.Value
		}
		return 1
	})
	likeliest := gradeOf(func(m *measure.Measure) float64 { return c.Get(m).Best().Value })
	v.Word, v.Meaning = likeliest.word, likeliest.meaning
	if least != most {
		v.Word = least.word + " to " + most.word
	}
	if slices.Index(grades, least)-slices.Index(grades, most) > 1 {
		v.Meaning = "there are too few runs to tell"
	}
	return v
}

func gradeOf(chance func(*measure.Measure) float64) grade {
	reaches := func(x, from float64) bool { return from > 0 && x >= from }
	for _, g := range grades {
		if reaches(chance(measure.AnyFall), g.fall) || reaches(chance(measure.AnyDeath), g.death) ||
			reaches(chance(measure.TPK), g.tpk) || reaches(chance(measure.AnyDefeat)+chance(measure.Retreats), g.lost) {
			return g
		}
	}
	return grades[len(grades)-1]
}
