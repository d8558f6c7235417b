package handout_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"deathsdoor/internal/browsertest"
	"deathsdoor/reports/handout"
	"deathsdoor/scenarios"
)

func TestHandoutsPrintOnOneSheet(t *testing.T) {
	var rows []string
	for i := range 100 {
		rows = append(rows, fmt.Sprintf("{up_to: %d, name: wound_number_%d, limb: true}", 2*i, i))
	}
	chromium := browsertest.Start(t)
	for _, rulesets := range []string{
		"5e", "pf2e",
		"vf5e+tiring-falls+tiring-revival+secret-saves+rising-dc+slow-to-rise+hits-force-a-save+con-counts+long-recovery",
		"severe-injury+lingering-injuries+failures-persist+start-with-a-failure+tiring-failures+hero-dice",
		`{name: "<script>alert(1)</script>", base: vf5e, wounds.table: [` + strings.Join(rows, ", ") + "]}",
	} {
		s, err := scenarios.Parse("test", "rulesets: ["+rulesets+"]", nil)
		if err != nil {
			t.Fatal(err)
		}
		h, err := handout.Of(t.Context(), s)
		if err != nil {
			t.Fatal(err)
		}
		page, err := h.HTML()
		if err != nil {
			t.Fatal(err)
		}
		path := filepath.Join(t.TempDir(), "handout.html")
		if err := os.WriteFile(path, page, 0o666); err != nil {
			t.Fatal(err)
		}
		tab := browsertest.Open(t, chromium, browsertest.FileURL(path), 390, 800)
		tab.Until(`document.scripts.length == 0 && document.documentElement.scrollWidth <= innerWidth`)
		sheets := tab.Print()
		if len(sheets) != 1 || !strings.Contains(sheets[0], "Your chance of dying") {
			t.Errorf("%.40s prints on %d sheets", rulesets, len(sheets))
		}
	}
}
