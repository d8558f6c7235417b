package campaign_test

import (
	"path"
	"testing"

	"deathsdoor/play/campaign"
)

// BenchmarkCampaign plays the default campaign on one core, with its tables compiled as they come up.
func BenchmarkCampaign(b *testing.B) {
	for _, ruleset := range []string{"5e", "severe-injury", "vf5e", "examples/5e.star"} {
		b.Run(path.Base(ruleset), func(b *testing.B) {
			player := load(b, ruleset, "campaign.days=20").Player()
			var counts campaign.Counts
			b.ReportAllocs()
			for n := int64(0); b.Loop(); n++ {
				if err := player.Play(b.Context(), 1, n, &counts); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
