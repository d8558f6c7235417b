package live

import (
	"fmt"
	"testing"
)

// BenchmarkAnswer times the engine's part in a change to a house rule beside 5e. No two changes are alike.
func BenchmarkAnswer(b *testing.B) {
	for _, c := range []struct{ name, route, situation, more string }{
		{"form", "form", "", ""},
		{"numbers", "numbers", "", ""},
		{"charts", "numbers", "", "width=900"},
		{"table-form", "form", "&show=table", ""},
		{"first-estimate", "numbers", "&show=table", ""},
	} {
		b.Run(c.name, func(b *testing.B) {
			s := Usual()
			for i := 0; b.Loop(); i++ {
				address := fmt.Sprintf("ruleset=5e&ruleset=mine&mine:base=5e&mine:medic.dc=%d&mine:awake.dc=%d", i%100, i/100%100)
				if reply := get(b.Context(), s, about(c.route, address+c.situation, c.more)); reply.Kind == "" {
					b.Fatal(reply.text())
				}
			}
		})
	}
}
