package plan

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"deathsdoor/internal/dice"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/rules/situation"
)

// MostMembers is the size of the largest party.
const MostMembers = 8

const (
	membersPrefix   = "party.members."
	characterPrefix = "character."
)

// Role is the field of a member that gives all those that are not set.
var Role = &keys.Key{
	Name: "role", Label: "role", Kind: keys.Word, Words: []string{"fighter", "rogue", "cleric", "wizard", "none"},
	Help: "The stand-in for a class that gives what is not set. `simulate monsters` shows the four.",
	Also: []string{"class"},
}

// The other fields of a member that a lone character does not have.
var (
	memberLevel = &keys.Key{
		Name: "level", Label: "level", Min: Level.Min, Max: Level.Max,
		Help: "The member's level and number of Hit Dice, if not the party's.",
	}
	memberAC = &keys.Key{
		Name: "ac", Label: "AC", Min: 1, Max: 100,
		Help: "Armor Class.",
		Also: []string{"armor", "armour"},
	}
	memberInitiative = &keys.Key{
		Name: "initiative", Label: "initiative", Min: -mostBonus, Max: mostBonus, Signed: true,
		Help: "Added to the d20 for the order of turns.",
	}
	memberDexSave = &keys.Key{
		Name: "dex_save", Label: "DEX save", Min: -mostBonus, Max: mostBonus, Signed: true,
		Help: "Added to the save against a blast.",
		Also: []string{"dexterity"},
	}
	memberAttacks = &keys.Key{
		Name: "attacks", Label: "attacks", Kind: keys.Notation, Spell: spellAttacks, Example: attackExample,
		Help: "A turn's attacks, parted by semicolons: how many, the bonus to hit, the damage, and perhaps ranged.",
		Also: []string{"damage", "to hit"},
	}
	memberExposure = &keys.Key{
		Name: "exposure", Label: "exposure", Min: 1, Max: 100,
		Help: "How much the member draws attacks, as a weight against the others.",
		Also: []string{"front line", "tank"},
	}
	memberHitDie = &keys.Key{
		Name: "hit_die", Label: "hit die", Min: 2, Max: 20,
		Help: "The sides of the member's Hit Dice.",
	}
	memberHeals = &keys.Key{
		Name: "heals", Label: "heals a day", Max: 100,
		Help: "How many times the member can heal between long rests.",
		Also: []string{"spell slots", "healing word"},
	}
	memberHeal = &keys.Key{
		Name: "heal", Label: "heal", Kind: keys.Dice,
		Help: "The HP of one heal, at least 1.",
	}
	memberHealAction = &keys.Key{
		Name: "heal_action", Label: "heal action", Kind: keys.Word, Words: []string{"bonus", "action"},
		Help: "After a heal as a bonus action, the member still attacks.",
	}
)

// Medicine is the field of a member that stands for medic.bonus when they treat someone.
var Medicine = &keys.Key{
	Name: "medicine", Label: "Medicine", Min: -mostBonus, Max: mostBonus, Words: []string{"none"},
	Signed: true, OrDice: true,
	Help: "The member's Medicine bonus, or none for someone who never treats the dying.",
}

// MemberFields returns the keys that every member has, named as they stand under the member.
func MemberFields() []*keys.Key { return slices.Clone(memberFields()) }

var memberFields = sync.OnceValue(func() []*keys.Key {
	fields := []*keys.Key{
		Role, memberLevel, memberAC, memberInitiative, memberDexSave, memberAttacks, memberExposure,
		memberHitDie, memberHeals, memberHeal, memberHealAction, Medicine,
	}
	for _, k := range characterKeys() {
		fields = append(fields, k.Copy(fieldOf(k)))
	}
	return fields
})

// characterKeys are the keys of the lone character that each member has too.
var characterKeys = sync.OnceValue(func() []*keys.Key {
	return slices.DeleteFunc(SharedKeys(), func(k *keys.Key) bool { return fieldOf(k) == k.Name })
})

var characterDefaults = sync.OnceValue(func() Values { return keys.Defaults(characterKeys()) })

func fieldOf(characterKey *keys.Key) string {
	return strings.TrimPrefix(characterKey.Name, characterPrefix)
}

// MemberKey returns one member's key for a field of [MemberFields], such as party.members.Brann.ac.
func MemberKey(name string, field *keys.Key) *keys.Key { return ownedKey(membersPrefix, name, field) }

// SplitMemberKey returns the member and the field that a key's name holds, if it is a member's.
func SplitMemberKey(name string) (member, field string, ok bool) {
	return splitOwned(name, membersPrefix)
}

// Member is one of the party.
type OldMember struct {
	Name, Role                            string
	Level, AC, MaxHP, Initiative, DexSave int
	CON, Exposure, HitDie                 int
	Attacks                               Attacks

	Heals     int
	Heal      *dice.Dice
	BonusHeal bool
	Medic     bool // whether they have Medicine at all
	Medicine  int

	values Values // by field
}

// Value returns the value in force for a field of [MemberFields].
func (m *OldMember) Value(field *keys.Key) keys.Value { return m.values[field.Name] }

// Character returns the member as a ruleset sees them: a value for each key of the lone character.
func (m *OldMember) Character() Values {
	values := Values{}
	for _, k := range characterKeys() {
		values[k.Name] = m.values[fieldOf(k)]
	}
	return values
}

// Roles returns the four roles at a level, with nothing changed.
func Roles(level int) []OldMember {
	set := Values{Level.Name: mustParse(Level, strconv.Itoa(level))}
	var members []OldMember
	for _, role := range Role.Words[:4] {
		members = append(members, newMember(set, seat{role, role}))
	}
	return members
}

// RoleFields returns the fields of a member that follow from their role and level.
func RoleFields() []*keys.Key {
	return slices.DeleteFunc(MemberFields(), func(field *keys.Key) bool {
		inTable := roleRows()[0][field.Name] != "" && field != Role
		return !inTable && field.Name != fieldOf(situation.MaxHP)
	})
}

// roleValues holds, for each role, its values at each level from 1.
var roleValues = sync.OnceValue(func() map[string][]Values {
	roles := map[string][]Values{}
	for _, r := range roleRows() {
		roles[r[Role.Name]] = append(roles[r[Role.Name]], r.values(memberFields()))
	}
	return roles
})

// memberValues lays the role over the defaults, the scenario's keys over that, and the member's own on top.
func memberValues(set Values, s seat) Values {
	own := func(field *keys.Key) (keys.Value, bool) {
		v, ok := set[membersPrefix+s.name+"."+field.Name]
		return v, ok
	}
	role, level := s.role, get(set, Level).Int()
	if v, ok := own(Role); ok {
		role = v.Word()
	}
	if v, ok := own(memberLevel); ok {
		level = v.Int()
	}
	values := maps.Clone(roleValues()[role][level-1])
	for _, k := range characterKeys() {
		if v, ok := set[k.Name]; ok {
			values[fieldOf(k)] = v
		} else if !FromRole(k) {
			values[fieldOf(k)] = characterDefaults()[k.Name]
		}
	}
	if v, ok := set[situation.MedicBonus.Name]; ok {
		values[Medicine.Name] = v
	}
	for _, field := range memberFields() {
		if v, ok := own(field); ok {
			values[field.Name] = v
		}
	}
	if _, ok := values[fieldOf(situation.MaxHP)]; !ok {
		hp := maxHP(level, values[memberHitDie.Name].Int(), values[fieldOf(situation.CON)].Int())
		values[fieldOf(situation.MaxHP)] = mustParse(situation.MaxHP, strconv.Itoa(hp))
	}
	return values
}

func maxHP(level, hitDie, con int) int {
	return max(1, hitDie+con) + (level-1)*max(1, hitDie/2+1+con)
}

func newMember(set Values, s seat) OldMember {
	m := OldMember{Name: s.name, values: memberValues(set, s)}
	m.Role, m.Level, m.AC = m.Value(Role).Word(), m.Value(memberLevel).Int(), m.Value(memberAC).Int()
	m.MaxHP, m.CON = m.values[fieldOf(situation.MaxHP)].Int(), m.values[fieldOf(situation.CON)].Int()
	m.Initiative, m.DexSave = m.Value(memberInitiative).Int(), m.Value(memberDexSave).Int()
	m.Exposure, m.HitDie = m.Value(memberExposure).Int(), m.Value(memberHitDie).Int()
	m.Attacks, _ = parseAttacks(m.Value(memberAttacks).String()) // a value has parsed once already
	m.Heals, m.Heal = m.Value(memberHeals).Int(), m.Value(memberHeal).Dice()
	m.BonusHeal = m.Value(memberHealAction).Word() == "bonus"
	m.Medic, m.Medicine = m.Value(Medicine).Word() != "none", m.Value(Medicine).Int()
	return m
}

// seat is a place in the party, as party.members lists it.
type seat struct{ name, role string }

// roster returns the party in order.
func roster(set Values) []seat { return seatsOf(get(set, Members)) }

// MemberNames returns the names in a value of [Members].
func MemberNames(members keys.Value) []string {
	var names []string
	for _, s := range seatsOf(members) {
		names = append(names, s.name)
	}
	return names
}

// seatsOf reads entries such as "cleric" and "Sela: cleric". A member with no name is named for their role,
// and repeats are numbered from 2.
func seatsOf(members keys.Value) []seat {
	var seats []seat
	unnamed := map[string]int{}
	for _, entry := range members.Entries() {
		name, role, named := strings.Cut(entry, ": ")
		if !named {
			role = name
			unnamed[role]++
			if unnamed[role] > 1 {
				name += " " + strconv.Itoa(unnamed[role])
			}
		}
		seats = append(seats, seat{name, role})
	}
	return seats
}

// A name is part of keys, measures and columns, so it holds none of the marks that part those.
const longestName = 40

var nameText = regexp.MustCompile(`^[\p{L}\p{N}][\p{L}\p{M}\p{N} '’_-]*$`)

func checkName(name string) error {
	if !nameText.MatchString(name) || utf8.RuneCountInString(name) > longestName || strings.EqualFold(name, "null") {
		return fmt.Errorf("%s is not a name: use up to 40 letters, digits, spaces, hyphens and apostrophes",
			problem.Quote(name))
	}
	return nil
}

func spellSeat(typed string) (string, error) {
	if strings.Contains(typed, "{") {
		return "", errors.New("a flag gives only names and roles here: set a member's own keys as party.members.NAME.KEY")
	}
	name, role, named := strings.Cut(typed, ":")
	role = strings.TrimSpace(role)
	if !named {
		v, err := Role.Parse(typed)
		return v.Word(), err
	}
	name = strings.Join(strings.Fields(name), " ")
	if err := checkName(name); err != nil {
		return "", err
	}
	if role == "" {
		return name + ": " + roleOfName(name), nil
	}
	v, err := Role.Parse(role)
	return name + ": " + v.Word(), err
}

// roleOfName gives the role of a member who has none: a fighter, unless they are named for another role.
func roleOfName(name string) string {
	role := strings.TrimRight(strings.ToLower(name), " 0123456789")
	if slices.Contains(Role.Words, role) {
		return role
	}
	return Role.Words[0]
}

func checkRoster(members keys.Value) error {
	seen := map[string]bool{}
	for _, name := range MemberNames(members) {
		if seen[yamlfile.Name(name)] {
			return fmt.Errorf("two members are named %s: give one another name", name)
		}
		seen[yamlfile.Name(name)] = true
	}
	return nil
}
