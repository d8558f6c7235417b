package exports

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"deathsdoor/sheets"
	"deathsdoor/sheets/classes"
	"deathsdoor/sheets/spells"
)

// draft is a character as either reader finds it, before anything is decided about how it is played.
type draft struct {
	Sheet
	hp, ac  sum
	shield  bool
	weapons []carried
	spells  []spell
}

// sum is a number with the terms that make it up.
type sum struct {
	total int
	terms []string
}

func (s *sum) add(n int, from string) {
	if n != 0 {
		s.total += n
		s.terms = append(s.terms, fmt.Sprintf("%d (%s)", n, tidy(from)))
	}
}

// set puts a number in place of all the terms.
func (s *sum) set(n int, from string) {
	*s = sum{}
	s.add(n, from)
}

func (s *sum) String() string { return strings.ReplaceAll(strings.Join(s.terms, " + "), "+ -", "- ") }

type carried struct {
	classes.Weapon
	light, equipped bool
}

type spell struct {
	name  string
	level int
}

func (d *draft) note(about, format string, values ...any) {
	d.Notes = append(d.Notes, Note{about, fmt.Sprintf(format, values...)})
}

func (d *draft) leaveOut(name string) {
	if name = tidy(name); name != "" && !slices.Contains(d.Choice.LeftOut, name) {
		d.Choice.LeftOut = append(d.Choice.LeftOut, name)
	}
}

func (d *draft) modifier(ability sheets.Ability) int {
	return sheets.Modifier(d.Choice.Scores[ability])
}

// foundClass is a class as an export has it.
type foundClass struct {
	name, identifier, subclass string
	level, hitDie              int
	castsWith                  string // such as wis, or ""
	first                      bool
}

// A class that we lack is played as the one that casts with the same ability, or else has the same Hit Die.
var (
	classByAbility = map[string]string{"int": "wizard", "wis": "cleric", "cha": "bard"}
	classByHitDie  = map[int]string{6: "rogue", 8: "rogue", 12: "barbarian"}
)

func (d *draft) addClass(found foundClass) {
	var class string
	for _, name := range []string{found.identifier, found.name} {
		for _, known := range classes.Names() {
			if class == "" && strings.Contains(strings.ToLower(name), known) {
				class = known
			}
		}
	}
	if class == "" {
		class = cmp.Or(classByHitDie[found.hitDie], "fighter")
		if found.hitDie < 10 {
			class = cmp.Or(classByAbility[found.castsWith], class)
		}
		d.leaveOut(fmt.Sprintf("%s (played as a %s)", found.name, class))
	}
	if found.subclass != "" && !strings.Contains(found.subclass, classes.Subclass(class)) {
		d.leaveOut(fmt.Sprintf("%s (played as the usual %s)", found.subclass, class))
	}
	all := d.Choice.Classes
	switch i := slices.IndexFunc(all, func(t classes.Taken) bool { return t.Class == class }); {
	case i >= 0:
		all[i].Level += found.level
	case found.first:
		d.Choice.Classes = slices.Insert(all, 0, classes.Taken{Class: class, Level: found.level})
	default:
		d.Choice.Classes = append(all, classes.Taken{Class: class, Level: found.level})
	}
}

func (d *draft) setSpecies(name string) {
	species, known := classes.FindSpecies(name)
	if d.Choice.Species = species; !known && name != "" {
		d.leaveOut(name + " (species)")
	}
}

// idleFeats are the feats that do nothing in a fight but what the sheet's scores, HP and spells hold already.
var idleFeats = regexp.MustCompile(`(?i)ability score|skill|tough|magic initiate|crafter|linguist|actor|keen mind|` +
	`observant|ritual caster|touched|armored|defense|weapon mastery`)

func (d *draft) addFeat(name string) {
	if !idleFeats.MatchString(name) {
		d.leaveOut(name)
	}
}

func (d *draft) addResistance(name string) {
	var kind sheets.DamageType
	if kind.UnmarshalText([]byte(name)) == nil {
		d.Choice.Resists |= kind.Set()
	}
}

// damageType returns the type of that name, or untyped.
func damageType(name string) sheets.DamageType {
	var kind sheets.DamageType
	if kind.UnmarshalText([]byte(strings.ToLower(name))) != nil {
		return sheets.Untyped
	}
	return kind
}

func (d *draft) finish() (Sheet, error) {
	d.Choice.MaxHP, d.Choice.AC, d.Choice.OwnItemsAt = d.hp.total, d.ac.total, d.Choice.Level()
	switch {
	case len(d.Choice.Classes) == 0:
		return Sheet{}, errors.New("the character has no class yet; give it one, and export it again")
	case slices.Min(d.Choice.Scores[:]) < 1:
		return Sheet{}, errors.New("the character lacks an ability score; fill in all six, and export it again")
	case d.hp.total < 1 || d.ac.total < 1:
		return Sheet{}, fmt.Errorf("the character comes to %d HP and AC %d; mend the sheet, and export it again",
			d.hp.total, d.ac.total)
	}
	if err := d.Choice.Check(); err != nil {
		return Sheet{}, fmt.Errorf("the character cannot be played: %w", err)
	}
	d.Name = cmp.Or(tidy(d.Name), d.Choice.Classes[0].Class)
	d.Notes = slices.Insert(d.Notes, 0, Note{"HP", d.hp.String()}, Note{"AC", d.ac.String()})
	d.chooseWeapons()
	d.chooseSpells()
	if err := d.Choice.Check(); err != nil {
		return Sheet{}, fmt.Errorf("the character cannot be played: %w", err)
	}
	return d.Sheet, nil
}

// chooseWeapons keeps the best melee and ranged weapons of those in hand, or else of those carried.
func (d *draft) chooseWeapons() {
	weapons := slices.DeleteFunc(slices.Clone(d.weapons), func(w carried) bool { return !w.equipped })
	how := "equipped"
	if len(weapons) == 0 {
		weapons, how = d.weapons, "carried, as none is equipped"
	}
	worth := func(w carried) float64 {
		modifier := d.modifier(sheets.STR)
		if w.Ranged || w.Finesse && d.modifier(sheets.DEX) > modifier {
			modifier = d.modifier(sheets.DEX)
		}
		return w.Dice.Mean() + float64(2*(modifier+w.Bonus)) // these count to hit as well
	}
	slices.SortStableFunc(weapons, func(a, b carried) int { return cmp.Compare(worth(b), worth(a)) })
	var kept []carried
	for _, w := range weapons {
		sameKind := slices.DeleteFunc(slices.Clone(kept), func(k carried) bool { return k.Ranged != w.Ranged })
		w.OffHand = len(kept) == 1 && len(sameKind) == 1 && kept[0].light && w.light && !w.Ranged && !d.shield
		if len(sameKind) == 0 || w.OffHand {
			w.Name = cmp.Or(tidy(w.Name), "weapon")
			kept, d.Choice.Weapons = append(kept, w), append(d.Choice.Weapons, w.Weapon)
		}
	}
	if len(kept) == 0 {
		d.note("weapons", "the usual build's, as the sheet has none")
	} else {
		d.note("weapons", "the best of those %s", how)
	}
}

// chooseSpells keeps the spells that bear on a fight. For each one that is not played, the usual build lends one
// of the same level, so that the caster has as many things to do.
func (d *draft) chooseSpells() {
	usual := d.Choice.UsualSpells()
	if len(d.spells) == 0 {
		if len(usual) > 0 {
			d.note("spells", "the usual build's, as the sheet has none")
		}
		return
	}
	names := []string{}
	var lacking []int
	for _, s := range d.spells {
		found := spells.Find(tidy(s.name))
		if found.Status == spells.NoBearing || slices.Contains(names, found.Name) {
			continue
		}
		if names = append(names, found.Name); found.Status == spells.NotPlayed {
			lacking = append(lacking, s.level)
		}
	}
	var lent []string
	for _, level := range lacking {
		i := slices.IndexFunc(usual, func(name string) bool {
			return spells.Find(name).Level == level && !slices.Contains(names, name)
		})
		if i >= 0 {
			names, lent = append(names, usual[i]), append(lent, usual[i])
		}
	}
	d.Choice.Spells = names
	if lent == nil {
		d.note("spells", "those prepared")
	} else {
		d.note("spells", "those prepared, with the usual build's %s for those not played", strings.Join(lent, ", "))
	}
}

// leaveOutSpell names a spell that comes from an item, if it bears on a fight.
func (d *draft) leaveOutSpell(name string) {
	if spells.Find(name).Status != spells.NoBearing {
		d.leaveOut(name + " (without a slot)")
	}
}
