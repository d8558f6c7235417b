package referee

import (
	"deathsdoor/internal/wyrand"
	"deathsdoor/rules/seam"
	"deathsdoor/sim"
)

// failed is where every move leads after an error.
var failed = &State{Condition: seam.Condition{Status: seam.Dead, Fate: seam.BledOut}}

// playByHand makes a move with the real dice of a seed.
func (r *Referee) playByHand(from *State, mv Move, seed uint64, narrated bool) (Result, []sim.Event) {
	if r.panel.Err != nil {
		return Result{To: failed}, nil
	}
	var result Result
	counts, events, err := r.panel.mover.Play(seed, narrated, func(t *sim.Table) {
		result = r.apply(t, from, &mv, &row{})
	})
	if err != nil {
		r.panel.Err = err
		return Result{To: failed}, nil
	}
	result.count(counts)
	return result, events
}

// Tell returns the rolls and words of a move that ended as [Referee.Play] said. It rolls real dice until they
// end that way, so a story shows fair dice for the very campaign that was counted.
func (r *Referee) Tell(from *State, mv Move, draw uint64, ended *Result) []sim.Event {
	for seed := draw; r.panel.Err == nil; seed = wyrand.Next(&draw) {
		if result, events := r.playByHand(from, mv, seed, true); result == *ended {
			return events
		}
		if err := r.panel.ctx.Err(); err != nil {
			r.panel.Err = err
		}
	}
	return nil
}

// TellPass returns the words of a move that rolls no dice.
func (r *Referee) TellPass(from *State, kind Kind) []sim.Event {
	_, events := r.playByHand(from, Move{Kind: kind, InFight: kind == EndRound}, 0, true)
	return events
}

// PlayWith makes a move in which the d20s show given faces, and says how many of them it rolled.
func (r *Referee) PlayWith(from *State, mv Move, d20s []int) (result *Result, events []sim.Event, rolled int) {
	r.panel.mover.Supply(d20s)
	played, events := r.playByHand(from, mv, 0, true)
	return &played, events, len(d20s) - r.panel.mover.Supply(nil)
}
