package rules

import (
	"cmp"
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/rules/explain"
	"deathsdoor/rules/mechanics"
)

// About is how a ruleset is shown and credited. Rules that differ from their source say so.
type About struct {
	Label   string // a short name, such as "D&D 5e" or "D&D 5e (changed)"
	Title   string // may be empty
	Summary string // a sentence; may be empty
	// Credit is the source, as in "System Reference Document 5.1, under CC BY 4.0". For changed
	// rules it says what they are changed from.
	Credit  string
	Changes []string // from that, each like "Death save DC: 10 → 12"
	// Base is the plain name of the ruleset that the changes are counted from. A built-in has its own.
	Base string
}

// About says what the cell's rules are. Where text returns anything but "" for a key, that stands for
// the key's value, as in [Cell.InWords]. It may be nil.
func (c Cell) About(text func(key string) string) About {
	r, origin := c.Ruleset, c.Ruleset.origin()
	about := About{Label: r.DisplayName(), Title: r.Title, Summary: r.summary, Credit: r.Source, Base: origin.Name}
	if origin.isNamelessScript() {
		about.Base = origin.DisplayName()
	}
	w := explain.NewWording(c.Value, text)
	about.Changes = c.changesFrom(origin, w)
	if about.Changes == nil {
		if SameName(r.Name, origin.Name) {
			about.Summary = origin.summary
		}
		note, _ := r.earlierBuiltin()
		about.Label += note
		return about
	}

	changed := "changed from " + origin.DisplayName()
	if about.Title == "" || about.Title == origin.Title {
		about.Title = phrase.Capital(changed)
	}
	about.Summary = c.summary(origin, w)
	if origin.Source != "" {
		changed += " (" + origin.Source + ")"
	}
	about.Credit = changed
	if r.Source != "" && r.Source != origin.Source {
		about.Credit = r.Source + ", " + changed
	}
	if c.isMisnamed(w) {
		about.Label += " (changed)"
	}
	return about
}

// origin returns the published rules that the ruleset must be compared with. That is its base, unless
// it carries a built-in's credit, as a copy of that one's file does.
func (r *Ruleset) origin() *Ruleset {
	base := r.Base()
	_, wasBuiltin := r.earlierBuiltin()
	if wasBuiltin || r.Source == "" || (base.isBuiltin() && r.Source == base.Source) {
		return base
	}
	for _, name := range Builtins() {
		builtin := mustBuiltin(name)
		if builtin.Source == r.Source && (r.Scripted() || !builtin.Scripted()) {
			return builtin
		}
	}
	return base
}

func (c Cell) changesFrom(origin *Ruleset, w *explain.Wording) []string {
	var changes []string
	if c.Ruleset.Script() != origin.Script() {
		changes = append(changes, "The rules are a script that is not the built-in one")
		origin = c.Ruleset.Base()
	}
	for _, k := range c.changedKeys(origin, w) {
		change := k.Change(origin.values[k.Name], c.Value(k.Name))
		if w.Varies(k) {
			change = phrase.Capital(k.Label) + ": varied (" + w.Of(k) + ")"
		}
		changes = append(changes, change)
	}
	return changes
}

// changedKeys returns the keys that bear on the odds, and have any value but another ruleset's.
func (c Cell) changedKeys(from *Ruleset, w *explain.Wording) []*keys.Key {
	return slices.DeleteFunc(c.Ruleset.Keys(), func(k *keys.Key) bool {
		switch {
		case w.Is(k, from.values[k.Name].String()), mechanics.IsNarration(k), mechanics.IsOurs(k, c.Value):
			return true
		case c.Ruleset.values[k.Name].String() == k.Default && k.CampaignOnly && !c.IsCampaign():
			return true // results that were saved before the key existed lack it
		default:
			return mechanics.IsCorrection(k) && c.Idle(k.Name) != ""
		}
	})
}

// isMisnamed reports whether the ruleset goes by the name of a built-in or a mix, and has rules that are not
// that one's. An axis does not count, since its values are shown.
func (c Cell) isMisnamed(w *explain.Wording) bool {
	named := c.Ruleset.namesake()
	if houseRuleNumber(c.Ruleset.Name) >= 0 {
		named, _ = over5e(c.Ruleset.Name) // the rule exists, and can clash with nothing
	}
	if named == nil {
		return false
	}
	isFixed := func(k *keys.Key) bool { return !w.Varies(k) }
	return named.Script() != c.Ruleset.Script() || slices.ContainsFunc(c.changedKeys(named, w), isFixed)
}

// namesake returns the built-in or the mix that the ruleset's name would load, or nil.
func (r *Ruleset) namesake() *Ruleset {
	base, houseRules := splitMix(r.Name)
	if builtinFile(base) == "" {
		return nil
	}
	named, _ := mustBuiltin(base).With(houseRules...) // nil if it is no mix after all
	return named
}

// DisplayName returns the ruleset's short name for charts and pages, such as "Pathfinder 2e". Where
// flags may have changed its rules, use the label of [Cell.About].
func (r *Ruleset) DisplayName() string {
	if r.isBuiltin() {
		return cmp.Or(r.label, r.Name)
	}
	if r.isNamelessScript() {
		return r.scriptName()
	}
	origin := r.origin()
	borrowed := origin.isBuiltin() && r.label == origin.label
	if r.label != "" && !borrowed {
		return r.label
	}
	named := r.namesake()
	if named == nil {
		return r.Name
	}
	parts := []string{named.Base().DisplayName()}
	for _, rule := range named.houseRules {
		parts = append(parts, rule.Title)
	}
	return strings.Join(parts, " + ")
}

// isNamelessScript reports whether the ruleset is a script that a file or saved results hold in place.
func (r *Ruleset) isNamelessScript() bool {
	return r.base == nil && r.path == "" && r.Name == namelessScript
}

// scriptName returns what to call a script that has no name.
func (r *Ruleset) scriptName() string {
	note, _ := r.earlierBuiltin()
	return cmp.Or(r.label, r.Title, "its script") + note
}
