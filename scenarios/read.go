package scenarios

import (
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules"
	"deathsdoor/sheets/exports"
)

var topKeys = []string{"version", "title", "rulesets", "runs", "seed", "check", "charts"}

// wholeKeys hold maps that are one value, and not groups of keys.
var wholeKeys = []string{plan.Members.Name, plan.Day.Name, plan.Adventure.Name}

// read takes in a file's keys. It returns an error if it cannot go on, and otherwise lists mistakes.
func (s *Scenario) read(source, text, dir string, mistakes *problem.List) error {
	if exports.Is([]byte(text)) {
		return exportAsScenario(source)
	}
	n, err := yamlfile.Parse(source, text)
	if err != nil {
		return err
	}
	if n.Kind != yamlfile.Map {
		return keys.NotAMap(n, "the scenario", "rulesets: [5e]")
	}
	if err := keys.CheckVersion(n); err != nil {
		return err
	}
	if rules.IsRuleset(n) {
		return n.Place.Errorf("this is a ruleset file, not a scenario: pass it with --rulesets")
	}
	s.hollow = hollowKeys(n)
	var others []yamlfile.Field
	var own []assignment
	whole := slices.Concat(wholeKeys, topKeys)
	for _, f := range n.Flatten(mistakes, whole...) {
		var err error
		switch f.Name {
		case "version":
		case "title":
			s.Title, err = keys.ReadText(f)
		case "runs":
			s.Runs, err = readCount(f, 1, maxRuns)
			s.runsGiven = true
		case "seed":
			s.Seed, err = readCount(f, 0, maxSeed)
		case "rulesets":
			own = s.readRulesets(f, dir, mistakes)
		case "check":
			s.Check = readCheck(f, mistakes)
		case "charts":
			s.Charts = readCharts(f, mistakes)
		case "base", "name", "source", "script":
			err = f.Place.Errorf(
				"%s belongs to a ruleset: put it in an entry of rulesets, or use title for the scenario", f.Name)
		default:
			others = append(others, f)
		}
		mistakes.Add(err)
	}
	if slices.ContainsFunc(n.Fields, func(f yamlfile.Field) bool { return plan.Claims(f.Name) }) {
		s.becomeCampaign() // so that even `party: {}` is a campaign
	}
	s.assignments = slices.Concat(newOpener(dir, mistakes).situationOf(others), own)
	return nil
}

func readCount(f yamlfile.Field, least, most int64) (int64, error) {
	if f.Value.Kind > yamlfile.Scalar {
		return least, f.Value.Place.Errorf("%s: give one number; it cannot be an axis", f.Name)
	}
	n, err := keys.ParseCount(f.Value.Text, least, most)
	if err != nil {
		return least, f.Value.Place.Errorf("%s: %v", f.Name, err)
	}
	return n, nil
}

// readRulesets returns the keys of the scenario that rulesets set for themselves.
func (s *Scenario) readRulesets(f yamlfile.Field, dir string, mistakes *problem.List) (own []assignment) {
	items := f.Value.Items
	switch f.Value.Kind {
	case yamlfile.Map:
		items = []*yamlfile.Node{f.Value}
	case yamlfile.Scalar:
		for name := range strings.SplitSeq(f.Value.Text, ",") {
			items = append(items, &yamlfile.Node{Place: f.Value.Place, Kind: yamlfile.Scalar, Text: name})
		}
	default:
	}
	if len(items) == 0 || len(items) > maxRulesets {
		mistakes.Add(f.Place.Errorf("rulesets: list 1 to %d, such as [5e, vf5e]", maxRulesets))
		return nil
	}
	for _, item := range items {
		e := entry{place: item.Place, reference: item.Text}
		var err error
		switch item.Kind {
		case yamlfile.Scalar:
			e.ruleset, err = rules.Load(item.Text, dir, item.Place)
		case yamlfile.Map:
			own = append(own, e.readInPlace(item, dir, mistakes)...)
		default:
			err = item.Place.Errorf("rulesets: each entry is a name, a file, or keys such as `name: mine`")
		}
		mistakes.Add(err)
		s.unread = s.unread || e.ruleset == nil
		if e.ruleset != nil {
			s.entries = append(s.entries, e)
		}
	}
	return own
}

// unknown reports a key that neither the scenario nor any of these rulesets has.
func (s *Scenario) unknown(a assignment, entries []entry) error {
	if err := s.misplacedInCampaign(a); err != nil {
		return err
	}
	names := keys.Names(s.kind.Keys)
	if !s.IsCampaign() {
		names = append(names, keys.Names(plan.Keys())...)
	}
	names = append(names, keys.Names(plan.FileKeys())...)
	for _, e := range entries {
		for _, k := range e.ruleset.Keys() {
			if !slices.Contains(names, k.Name) {
				names = append(names, k.Name)
			}
		}
	}
	switch {
	case keys.Misfit(a.Field) != nil:
		return keys.Misfit(a.Field)
	case slices.Contains(names, "rules."+a.Name):
		return a.Place.Errorf("%s is a ruleset's key: did you mean rules.%s?", a.Name, a.Name)
	case slices.Contains(names, strings.TrimPrefix(a.Name, "rules.")):
		return a.Place.Errorf("%s is a key of the scenario, so it has no rules. before it",
			strings.TrimPrefix(a.Name, "rules."))
	case keys.Find(rules.RulesetKeys(), a.Name) != nil:
		return a.Place.Errorf("%s is a key of the 5e family, and a script has its own: "+
			"`simulate keys --rulesets NAME` lists them", a.Name)
	case a.flag && slices.Contains([]string{"runs", "seed", "rulesets"}, a.Name):
		return a.Place.Errorf("%s has a flag of its own: did you mean --%s?", a.Name, a.Name)
	case a.only != "" && problem.Nearest(a.Name, names) == "":
		a.Name = strings.TrimPrefix(a.Name, "rules.") // it may be a slip for a key of the scenario
	case !a.flag:
		names = append(names, topKeys...)
	}
	endsOtherwise := func(name string) bool { return !strings.HasSuffix(name, "."+a.Name) }
	if endings := slices.DeleteFunc(slices.Clone(names), endsOtherwise); len(endings) > 0 {
		return a.Place.Errorf("unknown key %s: did you mean %s?", problem.Quote(a.Name), phrase.Or(endings))
	}
	if near := problem.Nearest("rules."+a.Name, names); near != "" && problem.Nearest(a.Name, names) == "" {
		return a.Place.Errorf("unknown key %s: did you mean %s?", problem.Quote(a.Name), near)
	}
	return keys.Unknown(a.Field, names)
}
