package rules

import (
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/rules/explain"
	"deathsdoor/rules/mechanics"
)

// Summaries and narration are fixed text, written for certain values. This file drops each where a later
// change may have made it untrue.

// current is [Cell.Value], but gives no text for narration whose subject has changed since it was written.
func (c Cell) current(key string) keys.Value {
	value := c.Value(key)
	subjects := mechanics.Subjects(key)
	if subjects == nil || value.String() == "" {
		return value
	}
	author := c.Ruleset
	for author.parent != nil && author.parent.values[key].String() == value.String() {
		author = author.parent
	}
	if origin := c.Ruleset.origin(); origin.values[key].String() == value.String() {
		author = origin
	}
	changed := func(k *keys.Key) bool { return c.Value(k.Name).String() != author.values[k.Name].String() }
	if author.values[key].String() == value.String() && slices.ContainsFunc(subjects, changed) {
		return keys.Value{}
	}
	return value
}

// summary returns the sentence that sums up rules which differ from their origin's, or "".
func (c Cell) summary(origin *Ruleset, w *explain.Wording) string {
	r, houseRules := c.Ruleset, c.Ruleset.houseRules
	copied := slices.IndexFunc(catalogue(), func(rule HouseRule) bool { return rule.Summary == r.summary })
	switch {
	case r.Scripted() && len(c.changedKeys(r.Base(), w)) > 0 && r.summary == r.Base().summary:
		return ""
	case copied >= 0 && !slices.Contains(r.HouseRules(), catalogue()[copied].Name):
		houseRules = append([]HouseRule{catalogue()[copied]}, houseRules...)
	case copied < 0 && r.summary != "" && r.summary != origin.summary && c.keepsRulesOf(r, w):
		return r.summary
	}
	var sentences []string
	for _, rule := range houseRules {
		replaced := func(s keys.Setting) bool { return !w.Is(s.Key, s.Values[0].String()) }
		if !r.Scripted() && !slices.ContainsFunc(rule.Settings, replaced) &&
			c.keepsRulesOf(mustMix(r.Base().Name, rule), w) {
			sentences = append(sentences, rule.Summary)
		}
	}
	return strings.Join(sentences, " ")
}

// keepsRulesOf reports whether every sentence that a ruleset adds to its base's handout is in the cell's too.
func (c Cell) keepsRulesOf(r *Ruleset, w *explain.Wording) bool {
	kept := slices.Concat(c.sentences(w.Varied), Cell{Ruleset: r.Base()}.sentences(nil))
	isLost := func(s explain.Sentence) bool { return !slices.ContainsFunc(kept, s.Is) }
	return !slices.ContainsFunc(Cell{Ruleset: r}.sentences(nil), isLost)
}
