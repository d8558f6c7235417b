package statblock

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deathsdoor/internal/phrase"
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

// feature is an entry whose name has been read, and whose text has been reworded.
type feature struct {
	name, text string
	isTrait    bool
	uses       int           // in a day, or between rests
	shortRest  bool          // which gives the uses back
	action     sheets.Action // with only its name and what it costs
}

var (
	rechargeNote = expect(`recharge (\d)`)
	restNote     = expect(`recharges? after a (short)?`)
	dailyNote    = expect(`(\d+) ?/ ?day`)
	costNote     = expect(`costs (\d+) actions`)
	legendUses   = expect(`(?:uses: |can take )(<number>)`)
	offersChoice = expect(`uses one of the following [a-z ]+[.:]$`)
)

var sectionCosts = map[string]sheets.Cost{
	"actions": sheets.MainAction, "bonus actions": sheets.BonusAction, "reactions": sheets.Reaction,
	"legendary actions": sheets.LegendaryAction, "traits": sheets.Free,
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

// features reads the entries' names, and what they say of recharges and uses.
func (m builder) features(b block) []feature {
	self := selfPattern(b.name)
	var features []feature
	var choice *sheets.Action // such as Breath Weapons, whose options follow it
	for _, e := range b.entries {
		text, notes := reword(e.text(), self), strings.ToLower(e.name)
		cost, played := sectionCosts[e.section]
		if cost == sheets.LegendaryAction && m.Legendary == 0 {
			m.Legendary = 3
		}
		switch uses := legendUses.find(text); {
		case e.section == "regional effects":
			continue
		case !played:
			m.leaveOut(phrase.Capital(e.section))
			continue
		case len(text) > longestEntry:
			m.leaveOut(cmp.Or(e.name, "Unnamed "+e.section))
			continue
		case e.name == "" && uses != nil && cost == sheets.LegendaryAction:
			m.Legendary = number(uses[1])
			continue
		case e.name == "" && text != "":
			m.leaveOut("Unnamed " + e.section)
			continue
		case e.name == "" || strings.Contains(notes, "coven only"):
			choice = nil
			continue
		}
		f := feature{name: brackets.replace(e.name, ""), text: text, isTrait: e.section == "traits"}
		f.action = sheets.Action{Name: f.name, Cost: cost}
		if f.isTrait && (attackRoll.in(text) || f.name == "Multiattack") { // the heading of the actions is missing
			f.isTrait, f.action.Cost = false, sheets.MainAction
		}
		f.readNotes(notes)
		if offersChoice.in(text) && f.action.Recharge > 0 {
			choice = &f.action
			continue
		}
		if choice != nil && rollAhead.in(text) && f.action.Recharge == 0 && f.uses == 0 {
			f.action.Recharge, f.action.Pool = choice.Recharge, choice.Name
		} else {
			choice = nil
		}
		features = append(features, f)
	}
	return features
}

func (f *feature) readNotes(notes string) {
	if n := rechargeNote.find(notes); n != nil {
		f.action.Recharge = min(number(n[1]), never)
	} else if n := restNote.find(notes); n != nil {
		f.uses, f.shortRest = 1, n[1] != ""
	} else if n := dailyNote.find(notes); n != nil {
		f.uses = number(n[1])
	}
	if n := costNote.find(notes); n != nil {
		f.action.Legendary = number(n[1])
	}
}

// The kinds of entry, in the order in which they are read.
const (
	anAttack = iota
	anAction
	aSpellList
	aCasting
	aRoutine
	aTrait
)

var namesActions = expect(`^(?:in \w+ form, )?(?:<user> [^.]*?, and )?<user> (?:can )?(?:makes?|uses?|casts a) `)

func (f feature) kind() int {
	switch {
	case attackRoll.in(f.text):
		return anAttack
	case spellHeading.in(f.text):
		return aSpellList
	case casts.in(f.text):
		return aCasting
	case f.isTrait:
		return aTrait
	case f.name == "Multiattack" || namesActions.in(f.text) && !strings.Contains(f.text, "it is grappling"):
		return aRoutine
	}
	return anAction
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
