package mechanics

import (
	"fmt"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/situation"
	"deathsdoor/rules/internal/explain"
	"deathsdoor/rules/internal/seam"
)

var marks = mechanic{
	words: func(w explain.Wording) string {
		return "It takes " + w.Of(successLimit) + " successes to stabilize and " + w.Of(failureLimit) +
			" failures to die. " + w.By(resolve, map[string]string{
			"at_once": "", "next_turn": "Either takes effect at the start of the character's next turn.",
		}) + w.Unless(keepFailures, "false", " Failures are kept from one fall to the next.")
	},
	readings: []explain.Reading{{
		Question: "What if both tallies are full when a turn starts?",
		Answer:   "The failures are looked at first, so the character dies.",
		Applies:  lateTally.Holds,
	}, {
		Question: "What does a blow do when the failures are already full?",
		Answer:   "It kills, like a medic's fumble.",
		Applies:  lateTally.Holds,
	}},
}

// Conflict returns a key whose value the ruleset of that name rules out, and why; or nil and nil.
func Conflict(v explain.Values, ruleset string) (*keys.Key, error) {
	for _, pair := range [][2]*keys.Key{{situation.Successes, successLimit}, {situation.Failures, failureLimit}} {
		brought, limit := v.Of(pair[0]).Int(), v.Of(pair[1]).Int()
		most := limit - 1
		if lateTally.Holds(v) {
			most = limit
		}
		if brought > most {
			return pair[0], fmt.Errorf("%s: %d is too many under %s, whose limit is %d: use 0 to %d",
				pair[0].Name, brought, ruleset, limit, most)
		}
	}
	return nil, nil
}

// mark adds successes and failures to the tally (or removes them, if negative). A death that follows
// has the given cause.
func (r *Rules) mark(m *seam.Moment, c *character, successes, failures int, cause seam.Fate) {
	// 1. A failure past the limit.
	if failures > 0 && r.atFailureLimit(c) {
		m.Say("That is a failure past the limit.")
		die(m, c, cause)
		return
	}

	// 2. The tally, and who is awake.
	before := int(c.Own.failures)
	now := min(max(before+failures, 0), r.Int(failureLimit))
	c.Own.successes = int8(min(max(int(c.Own.successes)+successes, 0), r.Int(successLimit)))
	c.Own.failures = int8(now)
	r.noteMostFailures(c)
	sayTally(m, c)

	// 3. The failure limit.
	atOnce := r.Is(resolve, "at_once")
	if atOnce && r.atFailureLimit(c) {
		die(m, c, cause)
		return
	}
	if r.Is(awakeRule, "unless_behind") { // of step 2, but not worth telling of the dead
		setAwake(m, c, c.Own.failures <= c.Own.successes)
	}

	// 4. Exhaustion.
	r.exhaust(m, c, r.Int(exhaustionPerFailure)*max(0, now-before))
	if c.Status == seam.Dead {
		return
	}

	// 5. A wound.
	if before < r.Int(woundAtFailures) && now >= r.Int(woundAtFailures) {
		r.rollWound(m, c)
	}

	// 6. The success limit.
	if atOnce && r.atSuccessLimit(c) {
		r.stabilize(m, c, seam.Stabilized)
	}
}

func (r *Rules) atFailureLimit(c *character) bool { return int(c.Own.failures) >= r.Int(failureLimit) }

func (r *Rules) atSuccessLimit(c *character) bool { return int(c.Own.successes) >= r.Int(successLimit) }

func (r *Rules) clearTally(c *character) {
	c.Own.successes = 0
	if !r.On(keepFailures) {
		c.Own.failures = 0
	}
}

func sayTally(m *seam.Moment, c *character) {
	if m.Narrating() {
		successes, failures := int(c.Own.successes), int(c.Own.failures)
		m.Sayf("Tally: %s, %s.", phrase.Count(successes, "success"), phrase.Count(failures, "failure"))
	}
}
