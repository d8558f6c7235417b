package live

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules"
	"deathsdoor/rules/situation"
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

// flagAdvice is how the advice on an idle rule is worded for the command line.
var flagAdvice = regexp.MustCompile(` To see it, try --(?:set (\S+)=|(con|medic) )(\S+)\.$`)

// idleRule says why a rule can change nothing in the situation, and what would show it. If it can change
// something, the note has no text.
func (u *setup) idleRule(e *contender, rule rules.HouseRule) note {
	var n note
	if e.loaded == nil {
		return n
	}
	why := u.cell(e).IdleRule(rule)
	if why == "" {
		return n
	}
	if found := flagAdvice.FindStringSubmatch(why); found != nil {
		short := map[string]string{"con": situation.CON.Name, "medic": situation.MedicBonus.Name}
		name, advice := cmp.Or(found[1], short[found[2]]), ""
		if k := keys.Find(u.situation.keys, name); k != nil {
			n.SetUp, advice = &Settings{name: found[3]}, " To see it, set “"+phrase.Capital(k.Label)+"” to "+found[3]+"."
		} else if name == plan.Days.Name {
			n.Campaign, advice = true, " To see it, switch to “My table”."
		}
		why = strings.Replace(why, found[0], advice, 1)
	}
	n.Text = "“" + rule.Title + "” has no effect here: " + inPlainWords(why)
	return n
}
