package rules

import (
	"slices"

	"deathsdoor/internal/phrase"
	"deathsdoor/rules/explain"
	"deathsdoor/rules/situation"
)

// Idle says why no value of a key could change what the ruleset does. It returns "" if one might.
func (c Cell) Idle(key string) string { return c.unmet(key).Why() }

func (c Cell) unmet(key string) explain.Need {
	if why := c.Ignores(key); why != "" {
		return explain.Need{Or: why}
	}
	if !c.IsCampaign() {
		return explain.Unmet(c.book().needs(key, situation.Needs[key]), c.Value)
	}
	return c.unmetForParty(key)
}

// unmetForParty returns a need of the ruleset's that is met for no member.
func (c Cell) unmetForParty(key string) explain.Need {
	needs := c.book().needs(key, nil)
	if needs == nil {
		return explain.Need{}
	}
	var unmet explain.Need
	for _, member := range c.Party() {
		unmet = explain.Unmet(needs, situation.Eventful(c.WithValues(member).Value))
		if unmet.Or == "" {
			break
		}
	}
	return unmet
}

// Ignores says why the ruleset cannot honour a key of the situation at all, or returns "".
func (c Cell) Ignores(key string) string {
	if c.book().uses(key) {
		return ""
	}
	return c.Ruleset.Name + " has no rule that uses it"
}

// Reading is our answer to something that a source leaves open.
type Reading struct {
	Question string // "" for a script's reading, whose answer stands alone
	Answer   string
	Key      string // that changes it, if one does
}

// Readings returns the readings that the cell's rules rest on.
func (c Cell) Readings() []Reading { return c.book().readings(c) }

// Assumes names what decides the ruleset's figures and is easily overlooked, in words that can follow
// "played with", such as "1 hero point". It is "" if there is nothing to name.
func (c Cell) Assumes() string {
	if !c.IsCampaign() {
		return c.book().assumes(c)
	}
	var each []string
	for _, member := range c.Party() {
		text := c.book().assumes(c.WithValues(member))
		if text != "" && !slices.Contains(each, text) {
			each = append(each, text)
		}
	}
	return phrase.Or(each)
}
