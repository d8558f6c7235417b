package exports

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"deathsdoor/internal/dice"
	"deathsdoor/sheets/classes"
)

// effect is one of Foundry's active effects.
type effect struct {
	Name, Label, Origin string
	Transfer, Disabled  bool
	Duration            struct{ Seconds, Rounds, Turns scalar }
	Changes             []change
}

type change struct {
	Key         string
	Mode, Value scalar
	from        string
}

// changes holds the changes that count, by their key, without its "system.".
type changes map[string][]change

// apply returns a number as the change leaves it, by Foundry's numbering of the modes.
func (c change) apply(old, value int) int {
	switch c.Mode {
	case "3":
		return min(old, value)
	case "4":
		return max(old, value)
	case "5":
		return cmp.Or(value, old)
	}
	return old + value
}

// needsAttunement reads both forms: 1 or 2 (attuned) until dnd5e 3.1, and since then a word beside a switch.
func (it item) needsAttunement() bool {
	return slices.Contains([]scalar{"required", "1", "2"}, it.system.Attunement)
}

func (it item) attuned() bool {
	return !it.needsAttunement() || it.system.Attuned == "true" || it.system.Attunement == "2"
}

func (it item) magic(bonus scalar) int {
	if !it.attuned() {
		return 0
	}
	return whole(bonus)
}

// inUse reports whether an item's effects count.
func (it item) inUse() bool {
	switch it.Type {
	case "equipment", "weapon":
		return it.system.Equipped == "true" && it.attuned()
	case "feat", "race", "class", "subclass", "background":
		return true
	}
	return false
}

// changes returns what the lasting effects do. Until dnd5e 3, the actor has a copy of each of its items' effects,
// and it is the copy that is switched on and off.
func (f *foundry) changes() changes {
	all := changes{}
	count := func(e effect, from string) {
		if e.Disabled || whole(e.Duration.Seconds)+whole(e.Duration.Rounds)+whole(e.Duration.Turns) > 0 {
			return
		}
		for _, c := range e.Changes {
			c.from = from
			key := strings.TrimPrefix(c.Key, "system.")
			all[key] = append(all[key], c)
		}
	}
	copies := map[string][]effect{}
	for _, e := range f.actor.Effects {
		if _, id, ofItem := strings.Cut(e.Origin, "Item."); ofItem {
			id, _, _ = strings.Cut(id, ".")
			copies[id] = append(copies[id], e)
		} else {
			count(e, cmp.Or(e.Name, e.Label, "an effect"))
		}
	}
	for _, it := range f.actor.Items {
		for _, e := range it.Effects {
			if i := slices.IndexFunc(copies[it.ID], func(c effect) bool { return c.Name+c.Label == e.Name+e.Label }); i >= 0 {
				e.Disabled, e.Changes = copies[it.ID][i].Disabled, copies[it.ID][i].Changes
			}
			if e.Transfer && it.inUse() {
				count(e, it.Name)
			}
		}
	}
	return all
}

func (f *foundry) readItems(changes changes) {
	for _, name := range f.actor.System.Traits.DR.Value {
		f.addResistance(name)
	}
	for _, c := range changes["traits.dr.value"] {
		f.addResistance(string(c.Value))
	}
	f.Choice.SaveBonus = f.work(f.actor.System.Bonuses.Abilities.Save, "the bonus to saves")
	for _, c := range changes["bonuses.abilities.save"] {
		f.Choice.SaveBonus += f.work(c.Value, c.from)
	}
	for _, it := range f.actor.Items {
		switch {
		case it.Type == "weapon":
			f.readWeapon(it)
		case it.Type == "feat" && it.system.Type.Value == "feat":
			f.addFeat(it.Name)
		}
		if it.needsAttunement() && it.inUse() && !changes.readFrom(it.Name) {
			f.leaveOut(it.Name + " (its powers)")
		}
	}
}

var keysRead = regexp.MustCompile(
	`^(attributes\.(ac|hp)\.|abilities\.\w+\.value|traits\.dr\.|bonuses\.abilities\.save)`)

func (all changes) readFrom(item string) bool {
	for key, changes := range all {
		if keysRead.MatchString(key) && slices.ContainsFunc(changes, func(c change) bool { return c.from == item }) {
			return true
		}
	}
	return false
}

var firstDice = regexp.MustCompile(`\d*d\d+`)

func (f *foundry) readWeapon(it item) {
	s := it.system
	has := func(property string) bool { return slices.Contains(s.Properties, property) }
	w := classes.Weapon{
		Name: it.Name, Ranged: strings.HasSuffix(cmp.Or(s.Type.Value, s.WeaponType), "R") && !has("thr"),
		Finesse: has("fin"), Bonus: it.magic(cmp.Or(s.MagicalBonus, s.AttackBonus)), Mastery: tidy(s.Mastery),
	}
	w.Magical = has("mgc") || w.Bonus > 0
	roll := fmt.Sprintf("%sd%s", s.Damage.Base.Number, s.Damage.Base.Denomination)
	if len(s.Damage.Base.Types) > 0 {
		w.Type = damageType(slices.Min(s.Damage.Base.Types))
	}
	if parts := s.Damage.Parts; len(parts) > 0 && len(parts[0]) > 1 { // until dnd5e 4
		roll, w.Type = firstDice.FindString(string(parts[0][0])), damageType(string(parts[0][1]))
		if len(parts) > 1 && s.Equipped == "true" {
			f.leaveOut(it.Name + " (its powers)")
		}
	}
	var err error
	if w.Dice, err = dice.Parse(roll); err == nil { // an Unarmed Strike or a net has no dice
		f.weapons = append(f.weapons, carried{w, has("lgt"), s.Equipped == "true"})
	}
}

func (f *foundry) readSpells() {
	var unprepared []spell
	somePrepared := false
	for _, it := range f.itemsOf("spell") {
		s := spell{it.Name, whole(it.system.Level)}
		method := cmp.Or(it.system.Method, it.system.Preparation.Mode)
		prepared := whole(it.system.Prepared) > 0 || it.system.Preparation.Prepared == "true"
		mustPrepare := s.level > 0 && slices.Contains([]scalar{"", "spell", "prepared"}, method)
		switch {
		case s.level > 0 && (method == "atwill" || method == "ritual"):
			f.leaveOutSpell(it.Name) // it is not cast with a slot
		case mustPrepare && !prepared:
			unprepared = append(unprepared, s)
		default:
			f.spells = append(f.spells, s)
			somePrepared = somePrepared || mustPrepare
		}
	}
	if !somePrepared { // those who need not prepare often tick none
		f.spells = append(f.spells, unprepared...)
	}
}
