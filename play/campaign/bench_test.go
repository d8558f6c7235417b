package campaign_test

import (
	"path"
	"testing"

	"deathsdoor/play/campaign"
	"deathsdoor/scenarios"
)

// BenchmarkCampaign plays the default campaign on one core, with its tables made as they come up.
func BenchmarkCampaign(b *testing.B) {
	for _, ruleset := range []string{"5e", "severe-injury", "vf5e", "examples/5e.star"} {
		b.Run(path.Base(ruleset), func(b *testing.B) { benchmark(b, load(b, ruleset, "campaign.days=20")) })
	}
}

// BenchmarkPlainCampaign plays twenty days of creatures with no features or traits.
func BenchmarkPlainCampaign(b *testing.B) {
	benchmark(b, parse(b, string(referenceCases(b)[0].Scenario)))
}

func benchmark(b *testing.B, cell scenarios.Cell) {
	r := runnerOf(b, cell)
	var counts campaign.Counts
	b.ReportAllocs()
	for n := int64(0); b.Loop(); n++ {
		if err := r.Play(1, n, &counts); err != nil {
			b.Fatal(err)
		}
	}
}
