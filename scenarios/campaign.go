package scenarios

import (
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

// maxFights bounds the fights of all cells and runs. It is some hours of one core.
const maxFights = 2_000_000_000

// IsCampaign reports whether the scenario plays a party's fights, and not one character's day.
func (s *Scenario) IsCampaign() bool { return s.kind == play.Campaign }

func (s *Scenario) becomeCampaign() {
	if !s.IsCampaign() && !s.runsGiven {
		s.Runs = play.Campaign.Runs
	}
	s.kind = play.Campaign
}

// settleKind makes the scenario a campaign if it sets any of a campaign's keys, and finds its keys. Those follow
// from who is in the party and which monsters there are.
func (s *Scenario) settleKind(mistakes *problem.List) {
	if slices.ContainsFunc(s.assignments, func(a assignment) bool { return plan.Claims(a.Name) }) {
		s.becomeCampaign()
	}
	s.situation = play.Day.Keys
	if s.IsCampaign() {
		course := s.settleCourse()
		s.situation = plan.KeysFor(course == plan.Adventure, s.settleParty(), s.settleMonsters(course, mistakes))
	}
}

// lastAssignment returns the place of what has the last word on a key for all rulesets, or -1.
func (s *Scenario) lastAssignment(k *keys.Key) int {
	for i, a := range slices.Backward(s.assignments) {
		if a.Name == k.Name && a.only == "" {
			return i
		}
	}
	return -1
}

// valueOf returns the value of a campaign's key that cannot be an axis, and whether it could be read. If not,
// resolve says why.
func (s *Scenario) valueOf(k *keys.Key) (keys.Value, bool) {
	i := s.lastAssignment(k)
	if i < 0 {
		return plan.Default(nil, k.Name)
	}
	setting, err := s.assignments[i].read(k)
	s.assignments[i].ready = keys.Setting{}
	if err == nil {
		s.assignments[i].ready = setting
	}
	return setting.Values[0], err == nil
}

// settleCourse returns the key that gives the fights: the day, or the adventure. A flag for one takes the place of
// the other in the file.
func (s *Scenario) settleCourse() *keys.Key {
	course, last := plan.Day, s.lastAssignment(plan.Day)
	if i := s.lastAssignment(plan.Adventure); i > last {
		course, last = plan.Adventure, i
	}
	for i := range max(last, 0) {
		a := &s.assignments[i]
		a.optional = a.optional || s.assignments[last].flag && !a.flag && isCourseKey(a.Name)
	}
	return course
}

func isCourseKey(name string) bool {
	return name == plan.Day.Name || name == plan.Days.Name || name == plan.Adventure.Name
}

// settleParty returns the members' names.
func (s *Scenario) settleParty() []string {
	roster, known := s.valueOf(plan.Members)
	names := plan.MemberNames(roster)
	last := s.lastAssignment(plan.Members)
	for i := range s.assignments {
		a := &s.assignments[i]
		_, field, ok := plan.SplitMemberKey(a.Name)
		if !ok {
			continue
		}
		whole := strings.TrimPrefix(a.Name, plan.Members.Name+".") // a name may hold a dot
		if field == "" || slices.ContainsFunc(names, func(name string) bool { return yamlfile.Name(name) == whole }) {
			a.Name = plan.MemberKey(whole, plan.Role).Name
		} else if field == fieldOfCON && s.standIns {
			a.Value = withSigns(a.Value)
		}
		// A flag that replaces the party drops what was said of those who have left it.
		replaced := i < last && s.assignments[last].flag && !a.flag
		a.optional = a.optional || replaced || !known
	}
	return names
}

const fieldOfCON = "con"

// withSigns keeps a member's CON a modifier, as it always was in results of format 2.
func withSigns(n *yamlfile.Node) *yamlfile.Node {
	signed := *n
	signed.Items = nil
	for _, item := range n.Items {
		signed.Items = append(signed.Items, withSigns(item))
	}
	if n.Kind == yamlfile.Scalar && !strings.ContainsAny(n.Text, "+-") {
		signed.Text = "+" + n.Text
	}
	return &signed
}

// standing returns the keys that results have a column for even with one value. A campaign has those of the
// lone day only where it sets them.
func (s *Scenario) standing() []*keys.Key {
	if !s.IsCampaign() {
		return s.kind.Standing
	}
	return slices.DeleteFunc(slices.Clone(play.Day.Standing), func(k *keys.Key) bool {
		return !slices.ContainsFunc(s.assignments, func(a assignment) bool { return a.Name == k.Name })
	})
}

// checkCampaign finds the mistakes that show only when the keys are put together.
func (s *Scenario) checkCampaign(mistakes *problem.List) {
	if s.saved {
		return // it is not to be played, and its names need not be today's
	}
	var fights int64
	for _, c := range s.cells {
		planned, err := c.Plan()
		if err != nil {
			mistakes.Add(s.placed(err))
			return
		}
		fights += int64(planned.FightsPlayed())
	}
	if most := maxFights / fights; s.Runs > most {
		mistakes.Add(problem.Place{}.Errorf(
			"the limit is 2 billion fights in all, and %s for each of %s would pass it: "+
				"use at most %s runs, or fewer days or cells",
			phrase.Count(s.Runs, "campaign"), phrase.Count(len(s.cells), "cell"), phrase.Number(most)))
	}
}

// placed gives each of a plan's mistakes the place where its key, or else a key under it, was written.
func (s *Scenario) placed(err error) error {
	var mistakes problem.List
	mistakes.Add(err)
	for _, mistake := range mistakes {
		key := yamlfile.Name(mistake.Key)
		for _, a := range slices.Backward(s.assignments) {
			if name := yamlfile.Name(a.Name); mistake.Place.Source == "" && (name == key || strings.HasPrefix(name, key+".")) {
				mistake.Place = a.Value.Place
			}
		}
	}
	return mistakes.Err()
}

// misplacedInCampaign explains a key that a campaign does not have, or returns nil if there is nothing
// particular to say.
func (s *Scenario) misplacedInCampaign(a assignment) error {
	if k := keys.Find(situation.Keys(), a.Name); k != nil {
		return a.Place.Errorf("%v", plan.Refusal(k))
	}
	if isCourseKey(a.Name) && s.IsCampaign() {
		return a.Place.Errorf("an adventure is played once, in place of day and campaign.days: keep one or the other")
	}
	if _, field, ok := plan.SplitMonsterKey(a.Name); ok {
		return unknownField(a, "monster", field, plan.MonsterFields())
	}
	if a.Name == "monsters" {
		return a.Place.Errorf("monsters: give each a name and its keys, as in `bog troll: {base: ogre, hp: 80}`; " +
			"a fight's monsters go under `day`")
	}
	if a.Name == "party" && a.Value.Kind != yamlfile.Empty {
		return a.Place.Errorf("party is a group of keys: a list of classes goes under %s, and a file under %s",
			plan.Members.Name, plan.PartyFile.Name)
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
		advice = "did you mean " + found[0].Name + "?" // such as species for race
	} else {
		advice = problem.Suggest(field, names, advice)
	}
	if strings.ContainsAny(field, "(0123456789") {
		advice = "if this is the rest of an attack or a blast, put the whole of it in quotes"
	}
	return a.Place.Errorf("a %s has no key %s: %s", owner, problem.Quote(field), advice)
}
