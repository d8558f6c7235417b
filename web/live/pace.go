package live

import (
	"context"
	"net/url"
	"strconv"
	"time"

	"deathsdoor/internal/phrase"
	"deathsdoor/scenarios"
)

// An estimate comes in steps, each of five times the runs. A step plays the earlier ones' runs again, which
// adds a quarter to the work.
const (
	firstFights = 1_000 // are played for the first step, which a browser must answer within half a second
	growth      = 5
)

// progress says how far an estimate has come.
type progress struct {
	Method   string
	Runs     int64 // 0 for exact odds
	NextRuns int64 // to ask for next; 0 if this is the last step
}

// step is one step that is under way. The zero value stands for exact odds, which need no more.
type step struct {
	runs, most int64
	run        string
	began      time.Time
	allowed    time.Duration
}

func runsIn(query url.Values) int64 {
	runs, _ := strconv.ParseInt(query.Get("runs"), 10, 64)
	return max(runs, 0)
}

// pace begins a step, and gives a scenario of some cells its runs: those asked for, or with 0, the first few.
func (u *setup) pace(ctx context.Context, scenario *scenarios.Scenario, cells int, runs int64) step {
	if runs == 0 {
		runs = u.runsWithin(firstFights, cells)
	}
	most := min(scenario.Runs, u.runsWithin(mostFights, cells))
	scenario.Runs = min(runs, most)
	run := map[string]string{oneFight: "fight", adventure: "adventure", repeatedDay: "campaign"}[u.Play]
	deadline, _ := ctx.Deadline() // every answer has one
	return step{scenario.Runs, most, run, time.Now(), time.Until(deadline)}
}

// done ends the step. The next is cut down to what should take half the time allowed, on this computer.
func (s step) done() progress {
	if s.runs == 0 {
		return progress{Method: "Exact odds."}
	}
	p := progress{Runs: s.runs, Method: "Estimated from " + phrase.Count(s.runs, s.run) + " each, with 95% intervals."}
	inTime := float64(s.runs) * (s.allowed / 2).Seconds() / max(time.Since(s.began).Seconds(), 0.001)
	next := min(s.most, s.runs*growth)
	if inTime < float64(next) {
		next = roundDown(int64(inTime))
	}
	if next > s.runs && (next == s.most || next >= 2*s.runs) {
		p.NextRuns = next
	}
	return p
}

// runsWithin returns how many runs each of some cells can have within so many fights. It is at least enough
// for an interval.
func (u *setup) runsWithin(fights, cells int) int64 {
	return max(5, roundDown(int64(fights/(u.plan.FightsPlayed()*cells))))
}

// roundDown keeps a number's first digit.
func roundDown(n int64) int64 {
	power := int64(1)
	for power*10 <= n {
		power *= 10
	}
	return n / power * power
}
