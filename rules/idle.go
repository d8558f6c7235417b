package rules

import "slices"

// need is something that must hold for a key to matter, and what is so when it does not.
type need struct {
	holds func(c Cell) bool
	or    string
}

// Idle says why no value of a key could change a measure of this cell. It returns "" if one might.
func (c Cell) Idle(key string) string {
	if why := c.Ignores(key); why != "" {
		return why
	}
	needs := dayNeeds[key]
	if s := c.Ruleset.script; s == nil {
		needs = slices.Concat(needs, mechanicsNeeds[key])
	} else if s.Reads(key) {
		return "" // it may use the value for anything
	}
	for _, n := range needs {
		if !n.holds(c) {
			return n.or
		}
	}
	return ""
}

// Ignores says why the ruleset cannot honour a scenario key in any situation, or returns "".
func (c Cell) Ignores(key string) string {
	if s := c.Ruleset.script; s != nil && !s.Uses(key) {
		return c.Ruleset.Name + " has no rule that uses it"
	}
	return ""
}

func is(key, value string) func(Cell) bool {
	return func(c Cell) bool { return c.Value(key).String() == value }
}

func not(key, value string) func(Cell) bool {
	return func(c Cell) bool { return c.Value(key).String() != value }
}

func either(tests ...func(Cell) bool) func(Cell) bool {
	return func(c Cell) bool {
		return slices.ContainsFunc(tests, func(test func(Cell) bool) bool { return test(c) })
	}
}

func hitsCanLand(c Cell) bool { s := c.situation(); return s.HitChance > 0 || s.HitChanceAwake > 0 }

var (
	zeroHPState = is("rules.zero_hp_state", "true")
	massive     = is("rules.massive_damage", "true")

	aMedic       = need{not("medic.bonus", "none"), "there is no medic (medic.bonus is none)"}
	aFight       = need{not("fight.rounds_left", "0"), "the fight is over (fight.rounds_left is 0)"}
	attacks      = need{func(c Cell) bool { return aFight.holds(c) && hitsCanLand(c) }, "nobody attacks the character while down (fight.hit_chance)"}
	moreFalls    = need{not("falls", "1"), "there is only one fall (falls is 1)"}
	awakeDying   = need{not("rules.awake.rule", "never"), "the dying are never awake (rules.awake.rule is never)"}
	awakeDown    = need{either(awakeDying.holds, zeroHPState), "nobody is awake while down (rules.awake.rule is never)"}
	awakeSaves   = need{is("rules.awake.rule", "con_save"), "no CON save keeps the dying awake (rules.awake.rule is not con_save)"}
	woundRolls   = need{not("rules.wounds.at_failures", "none"), "no wounds are rolled (rules.wounds.at_failures is none)"}
	restSaves    = need{is("rules.recovery.rule", "con_saves"), "recovery has no CON saves (rules.recovery.rule is not con_saves)"}
	heroDiceRule = need{is("rules.death_save.hero_dice", "true"), "the ruleset has no Hero Dice (rules.death_save.hero_dice is false)"}
	heroDiceHeld = need{not("character.hero_dice", "0"), "the character has no Hero Dice (character.hero_dice is 0)"}
	shapeRule    = need{is("rules.awake.wild_shape", "true"), "the dying cannot take a wild shape (rules.awake.wild_shape is false)"}
	shapesHeld   = need{not("character.wild_shapes", "0"), "the character has no Wild Shapes (character.wild_shapes is 0)"}
	blowSize     = need{either(massive, zeroHPState), "no rule looks at the size of a blow (rules.massive_damage is false)"}
	conSaves     = either(awakeSaves.holds, woundRolls.holds, restSaves.holds)
	lastingLevel = either(not("rules.exhaustion.per_fall", "0"), not("rules.exhaustion.per_failure", "0"))
)

// dayNeeds holds under any ruleset.
var dayNeeds = map[string][]need{
	"fight.damage":           {{either(is("overkill", "auto"), attacks.holds), "no damage is rolled (overkill is set, and nobody attacks)"}},
	"fight.hit_chance":       {aFight},
	"fight.hit_chance_awake": {aFight},
	"fight.hit":              {attacks},
	"medic.arrives":          {aMedic},
	"healer.arrives":         {{not("healer.chance", "0%"), "healing never comes (healer.chance is 0%)"}},
	"healer.chance":          {{not("healer.arrives", "none"), "there is no healer (healer.arrives is none)"}},
}

// mechanicsNeeds holds for the 5e family.
var mechanicsNeeds = map[string][]need{
	"character.con":              {{either(conSaves, zeroHPState, is("rules.death_save.add_con", "true")), "no rule of this ruleset uses CON"}},
	"character.con_save_bonus":   {{conSaves, "the ruleset has no CON saves"}},
	"character.max_hp":           {blowSize},
	"character.death_save.bonus": {{is("rules.death_save.unmodified", "false"), "death saves take no bonus (rules.death_save.unmodified is true)"}},
	"character.hero_dice":        {heroDiceRule},
	"character.hero_die_at":      {heroDiceRule, heroDiceHeld},
	"character.potions":          {awakeDying},
	"character.wild_shapes":      {awakeDying, shapeRule},
	"character.wild_shape_hits":  {awakeDying, shapeRule, shapesHeld, attacks},
	"character.shield":           {woundRolls},
	"overkill":                   {blowSize},
	"fight.damage":               {blowSize},
	"fight.rounds_left":          {{either(hitsCanLand, awakeDown.holds), "nobody attacks or acts while the character is down"}},
	"fight.hit_chance_awake":     {awakeDown},
	"medic.repair_at":            {aMedic, {is("rules.medic.rule", "marks"), "the medic has no aim to choose (rules.medic.rule is not marks)"}},
	"rest.interrupted":           {restSaves},
	"rest.restoration":           {{is("rules.death_save.keep_failures", "true"), "failures are not kept (rules.death_save.keep_failures is false)"}, moreFalls},

	"rules.death_save.dc_per_fall":   {moreFalls},
	"rules.death_save.unmodified":    {{not("character.death_save.bonus", "0"), "the character has no bonus to ignore (character.death_save.bonus is 0)"}},
	"rules.death_save.keep_failures": {{either(moreFalls.holds, attacks.holds, restSaves.holds), "nobody starts dying twice (one fall, no attacks, no relapse)"}},
	"rules.death_save.hero_dice":     {heroDiceHeld},
	"rules.critical_hits":            {attacks},
	"rules.awake.dc":                 {awakeSaves},
	"rules.awake.dc_per_failure":     {awakeSaves},
	"rules.awake.retry":              {awakeSaves},
	"rules.awake.last_stand":         {awakeDying, aFight, {is("rules.death_save.resolve", "next_turn"), "the failure limit kills at once (rules.death_save.resolve is at_once)"}},
	"rules.awake.wild_shape":         {awakeDying, shapesHeld},
	"rules.medic.rule":               {aMedic},
	"rules.medic.dc":                 {aMedic},
	"rules.medic.dc_per_failure":     {aMedic},
	"rules.exhaustion.at_zero":       {{either(lastingLevel, not("rules.exhaustion.effect", "none")), "exhaustion has no effect (rules.exhaustion.effect is none)"}},
	"rules.exhaustion.effect":        {{either(lastingLevel, not("rules.exhaustion.at_zero", "0")), "nobody gains exhaustion"}},
	"rules.wounds.roll":              {woundRolls},
	"rules.wounds.modifier":          {woundRolls},
	"rules.wounds.table":             {woundRolls},
	"rules.recovery.hours":           {{is("rules.recovery.rule", "hours"), "recovery is not rolled in hours (rules.recovery.rule is not hours)"}},
	"rules.recovery.every":           {restSaves},
	"rules.recovery.tries":           {restSaves},
	"rules.recovery.dc":              {restSaves},
	"rules.recovery.dc_step":         {restSaves},
	"rules.recovery.days":            {{is("rules.recovery.rule", "days"), "recovery is not counted in days (rules.recovery.rule is not days)"}},
}
