package scenarios

import (
	"cmp"
	"slices"
	"strings"

	"deathsdoor/internal/adventure"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/kind"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/situation"
	"deathsdoor/internal/yamlfile"
)

// maxCampaignDays bounds campaigns × days × cells. It is some hours of one core.
const maxCampaignDays = 10_000_000_000

// IsCampaign reports whether the scenario plays a party's fights, and not one character's day.
func (s *Scenario) IsCampaign() bool { return s.kind == kind.Campaign }

// settleKind makes the scenario a campaign if it sets any of a campaign's keys, and finds its keys.
func (s *Scenario) settleKind(mistakes *problem.List) {
	claimed := slices.ContainsFunc(s.assignments, func(a assignment) bool { return adventure.Claims(a.Name) })
	if !claimed {
		s.situation = kind.Day.Keys
		return
	}
	if !s.IsCampaign() && !s.runsGiven {
		s.Runs = kind.Campaign.Runs
	}
	s.kind = kind.Campaign
	if s.lastAssignment(adventure.Days) < 0 {
		s.assignments = append(s.assignments, usualDays())
	}
	// The outline holds just enough to tell which members and monsters there are.
	outline := adventure.Values{}
	s.outlineParty(outline)
	s.outlineMonsters(outline, mistakes)
	s.situation = adventure.KeysOf(outline)
}

// usualDays gives a campaign its default length. A cell is known for a campaign's by having one.
func usualDays() assignment {
	days, _ := adventure.Value(nil, adventure.Days.Name)
	return Change{Key: adventure.Days, Values: []keys.Value{days}}.assignment()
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
func (s *Scenario) outlineKey(outline adventure.Values, k *keys.Key) bool {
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

func (s *Scenario) outlineParty(outline adventure.Values) {
	known := s.outlineKey(outline, adventure.Members)
	last := s.lastAssignment(adventure.Members)
	for i := range s.assignments {
		a := &s.assignments[i]
		member, field, ok := adventure.SplitMemberKey(a.Name)
		if !ok {
			continue
		}
		if field == "" {
			a.Name = adventure.MemberKey(member, adventure.Role).Name
		}
		// A flag that replaces the party drops what was said of those who have left it.
		replaced := i < last && s.assignments[last].flag && !a.flag
		a.optional = a.optional || replaced || !known
	}
}

func (s *Scenario) outlineMonsters(outline adventure.Values, mistakes *problem.List) {
	s.outlineKey(outline, adventure.Day)
	for i := range s.assignments {
		a := &s.assignments[i]
		typed, fieldName, ok := adventure.SplitMonsterKey(a.Name)
		if !ok {
			continue
		}
		name, err := adventure.MonsterName(typed)
		if err != nil {
			mistakes.Add(a.Place.Errorf("monsters: %v", err))
			a.optional = true
			continue
		}
		if field := keys.Find(adventure.MonsterFields(), cmp.Or(fieldName, adventure.Base.Name)); field != nil {
			a.Name = adventure.MonsterKey(name, field).Name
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
	return slices.DeleteFunc(slices.Clone(kind.Day.Standing), func(k *keys.Key) bool { return s.lastAssignment(k) < 0 })
}

// checkCampaign finds the mistakes that show only when the keys are put together.
func (s *Scenario) checkCampaign(mistakes *problem.List) {
	settings := s.entries[0].settings
	_, err := adventure.OfFile(s.cells[0].Set, func(key string) problem.Place { return settingOf(settings, key).Place })
	mistakes.Add(err)

	days := 0
	for _, c := range s.cells {
		days += c.Value(adventure.Days.Name).Int()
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
	if k := keys.Find(situation.Keys(), a.Name); k != nil && a.only == "" {
		return a.Place.Errorf("%v", adventure.Refusal(k))
	}
	if _, field, ok := adventure.SplitMonsterKey(a.Name); ok {
		return unknownField(a, "monster", field, adventure.MonsterFields())
	}
	if a.Name == "monsters" {
		return a.Place.Errorf("monsters: give each a name and its keys, as in `bog troll: {base: ogre, hp: 80}`; " +
			"a fight's monsters go under `day`")
	}
	if a.Name == "party" && a.Value.Kind == yamlfile.List {
		return a.Place.Errorf("party is a group of keys: a list of roles goes under %s", adventure.Members.Name)
	}
	member, field, ok := adventure.SplitMemberKey(a.Name)
	if !ok {
		return nil
	}
	if keys.Find(s.situation, adventure.MemberKey(member, adventure.Role).Name) != nil {
		return unknownField(a, "member", field, adventure.MemberFields())
	}
	var names []string
	for _, k := range s.situation {
		if name, field, _ := adventure.SplitMemberKey(k.Name); field == adventure.Role.Name {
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
