package reports_test

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"

	"deathsdoor/analysis"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/reports"
	"deathsdoor/scenarios"
)

func TestASavedCampaignKeepsThePartyAndFoesThatItPlayed(t *testing.T) {
	s, err := scenarios.Load("", scenarios.Options{Rulesets: []string{"5e"}, Runs: "5", Set: []string{
		"adventure=ogre, level up, low", "party.level=2,3",
		"party.members=[fighter, Guest: rogue]", "party.members.Guest.sheet=../sheets/exports/testdata/foundry.json",
	}})
	must(t, err)
	r, err := analysis.Run(t.Context(), s, analysis.Options{})
	must(t, err)
	// The plans are changed, as if the version that saved them had had other classes and monsters.
	played, err := s.Plans()
	must(t, err)
	for _, p := range played {
		ogre := *p.Entries[0].Groups[0].From[0]
		p.Party[0].AC, ogre.XP, p.Entries[0].Groups[0].From[0] = 29, 4321, &ogre
	}
	dir := t.TempDir()
	must(t, reports.Write(t.Context(), dir, r, reports.Options{NoCharts: true}))
	written := read(t, dir, "report.html")

	must(t, reports.Redraw(t.Context(), dir, reports.Options{NoCharts: true}))
	page := string(read(t, dir, "report.html"))
	if page != string(written) || !strings.Contains(page, ">29<") || !strings.Contains(page, "4,321") {
		t.Error("the report does not show the party and the foes that were saved")
	}
	saved, err := reports.Read(dir)
	must(t, err)
	restored, err := saved.Scenario.Plans()
	must(t, err)
	if encoded(t, restored) != encoded(t, played) {
		t.Error("the plans changed on their way through the file")
	}
	for _, name := range []string{"summary.arrow", "curves.arrow", "report.html"} {
		if bytes.Contains(read(t, filepath.Join(dir, name)), []byte("PRIVATE")) {
			t.Errorf("%s holds an export's prose", name)
		}
	}
}

func encoded(t *testing.T, plans []*plan.Plan) string {
	t.Helper()
	text, err := plan.Encode(plans)
	must(t, err)
	return text
}
