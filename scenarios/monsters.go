package scenarios

import (
	"cmp"
	"maps"
	"slices"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/play/campaign/plan"
)

// Spare returns the keys of the monsters that the scenario declares and no fight has. No cell holds them, so a
// long list costs little, and [Scenario.Text] and [Scenario.File] keep them.
func (s *Scenario) Spare() []keys.Setting { return s.spare }

// declared is one of the scenario's own monsters.
type declared struct {
	assignments map[string]*assignment // the last word on each key, for all rulesets or for one
	all         []*assignment
	inUse       bool
}

// settleMonsters returns the names of the monsters that have keys, and sets the others aside.
func (s *Scenario) settleMonsters(course *keys.Key, mistakes *problem.List) []string {
	monsters := s.declaredMonsters(mistakes)
	names := slices.Sorted(maps.Keys(monsters))
	menagerie := plan.NewMenagerie(names)

	fights, _ := s.valueOf(course)
	inUse := menagerie.Fought(fights)
	for _, a := range s.assignments {
		if k := keys.Find([]*keys.Key{plan.Day, plan.Adventure}, a.Name); k != nil && a.only != "" {
			setting, _ := a.read(k) // resolve tells its mistakes
			inUse = append(inUse, menagerie.Fought(setting.Values[0])...)
		}
	}
	wanted := slices.Clone(inUse)
	for _, name := range names {
		if slices.ContainsFunc(monsters[name].all, func(a *assignment) bool { return !a.shelved }) {
			wanted = append(wanted, name)
		}
	}

	// Reading what is wanted shows which monsters are axes, and which are the bases of others.
	values, bases := plan.Values{}, map[string][]string{}
	read := map[string][]keys.Setting{}
	for i := 0; i < len(wanted) && !mistakes.Full(); i++ {
		name := wanted[i]
		if _, done := read[name]; done || monsters[name] == nil {
			continue
		}
		read[name] = monsters[name].read(name, mistakes)
		for _, setting := range read[name] {
			values[setting.Key.Name] = setting.Values[0]
			if _, field, _ := plan.SplitMonsterKey(setting.Key.Name); field == plan.Base.Name {
				for _, v := range setting.Values {
					bases[name] = append(bases[name], menagerie.Own(v.String()))
				}
			}
		}
		if wanted = append(wanted, bases[name]...); monsters[name].inUse {
			inUse = append(inUse, name)
		}
	}
	for _, name := range inUse {
		inUse = append(inUse, bases[name]...)
	}
	inUse = slices.DeleteFunc(inUse, func(name string) bool { return name == "" })
	if len(*mistakes) == 0 && !s.saved {
		mistakes.Add(s.placed(plan.CheckMonsters(values)))
	}

	for _, name := range inUse {
		if m := monsters[name]; m != nil {
			m.inUse = true
		}
	}
	s.spare = nil
	for _, name := range names {
		m := monsters[name]
		for _, a := range m.all {
			a.setAside = !m.inUse
		}
		if !m.inUse {
			s.spare = append(s.spare, read[name]...)
		}
	}
	return inUse
}

// declaredMonsters gives the keys of monsters their one spelling, and gathers them by monster.
func (s *Scenario) declaredMonsters(mistakes *problem.List) map[string]*declared {
	monsters, spellings := map[string]*declared{}, map[string]string{}
	for i := range s.assignments {
		a := &s.assignments[i]
		typed, fieldName, ok := plan.SplitMonsterKey(a.Name)
		field := keys.Find(plan.MonsterFields(), cmp.Or(fieldName, plan.Base.Name))
		if !ok || field == nil {
			continue
		}
		name, known := spellings[typed]
		if !known {
			var err error
			if name, err = plan.MonsterName(typed); err != nil {
				mistakes.Add(a.Place.About("monsters", err))
			}
			spellings[typed] = name
		}
		if monsters[name] == nil && len(monsters) == plan.MostMonsters {
			mistakes.Add(problem.Place{Source: a.Place.Source}.Errorf(
				"there are more than the limit of %s monsters", phrase.Number(plan.MostMonsters)))
			name = ""
		}
		if a.setAside = name == ""; a.setAside {
			continue
		}
		if monsters[name] == nil {
			monsters[name] = &declared{assignments: map[string]*assignment{}}
		}
		m := monsters[name]
		a.Name = plan.MonsterKey(name, field).Name
		m.assignments[field.Name], m.all = a, append(m.all, a)
		m.inUse = m.inUse || a.flag || a.only != "" // so that it is said to have no effect, if it has none
	}
	return monsters
}

// read returns a monster's settings that have no mistake. One that has an axis is in use.
func (m *declared) read(name string, mistakes *problem.List) []keys.Setting {
	if last := m.assignments[plan.Statblock.Name]; last != nil && last.shelved {
		for _, a := range m.all {
			if a.shelved && a.Value.Text != last.Value.Text && a.only == last.only {
				mistakes.Add(last.Place.Errorf("two stat blocks are named %s, this and that at %s: rename one", name, a.Place))
			}
		}
	}
	var settings []keys.Setting
	for _, field := range plan.MonsterFields() {
		a := m.assignments[field.Name]
		if a == nil {
			continue
		}
		setting, err := a.read(plan.MonsterKey(name, field))
		if mistakes.Add(err); err == nil {
			a.ready, settings = setting, append(settings, setting)
			m.inUse = m.inUse || len(setting.Values) > 1
		}
	}
	return settings
}
