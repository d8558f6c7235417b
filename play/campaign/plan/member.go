package plan

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/rules/situation"
	"deathsdoor/sheets"
	"deathsdoor/sheets/classes"
)

// recruit is all that a scenario says of one member.
type recruit struct {
	name    string
	role    role // nil if their sheet gives it
	guessed bool // nothing gives their class
	// given holds, by field, the member's own keys over the scenario's character.* and medic.bonus.
	given Values
	// Their own numbers are those of the first level, and grow from there to the level that they have now.
	first, level int
}

func recruitsOf(set Values, partyLevel int) []recruit {
	shared := Values{}
	for _, k := range characterKeys {
		if v, ok := set[k.Name]; ok {
			shared[fieldOf(k)] = v
		}
	}
	if v, ok := set[situation.MedicBonus.Name]; ok {
		shared[Medicine.Name] = v
	}
	party := roster(Seats(get(set, Members)))
	recruits := make([]recruit, len(party))
	for i, seat := range party {
		r := recruit{name: seat.Name, role: seat.role, given: maps.Clone(shared)}
		maps.Copy(r.given, own(set, membersPrefix, seat.Name, memberFields))
		if r.has(Role) {
			r.role = keys.Decoded[role](r.given[Role.Name])
		}
		if r.role == nil && !r.has(Sheet) {
			r.role = party.namedFor(seat.Name)
		}
		if r.guessed = r.role == nil && !r.has(Sheet); r.guessed && r.has(attacks) {
			r.role = role{}
		} else if r.guessed {
			r.role = role{{Class: "fighter"}}
		}
		r.first = cmp.Or(r.given[memberLevel.Name].Int(), classes.Choice{Classes: r.role}.Level(),
			r.sheet().Level(), partyLevel)
		r.level = r.first
		recruits[i] = r
	}
	return recruits
}

func (r recruit) has(field *keys.Key) bool {
	_, ok := r.given[fieldOf(field)]
	return ok
}

// number returns what is given for a field or a key of the lone character, or else the usual number.
func (r recruit) number(field *keys.Key, usual int) int {
	if v, ok := r.given[fieldOf(field)]; ok {
		return v.Int()
	}
	return usual
}

func (r recruit) sheet() classes.Choice { return keys.Decoded[sheet](r.given[Sheet.Name]).Choice }

func (r recruit) isPlain() bool { return r.role != nil && len(r.role) == 0 }

// conScore returns the Constitution score that is given, or the least that has the modifier that is given.
func (r recruit) conScore() int {
	con := r.given[fieldOf(situation.CON)]
	return cmp.Or(con.Score(), max(1, 10+2*con.Int()))
}

func (r recruit) mistake(field *keys.Key, format string, args ...any) error {
	return mistake(membersPrefix+r.name+"."+fieldOf(field), format, args...)
}

// identity is equal for recruits that give the same member.
func (r recruit) identity() string {
	score := r.given[fieldOf(situation.CON)].Score()
	parts := []string{fmt.Sprintln(r.name, r.role == nil, r.role, r.guessed, r.first, r.level, score)}
	for field, v := range r.given {
		parts = append(parts, field+"="+v.String())
	}
	slices.Sort(parts[1:])
	return strings.Join(parts, "\n")
}

func (p *Planner) party(recruits []recruit, mistakes *problem.List) []Member {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.built == nil {
		p.built = map[string]Member{}
	}
	party := make([]Member, len(recruits))
	for i, r := range recruits {
		identity := r.identity()
		m, ok := p.built[identity]
		if !ok {
			var err error
			if m, err = r.member(); err == nil {
				p.built[identity] = m
			}
			mistakes.Add(err)
		}
		party[i] = m
	}
	return party
}

// member builds the character at their present level, and lays their own numbers over it.
func (r recruit) member() (Member, error) {
	build := r.ofClass
	if r.isPlain() {
		build = r.plain
	}
	first, err := build(r.first)
	now := first
	if err == nil && r.level != r.first {
		now, err = build(r.level)
	}
	if err != nil {
		return Member{}, err
	}
	m := Member{Character: now}
	grown := func(field *keys.Key, atFirst, atPresent int) int {
		return r.number(field, atFirst) + atPresent - atFirst
	}
	saveBonus := func(c sheets.Character) int { return c.Saves[sheets.CON] - conOf(c) }
	m.Name, m.Exposure = r.name, r.number(exposure, now.Exposure)
	m.AC = grown(armorClass, first.AC, now.AC)
	m.HP = min(max(1, grown(situation.MaxHP, first.HP, now.HP)), situation.MaxHP.Max)
	m.Initiative = grown(initiative, first.Initiative, now.Initiative)
	m.Medicine = grown(Medicine, first.Medicine, now.Medicine)
	m.Saves[sheets.DEX] = grown(dexSave, first.Saves[sheets.DEX], now.Saves[sheets.DEX])
	m.Saves[sheets.CON] = conOf(now) + grown(situation.CONSaveBonus, saveBonus(first), saveBonus(now))
	if r.level == r.first {
		m.StartHP, m.TempHP = r.number(startHP, 0), r.number(tempHP, 0)
	}
	if m.StartHP > m.HP {
		return m, r.mistake(startHP, "%d is above their maximum of %d: hp is what they begin with, and max_hp "+
			"sets the maximum", m.StartHP, m.HP)
	}
	r.showToRules(&m)
	m.Notes = r.notes(&m)
	return m, nil
}

func conOf(c sheets.Character) int { return sheets.Modifier(c.Scores[sheets.CON]) }

// showToRules gives the member the values by which a ruleset knows them.
func (r recruit) showToRules(m *Member) {
	// A bonus that is a word or has dice is kept as it was given.
	bonus := func(field *keys.Key, n int) keys.Value {
		if v := r.given[fieldOf(field)]; v.Word() != "" || v.Rolled() != nil {
			return v
		}
		return field.Int(min(max(n, field.Min), field.Max))
	}
	m.Values = Values{}
	for _, k := range characterKeys {
		if v, ok := r.given[fieldOf(k)]; ok {
			m.Values[k.Name] = v
		} else if text, ok := m.Dying[k.Name]; ok {
			m.Values[k.Name] = mustParse(k, text)
		}
	}
	m.Values[situation.Level.Name] = situation.Level.Int(m.Level)
	m.Values[situation.MaxHP.Name] = situation.MaxHP.Int(m.HP)
	m.Values[situation.CON.Name] = situation.CON.Int(conOf(m.Character))
	m.Values[situation.CONSaveBonus.Name] = bonus(situation.CONSaveBonus, m.Saves[sheets.CON]-conOf(m.Character))
	m.MedicBonus = bonus(Medicine, m.Medicine)
}

// notes say how what was typed has been read, where the writer might have meant otherwise.
func (r recruit) notes(m *Member) []string {
	var notes []string
	switch {
	case r.guessed && r.isPlain():
		notes = append(notes, "no class given, so only their own attacks")
	case r.guessed:
		notes = append(notes, "no class given, so a fighter")
	case r.isPlain() && !r.has(attacks):
		notes = append(notes, "no class and no attacks")
	}
	if r.given[fieldOf(situation.CON)].Score() > 0 {
		notes = append(notes, fmt.Sprintf("CON %d (%+d)", m.Scores[sheets.CON], conOf(m.Character)))
	}
	if m.StartHP > 0 && m.StartHP < m.HP {
		notes = append(notes, fmt.Sprintf("begins with %d of %d HP", m.StartHP, m.HP))
	}
	if r.level != r.first && r.has(attacks) {
		notes = append(notes, "their own attacks do not grow with their level")
	}
	if r.level != r.first && slices.ContainsFunc(healingFields, r.has) {
		notes = append(notes, "their own healing does not grow with their level")
	}
	return notes
}
