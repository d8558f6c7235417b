package statblock

import (
	"errors"
	"fmt"

	"deathsdoor/internal/problem"
	"deathsdoor/sheets"
)

// BlastExample shows how a blast is written.
const BlastExample = "7d6 dc 13 recharge 5"

// never is the recharge of what can be used once in a fight.
const never = 7

var blastText = expect(`^(.+?)[,; ]+\(?dc ?(\d+)(?: (<ability>|str|dex|con|int|wis|cha))?(?: save| saving throw)?\)?` +
	`(?:[,; ]+\(?(?:recharge (\d+)(?: ?- ?6)?|no recharge|once)\)?)?$`)

// saveFirst matches a blast in the books' order, with the save before the damage.
var saveFirst = expect(`^(dc ?\d+(?: (?:<ability>|str|dex|con|int|wis|cha))?(?: save| saving throw)?)[,;: ]+(.+?)` +
	`([,; ]+\(?(?:recharge .*|no recharge\)?|once\)?))?$`)

// Blast reads an area attack with a save for half, such as "7d6 fire dc 13 recharge 5". The save is Dexterity
// unless an ability follows the DC. With no recharge, it is used once in a fight.
func Blast(text string) (sheets.Action, error) {
	line, err := typedLine(text)
	if err != nil {
		return sheets.Action{}, err
	}
	m := blastText.find(saveFirst.replace(line, "$2 $1$3"))
	if m == nil {
		return sheets.Action{}, fmt.Errorf("%s is not a blast: give its damage, its DC and any recharge, as in %s",
			problem.Quote(text), BlastExample)
	}
	blast := sheets.Action{
		Name: "Blast", Targets: sheets.Area, Recharge: never,
		Save: &sheets.Save{Ability: sheets.DEX, DC: number(m[2]), Half: true},
	}
	if blast.Save.DC > mostBonus {
		return sheets.Action{}, fmt.Errorf("DC %s is out of range: use %d at most", m[2], mostBonus)
	}
	if m[3] != "" {
		blast.Save.Ability = ability(m[3])
	}
	if m[4] != "" {
		if blast.Recharge = number(m[4]); blast.Recharge < 1 || blast.Recharge > 6 {
			return sheets.Action{}, errors.New("a blast recharges on a d6: use recharge 1 to 6, or none for one use")
		}
	}
	blast.Damage, err = readDamage(m[1])
	return blast, err
}

// SpellBlast returns the one spelling of what [Blast] reads.
func SpellBlast(text string) (string, error) {
	blast, err := Blast(text)
	if err != nil {
		return "", err
	}
	return spellBlast(blast), nil
}

func spellBlast(blast sheets.Action) string {
	spelt := fmt.Sprintf("%s dc %d", spellDamage(blast.Damage), blast.Save.DC)
	if blast.Save.Ability != sheets.DEX {
		spelt += " " + blast.Save.Ability.String()
	}
	if blast.Recharge != never {
		spelt += fmt.Sprintf(" recharge %d", blast.Recharge)
	}
	return spelt
}
