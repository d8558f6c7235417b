package main

import (
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"deathsdoor/play"
	"deathsdoor/play/campaign"
	"deathsdoor/play/measure"
	"deathsdoor/web/live"
)

// A measure is declared once, in package measure. No output needs to know of it.
func TestANewMeasureReachesEveryOutput(t *testing.T) {
	added := &measure.Measure{Name: "close_calls", Unit: measure.Count, Label: "close calls", Quantity: "Close calls"}
	measure.InCampaign(added).Count = func(c *campaign.Counts, _ int) int64 { return c.All.Falls - c.All.Deaths + 100 }
	use := func(table measure.Table) { measure.OfCampaign, play.Campaign.Measures = table, table }
	defer use(measure.OfCampaign)
	use(append(slices.Clone(measure.OfCampaign), added))

	t.Chdir(t.TempDir())
	const scenario = "rulesets: [5e]\nparty: {level: 3}\ncampaign: {days: 2}\nruns: 50\n"
	must(t, os.WriteFile("s.yaml", []byte(scenario), 0o666))
	must(t, os.WriteFile("gate.yaml", []byte(scenario+"check: {expect: [{measure: close_calls, max: 1}]}\n"), 0o666))
	for _, c := range []struct {
		command, want string
		status        int
	}{
		{"run s.yaml --no-charts --out results", `close_calls +10\d`, exitDone},
		{"odds s.yaml --format csv", `close_calls,count,,10\d`, exitDone},
		{"chart results --measure close_calls --out c.svg", `Close calls.* 10\d`, exitDone}, // from the Arrow files
		{"tune s.yaml --vary party.level=2,3 --target close_calls>=50", `close.calls.*\n.* 10\d`, exitDone},
		{"check gate.yaml", `close.calls`, exitFailed},
	} {
		printed, status := output(t, strings.Fields(c.command)...)
		if status != c.status || !regexp.MustCompile(c.want).MatchString(printed) {
			t.Errorf("%s gave %d:\n%s", c.command, status, printed)
		}
	}
	report, err := os.ReadFile("results/report.html")
	must(t, err)
	if !regexp.MustCompile(`Close calls</th><td[^>]*>10\d`).Match(report) {
		t.Error("the report has no row for it")
	}

	address := url.Values{"address": {"ruleset=5e&show=table&runs=10"}}
	reply, err := live.Usual().Answer(t.Context(), "numbers", address)
	must(t, err)
	if !strings.Contains(string(reply.Body), "close_calls") {
		t.Errorf("the page does not offer it: %.300s", reply.Body)
	}
}
