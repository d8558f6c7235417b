package exports

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/internal/dice"
	"deathsdoor/sheets"
)

// actor is a Foundry export, as dnd5e 2 and later write it.
type actor struct {
	Name   string
	System struct {
		Abilities  map[string]struct{ Value scalar }
		Attributes struct {
			AC struct{ Calc, Flat, Formula scalar }
			HP struct {
				Max     scalar
				Bonuses struct{ Level, Overall scalar }
			}
		}
		Details struct{ Race, OriginalClass scalar }
		Traits  struct{ DR struct{ Value set } }
		Bonuses struct{ Abilities struct{ Save scalar } }
	}
	Items   []item
	Effects []effect
}

type item struct {
	ID      string `json:"_id"`
	Name    string
	Type    string
	Effects []effect
	Raw     json.RawMessage `json:"system"`
	system  itemSystem
}

// itemSystem has the fields of every type of item that is read.
type itemSystem struct {
	Equipped, Attuned, Attunement scalar
	Type                          struct{ Value string }
	Properties                    set
	MagicalBonus, AttackBonus     scalar

	Identifier, ClassIdentifier string
	Levels, HitDice             scalar
	HD                          struct{ Denomination scalar }
	Spellcasting                struct{ Ability string }
	Advancement                 list[struct {
		Type  string
		Value json.RawMessage
	}]

	Armor struct{ Value, Dex, MagicalBonus, Type scalar }

	WeaponType, Mastery string
	Damage              struct {
		Parts [][]scalar
		Base  struct {
			Number, Denomination, Bonus scalar
			Types                       set
		}
	}

	Level, Method, Prepared scalar
	Preparation             struct{ Mode, Prepared scalar }
}

// foundry is an actor that is being read.
type foundry struct {
	draft
	actor actor
	// values are what a formula can name after an @.
	values map[string]int
}

var itemsRead = []string{"class", "subclass", "equipment", "weapon", "spell", "feat"}

func readFoundry(data []byte) (*draft, error) {
	var kind struct{ Type string }
	if err := decode(data, &kind); err != nil {
		return nil, err
	}
	if kind.Type != "character" {
		return nil, fmt.Errorf("this Foundry export is of type %q, and not a player's character; "+
			"for a monster, paste its stat block into the scenario", tidy(kind.Type))
	}
	f := &foundry{values: map[string]int{}}
	if err := decode(data, &f.actor); err != nil {
		return nil, err
	}
	effects, changed := slices.Clone(f.actor.Effects), 0
	for _, it := range f.actor.Items {
		effects = append(effects, it.Effects...)
	}
	for _, e := range effects {
		changed += len(e.Changes)
	}
	if err := checkEntries(len(f.actor.Items), len(effects), changed); err != nil {
		return nil, err
	}
	for i := range f.actor.Items {
		if it := &f.actor.Items[i]; slices.Contains(itemsRead, it.Type) && it.Raw != nil {
			if err := decode(it.Raw, &it.system); err != nil {
				return nil, fmt.Errorf("%s: %w", tidy(it.Name), err)
			}
		}
	}
	f.Name, f.Source = f.actor.Name, "Foundry VTT"
	f.readClasses()
	changes := f.changes()
	f.readScores(changes)
	f.readHP(changes)
	f.readAC(changes)
	f.readItems(changes)
	f.readSpells()
	return &f.draft, nil
}

func (f *foundry) itemsOf(kind string) []item {
	return slices.DeleteFunc(slices.Clone(f.actor.Items), func(it item) bool { return it.Type != kind })
}

// whole returns the number that a field holds, or 0.
func whole(field scalar) int {
	n, _ := strconv.ParseInt(strings.TrimPrefix(string(field), "d"), 10, 16) // a Hit Die is "d8"
	return int(n)
}

var references = regexp.MustCompile(`@[\w.-]*\w`)

// work returns the value of a formula. One that is rolled, or that cannot be followed, is 0 and is named.
func (f *foundry) work(formula scalar, what string) int {
	text := strings.TrimPrefix(strings.TrimSpace(string(formula)), "+")
	if text == "" {
		return 0
	}
	roll, err := dice.Parse(references.ReplaceAllStringFunc(text, func(name string) string {
		if n, ok := f.values[name[1:]]; ok {
			return strconv.Itoa(n)
		}
		return "?"
	}))
	if err != nil || roll.Min() != roll.Max() {
		f.leaveOut(what)
		return 0
	}
	return roll.Min()
}

func (it item) hitDie() int { return whole(cmp.Or(it.system.HD.Denomination, it.system.HitDice)) }

func (f *foundry) readClasses() {
	for _, it := range f.itemsOf("class") {
		found := foundClass{
			name: it.Name, identifier: it.system.Identifier, level: whole(it.system.Levels), hitDie: it.hitDie(),
			castsWith: it.system.Spellcasting.Ability, first: scalar(it.ID) == f.actor.System.Details.OriginalClass,
		}
		identifier := cmp.Or(it.system.Identifier, strings.ToLower(it.Name))
		for _, subclass := range f.itemsOf("subclass") {
			if subclass.system.ClassIdentifier == identifier {
				found.subclass = subclass.Name
			}
		}
		f.addClass(found)
		f.values["classes."+identifier+".levels"] = found.level
	}
	f.values["details.level"] = f.Choice.Level()
	f.values["prof"] = 2 + (f.Choice.Level()-1)/4
	f.values["attributes.prof"] = f.values["prof"]
	species := string(f.actor.System.Details.Race) // a name until dnd5e 2.4, and since then the id of an item
	for _, it := range f.itemsOf("race") {
		species = it.Name
	}
	f.setSpecies(species)
}

func (f *foundry) readScores(changes changes) {
	for ability := sheets.STR; ability <= sheets.CHA; ability++ {
		path := "abilities." + ability.String()
		score := whole(f.actor.System.Abilities[ability.String()].Value)
		for _, c := range changes[path+".value"] {
			score = c.apply(score, f.work(c.Value, c.from))
		}
		f.Choice.Scores[ability], f.values[path+".mod"] = score, sheets.Modifier(score)
	}
}
