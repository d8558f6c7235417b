package classes

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/sheets"
	"deathsdoor/sheets/formula"
)

// Build returns the character, named for its class. The error is that of [Choice.Check].
func Build(c Choice) (sheets.Character, error) {
	if err := c.Check(); err != nil {
		return sheets.Character{}, err
	}
	return build(c), nil
}

// builder is a character in the making.
type builder struct {
	sheets.Character
	choice   Choice
	main     *class
	features []feature
}

func build(c Choice) sheets.Character {
	main := c.Classes[c.main()]
	b := &builder{choice: c, main: classes[main.Class]()}
	b.Name, b.Class, b.Level, b.Species = main.Class, main.Class, c.Level(), c.Species
	b.Type, b.Size, b.HitDie, b.Exposure = sheets.Humanoid, sheets.Medium, b.main.HitDie, b.main.Exposure
	b.Resists, b.LeftOut, b.Dying = c.Resists, slices.Clone(c.LeftOut), map[string]string{}
	b.setScores()
	b.gatherFeatures()
	b.setNumbers(main)
	b.addAttacks(main)
	for _, f := range b.features {
		b.addFeature(f)
	}
	b.addSpells()
	b.replaceHealing()
	b.dropIdlePools()
	return b.Character
}

// multiclassScore is what the rules ask of the main ability of each class that is taken.
const multiclassScore = 13

func (b *builder) setScores() {
	for ability, scores := range b.main.Scores {
		b.Scores[ability] = scores.at(b.choice.Classes[b.choice.main()].Level)
	}
	for _, taken := range b.choice.Classes {
		if len(b.choice.Classes) > 1 {
			ability := classes[taken.Class]().Ability
			b.Scores[ability] = max(b.Scores[ability], multiclassScore)
		}
	}
	for ability, score := range b.choice.Scores {
		b.Scores[ability] = cmp.Or(score, b.Scores[ability])
	}
}

func (b *builder) modifier(ability sheets.Ability) int { return sheets.Modifier(b.Scores[ability]) }

func (b *builder) proficiency() int { return 2 + (b.Level-1)/4 }

// values returns what the formulas of a class can name.
func (b *builder) values(c *class, level int) formula.Values {
	values := formula.Values{"level": level, "pb": b.proficiency(), "dc": 8 + b.proficiency() + b.modifier(c.Ability)}
	for ability := sheets.STR; ability <= sheets.CHA; ability++ {
		values[ability.String()] = b.modifier(ability)
	}
	values["magic"] = b.found(weaponBonus)
	for name, column := range c.Table {
		values[name] = column.at(level)
	}
	return values
}

func (b *builder) gatherFeatures() {
	gather := func(templates []formula.Template[feature], values formula.Values) {
		for _, template := range templates {
			b.features = append(b.features, must(template.Fill(values)))
		}
	}
	for _, taken := range b.choice.Classes {
		c := classes[taken.Class]()
		values := b.values(c, taken.Level)
		for level := 1; level <= taken.Level; level++ {
			gather(c.Features[level], values)
		}
	}
	ofClasses := len(b.features)
	gather(species()[b.Species], b.values(b.main, b.Level))
	for i := ofClasses; i < len(b.features) && b.choice.Resists != 0; i++ {
		b.features[i].Resists = 0 // the sheet knows which ancestry was chosen
	}
	// A feature takes the place of an earlier one of the same name, which it improves.
	var latest []feature
	for i, f := range b.features {
		if !slices.ContainsFunc(b.features[i+1:], func(later feature) bool { return later.Name == f.Name }) {
			latest = append(latest, f)
		}
	}
	b.features = latest
}

func (b *builder) setNumbers(main Taken) {
	for i, taken := range b.choice.Classes {
		die, con := classes[taken.Class]().HitDie, b.modifier(sheets.CON)
		each := max(die/2+1+con, 1)
		b.HP += taken.Level * each
		if i == 0 {
			b.HP += max(die+con, 1) - each // the first level has the whole die
		}
	}
	b.Initiative = b.modifier(sheets.DEX)
	proficient := slices.Clone(classes[b.choice.Classes[0].Class]().Saves)
	deathSaves := b.saveBonus()
	for _, f := range b.features {
		b.HP += f.HP
		deathSaves += f.DeathSaves
		b.Initiative += f.Initiative
		proficient = append(proficient, f.Saves...)
	}
	for ability := sheets.STR; ability <= sheets.CHA; ability++ {
		b.Saves[ability] = b.modifier(ability) + b.saveBonus()
		if slices.Contains(proficient, ability) {
			b.Saves[ability] += b.proficiency()
		}
	}
	b.Medicine = b.modifier(sheets.WIS)
	if b.main.Medicine {
		b.Medicine += b.proficiency()
	}
	b.HP = cmp.Or(b.choice.MaxHP, b.HP)
	usualAC := must(b.main.AC.Fill(b.values(b.main, main.Level))) + b.found(armorBonus) + b.found(protection)
	b.AC = cmp.Or(b.choice.AC, usualAC)
	if deathSaves != 0 {
		b.Dying["character.death_save.bonus"] = strconv.Itoa(deathSaves)
	}
}

func (b *builder) addFeature(f feature) {
	if f.LeftOut {
		b.leaveOut(f.Name)
	}
	if f.Pool != nil {
		f.Pool.Name = cmp.Or(f.Pool.Name, f.Name)
		b.addPool(*f.Pool)
	}
	for _, action := range f.Actions {
		action.Name = cmp.Or(action.Name, f.Name)
		if action.Pool == "" && f.Pool != nil && action.While == "" {
			action.Pool = f.Pool.Name
		}
		b.takeWeaponsType(&action)
		b.addAction(action)
	}
	if f.Trait != nil && (f.Trait.Action == "" || b.Action(f.Trait.Action) != nil) {
		f.Trait.Name = f.Name
		if f.Pool != nil {
			f.Trait.Pool = f.Pool.Name
		}
		b.Traits = append(b.Traits, *f.Trait)
	}
	for key, value := range f.Dying {
		b.Dying[key] = strings.Trim(string(value), `"`)
	}
	b.Type |= f.Type
	b.Size = cmp.Or(f.Size, b.Size)
	b.Resists |= f.Resists
	b.ImmuneTo |= f.ImmuneTo
}

func (b *builder) leaveOut(name string) {
	if !slices.Contains(b.LeftOut, name) {
		b.LeftOut = append(b.LeftOut, name)
	}
}

// addAction adds an action, unless there is one of its name.
func (b *builder) addAction(action sheets.Action) {
	if b.Action(action.Name) == nil {
		b.Actions = append(b.Actions, action)
	}
}

// addPool adds a pool, or its uses to the one of the same name.
func (b *builder) addPool(pool sheets.Pool) {
	for i := range b.Pools {
		if b.Pools[i].Name == pool.Name {
			b.Pools[i].Uses += pool.Uses
			b.Pools[i].ShortRest += pool.ShortRest
			return
		}
	}
	b.Pools = append(b.Pools, pool)
}

func (b *builder) replaceHealing() {
	healing := b.choice.Healing
	if healing == nil {
		return
	}
	b.Actions = slices.DeleteFunc(b.Actions, healsOthers)
	if healing.Uses > 0 {
		b.addPool(sheets.Pool{Name: "heals", Uses: healing.Uses})
		b.Actions = append(b.Actions, sheets.Action{
			Name: "a heal", Cost: healing.Cost, Pool: "heals", Targets: sheets.Ally,
			Effect: sheets.Effect{Healing: healing.Dice},
		})
	}
}

func healsOthers(a sheets.Action) bool { return a.Healing != nil && a.Targets != sheets.Self }

// dropIdlePools drops the pools that nothing spends, and the actions that their pool can never pay for.
func (b *builder) dropIdlePools() {
	b.Actions = slices.DeleteFunc(b.Actions, func(a sheets.Action) bool {
		return a.Pool != "" && !slices.ContainsFunc(b.Pools, func(p sheets.Pool) bool {
			return p.Name == a.Pool && p.Uses >= max(a.Spends, 1)
		})
	})
	b.Pools = slices.DeleteFunc(b.Pools, func(p sheets.Pool) bool {
		return !slices.ContainsFunc(b.Actions, func(a sheets.Action) bool { return a.Pool == p.Name }) &&
			!slices.ContainsFunc(b.Traits, func(t sheets.Trait) bool { return t.Pool == p.Name })
	})
}
