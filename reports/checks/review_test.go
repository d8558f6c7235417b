package checks_test

import (
	"fmt"
	"strings"
	"testing"

	"deathsdoor/analysis"
	"deathsdoor/analysis/diff"
	"deathsdoor/reports/checks"
	"deathsdoor/reports/printing"
)

func TestAHugeReviewFitsInAComment(t *testing.T) {
	var r diff.Review
	moved := analysis.Difference{Change: analysis.Number{Value: 0.1, Known: true}}
	for _, topic := range []diff.Topic{diff.Rule, diff.Measure, diff.Loosened, diff.Removed, diff.Unexercised} {
		for i := range 600 {
			words := fmt.Sprint(i, strings.Repeat("<b>@all 死|", i))
			r.Notes = append(r.Notes, words)
			r.Changes = append(r.Changes, diff.Change{
				Topic: topic, Scenario: fmt.Sprint(i / 20), Text: words, Cell: words, Measure: "survival", Difference: moved,
			})
		}
	}
	var b strings.Builder
	if err := checks.Review(&b, &r, printing.Markdown); err != nil {
		t.Fatal(err)
	}
	got := b.String()
	if len(got) > 65_536 || strings.Count(got, "### ") != 5 || strings.Count(got, "which --format text lists") != 6 {
		t.Errorf("%d bytes, in %d sections", len(got), strings.Count(got, "### "))
	}
	if strings.Contains(got, "<b>") || strings.Contains(got, ">@all") {
		t.Error("users' text became markup")
	}
}
