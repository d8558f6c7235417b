package live

import (
	"deathsdoor/internal/phrase"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules"
	"deathsdoor/sheets/classes"
	"deathsdoor/sheets/exports"
)

// stock is what the page offers whatever is set up: its menus, its usual table and its limits.
type stock struct {
	Offered               []offer
	RuleKeys              map[string][]string // that each rule of the catalogue sets
	Classes, Difficulties []choice
	Usual                 *Bench `page:"never nil"`
	Unnamed               string // the name of a house rule that has been given none
	SheetField            string // of a member, which holds the values of an export

	MostRulesets, MostMembers, MostFileBytes int
	MostEntries                              map[string]int // by play
}

// offer is a ruleset that can be added.
type offer struct {
	Label, Summary string
	Ruleset        *Ruleset `page:"never nil"`
}

var mostEntries = map[string]int{oneFight: 1, adventure: plan.MostInAnAdventure, repeatedDay: plan.MostInADay}

func (s *Site) makeStock() stock {
	made := stock{
		Offered: s.offers(), RuleKeys: map[string][]string{}, Usual: usualTable(), Unnamed: unnamed,
		SheetField:   plan.Sheet.Name,
		MostRulesets: mostRulesets, MostMembers: plan.MostMembers, MostFileBytes: exports.MaxBytes,
		MostEntries: mostEntries,
	}
	for _, rule := range rules.Catalogue() {
		for _, setting := range rule.Settings {
			made.RuleKeys[rule.Name] = append(made.RuleKeys[rule.Name], setting.Key.Name)
		}
	}
	for _, class := range classes.Names() {
		made.Classes = append(made.Classes, choice{Name: class, Label: phrase.Capital(class)})
	}
	for _, name := range plan.Difficulties() {
		made.Difficulties = append(made.Difficulties, choice{Name: name, Label: difficultyLabels[name]})
	}
	return made
}

// difficultyLabels give the words of the 2014 rules too, which many game masters still think in.
var difficultyLabels = map[string]string{
	"low": "Low (2014: easy or medium)", "moderate": "Moderate (2014: hard)", "high": "High (2014: deadly)",
}

// offers returns the rulesets of the scenario that the page started from, and then the built-ins.
func (s *Site) offers() []offer {
	var offers []offer
	start := benchOf(s.scenario)
	start.nameForPeople()
	for _, r := range start.Rulesets {
		if !r.isBuiltIn() {
			offers = append(offers, offer{r.Name, loadAlone(r).summary(), r})
		}
	}
	for _, name := range rules.Builtins() {
		e := loadAlone(newRuleset(name, name))
		offers = append(offers, offer{e.label, e.summary(), e.Ruleset})
	}
	return offers
}
