package live

import (
	"slices"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules"
)

// tick is a rule of the catalogue, as the edited ruleset can have it.
type tick struct {
	Name, Title, Sentence string
	Blocked               string // why it cannot be ticked
	Idle                  string // why it can change nothing here
	Rank                  int    // among what the search finds, from 1
}

// catalogue returns nil for a script, which the catalogue's keys cannot change.
func (u *setup) catalogue(search string) []tick {
	e := u.edited()
	if e.plain == nil || e.plain.Scripted() {
		return nil
	}
	var ticks []tick
	for _, rule := range rules.Catalogue() {
		t := tick{
			Name: rule.Name, Title: rule.Title, Sentence: rule.Summary,
			Rank: keys.Rank(search, append([]string{rule.Name, rule.Title}, rule.Also...), rule.Summary),
		}
		if slices.Contains(e.With, rule.Name) {
			t.Idle = u.idleRule(e, rule).Text
		} else {
			t.Blocked = e.blocks(rule)
		}
		ticks = append(ticks, t)
	}
	return ticks
}

// blocks says why the ruleset cannot take a rule, or returns "".
func (e *contender) blocks(rule rules.HouseRule) string {
	for _, ticked := range e.ticked() {
		for _, theirs := range ticked.Settings {
			clashes := slices.ContainsFunc(rule.Settings, func(ours keys.Setting) bool {
				return ours.Key == theirs.Key && !same(ours.Values[0], theirs.Values[0])
			})
			if clashes {
				return "Cannot go with “" + ticked.Title + "”."
			}
		}
	}
	return ""
}

// ticked returns the ruleset's rules of the catalogue.
func (e *contender) ticked() []rules.HouseRule {
	return slices.DeleteFunc(rules.Catalogue(), func(rule rules.HouseRule) bool {
		return !slices.Contains(e.With, rule.Name)
	})
}

func ruleTitle(name string) string {
	rule, err := rules.FindHouseRule(name)
	if err != nil {
		return name
	}
	return rule.Title
}

// idleRule says why a rule can change nothing in the situation, and what would show it. If it can change
// something, the note has no text.
func (u *setup) idleRule(e *contender, rule rules.HouseRule) note {
	if e.loaded == nil {
		return note{}
	}
	return u.noteOf("“"+rule.Title+"” has no effect here: ", u.cell(e).WhyIdle(rule))
}

// slowRule says why a rule that can matter may yet leave the chance of death as it is.
func (u *setup) slowRule(e *contender, rule rules.HouseRule) note {
	if e.loaded == nil {
		return note{}
	}
	n := u.noteOf("“"+rule.Title+"” costs no lives here: ", u.cell(e).WhySlow(rule))
	n.IfSame = true
	return n
}

func (u *setup) noteOf(opening string, reason rules.IdleReason) note {
	if reason.Why == "" {
		return note{}
	}
	n, setUp := note{Text: opening + reason.Why + "."}, Settings{}
	var advice []string
	for _, try := range reason.Try {
		if k := keys.Find(u.situation.keys, try.Key); k != nil {
			n.SetUp, setUp[k.Name] = &setUp, try.Value
			advice = append(advice, "set “"+phrase.Capital(k.Label)+"” to "+try.Value)
		} else if try.Key == plan.Days.Name {
			n.Campaign, advice = true, append(advice, "play “A repeated day” under “My table”")
		}
	}
	if advice != nil {
		n.Text += " To see it, " + phrase.And(advice) + "."
	}
	return n
}
