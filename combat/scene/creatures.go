package scene

import (
	"encoding/json"
	"strings"

	"deathsdoor/sheets"
)

var evenScores = [6]int{10, 10, 10, 10, 10, 10}

// Member returns a plain humanoid of level 3: AC 15, 30 HP, +0 to all saves, and a Sword at +5 for 1d8+3 slashing.
// More actions are given as JSON.
func Member(name string, actions ...string) sheets.Character {
	const sword = `{"name": "Sword", "attack": {"bonus": 5}, "damage": [{"dice": "1d8+3", "type": "slashing"}]}`
	c := sheets.Creature{Name: name, Type: sheets.Humanoid, AC: 15, HP: 30, Scores: evenScores}
	c.Actions = Actions(append([]string{sword}, actions...)...)
	return sheets.Character{Creature: c, Class: "none", Level: 3, HitDie: 8, Exposure: 25}
}

// Foe returns a plain beast: AC 12, 50 HP, +0 to all saves, and a Claw at +5 for 2d6+3 slashing. More actions are
// given as JSON.
func Foe(name string, actions ...string) sheets.Creature {
	const claw = `{"name": "Claw", "attack": {"bonus": 5}, "damage": [{"dice": "2d6+3", "type": "slashing"}]}`
	c := sheets.Creature{Name: name, Type: sheets.Beast, AC: 12, HP: 50, Scores: evenScores}
	c.Actions = Actions(append([]string{claw}, actions...)...)
	return c
}

// Actions reads actions from JSON, and panics on a slip.
func Actions(texts ...string) []sheets.Action {
	actions := make([]sheets.Action, len(texts))
	for i, text := range texts {
		decoder := json.NewDecoder(strings.NewReader(text))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&actions[i]); err != nil {
			panic(err)
		}
	}
	return actions
}
