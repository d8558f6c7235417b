package problem_test

import (
	"strings"
	"testing"

	"deathsdoor/internal/problem"
)

func TestListIsInOrderWithoutRepeats(t *testing.T) {
	var inner, list problem.List
	list.Add(nil)
	if list.Err() != nil {
		t.Errorf("an empty list is the error %v", list.Err())
	}
	late, early := problem.Place{Source: "f", Line: 10, Column: 1}, problem.Place{Source: "f", Line: 2, Column: 5}
	inner.Add(late.Errorf("b"))
	inner.Add(early.Errorf("a"))
	list.Add(late.Errorf("b"))
	list.Add(inner.Err())
	if got := list.Err().Error(); got != "f:2:5: a\nf:10:1: b" {
		t.Errorf("got %q", got)
	}
}

func TestLongListIsCutShort(t *testing.T) {
	var list problem.List
	for line := range 1000 {
		list.Add(problem.Place{Source: "f", Line: line + 1}.Errorf("bad"))
	}
	if lines := strings.Split(list.Error(), "\n"); len(lines) != 51 || !strings.HasPrefix(lines[50], "and more") {
		t.Errorf("got %q", lines)
	}
}

func TestNearest(t *testing.T) {
	names := []string{"falls", "medic.bonus", "character.con", "overkill", "mage", "ogre", "--out", "--runs"}
	for typed, want := range map[string]string{
		"Fals": "falls", "medic_bonus": "medic.bonus", "con": "character.con", "over": "overkill", "orge": "ogre",
		"charcter.cno": "character.con", "--run": "--runs",
		"character.ac": "", "character.hp": "", "medic.bandage": "", "fates": "", "--top": "", "dragons": "",
		"medic.b": "", "": "",
	} {
		if got := problem.Nearest(typed, names); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}
