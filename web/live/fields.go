package live

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules"
	"deathsdoor/rules/situation"
)

// field is a key as the form shows it.
type field struct {
	Key, Label, Help string
	Group            string
	Basic, OfRuleset bool     // a basic one is always in sight
	Control          string   // slider, switch, menu, rows, line or lines
	Stops            []string // of a slider or a menu
	Start, Value     string   // without the user's change, and with it
	Follows          bool     // Start follows other settings, so a value that equals it is still a change
	Idle             string   // why it cannot matter now
	Note, Problem    string
	Rank             int // among what the search finds, from 1

	Columns []field    `json:",omitempty"` // of rows
	Rows    []Settings `json:",omitempty"`
	When    *when      `json:",omitempty"`
}

// basics are the keys that nearly everyone moves.
var basics = []*keys.Key{
	situation.CON, situation.Falls, situation.MedicBonus, situation.HitChance,
	plan.Level, plan.Days, plan.Play, plan.Spent,
}

func newField(k *keys.Key, start keys.Value, read reading, search string) field {
	value, changed := read.values[k.Name]
	if !changed {
		value = start
	}
	f := field{
		Key: k.Name, Label: phrase.Capital(k.Label), Help: inPlainWords(k.Help), Group: groupOf(k),
		OfRuleset: k.OfRuleset(), Start: start.String(), Value: value.String(),
		Problem: read.problems[k.Name], Rank: k.Rank(search), When: whenOf(k),
	}
	f.Control, f.Stops = control(k, start)
	for _, column := range k.Columns {
		kind, _ := control(column, keys.Value{})
		f.Columns = append(f.Columns, field{
			Key: column.Name, Label: columnLabel(column), Help: column.Help, Control: kind, Start: column.Default,
		})
	}
	for _, row := range value.Rows() {
		texts := Settings{}
		for name, v := range row {
			texts[name] = phrase.Spaced(v.String())
		}
		f.Rows = append(f.Rows, texts)
	}
	return f
}

func columnLabel(column *keys.Key) string {
	labels := map[string]string{"limb": "On a limb", "lesser": "With a magic shield, it is"}
	return cmp.Or(labels[column.Name], phrase.Capital(phrase.Spaced(column.Name)))
}

// groupTitles renames the groups for which the first part of a key's name is not enough.
var groupTitles = map[string]string{
	"character.death_save": "Bonuses to death saves", "death_save": "Death saves", "awake": "Staying awake",
	"hits": "Hits while down", "negative_hp": "Negative hit points", "narration": "Flavour text",
	"party": "How the party plays", "foes": "How the foes play",
}

// groupOf files a key under the first part of its name.
func groupOf(k *keys.Key) string {
	_, _, ofMonster := plan.SplitMonsterKey(k.Name)
	dot := strings.LastIndex(k.Short(), ".")
	switch {
	case ofMonster:
		return "Your own monsters"
	case dot < 0 && k.OfRuleset():
		return "Other rules"
	case dot < 0:
		return "Fight"
	case groupTitles[k.Short()[:dot]] != "":
		return groupTitles[k.Short()[:dot]]
	default:
		return phrase.Capital(phrase.Spaced(k.Short()[:dot]))
	}
}

// ruleFields returns the edited ruleset's.
func (u *setup) ruleFields(search string) []field {
	e := u.edited()
	if e.plain == nil {
		return nil
	}
	var fields []field
	for _, k := range e.own.keys {
		f := newField(k, rules.Cell{Ruleset: e.plain}.Value(k.Name), e.own, search)
		unusedRule := f.When != nil && f.Value == f.When.Off && f.Rank == keys.NoMatch // which the page does not show
		if !unusedRule {
			f.Idle = u.idle(e, k.Name)
		}
		fields = append(fields, f)
	}
	return fields
}

func (u *setup) situationFields(search string) []field {
	var fields []field
	for _, k := range u.situation.keys {
		var start keys.Value
		_, given := u.settings()[k.Name]
		hasDefault := k.Default != "" && (!u.Campaign || !fromClass(k))
		if v, follows := plan.Default(u.values(), k.Name); follows {
			start = v
		} else if hasDefault {
			start = defaultOf(k)
		} else if !given {
			continue // each member's card has it
		}
		f := newField(k, start, u.situation, search)
		f.Follows = u.Campaign && plan.Derived(k)
		f.Basic = hasDefault && slices.Contains(basics, k)
		f.Idle, f.Note = u.idleInSituation(k.Name)
		if u.Campaign && strings.HasPrefix(k.Name, "character.") {
			f.Group = "Everyone in the party"
		}
		fields = append(fields, f)
	}
	return fields
}

// idle says why a key can change nothing under a ruleset, or returns "".
func (u *setup) idle(e *contender, name string) string {
	if e.loaded == nil {
		return ""
	}
	if u.cell(e).Ignores(name) != "" {
		return "no rule uses it"
	}
	return inPlainWords(u.cell(e).Idle(name))
}

// idleInSituation says why a key can matter to no ruleset, or else notes those that it cannot matter to.
func (u *setup) idleInSituation(name string) (why, note string) {
	var reasons []string
	ignoring := map[string][]string{} // by reason
	good, count := u.good(), 0
	for _, e := range good {
		reason := u.idle(e, name)
		if reason == "" {
			continue
		}
		if ignoring[reason] == nil {
			reasons = append(reasons, reason)
		}
		ignoring[reason], count = append(ignoring[reason], e.label), count+1
	}
	if count == len(good) && len(reasons) == 1 {
		return reasons[0], ""
	}
	var notes []string
	for _, reason := range reasons {
		notes = append(notes, "No effect under "+phrase.And(ignoring[reason])+": "+reason+".")
	}
	return "", strings.Join(notes, " ")
}

var (
	keysInBrackets = regexp.MustCompile(` \([^()]*(?:[a-z][._][a-z]|falls is)[^()]*\)`)
	keyOrWord      = regexp.MustCompile(`\b[a-z]+(?:[._][a-z0-9]+)+\b`)
)

// inPlainWords takes the names of keys out of a text that was written with files and flags in mind.
func inPlainWords(text string) string {
	return keyOrWord.ReplaceAllStringFunc(keysInBrackets.ReplaceAllString(text, ""), func(name string) string {
		if label := labelsByName()[name]; label != "" {
			return "“" + label + "”"
		}
		return phrase.Spaced(name)
	})
}

var labelsByName = sync.OnceValue(func() map[string]string {
	labels := map[string]string{}
	for _, k := range slices.Concat(rules.RulesetKeys(), rules.ScenarioKeys(), plan.Keys()) {
		labels[k.Name], labels[k.Short()] = k.Label, k.Label
	}
	return labels
})
