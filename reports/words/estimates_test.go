package words_test

import (
	"testing"

	"deathsdoor/analysis"
	"deathsdoor/play/measure"
	"deathsdoor/reports/words"
)

func known(x float64) analysis.Number { return analysis.Number{Value: x, Known: true} }

func TestEstimatesKeepOnlyTheDigitsThatTheirIntervalsSupport(t *testing.T) {
	for _, c := range []struct {
		low, mean, high float64
		unit            measure.Unit
		want            string
	}{
		{2.431, 2.4683, 2.507, measure.Count, "2.47 ±0.04"},
		{32.588, 32.685, 32.782, measure.Count, "32.7 ±0.1"},
		{7570, 7611.26, 7658, measure.Hours, "7,610 ±50"},
		{0.8343, 0.84156, 0.8486, measure.Share, "84.2% ±0.7"},
		{0, 0, 0.000384, measure.Count, "<0.0004"},
		{0.99961, 1, 1, measure.Share, ">99.96%"},
	} {
		v := analysis.Value{Low: known(c.low), Estimate: known(c.mean), High: known(c.high), N: 10_000}
		if got := words.Estimate(v, c.unit); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestDifferencesSayWhatWouldSettleThem(t *testing.T) {
	for _, c := range []struct {
		change, reach float64
		want, settle  string
	}{
		{0.391, 0.018, "+0.39 ±0.02", ""},
		{-0.011, 0.02, "-0.01 ±0.02", "about 70,000 runs would settle it"},
		{0, 0.00038, "0.0000 ±0.0004", "no difference was seen in 10,000 runs"},
		{0, 0, "0", ""},
	} {
		d := analysis.Difference{
			Change: known(c.change), Low: known(c.change - c.reach), High: known(c.change + c.reach), N: 10_000,
		}
		if got := words.Difference(d, measure.Count); got != c.want || words.Settle(d) != c.settle {
			t.Errorf("got %s and %q, want %s and %q", got, words.Settle(d), c.want, c.settle)
		}
	}
}

func TestAChangeAndItsOppositeRoundAlike(t *testing.T) {
	for _, change := range []float64{0.3375, 0.33749999999999997, 0.33750000000000002} {
		up, down := words.ShowChange(change, measure.Share, 1), words.ShowChange(-change, measure.Share, 1)
		if up != "+33.8pp" || down != "-33.8pp" {
			t.Errorf("%v reads %s and %s", change, up, down)
		}
	}
}
