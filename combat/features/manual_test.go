package features_test

import (
	"flag"
	"fmt"
	"math"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"deathsdoor/combat"
	"deathsdoor/combat/scene"
	"deathsdoor/sheets"
	"deathsdoor/sheets/classes"
)

var update = flag.Bool("update", false, "rewrite the table of damage and HP in docs/classes.md")

const manual = "../../docs/classes.md"

var tableLevels = []int{1, 3, 5, 9, 13, 17, 20}

// damageARound plays the method that the manual gives.
func damageARound(t *testing.T, c sheets.Character) float64 {
	const days, fights, rounds = 40, 6, 3
	ally := scene.Member("ally")
	ally.Actions = nil
	post := sheets.Creature{
		Name: "post", AC: 0, HP: 1_000_000, Saves: [6]int{-99, -99, -99, -99, -99, -99}, ImmuneTo: ^sheets.Conditions(0),
	}
	s := scene.New(t, "5e", []sheets.Character{c, ally}, post)
	s.End()
	s.Scripted, s.Narrator = nil, nil
	encounter := combat.Encounter{Foes: []*combat.Profile{s.Get("post").Profile}, Rounds: rounds}
	total := 0
	for day := range days {
		s.LongRest(true)
		for fight := range fights {
			encounter.FightsLeft = fights - fight
			s.Begin(&encounter, combat.Luck(1).Branch(day*fights+fight))
			s.Play()
			total += s.DamageDealt
			if fight%2 == 1 {
				s.ShortRest()
			}
		}
	}
	return float64(total) / (days * fights * rounds)
}

func TestTheManualsTableOfDamageAndHP(t *testing.T) {
	page, err := os.ReadFile(manual)
	if err != nil {
		t.Fatal(err)
	}
	text := string(page)
	for _, class := range classes.Names() {
		row := regexp.MustCompile(`(?m)^\| ` + class + ` \|(?: \d+ / \d+ \|)+$`)
		printed := regexp.MustCompile(`(\d+) / (\d+)`).FindAllStringSubmatch(row.FindString(text), -1)
		if len(printed) != len(tableLevels) {
			t.Fatalf("the manual has no whole row for the %s", class)
		}
		cells := []string{class}
		for i, level := range tableLevels {
			c := member(t, fmt.Sprint(class, " ", level), func(c *classes.Choice) { c.OwnItemsAt = 0 })
			damage := damageARound(t, c)
			cells = append(cells, fmt.Sprintf("%.0f / %d", damage, c.HP))
			// The damage is a sample, which any change to the order of the dice draws anew.
			said, _ := strconv.ParseFloat(printed[i][1], 64)
			if !*update && (math.Abs(said-damage) > 1+damage/20 || printed[i][2] != strconv.Itoa(c.HP)) {
				t.Errorf("%s %d is %s, and the manual says %s: run this test with -update", class, level, cells[i+1], printed[i][0])
			}
		}
		text = row.ReplaceAllLiteralString(text, "| "+strings.Join(cells, " | ")+" |")
	}
	if *update {
		if err := os.WriteFile(manual, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
