package rules

import (
	"deathsdoor/internal/adventure"
	"deathsdoor/rules/internal/day"
	"deathsdoor/rules/internal/explain"
)

// Idle says why no value of a key could change a measure of this cell. It returns "" if one might.
func (c Cell) Idle(key string) string {
	why := c.Ignores(key)
	if why != "" {
		return why
	}
	if c.IsCampaign() {
		return adventure.Idle(c.Set, key)
	}
	return explain.Unmet(c.book().needs(key, day.Needs[key]), c.Value).Or
}

// Ignores says why the ruleset cannot honour a scenario key in any situation, or returns "".
func (c Cell) Ignores(key string) string {
	if c.IsCampaign() && adventure.PlaysItself(key) || c.book().uses(adventure.ForRuleset(key)) {
		return ""
	}
	return c.Ruleset.Name + " has no rule that uses it"
}

// InWords returns the cell's rules as sentences. Where text returns anything but "" for a key, that
// stands for the key's value, as "10 to 14" would for an axis.
func (c Cell) InWords(text func(key string) string) []string {
	return c.book().inWords(&explain.Wording{Values: c.Value, Varied: text})
}

// Reading is our answer to something that a source leaves open.
type Reading struct {
	Question string // "" for a script's reading, whose answer stands alone
	Answer   string
	Key      string // that changes it, if one does
}

// Readings returns the readings that the cell's rules rest on.
func (c Cell) Readings() []Reading { return c.book().readings(c.Value) }
