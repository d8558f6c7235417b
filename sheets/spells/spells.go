// Package spells turns a spell's name into the actions that play it. The spells are the files in data/.
package spells

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"deathsdoor/sheets"
	"deathsdoor/sheets/formula"
)

// Status says what a fight makes of a spell.
type Status uint8

// The statuses.
const (
	NotPlayed Status = iota // it bears on a fight, or may: a name that we do not know is one
	NoBearing
	Played
)

// Caster holds what a spell needs to know of whoever casts it.
type Caster struct {
	DC       int
	Attack   int // the bonus to hit
	Modifier int // of the spellcasting ability
	Level    int // for the dice of cantrips
}

// Spell is what is known of a name.
type Spell struct {
	Name    string // as the book has it, or as it was given if it is not played
	Status  Status
	Level   int  // 0 for a cantrip
	Upcasts bool // a higher slot makes it stronger
}

// entry is a spell in a file. Its formulas can name dc, hit, mod, slot, up (the levels by which the slot is above
// the spell's own) and tier (1 to 4, the dice of a cantrip).
type entry struct {
	Level int `json:"level"`
	// Action is left out for a spell that is part of its caster's numbers, as Mage Armor is.
	Action *formula.Template[sheets.Action] `json:"action"`
	// Again is how the action is repeated, with no slot, for as long as the spell lasts.
	Again *struct {
		Cost sheets.Cost    `json:"cost"`
		When sheets.Trigger `json:"when"`
	} `json:"again"`

	name   string
	status Status
}

type file struct {
	Spells    map[string]entry `json:"spells"`
	NoBearing []string         `json:"no_bearing"`
}

//go:embed data/*.yaml
var data embed.FS

// The files are part of the program, and a test casts every spell, so a fault in one is a panic.
var entries = sync.OnceValue(func() map[string]entry {
	all := map[string]entry{}
	add := func(name string, status Status, e entry) {
		if _, twice := all[key(name)]; twice {
			panic("spells: " + name + " is listed twice")
		}
		e.name, e.status = name, status
		all[key(name)] = e
	}
	for _, path := range must(fs.Glob(data, "data/*.yaml")) {
		f := must(formula.Read[file](must(data.ReadFile(path))))
		for name, e := range f.Spells {
			add(name, Played, e)
		}
		for _, name := range f.NoBearing {
			add(name, NoBearing, entry{})
		}
	}
	return all
})

func must[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Errorf("spells: %w", err))
	}
	return value
}

func key(name string) string {
	return strings.Join(strings.Fields(strings.ToLower(strings.ReplaceAll(name, "’", "'"))), " ")
}

func lookUp(name string) entry {
	// The SRD drops the wizard from names such as Tasha's Hideous Laughter.
	_, withoutWizard, _ := strings.Cut(key(name), "'s ")
	for _, k := range []string{key(name), withoutWizard} {
		if e, ok := entries()[k]; ok {
			return e
		}
	}
	return entry{name: strings.TrimSpace(name)}
}

// Find returns what is known of the spell of that name, in either letter case.
func Find(name string) Spell {
	e := lookUp(name)
	return Spell{Name: e.name, Status: e.status, Level: e.Level, Upcasts: e.Action != nil && e.Action.Uses("up")}
}

// Names returns the spells that are played, in order.
func Names() []string {
	var names []string
	for e := range maps.Values(entries()) {
		if e.status == Played {
			names = append(names, e.name)
		}
	}
	slices.Sort(names)
	return names
}

// Slot returns the name of the pool that holds the spell slots of a level.
func Slot(level int) string { return fmt.Sprint("slot ", level) }

// Cast returns the actions of a spell that is cast with a slot of that level, or of its own if that is higher.
// The first is the casting, and it is for the caller to give it a Pool. Any other repeats it while the spell lasts.
func Cast(name string, slot int, caster Caster) ([]sheets.Action, Status) {
	e := lookUp(name)
	if e.Action == nil {
		return nil, e.status
	}
	if slot < e.Level || e.Level == 0 {
		slot = e.Level
	}
	casting := must(e.Action.Fill(formula.Values{
		"dc": caster.DC, "hit": caster.Attack, "mod": caster.Modifier,
		"slot": slot, "up": slot - e.Level, "tier": 1 + (caster.Level+1)/6,
	}))
	casting.Name, casting.Spell, casting.Magical, casting.Level = e.name, true, true, slot
	if slot > e.Level {
		casting.Name = fmt.Sprintf("%s (level %d)", e.name, slot)
	}
	for i := range casting.Lasting {
		if casting.Lasting[i].Name == "" {
			casting.Lasting[i].Name = e.name // so that castings of two levels do not add up
		}
	}
	if e.Again == nil {
		return []sheets.Action{casting}, Played
	}
	again := casting
	again.Name, again.While, again.Cost, again.When = casting.Name+" again", casting.Name, e.Again.Cost, e.Again.When
	again.Level, again.Concentration = 0, false
	casting.Self = &sheets.Effect{Lasting: []sheets.Lasting{{Name: casting.Name}}}
	return []sheets.Action{casting, again}, Played
}
