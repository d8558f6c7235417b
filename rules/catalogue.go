package rules

import (
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
)

//go:embed catalogue
var catalogueFiles embed.FS

// The commonest come first.
var houseRuleNames = []string{
	"tiring-falls", "tiring-revival", "failures-persist", "awake-at-zero", "secret-saves", "tiring-failures",
	"lingering-injuries", "meat-grinder", "price-of-acting", "negative-hp", "lifetime-track",
	"healing-is-a-success", "save-to-stay-awake", "con-counts", "slow-to-rise", "awake-unless-behind",
	"hits-force-a-save", "long-tracks", "hero-dice", "rising-dc", "harsh-naturals", "exhaustion-not-saves",
	"start-with-a-failure", "harder-medicine", "long-recovery",
}

// HouseRule is a rule of the catalogue: a few keys, to lay over any ruleset of the 5e family.
type HouseRule struct {
	Name, Title string
	Summary     string   // the rule in a sentence
	Also        []string // other names that people search by
	Settings    []keys.Setting
	Text        string // its file, which is also a ruleset file: 5e with this rule
}

// Catalogue returns the house rules that can be added to a ruleset by name, commonest first.
func Catalogue() []HouseRule { return slices.Clone(catalogue()) }

var catalogue = sync.OnceValue(func() []HouseRule {
	var all []HouseRule
	for _, name := range houseRuleNames {
		rule, err := readHouseRule(name)
		if err != nil {
			panic(err) // a mistake in an embedded file is a bug
		}
		all = append(all, rule)
	}
	return all
})

func readHouseRule(name string) (HouseRule, error) {
	text, err := catalogueFiles.ReadFile("catalogue/" + name + ".yaml")
	if err != nil {
		return HouseRule{}, err
	}
	n, err := yamlfile.Parse(name, string(text))
	if err != nil {
		return HouseRule{}, err
	}
	rule := HouseRule{Name: name, Text: string(text)}
	var mistakes problem.List
	for _, f := range n.Flatten(&mistakes) {
		switch f.Name {
		case "title":
			rule.Title = f.Value.Text
		case "summary":
			rule.Summary = f.Value.Text
		case "also":
			rule.Also = namesIn(f.Value)
		default:
			setting, err := keys.Find(rulesetKeys, "rules."+f.Name).Read(f.Value)
			mistakes.Add(err)
			rule.Settings = append(rule.Settings, setting)
		}
	}
	return rule, mistakes.Err()
}

// namesIn returns the items of a list, or of a line parted by commas.
func namesIn(n *yamlfile.Node) []string {
	if n.Kind == yamlfile.Scalar {
		return strings.Split(n.Text, ",")
	}
	var names []string
	for _, item := range n.Items {
		names = append(names, item.Text)
	}
	return names
}

func houseRuleNumber(name string) int {
	return slices.IndexFunc(houseRuleNames, func(known string) bool { return SameName(known, name) })
}

// FindHouseRule returns the catalogue's rule of that name.
func FindHouseRule(name string) (HouseRule, error) {
	i := houseRuleNumber(name)
	if i >= 0 {
		return catalogue()[i], nil
	}
	return HouseRule{}, fmt.Errorf("no house rule is named %s: %s", problem.Quote(name),
		suggestName(name, houseRuleNames, "`simulate rulesets` lists them"))
}

// suggestName offers a name that is near, or else the house rules that people also call so.
func suggestName(typed string, names []string, fallback string) string {
	var found []string
	for _, rule := range catalogue() {
		known := yamlfile.Name(rule.Name + " " + strings.Join(rule.Also, " "))
		if len(typed) > 3 && strings.Contains(known, yamlfile.Name(typed)) {
			found = append(found, rule.Name)
		}
	}
	if found != nil {
		fallback = "did you mean " + phrase.Or(found) + "?"
	}
	if len(found) > 1 {
		return fallback
	}
	return problem.Suggest(strings.TrimSpace(typed), names, fallback)
}

// splitMix parts a reference such as 5e+secret-saves into its base and its house rules. A file's name
// may hold a + of its own.
func splitMix(reference string) (base string, houseRules []string) {
	parts := strings.Split(reference, "+")
	n := len(parts)
	for n > 1 && houseRuleNumber(parts[n-1]) >= 0 {
		n--
	}
	// After a built-in, all that is not a file's name was meant as house rules, misspelt or not.
	if builtinFile(parts[0]) != "" && !looksLikeFile(parts[n-1]) {
		n = 1
	}
	return strings.Join(parts[:n], "+"), parts[n:]
}

// With returns the ruleset with rules of the catalogue laid over it, under a name such as 5e+secret-saves.
func (r *Ruleset) With(houseRules ...string) (*Ruleset, error) {
	mixed := r.derive()
	mixed.Name = r.Name
	for _, name := range houseRules {
		rule, err := mixed.lay(name)
		if err != nil {
			return nil, err
		}
		mixed.Name += "+" + rule.Name
	}
	return mixed, nil
}

// over5e returns the ruleset that a house rule's name stands for by itself.
func over5e(name string) (*Ruleset, error) {
	r := mustBuiltin("5e").derive()
	rule, err := r.lay(name)
	r.Name, r.label = rule.Name, rule.Title
	return r, err
}

// lay sets a house rule's keys.
func (r *Ruleset) lay(name string) (HouseRule, error) {
	rule, err := FindHouseRule(name)
	if err != nil {
		return rule, err
	}
	if r.Scripted() {
		return rule, fmt.Errorf("%s is made of keys that a script lacks: lay it over 5e or its kin", rule.Name)
	}
	for _, earlier := range r.houseRules {
		k := earlier.disagreement(rule)
		if k != nil {
			return rule,
				fmt.Errorf("%s and %s both set %s, to different values: keep one", earlier.Name, rule.Name, k.Short())
		}
	}
	for _, s := range rule.Settings {
		r.values[s.Key.Name] = s.Values[0]
	}
	if !slices.Contains(r.HouseRules(), rule.Name) {
		r.houseRules = append(slices.Clip(r.houseRules), rule)
	}
	return rule, nil
}

func (h HouseRule) disagreement(other HouseRule) *keys.Key {
	for _, ours := range h.Settings {
		for _, theirs := range other.Settings {
			if ours.Key == theirs.Key && ours.Values[0].String() != theirs.Values[0].String() {
				return ours.Key
			}
		}
	}
	return nil
}

// HouseRules returns the names of the catalogue's rules that were laid over the ruleset's base.
func (r *Ruleset) HouseRules() []string {
	var names []string
	for _, rule := range r.houseRules {
		names = append(names, rule.Name)
	}
	return names
}
