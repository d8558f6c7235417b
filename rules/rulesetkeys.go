package rules

import (
	"fmt"

	"deathsdoor/internal/keys"
)

// RulesetKeys returns the keys of a ruleset of the 5e family. Their defaults are the rules of 5e.
func RulesetKeys() []*keys.Key { return rulesetKeys }

var rulesetDefaults = keys.Defaults(rulesetKeys)

var rulesetKeys = []*keys.Key{
	{Name: "rules.death_save.dc", Label: "death save DC", Min: -100, Max: 100, Default: "10",
		Help: "The total that a death save must reach."},
	{Name: "rules.death_save.dc_per_failure", Label: "death save DC per failure", Min: -100, Max: 100, Signed: true, Default: "0",
		Help: "Added to that DC for each failure held."},
	{Name: "rules.death_save.dc_per_fall", Label: "death save DC per fall", Min: -100, Max: 100, Signed: true, Default: "0",
		Help: "Added to that DC for each earlier fall."},
	{Name: "rules.death_save.successes", Label: "successes to stabilize", Min: 1, Max: 10, Default: "3",
		Help: "The successes that stabilize."},
	{Name: "rules.death_save.failures", Label: "failures to die", Min: 1, Max: 10, Default: "3",
		Help: "The failures that kill."},
	{Name: "rules.death_save.natural_1", Label: "failures on a natural 1", Min: 1, Max: 10, Default: "2",
		Help: "The failures that a natural 1 earns."},
	{Name: "rules.death_save.natural_20", Label: "natural 20", Kind: keys.Word, Words: []string{"revive", "stabilize", "double", "success"}, Default: "revive",
		Help: "What a natural 20 does: gets the character up, stabilizes, earns two successes, or earns one."},
	{Name: "rules.death_save.add_con", Label: "CON on the death save", Kind: keys.Switch, Default: "false",
		Help: "Add the CON modifier to death saves."},
	{Name: "rules.death_save.unmodified", Label: "unmodified death save", Kind: keys.Switch, Default: "false",
		Help: "Ignore character.death_save.bonus, and nothing else."},
	{Name: "rules.death_save.resolve", Label: "tally resolves", Kind: keys.Word, Words: []string{"at_once", "next_turn"}, Default: "at_once",
		Help: "When a full tally kills or stabilizes."},
	{Name: "rules.death_save.keep_failures", Label: "failures are kept", Kind: keys.Switch, Default: "false",
		Help: "Failures stay after stabilizing, and into the next fall."},
	{Name: "rules.death_save.hero_dice", Label: "Hero Dice allowed", Kind: keys.Switch, Default: "false",
		Help: "A Hero Die can turn a failure just earned into a success."},
	{Name: "rules.massive_damage", Label: "massive damage", Kind: keys.Switch, Default: "true",
		Help: "An overkill, or a hit while down, of the maximum HP or more kills."},
	{Name: "rules.zero_hp_state", Label: "Zero HP State", Kind: keys.Switch, Default: "false",
		Help: "Down to minus the CON modifier, the character is awake and not dying. HP come back only after a rest."},
	{Name: "rules.critical_hits", Label: "critical hits", Kind: keys.Word, Words: []string{"melee_on_unconscious", "any_attack"}, Default: "melee_on_unconscious",
		Help: "Which hits on a character who is down mark two failures."},
	{Name: "rules.awake.rule", Label: "awake while dying", Kind: keys.Word, Words: []string{"never", "always", "unless_behind", "con_save"}, Default: "never",
		Help: "When a dying character is awake: unless_behind is while failures do not outnumber successes."},
	{Name: "rules.awake.dc", Label: "DC to stay awake", Min: -100, Max: 100, Default: "5",
		Help: "The DC of the CON save to keep fighting."},
	{Name: "rules.awake.dc_per_failure", Label: "awake DC per failure", Min: -100, Max: 100, Signed: true, Default: "5",
		Help: "Added to that DC for each failure held."},
	{Name: "rules.awake.retry", Label: "retry to wake", Kind: keys.Switch, Default: "false",
		Help: "Someone who passed out rolls that save again each turn."},
	{Name: "rules.awake.last_stand", Label: "minutes of last stand", Kind: keys.Dice, Words: []string{"none"}, Default: "none",
		Help: "Under next_turn, the minutes that someone awake at the failure limit fights on before dying."},
	{Name: "rules.awake.wild_shape", Label: "Wild Shape while dying", Kind: keys.Switch, Default: "true",
		Help: "Someone awake and dying may take a wild shape."},
	{Name: "rules.medic.rule", Label: "what the medic does", Kind: keys.Word, Words: []string{"stabilize", "marks"}, Default: "stabilize",
		Help: "A successful check stabilizes, or under marks removes a failure or adds a success."},
	{Name: "rules.medic.dc", Label: "Medicine DC", Min: -100, Max: 100, Default: "10",
		Help: "The DC of the medic's check."},
	{Name: "rules.medic.dc_per_failure", Label: "Medicine DC per failure", Min: -100, Max: 100, Signed: true, Default: "0",
		Help: "Added to that DC for each failure held."},
	{Name: "rules.exhaustion.per_fall", Label: "exhaustion per fall", Max: 6, Default: "0",
		Help: "Lasting levels gained at each fall. Six levels kill."},
	{Name: "rules.exhaustion.per_failure", Label: "exhaustion per failure", Max: 6, Default: "0",
		Help: "Lasting levels gained with each failure."},
	{Name: "rules.exhaustion.at_zero", Label: "exhaustion while down", Max: 5, Default: "0",
		Help: "Levels held only while down."},
	{Name: "rules.exhaustion.effect", Label: "effect of exhaustion", Kind: keys.Word, Words: []string{"none", "disadvantage", "penalty"}, Default: "disadvantage",
		Help: "On death saves and CON saves: disadvantage from level 3 (2014), or a penalty of 2 a level (2024)."},
	{Name: "rules.wounds.at_failures", Label: "wound roll at failures", Max: 10, Words: []string{"none"}, Default: "none",
		Help: "Roll for a lingering wound when failures rise to this many; at 0, on first dying in a fall."},
	{Name: "rules.wounds.roll", Label: "wound roll", Kind: keys.Word, Words: []string{"con_save", "d20"}, Default: "con_save",
		Help: "What is rolled on the wound table."},
	{Name: "rules.wounds.modifier", Label: "wound roll modifier", Min: -100, Max: 100, Signed: true, Default: "0",
		Help: "Added to the wound roll."},
	{Name: "rules.wounds.table", Label: "wound table", Kind: keys.Rows, Longest: 100, Default: standInWounds, Check: checkWounds,
		Columns: []*keys.Key{
			{Name: "up_to", Min: -1000, Max: 1000, Help: "The highest roll that gives this wound."},
			{Name: "name", Kind: keys.Name, Help: "The wound's name."},
			{Name: "limb", Kind: keys.Switch, Default: "false", Help: "It strikes an arm or a leg."},
			{Name: "lesser", Kind: keys.Name, Words: []string{"none"}, Default: "none", Help: "The later row that a magic shield turns it into."},
		},
		Help: "The wounds, worst first. The first row whose up_to is the roll or more applies; past the last there is no wound."},
	{Name: "rules.recovery.rule", Label: "recovery", Kind: keys.Word, Words: []string{"hours", "con_saves", "days"}, Default: "hours",
		Help: "How a character recovers after a fall."},
	{Name: "rules.recovery.hours", Label: "hours to recover", Kind: keys.Dice, Default: "1d4",
		Help: "Under hours, the time that a stable character takes."},
	{Name: "rules.recovery.every", Label: "hours between recovery saves", Min: 1, Max: 24, Default: "2",
		Help: "Under con_saves, the hours in a block of rest."},
	{Name: "rules.recovery.tries", Label: "recovery tries", Min: 1, Max: 20, Default: "4",
		Help: "Under con_saves, failing this many in a row is a relapse."},
	{Name: "rules.recovery.dc", Label: "recovery DC", Min: -100, Max: 100, Default: "16",
		Help: "Under con_saves, the DC of the first try."},
	{Name: "rules.recovery.dc_step", Label: "recovery DC step", Min: -100, Max: 100, Signed: true, Default: "-4",
		Help: "Added to that DC for each try failed."},
	{Name: "rules.recovery.days", Label: "days to recover", Kind: keys.Integers, Max: 365, Longest: 11, Default: "[1, 3, 7]",
		Help: "Under days, the rest owed for 0, 1, 2… failures held at once. The last entry serves for more."},
	{Name: "rules.narration.hp_bands", Label: "what hit points mean", Kind: keys.Rows, Longest: 100, Default: "[]",
		Columns: []*keys.Key{
			{Name: "up_to", Kind: keys.Threshold, Max: 1000, Help: "Hit points, or a percentage of the maximum."},
			{Name: "text", Kind: keys.Text, Help: "What that many hit points mean."},
		},
		Help: "What hit points mean, for trace. The first row that fits applies."},
	{Name: "rules.narration.awake", Label: "what the awake can do", Kind: keys.Text,
		Help: "What someone awake at 0 HP can and cannot do, for trace and the report."},
	{Name: "rules.narration.rest", Label: "what rest is like", Kind: keys.Text,
		Help: "What holds during recovery, for trace and the report."},
}

// standInWounds is our own table. The vf5e source describes its table but does not contain it.
const standInWounds = "[{up_to: 1, name: lost_limb, limb: true, lesser: damaged_limb}, " +
	"{up_to: 3, name: lost_extremity, limb: true, lesser: damaged_limb}, " +
	"{up_to: 6, name: damaged_limb, limb: true}, {up_to: 9, name: scar}]"

func checkWounds(table keys.Value) error {
	rows := table.Rows()
	if len(rows) == 0 {
		return fmt.Errorf("the table has no rows: for no wounds, set wounds.at_failures to none")
	}
	for i, row := range rows {
		name, lesser := row["name"].String(), row["lesser"]
		switch {
		case i > 0 && row["up_to"].Int() <= rows[i-1]["up_to"].Int():
			return fmt.Errorf("up_to must rise from row to row, and %s has %s after %s: put the worst wound first", name, row["up_to"], rows[i-1]["up_to"])
		case woundNumber(rows, name) != i+1:
			return fmt.Errorf("two rows are named %s: give each its own name", name)
		case lesser.Word() == "" && woundNumber(rows, lesser.String()) <= i+1:
			return fmt.Errorf("the lesser wound of %s is %s, which is not the name of a later row", name, lesser)
		}
	}
	return nil
}

// woundNumber returns the number of the row with that name, from 1, or 0.
func woundNumber(rows []keys.Row, name string) int {
	for i, row := range rows {
		if row["name"].String() == name {
			return i + 1
		}
	}
	return 0
}
