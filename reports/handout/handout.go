// Package handout sets out a ruleset as a game master would give it to players.
package handout

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/play"
	"deathsdoor/play/measure"
	"deathsdoor/reports/words"
	"deathsdoor/rules"
	"deathsdoor/rules/situation"
	"deathsdoor/scenarios"
	"deathsdoor/sim/chain"
)

// Mark stands before a rule that differs from the base.
const Mark = "◆"

// Dropped stands before a rule of the base that no longer holds.
const Dropped = "No longer so:"

// Handout is one page of rules, with the odds of a fall.
type Handout struct {
	Title    string
	Summary  string // may be empty
	Legend   string // explains the mark; "" if nothing has it
	Passages []rules.Passage

	OddsHeading string
	Odds        [][]string // the first row names the columns
	Assumptions string
	Credit      string // with any notices that licences ask for; may be empty
}

// plight is a way for a fall to go, for the table of odds.
type plight struct {
	words string
	key   *keys.Key // nil for no change
	value string
}

var plights = []plight{
	{words: "Left alone"},
	{"An ally gives first aid each round, at +3", situation.MedicBonus, "3"},
	{"Healing comes in the second round", situation.HealerArrives, "2"},
	{"Hit in melee one round in four", situation.HitChance, "25%"},
	{"Three drops in one day, left alone", situation.Falls, "3"},
}

// Of returns the handout of a scenario's one cell.
func Of(ctx context.Context, s *scenarios.Scenario) (*Handout, error) {
	if s.IsCampaign() || len(s.Cells()) != 1 {
		return nil, errors.New("a handout is for one ruleset and one character: give each key one value, " +
			"and leave out the keys of a campaign")
	}
	cell := s.Cells()[0]
	about := words.About(s, cell.Ruleset)
	passages, base := cell.Passages()
	h := &Handout{
		Title: "Dying rules: " + about.Label, Summary: about.Summary, Passages: passages,
		OddsHeading: "Your chance of dying", Assumptions: assumptions(cell.Cell),
	}
	if cell.Ruleset.Scripted() {
		h.Summary = "" // it is the first of the passages
	}
	if about.Credit != "" {
		h.Credit = "Rules: " + about.Credit + "."
	}
	h.Credit = strings.TrimSpace(h.Credit + " " + strings.Join(rules.Notices(false, cell.Ruleset), " "))
	columns := []play.Cell{cell.Cell}
	h.Odds = [][]string{{"How the fall goes", "These rules"}}
	if slices.ContainsFunc(passages, isMarked) {
		h.Legend = fmt.Sprintf("%s marks what differs from %s.", Mark, base.DisplayName())
		columns, h.Odds[0] = append(columns, under(base, cell.Cell)), append(h.Odds[0], base.DisplayName())
	}
	for _, p := range plights {
		if p.key == situation.MedicBonus && !cell.HasFirstAid() {
			continue
		}
		row, err := p.row(ctx, columns)
		if err != nil {
			return nil, err
		}
		h.Odds = append(h.Odds, row)
	}
	return h, nil
}

func isMarked(p rules.Passage) bool {
	return slices.ContainsFunc(p.Lines, func(line rules.Line) bool { return line.Changed || line.Dropped })
}

// under returns a cell's situation under another ruleset, as that comes.
func under(r *rules.Ruleset, c play.Cell) play.Cell {
	other := play.Day.Cell(r, nil)
	for name, v := range c.Set {
		if keys.Find(rules.ScenarioKeys(), name) != nil {
			other = other.With(name, v)
		}
	}
	return other
}

func (p plight) row(ctx context.Context, columns []play.Cell) ([]string, error) {
	const mostStates = 200_000 // a handout should come at once
	row := []string{p.words}
	for _, c := range columns {
		if p.key != nil {
			v, _ := p.key.Parse(p.value)
			c = c.With(p.key.Name, v)
		}
		o := analysis.Options{NoCurves: true, MaxStates: mostStates}
		solved, err := analysis.Solve(ctx, []scenarios.Cell{{Cell: c}}, o)
		_, tooBig := errors.AsType[*chain.TooBigError](err)
		switch {
		case tooBig:
			row = append(row, "too big to solve")
		case err != nil:
			return nil, err
		default:
			row = append(row, words.Show(solved[0].Get(measure.Death).Exact, measure.Share, 1))
		}
	}
	return row, nil
}

func assumptions(c play.Cell) string {
	value := func(k *keys.Key) keys.Value { return c.Value(k.Name) }
	told := []*keys.Key{situation.CON, situation.MaxHP, situation.Damage, situation.RoundsLeft}
	text := fmt.Sprintf("Exact odds, for a character with %s and %s HP, hits of %s, and %s of fight left",
		situation.CON.Say(value(situation.CON)), value(situation.MaxHP), value(situation.Damage),
		phrase.Count(value(situation.RoundsLeft).Int(), "round"))
	var others []string
	for _, k := range rules.ScenarioKeys() {
		if !slices.Contains(told, k) && value(k).String() != k.Default {
			others = append(others, k.Say(value(k)))
		}
	}
	text = strings.Join(append([]string{text}, others...), "; ") + "."
	if assumed := c.Assumes(); assumed != "" {
		text += " Played with " + assumed + "."
	}
	return text
}
