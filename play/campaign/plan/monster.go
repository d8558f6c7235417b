package plan

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/sheets"
	"deathsdoor/sheets/bestiary"
	"deathsdoor/sheets/statblock"
)

// MostMonsters is how many monsters a scenario may declare, with those of its bestiary files.
const MostMonsters = 2000

// The fields of a monster that give all those that are not set.
var (
	Base = &keys.Key{
		Name: "base", Label: "base", Kind: keys.Notation, Example: "ogre",
		Decode: keys.Spelled(func(typed string) (string, error) { return spelled(typed), nil }),
		Help:   "The monster that gives what is not set; by default, the bestiary's of the same name.",
	}
	Statblock = &keys.Key{
		Name: "statblock", Label: "stat block", Kind: keys.Notation, Example: "AC 15, HP 68 …",
		Decode: fromText(readStatblock),
		Help:   "A stat block of either edition, as copied from a book, a web page or a Homebrewery document.",
		Also:   []string{"paste", "homebrew"},
	}
)

// The other fields of a monster.
var (
	monsterHP = &keys.Key{
		Name: "hp", Label: "HP", Min: 1, Max: 10_000, Clean: asPrinted(statblock.HitPoints),
		Help: "Hit points, before foes.hp scales them.",
		Also: []string{"hit points"},
	}
	blast = &keys.Key{
		Name: "blast", Label: "blast", Kind: keys.Notation, Words: []string{none}, Example: statblock.BlastExample,
		Decode: fromText(readBlast),
		Help: "An area attack: its damage, the DC to take half, and its recharge on a d6. With no recharge it is " +
			"used once in a fight.",
		Also: []string{"breath", "area"},
	}
	monsterCR = &keys.Key{
		Name: "cr", Label: "CR", Kind: keys.Notation, Example: "1/4",
		Decode: keys.Spelled(statblock.CR),
		Help:   "The challenge rating, which gives the XP. It changes nothing in a fight.",
	}
	monsterXP = &keys.Key{
		Name: "xp", Label: "XP", Min: 1, Max: mostXP,
		Clean: func(typed string) string {
			if xp, err := statblock.XP(typed); err == nil {
				return strconv.Itoa(xp)
			}
			return typed
		},
		Help: "The XP that is set against the party's budget. It changes nothing in a fight.",
	}
)

// MonsterFields returns the keys that every monster has, named as they stand under the monster.
func MonsterFields() []*keys.Key { return slices.Clone(monsterFields) }

var monsterFields = []*keys.Key{
	Base, Statblock, armorClass, monsterHP, initiative, attacks, blast, monsterCR, monsterXP,
}

// pasted is the value of [Statblock].
type pasted struct {
	text    string
	monster *sheets.Monster
}

func (p pasted) String() string { return p.text }

// Brief returns enough to tell one stat block from another.
func (p pasted) Brief() string { return fmt.Sprintf("(AC %d, %d HP)", p.monster.AC, p.monster.HP) }

// Draft returns the stat block as a file has it, line by line.
func (p pasted) Draft() yamlfile.Draft { return yamlfile.Block(p.text + "\n") }

func readStatblock(typed string) (pasted, error) {
	monster, err := statblock.Read(typed)
	return pasted{strings.TrimSpace(strings.ReplaceAll(typed, "\r\n", "\n")), &monster}, err
}

// ownMonsters returns the names of the monsters that the values declare or change, in order.
func ownMonsters(set Values) []string {
	var names []string
	for key := range set {
		if name, _, ok := SplitMonsterKey(key); ok {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// herd is the monsters that a campaign's fights can name.
type herd struct {
	Menagerie
	set     Values
	edition int
	own     map[string]*sheets.Monster // nil for one with a mistake
}

func newHerd(set Values, edition int, mistakes *problem.List) *herd {
	names := ownMonsters(set)
	h := &herd{Menagerie: NewMenagerie(names), set: set, edition: edition, own: map[string]*sheets.Monster{}}
	for _, name := range names {
		var err error
		if h.own[name], err = h.build(name); err != nil {
			mistakes.Add(mistake(monstersPrefix+name, "%v", err))
		}
	}
	return h
}

// CheckMonsters returns the mistakes in the monsters that the values declare, as [Of] would.
func CheckMonsters(set Values) error {
	var mistakes problem.List
	newHerd(set, 0, &mistakes)
	return mistakes.Err()
}

// build lays a monster's own keys over its stat block or its base.
func (h *herd) build(name string) (*sheets.Monster, error) {
	given := own(h.set, monstersPrefix, name, monsterFields)
	base, err := h.baseOf(name, given)
	if err != nil {
		return nil, err
	}
	m := *base
	m.Name = name
	m.AC, m.HP = cmp.Or(given[armorClass.Name].Int(), m.AC), cmp.Or(given[monsterHP.Name].Int(), m.HP)
	changed := m.AC != base.AC || m.HP != base.HP
	if v, ok := given[initiative.Name]; ok {
		m.Initiative = v.Int()
	}
	if v, ok := given[attacks.Name]; ok {
		keys.Decoded[typedAttacks](v).replace(&m.Creature, isTurnsAttack)
		changed = true
	}
	if v, ok := given[blast.Name]; ok && (v.Word() != none || slices.ContainsFunc(m.Actions, isBlast)) {
		keys.Decoded[typedAttacks](v).replace(&m.Creature, isBlast)
		changed = true
	}
	xp, rating := given[monsterXP.Name].Int(), given[monsterCR.Name].String()
	if changed || rating != "" {
		m.CR, m.XP = rating, statblock.XPOf(rating)
	}
	m.XP = cmp.Or(xp, m.XP)
	return &m, nil
}

func (h *herd) baseOf(name string, given Values) (*sheets.Monster, error) {
	base, hasBase := given[Base.Name]
	if block, ok := given[Statblock.Name]; ok && hasBase {
		return nil, errors.New("it has both a base and a stat block: keep one")
	} else if ok {
		return keys.Decoded[pasted](block).monster, nil
	}
	if hasBase {
		if block, ok := h.set[monstersPrefix+h.Own(base.String())+"."+Statblock.Name]; ok {
			return keys.Decoded[pasted](block).monster, nil
		}
		if m, ok := bestiary.Find(base.String(), h.edition); ok {
			return m, nil
		}
		return nil, fmt.Errorf("base: %w", unknownMonster(base.String(), "", nil, h.edition))
	}
	// A plural is no name to declare: the fights that name just one would not have the change.
	m, ok := bestiary.Find(name, h.edition)
	if ok && (bestiaryName(m, name) == name || !slices.Contains(plurals(plain(bestiaryName(m, name))), plain(name))) {
		return m, nil
	}
	var missing []string
	for _, field := range []*keys.Key{armorClass, monsterHP, attacks} {
		if _, ok := given[field.Name]; !ok {
			missing = append(missing, field.Name)
		}
	}
	if missing == nil {
		return &sheets.Monster{}, nil
	}
	advice := "give it a base or a statblock, or its " + phrase.And(missing)
	if rating, ok := given[monsterCR.Name]; ok {
		advice += standIns(rating.String(), h.edition)
	} else if near := nearNames(name, nil); near != "" {
		advice = "did you mean " + near + "? If not, " + advice
	}
	return nil, fmt.Errorf("this monster is unknown: %s", advice)
}

// kinds returns the monsters of which a group is one kind, and what to call the group: "" if it has several.
func (h *herd) kinds(g typedGroup) (from []*sheets.Monster, name string, err error) {
	if name := h.ownIn(g); name != "" {
		// A mistake in it is told where it is declared.
		return []*sheets.Monster{cmp.Or(h.own[name], &sheets.Monster{})}, name, nil
	}
	if g.name == "" {
		from, err = ofRating(g.rating, h.edition)
		return from, "", err
	}
	if m, ok := bestiary.Find(g.name, h.edition); ok {
		return []*sheets.Monster{m}, bestiaryName(m, g.name), nil
	}
	return nil, "", unknownMonster(g.name, g.rating, h.names, h.edition)
}
