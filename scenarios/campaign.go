package scenarios

import (
	"cmp"
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/play"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules/situation"
)

// maxCampaignDays bounds campaigns × days × cells. It is some hours of one core.
const maxCampaignDays = 10_000_000_000

// IsCampaign reports whether the scenario plays a party's fights, and not one character's day.
func (s *Scenario) IsCampaign() bool { return s.kind == play.Campaign }

// settleKind makes the scenario a campaign if it sets any of a campaign's keys, and finds its keys.
func (s *Scenario) settleKind(mistakes *problem.List) {
	claimed := slices.ContainsFunc(s.assignments, func(a assignment) bool { return plan.Claims(a.Name) })
	if !claimed {
		s.situation = play.Day.Keys
		return
	}
	if !s.IsCampaign() && !s.runsGiven {
		s.Runs = play.Campaign.Runs
	}
	s.kind = play.Campaign
	if s.lastAssignment(plan.Days) < 0 {
		s.assignments = append(s.assignments, usualDays())
	}
	// The outline holds just enough to tell which members and monsters there are.
	outline := plan.Values{}
	s.outlineParty(outline)
	s.outlineMonsters(outline, mistakes)
	s.situation = plan.KeysOf(outline)
}

// usualDays gives a campaign its default length. A cell is known for a campaign's by having one.
func usualDays() assignment {
	days, _ := plan.Value(nil, plan.Days.Name)
	return Change{Key: plan.Days, Values: []keys.Value{days}}.assignment()
}

func (s *Scenario) lastAssignment(k *keys.Key) int {
	for i, a := range slices.Backward(s.assignments) {
		if a.Name == k.Name {
			return i
		}
	}
	return -1
}

// outlineKey puts a key's value in the outline, and reports whether it could be read. If not, resolve says why.
func (s *Scenario) outlineKey(outline plan.Values, k *keys.Key) bool {
	i := s.lastAssignment(k)
	if i < 0 {
		return true
	}
	setting, err := s.assignments[i].read(k)
	if err == nil {
		outline[k.Name] = setting.Values[0]
	}
	return err == nil
}

func (s *Scenario) outlineParty(outline plan.Values) {
	known := s.outlineKey(outline, plan.Members)
	last := s.lastAssignment(plan.Members)
	for i := range s.assignments {
		a := &s.assignments[i]
		member, field, ok := plan.SplitMemberKey(a.Name)
		if !ok {
			continue
		}
		if field == "" {
			a.Name = plan.MemberKey(member, plan.Role).Name
		}
		// A flag that replaces the party drops what was said of those who have left it.
		replaced := i < last && s.assignments[last].flag && !a.flag
		a.optional = a.optional || replaced || !known
	}
}

func (s *Scenario) outlineMonsters(outline plan.Values, mistakes *problem.List) {
	s.outlineKey(outline, plan.Day)
	for i := range s.assignments {
		a := &s.assignments[i]
		typed, fieldName, ok := plan.SplitMonsterKey(a.Name)
		if !ok {
			continue
		}
		name, err := plan.MonsterName(typed)
		if err != nil {
			mistakes.Add(a.Place.Errorf("monsters: %v", err))
			a.optional = true
			continue
		}
		if field := keys.Find(plan.MonsterFields(), cmp.Or(fieldName, plan.Base.Name)); field != nil {
			a.Name = plan.MonsterKey(name, field).Name
			outline[a.Name] = keys.Value{}
		}
	}
}

// standing returns the keys that results have a column for even with one value. A campaign has those of the
// lone day only where it sets them.
func (s *Scenario) standing() []*keys.Key {
	if !s.IsCampaign() {
		return s.kind.Standing
	}
	return slices.DeleteFunc(slices.Clone(play.Day.Standing), func(k *keys.Key) bool { return s.lastAssignment(k) < 0 })
}

// checkCampaign finds the mistakes that show only when the keys are put together.
func (s *Scenario) checkCampaign(mistakes *problem.List) {
	for i, e := range s.entries {
		if i > 0 && e.own == nil && s.entries[i-1].own == nil {
			continue // its campaign is that of the one before
		}
		placeOf := func(key string) problem.Place { return settingOf(e.settings, key).Place }
		_, err := plan.OldOfFile(s.firstCell(e.ruleset).Set, placeOf)
		mistakes.Add(err)
	}

	days := 0
	for _, c := range s.cells {
		days += c.Value(plan.Days.Name).Int()
	}
	if most := maxCampaignDays / int64(days); s.Runs > most {
		mistakes.Add(problem.Place{}.Errorf(
			"the limit on campaigns × days × cells is 10 billion, and %s for each of %s would pass it: "+
				"use at most %s runs, or fewer days or cells",
			phrase.Count(s.Runs, "campaign"), phrase.Count(len(s.cells), "cell"), phrase.Number(most)))
	}
}

// misplacedInCampaign explains a key that a campaign does not have, or returns nil if there is nothing
// particular to say.
func (s *Scenario) misplacedInCampaign(a assignment) error {
	if k := keys.Find(situation.Keys(), a.Name); k != nil {
		return a.Place.Errorf("%v", plan.Refusal(k))
	}
	if _, field, ok := plan.SplitMonsterKey(a.Name); ok {
		return unknownField(a, "monster", field, plan.MonsterFields())
	}
	if a.Name == "monsters" {
		return a.Place.Errorf("monsters: give each a name and its keys, as in `bog troll: {base: ogre, hp: 80}`; " +
			"a fight's monsters go under `day`")
	}
	if a.Name == "party" && a.Value.Kind == yamlfile.List {
		return a.Place.Errorf("party is a group of keys: a list of roles goes under %s", plan.Members.Name)
	}
	member, field, ok := plan.SplitMemberKey(a.Name)
	if !ok {
		return nil
	}
	if keys.Find(s.situation, plan.MemberKey(member, plan.Role).Name) != nil {
		return unknownField(a, "member", field, plan.MemberFields())
	}
	var names []string
	for _, k := range s.situation {
		if name, field, _ := plan.SplitMemberKey(k.Name); field == plan.Role.Name {
			names = append(names, name)
		}
	}
	return a.Place.Errorf("no member is named %s: %s", problem.Quote(member),
		problem.Suggest(member, names, "the party is "+phrase.And(names)+", and party.members changes it"))
}

func unknownField(a assignment, owner, field string, fields []*keys.Key) error {
	names := keys.Names(fields)
	advice := "use " + phrase.Or(names)
	if found := keys.Search(fields, phrase.Spaced(field)); len(found) > 0 {
		advice = "did you mean " + found[0].Name + "?" // such as max_hp for hp, or role for class
	} else {
		advice = problem.Suggest(field, names, advice)
	}
	if strings.ContainsAny(field, "(0123456789") {
		advice = "if this is the rest of an attack or a blast, put the whole of it in quotes"
	}
	return a.Place.Errorf("a %s has no key %s: %s", owner, problem.Quote(field), advice)
}
