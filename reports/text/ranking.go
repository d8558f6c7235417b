package text

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/analysis/tune"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/reports/words"
)

// keyOf returns one of the keys of a ranking's cells.
func keyOf(r tune.Ranking, name string) *keys.Key {
	return cmp.Or(keys.Find(r.Candidates[0].Cell.Keys(), name), &keys.Key{Label: name})
}

// aimsInWords says what a ranking aims at. A measure whose name is not plain words gets its label too.
func aimsInWords(t *tune.Tuning, r tune.Ranking) string {
	var aims []string
	for j, m := range aimedAt(t) {
		name := t.Targets[j].Measure
		if m.Family != nil {
			name += " (" + m.Label + ")"
		}
		aim := name + " " + showWanted(t, r.Candidates[0], j)
		if other := t.Targets[j].Ruleset; other != nil {
			aim += " (as in " + other.Name + ")"
		}
		aims = append(aims, aim)
	}
	return rankingName(t, r) + ": aiming at " + phrase.And(aims)
}

// rankingGrid has a row for each candidate: its rank, its values, and how near it comes.
func rankingGrid(t *tune.Tuning, r tune.Ranking) words.Grid {
	best, sampled := r.Candidates[0], r.Candidates[0].Runs > 0
	g := words.Grid{Head: []string{"rank"}}
	var varied []*keys.Key
	for _, key := range t.Varied {
		if _, ok := best.Cell.At(key); ok {
			k := keyOf(r, key)
			varied, g.Head = append(varied, k), append(g.Head, k.Label)
		}
	}
	for _, target := range t.Targets {
		g.Head = append(g.Head, target.Measure)
		if target.Limit == tune.NoLimit {
			g.Head = append(g.Head, "off by")
		}
	}
	measures := aimedAt(t)
	companions := measures.WithCompanions()[len(measures):]
	g.Head = append(g.Head, companions.Names()...)
	if hasLimits(t) {
		g.Head = append(g.Head, "limits")
	}
	if sampled {
		g.Head = append(g.Head, "runs")
	}
	for i, c := range r.Candidates {
		rank := strconv.Itoa(i + 1)
		if c.Tied {
			rank = "? " + rank
		}
		var figures []words.Figure
		for _, k := range varied {
			figures = append(figures, words.Figure{Text: k.Show(c.Cell.Value(k.Name))})
		}
		for j, m := range measures {
			figures = append(figures, words.FigureOf(c.Answers.Amount(m.Name), m.Unit, 2))
			if t.Targets[j].Limit == tune.NoLimit {
				off := words.ChangeOf(c.Off[j], m.Unit, 2)
				off.Doubt = false // the rank has the mark of doubt
				figures = append(figures, off)
			}
		}
		for _, m := range companions {
			figures = append(figures, words.Measured(c.Answers, nil, m, 2))
		}
		if hasLimits(t) {
			figures = append(figures, words.Figure{Text: showStanding(t, c), Words: true})
		}
		if sampled {
			figures = append(figures, words.Figure{Text: phrase.Number(c.Runs)})
		}
		g.Add([]string{rank}, figures...)
	}
	return g
}

func hasLimits(t *tune.Tuning) bool {
	return slices.ContainsFunc(t.Targets, func(target tune.Target) bool { return target.Limit != tune.NoLimit })
}

// showStanding says whether a candidate meets the limits, or which it misses.
func showStanding(t *tune.Tuning, c tune.Candidate) string {
	var missed []string
	for j, s := range c.Standings {
		if s.Missed && (!s.Close || c.Close()) {
			missed = append(missed, t.Targets[j].Measure)
		}
	}
	text := "met"
	if missed != nil {
		text = "misses " + strings.Join(slices.Compact(missed), ", ")
	}
	if c.Close() {
		text += " (close)"
	}
	return text
}
