package keys_test

import (
	"slices"
	"testing"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/yamlfile"
)

func spellings(values []keys.Value) []string {
	var texts []string
	for _, v := range values {
		texts = append(texts, v.String())
	}
	return texts
}

func TestDiceInListsAndBackFromAFile(t *testing.T) {
	typed := "7 (2d6), 3d6 [fire, magical] + 1d4 [cold], 2d6*2, (1d4+1)/2, 1d6!, 7d6>=5, -2d20kh1"
	want := []string{"2d6", "3d6+1d4", "2d6*2", "(1d4+1)/2", "1d6!", "7d6>=5", "-2d20kh1"}
	values, err := damage.ParseList(typed)
	if err != nil || !slices.Equal(spellings(values), want) {
		t.Fatalf("got %v, %v", values, err)
	}
	node, err := yamlfile.Parse("", damage.YAML(values...))
	if err != nil {
		t.Fatal(err)
	}
	again, err := damage.Read(node)
	if err != nil || !slices.Equal(spellings(again.Values), want) {
		t.Errorf("read back as %v, %v", again.Values, err)
	}
}

func TestDiceAddedToAWholeNumber(t *testing.T) {
	v, err := medic.Parse("5 + 1D4")
	if err != nil || v.String() != "1d4+5" || v.Int() != 5 || v.Rolled().String() != "1d4" || v.Magnitude() != 7.5 {
		t.Fatalf("got %+v, %v", v, err)
	}
	if next, _ := medic.Step(v, 1); next.String() != "1d4+6" {
		t.Errorf("one step up is %s", next)
	}
	for _, typed := range []string{"101+d4", "5+1d4 guidance", "1.5"} {
		if _, err := medic.Parse(typed); err == nil {
			t.Errorf("%s is taken", typed)
		}
	}
}
