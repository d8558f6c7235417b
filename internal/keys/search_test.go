package keys

import (
	"slices"
	"testing"
)

func TestSearch(t *testing.T) {
	list := []*Key{
		{Name: "massive", Label: "massive damage", Help: "A hit of the maximum HP kills."},
		{Name: "max_hp", Label: "maximum HP"},
		{Name: "keep", Label: "failures are kept", Also: []string{"persist"}},
		{Name: "save.roll", Label: "death save roll", Words: []string{"normal", "advantage"}},
		{Name: "aid", Label: "first aid on a death save", Help: "It stabilizes."},
		{Name: "dc", Label: "death save DC"},
		{Name: "con", Label: "CON modifier"},
	}
	for typed, want := range map[string][]string{
		"Hit Points":          {"max_hp", "massive"},
		"persistent failures": {"keep"},
		"advant":              {"save.roll"},
		"save.roll":           {"save.roll"},
		"constitution":        {"con"},
		"stabilise":           {"aid"},
		"death save":          {"save.roll", "dc", "aid"},
		"hit persist":         {},
		" ":                   {},
	} {
		if got := Names(Search(list, typed)); !slices.Equal(got, want) {
			t.Errorf("%q finds %v, want %v", typed, got, want)
		}
	}
}
