package diff

import (
	"cmp"
	"slices"

	"deathsdoor/internal/group"
	"deathsdoor/internal/keys"
	"deathsdoor/play"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// twin is a ruleset before and after a change.
type twin struct {
	old, now *rules.Ruleset
	changes  []Change
}

// matchRulesets pairs rulesets by name. If just one is left over on each side, it was renamed or replaced.
func matchRulesets(p pair) (twins []twin, came, went []*rules.Ruleset) {
	went = p.old.Rulesets()
	for _, now := range p.now.Rulesets() {
		i := slices.IndexFunc(went, func(old *rules.Ruleset) bool { return rules.SameName(old.Name, now.Name) })
		if i < 0 {
			came = append(came, now)
			continue
		}
		twins, went = append(twins, twin{old: went[i], now: now}), slices.Delete(went, i, i+1)
	}
	if len(came) == 1 && len(went) == 1 {
		return append(twins, twin{old: went[0], now: came[0]}), nil, nil
	}
	return twins, came, went
}

// twins returns the rulesets that are on both sides, and tells of the others.
func (r *reviewer) twins(p pair) []twin {
	twins, came, went := matchRulesets(p)
	for _, ruleset := range came {
		r.tell(Added, p, "The ruleset "+ruleset.Name+" is new here")
	}
	for _, ruleset := range went {
		r.tell(Removed, p, "The ruleset "+ruleset.Name+" is gone")
	}
	for _, t := range twins {
		if p.name != "" && t.old.Name != t.now.Name {
			r.tell(Added, p, "The ruleset "+t.now.Name+" takes the place of "+t.old.Name)
		}
	}
	return twins
}

func ruleChanges(p pair, t twin) (changes []Change) {
	add := func(key, text string) {
		changes = append(changes, Change{Topic: Rule, Scenario: p.name, Ruleset: t.now.Name, Key: key, Text: text})
	}
	was, is := t.old.Base().DisplayName(), t.now.Base().DisplayName()
	switch {
	case t.old.Script() == t.now.Script():
	case was != is:
		add("", "The rules as a whole: "+was+" → "+is)
	default:
		add("", "The script was edited")
	}
	oldKeys := t.old.Keys()
	for _, k := range t.now.Keys() {
		if keys.Find(oldKeys, k.Name) == nil {
			continue
		}
		// The ruleset's own value may have changed even though the scenario replaces it.
		own := wordChange(k, ownValue(t.old, k), ownValue(t.now, k))
		if text := cmp.Or(keyChange(k, p, t), own); text != "" {
			add(k.Name, text)
		}
	}
	return changes
}

func ownValue(r *rules.Ruleset, k *keys.Key) []keys.Value {
	return []keys.Value{play.Day.Cell(r, nil).Value(k.Name)}
}

// situationChanges returns the changes to the scenario's keys. One that not all rulesets share names its ruleset.
func situationChanges(p pair, twins []twin) (changes []Change) {
	if was, is := p.old.Kind(), p.now.Kind(); was != is { // which have few keys in common
		names := map[*play.Kind]string{play.Day: "one character's day", play.Campaign: "a campaign"}
		return []Change{{Topic: Situation, Scenario: p.name, Text: "What is played: " + names[was] + " → " + names[is]}}
	}
	if len(twins) == 0 {
		twins = []twin{{old: p.old.Rulesets()[0], now: p.now.Rulesets()[0]}}
	}
	var all []Change
	for _, t := range twins {
		var seen []string
		for _, setting := range slices.Concat(p.now.Settings(t.now), p.old.Settings(t.old)) {
			k := setting.Key
			if k.OfRuleset() || slices.Contains(seen, k.Name) {
				continue
			}
			seen = append(seen, k.Name)
			if text := keyChange(k, p, t); text != "" {
				all = append(all, Change{Topic: Situation, Scenario: p.name, Ruleset: t.now.Name, Key: k.Name, Text: text})
			}
		}
	}
	for _, same := range group.By(all, func(c Change) string { return c.Key + c.Text }) {
		if len(same) == len(twins) {
			same, same[0].Ruleset = same[:1], ""
		}
		changes = append(changes, same...)
	}
	return changes
}

// idleIn says why a key can change nothing in any of a ruleset's cells, or returns "".
func idleIn(s *scenarios.Scenario, r *rules.Ruleset, key string) (why string) {
	for _, c := range s.Cells() {
		if c.Ruleset != r {
			continue
		}
		if key == "" || c.Idle(key) == "" {
			return ""
		}
		why = cmp.Or(why, c.Idle(key))
	}
	return why
}

// exercise notes which of a ruleset's changes a scenario puts to use, on either side.
func (r *reviewer) exercise(p pair, t twin, anyMoved bool) {
	for _, c := range t.changes {
		id, why := ruleID{c.Ruleset, c.Key}, idleIn(p.now, t.now, c.Key)
		if idleIn(p.old, t.old, c.Key) == "" {
			why = ""
		}
		if k := keys.Find(t.now.Keys(), c.Key); k != nil && keyChange(k, p, t) == "" {
			why = cmp.Or(p.name, "the command") + " sets that rule itself"
		}
		if why == "" && !anyMoved {
			why = "no number moved"
		}
		r.exercised[id] = r.exercised[id] || why == ""
		r.idle[id] = cmp.Or(r.idle[id], why)
	}
}

// exerciseAll notes every rule that a scenario with nothing to be compared with may put to use.
func (r *reviewer) exerciseAll(s *scenarios.Scenario) {
	for _, ruleset := range s.Rulesets() {
		for _, key := range append(keys.Names(ruleset.Keys()), "") {
			id, why := ruleID{ruleset.Name, key}, idleIn(s, ruleset, key)
			r.exercised[id] = r.exercised[id] || why == ""
			r.idle[id] = cmp.Or(r.idle[id], why)
		}
	}
}

func (r *reviewer) noteUnused(twins []twin) {
	for _, c := range twins[0].changes {
		id := ruleID{c.Ruleset, c.Key}
		r.idle[id] = cmp.Or(r.idle[id], "no scenario lists this ruleset")
	}
}

func (r *reviewer) listUnexercised() {
	told := map[ruleID]bool{}
	for _, c := range r.Changes {
		id := ruleID{c.Ruleset, c.Key}
		if c.Topic == Rule && !r.exercised[id] && !told[id] {
			told[id] = true
			text := c.Text + ", but " + r.idle[id]
			r.Changes = append(r.Changes, Change{Topic: Unexercised, Ruleset: c.Ruleset, Key: c.Key, Text: text})
		}
	}
}
