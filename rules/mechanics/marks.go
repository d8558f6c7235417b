package mechanics

import (
	"fmt"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/rules/explain"
	"deathsdoor/rules/seam"
	"deathsdoor/rules/situation"
)

var marks = mechanic{
	words: marksInWords,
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

func marksInWords(w *explain.Wording) {
	w.Say(explain.OnMarks, successLimit,
		"At ", w.Count(successLimit, "success"), " you are stable: down, but not dying.")
	w.Say(explain.OnMarks, failureLimit, "At ", w.Count(failureLimit, "failure"), " you die.")
	w.Say(explain.OnMarks, resolve, w.By(resolve, map[string]string{
		"next_turn": "Either waits until the start of your next turn, and the failures count first. " +
			"One more failure before then kills you at once.",
	}))
	w.Say(explain.OnMarks, savesSecret, w.Unless(savesSecret, "false", "Nobody else at the table may see your tally."))

	some := "They all go"
	if !w.Is(keptClears, "10") {
		some = "You lose " + w.Of(keptClears) + " of them"
	}
	until := w.By(keptUntil, map[string]string{
		"fight": some + " at the end of each fight.", "long_rest": some + " at a long rest.",
		"short_rest": some + " at a short rest, and none outlasts a long one.", "never": "No rest removes them.",
	})
	if w.Is(keptUntil, "fight") && !w.Is(keptClears, "10") {
		until += " None outlasts a long rest."
	}
	w.Say(explain.OnMarks, keepFailures, w.Either(keepFailures,
		"When you stop dying, your successes go back to 0, but you keep your failures. "+until,
		"When you stop dying, both go back to 0."))
}

// tallyBroughtIn refuses a tally that would have ended the fall before it began.
func tallyBroughtIn(v explain.Values, ruleset string) (*keys.Key, error) {
	for _, pair := range [][2]*keys.Key{{situation.Successes, successLimit}, {situation.Failures, failureLimit}} {
		brought, limit := v.Of(pair[0]).Int(), v.Of(pair[1]).Int()
		most := limit - 1
		if lateTally.Holds(v) {
			most = limit
		}
		if brought > most {
			return pair[0], fmt.Errorf("%d %s is too many under %s, whose limit is %d: use 0 to %d",
				brought, pair[0].Label, ruleset, limit, most)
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
