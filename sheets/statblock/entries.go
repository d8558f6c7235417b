package statblock

import (
	"fmt"
	"strings"

	"deathsdoor/internal/phrase"
	"deathsdoor/sheets"
)

func (b block) monster() (sheets.Monster, error) {
	if b.length > LongestBlock {
		return sheets.Monster{}, fmt.Errorf("it is longer than the limit of %s bytes for a stat block",
			phrase.Number(LongestBlock))
	}
	m := sheets.Monster{Creature: sheets.Creature{Name: b.name}}
	if err := b.readHeader(&m); err != nil {
		return sheets.Monster{}, err
	}
	for _, e := range b.entries {
		t, err := readAttack(strings.ToLower(e.text()))
		if err == nil {
			t.action.Name = e.name
			m.Actions = append(m.Actions, t.action)
		}
		if e.name != "" && (err != nil || !t.followed) {
			m.LeftOut = append(m.LeftOut, e.name)
		}
	}
	return m, nil
}

var firstDamage = expect(`^<damage>`)

func readHit(a *sheets.Action, text string) bool {
	a.Damage, _ = readDamage(firstDamage().FindString(text))
	return false
}

func doesSomething(a sheets.Action) bool { return a.Damage != nil }
