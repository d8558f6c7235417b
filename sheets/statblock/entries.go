package statblock

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deathsdoor/sheets"
	"deathsdoor/sheets/spells"
)

// builder makes a monster of a block's entries.
type builder struct {
	*sheets.Monster
	caster spells.Caster
	// means holds, by a name in lower case, the actions that it stands for. There are none if it is not played.
	means map[string][]string
}

func (b block) monster() (sheets.Monster, error) {
	if len(b.entries) > mostEntries {
		return sheets.Monster{}, fmt.Errorf("it has more than the limit of %d traits and actions", mostEntries)
	}
	m := builder{Monster: &sheets.Monster{Creature: sheets.Creature{Name: b.name}}, means: map[string][]string{}}
	if err := b.readHeader(m.Monster); err != nil {
		return sheets.Monster{}, err
	}
	features := m.features(b)
	// Each kind of entry may name those of the kinds before it.
	slices.SortStableFunc(features, func(a, b feature) int { return a.kind() - b.kind() })
	for _, f := range features {
		m.add(f)
	}
	slices.SortStableFunc(m.Actions, func(a, b sheets.Action) int { return place(a) - place(b) })
	m.keepToMultiattack()
	return *m.Monster, nil
}

// place puts Multiattack first and legendary actions last, as the books do.
func place(a sheets.Action) int {
	if a.Routine != nil && a.Cost == sheets.MainAction {
		return -1
	}
	return int(a.Cost)
}

func (m *builder) add(f feature) {
	key := strings.ToLower(f.name)
	if _, known := m.means[key]; !known && !f.isTrait {
		m.means[key] = nil
	}
	kind := f.kind()
	if strings.HasPrefix(key, "variant") || kind != anAttack && f.idle() {
		return
	}
	switch {
	case kind == aSpellList:
		m.addSpellList(f)
	case kind == aCasting:
		m.addCasting(f)
	case m.addTrait(f):
	case kind == aRoutine:
		m.addRoutines(f)
	default:
		m.addAction(f)
	}
}

// addAction reads an entry a clause at a time.
func (m *builder) addAction(f feature) {
	a := f.action
	r := newReading(&a)
	r.others = m.attackNamed
	r.readAction(f.text)
	if a.When != sheets.Chosen && a.When != sheets.WhenAttacked {
		a.Cost = sheets.Free
	}
	if a.Self != nil && a.Self.Healing != nil && !r.rolled() {
		a.Targets, a.Effect, a.Self = sheets.Self, *a.Self, nil
	}
	// Without its trigger or its roll, an action would be far stronger than it is.
	untimed := a.When == sheets.Chosen && (a.Cost == sheets.Free || a.Cost == sheets.Reaction)
	unsure := untimed || r.lost || r.missed && !r.rolled() && a.When == sheets.Chosen
	if doesSomething(&a) && unsure || !doesSomething(&a) && (r.missed || a.Attack != nil) {
		m.leaveOut(f.name)
		return
	}
	if doesSomething(&a) {
		m.means[strings.ToLower(f.name)] = []string{m.keep(f, a)}
		m.complete(f, r)
	}
}

// complete adds what a reading found besides its action.
func (m *builder) complete(f feature, r *reading) {
	m.Traits = append(m.Traits, r.traits...)
	if r.followUp != nil {
		a := *r.followUp
		a.Name, a.Cost, a.Recharge = a.Name+" after a charge", sheets.BonusAction, never
		a.If.Has = sheets.Prone
		m.keep(feature{}, a)
	}
	if r.missed {
		m.leaveOut(f.name + inPart)
	}
}

// inPart follows the name of an entry that is played without one of its clauses.
const inPart = " (in part)"

// keep adds an action with the uses of its entry, under a name that no other has, and returns that name.
func (m *builder) keep(f feature, a sheets.Action) string {
	if f.uses > 0 {
		a.Pool = m.pool(f)
	}
	for n, name := 2, a.Name; m.Action(a.Name) != nil; n++ {
		if a.Name = fmt.Sprint(name, " ", n); n == 2 && a.Cost == sheets.LegendaryAction {
			a.Name = name + " (legendary)"
		}
	}
	m.Actions = append(m.Actions, a)
	return a.Name
}

// pool returns the name of the pool of an entry's uses, which it adds if it is new.
func (m *builder) pool(f feature) string {
	if !slices.ContainsFunc(m.Pools, func(p sheets.Pool) bool { return p.Name == f.name }) {
		p := sheets.Pool{Name: f.name, Uses: cmp.Or(f.uses, 1)}
		if f.shortRest {
			p.ShortRest = p.Uses
		}
		m.Pools = append(m.Pools, p)
	}
	return f.name
}

func (m builder) leaveOut(name string) {
	if !slices.Contains(m.LeftOut, name) {
		m.LeftOut = append(m.LeftOut, name)
	}
}

// attackNamed returns the attack of that name, in the singular or the plural, or nil.
func (m *builder) attackNamed(name string) *sheets.Action {
	for i, a := range m.Actions {
		if a.Attack != nil && strings.TrimSuffix(strings.ToLower(a.Name), "s") == strings.TrimSuffix(name, "s") {
			return &m.Actions[i]
		}
	}
	return nil
}
