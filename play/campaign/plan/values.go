package plan

import (
	"encoding/json"
	"fmt"
	"strconv"

	"deathsdoor/internal/keys"
	"deathsdoor/rules/situation"
	"deathsdoor/sheets"
)

// Value returns the value that is played for a key which a scenario may leave to its plan: the length, a habit, or
// a number of a member or a monster. It is the zero value for any other key.
func (p *Plan) Value(key string) keys.Value {
	if owner, field, ok := SplitMemberKey(key); ok {
		for i := range p.Party {
			if k := keys.Find(memberFields, field); k != nil && p.Party[i].Name == owner {
				return p.Party[i].Value(k)
			}
		}
	}
	if owner, field, ok := SplitMonsterKey(key); ok {
		if m := p.monster(owner); m != nil {
			return monsterValue(m, field)
		}
	}
	if key == Days.Name {
		return Days.Int(p.Days)
	}
	return habitValue(&p.Habits, key)
}

// monster returns the monster of that name that some fight names, or nil.
func (p *Plan) monster(name string) *sheets.Monster {
	for i := range p.Entries {
		for _, m := range p.Entries[i].Monsters() {
			if plain(m.Name) == plain(name) || plain(m.Name) == plain(withoutEdition(name)) {
				return m
			}
		}
	}
	return nil
}

func monsterValue(m *sheets.Monster, field string) keys.Value {
	var v keys.Value
	switch field {
	case armorClass.Name:
		v = armorClass.Int(m.AC)
	case monsterHP.Name:
		v = monsterHP.Int(m.HP)
	case initiative.Name:
		v = initiative.Int(m.Initiative)
	case monsterCR.Name:
		v, _ = monsterCR.Parse(m.CR) // which leaves it zero if that is not known
	case monsterXP.Name:
		v, _ = monsterXP.Parse(strconv.Itoa(m.XP))
	}
	return v
}

var characterDefaults = keys.Defaults(characterKeys)

// Value returns the value that is played for a field of [MemberFields]. It is the zero value for those that only
// replace part of a build: attacks, spells, healing and the sheet.
func (m *Member) Value(field *keys.Key) keys.Value {
	switch field {
	case Role:
		v, _ := Role.Parse(m.Class)
		return v
	case species:
		v, _ := species.Parse(m.Species) // which leaves it zero if there is none
		return v
	case Medicine:
		return m.MedicBonus
	case memberLevel:
		return field.Int(m.Level)
	case armorClass:
		return field.Int(m.AC)
	case startHP:
		if m.StartHP == 0 {
			return field.Int(m.HP)
		}
		return field.Int(m.StartHP)
	case tempHP:
		return field.Int(m.TempHP)
	case initiative:
		return field.Int(m.Initiative)
	case dexSave:
		return field.Int(m.Saves[sheets.DEX])
	case exposure:
		return field.Int(m.Exposure)
	case hitDie:
		return field.Int(m.HitDie)
	}
	if field.OrScore {
		return field.Int(conOf(m.Character))
	}
	if v, ok := m.Values[characterPrefix+field.Name]; ok {
		return v
	}
	return characterDefaults[characterPrefix+field.Name]
}

// storedMember is a member as JSON, where a key's value is its text.
type storedMember struct {
	memberFieldsOnly
	MedicBonus string            `json:"medic_bonus"`
	Values     map[string]string `json:"values"`
}

// memberFieldsOnly has none of a member's methods, so the JSON package reads and writes its fields.
type memberFieldsOnly Member

// MarshalJSON writes the member with all their values.
func (m Member) MarshalJSON() ([]byte, error) {
	stored := storedMember{memberFieldsOnly(m), m.MedicBonus.String(), map[string]string{}}
	for name, v := range m.Values {
		stored.Values[name] = v.String()
	}
	return json.Marshal(stored)
}

// UnmarshalJSON reads what [Member.MarshalJSON] wrote.
func (m *Member) UnmarshalJSON(text []byte) error {
	var stored storedMember
	err := json.Unmarshal(text, &stored)
	if err != nil {
		return err
	}
	*m = Member(stored.memberFieldsOnly)
	m.Values = Values{}
	for name, text := range stored.Values {
		k := keys.Find(situation.Keys(), name)
		if k == nil {
			return fmt.Errorf("%s has the unknown key %s", m.Name, name)
		}
		if m.Values[name], err = k.Parse(text); err != nil {
			return fmt.Errorf("%s's %s: %w", m.Name, name, err)
		}
	}
	m.MedicBonus, err = Medicine.Parse(stored.MedicBonus)
	return err
}
