package words

import (
	"fmt"
	"math"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/measure"
)

// CannotTell is what to say of a difference that may be only luck.
const CannotTell = "cannot tell apart"

// Estimate is [FigureOf] for a sentence.
func Estimate(v analysis.Value, unit measure.Unit) string { return FigureOf(v, unit, 1).String() }

// FigureOf words a value with the reach of its 95% interval, as in "2.47 ±0.04", and with no digit
// finer than that. What was seen too seldom to size is given as a bound, as in "<0.0004". An exact
// value is given as [Show] gives it.
func FigureOf(v analysis.Value, unit measure.Unit, decimals int) Figure {
	if v.Exact.Known || !v.Estimate.Known {
		return Figure{Text: Show(v.Exact, unit, decimals), Missing: !v.Exact.Known}
	}
	scale, suffix := scaleOf(unit, "%")
	mean, low, high := float64(scale*v.Estimate.Value), float64(scale*v.Low.Value), float64(scale*v.High.Value)
	if !v.HasInterval() || high == low {
		return Figure{Text: fmt.Sprintf("%.0f%s", mean, suffix)}
	}
	widest := max(high-mean, mean-low)
	step := stepOf(widest)
	switch {
	case mean <= widest && (unit != measure.Share || mean < 50):
		return Figure{Text: "<" + rounded(float64(math.Ceil(high/step)*step), step) + suffix}
	case unit == measure.Share && 100-mean <= widest:
		return Figure{Text: ">" + rounded(float64(math.Floor(low/step)*step), step) + suffix}
	default:
		return Figure{Text: rounded(mean, step) + suffix, Reach: "±" + rounded(widest, step)}
	}
}

// Difference is [ChangeOf] for a sentence, which must say for itself if it may be only luck.
func Difference(d analysis.Difference, unit measure.Unit) string {
	f := ChangeOf(d, unit, 1)
	f.Doubt = false
	return f.String()
}

// ChangeOf words a difference as [FigureOf] does a value, as in "+0.39 ±0.02" or "-1.2pp ±0.4".
func ChangeOf(d analysis.Difference, unit measure.Unit, decimals int) Figure {
	scale, suffix := scaleOf(unit, "pp")
	change, reach := scale*d.Change.Value, scale*(d.High.Value-d.Change.Value)
	switch {
	case !d.Change.Known:
		return Missing("n/a")
	case d.N == 0:
		return Figure{Text: ShowChange(d.Change.Value, unit, decimals)}
	case !d.HasInterval():
		return Figure{Text: fmt.Sprintf("%+.0f%s", change, suffix), Doubt: true}
	case reach == 0:
		return Figure{Text: "0" + suffix}
	}
	step := stepOf(reach)
	text := rounded(math.Abs(change), step)
	switch {
	case math.Round(change/step) > 0:
		text = "+" + text
	case math.Round(change/step) < 0:
		text = "-" + text
	}
	return Figure{Text: text + suffix, Reach: "±" + rounded(reach, step), Doubt: Settle(d) != ""}
}

// Settle says what it would take to tell two values apart, or returns "" if that is not in doubt.
func Settle(d analysis.Difference) string {
	const hopeless = 1_000_000_000
	runs := d.RunsToSettle()
	switch {
	case d.Clear() || d.N == 0 || (d.High.Known && d.High == d.Low):
		return ""
	case !d.High.Known:
		return "one run gives no interval"
	case runs == 0:
		return "no difference was seen in " + phrase.Count(d.N, "run")
	case runs > hopeless:
		return "it would take over a billion runs to settle it"
	default:
		return "about " + phrase.Count(runs, "run") + " would settle it"
	}
}

func scaleOf(unit measure.Unit, suffixOfShares string) (scale float64, suffix string) {
	if unit == measure.Share {
		return 100, suffixOfShares
	}
	return 1, ""
}

// stepOf returns the place of the first digit of an interval's reach, once that is rounded to one digit.
func stepOf(reach float64) float64 { return math.Pow10(int(math.Floor(math.Log10(reach / 0.95)))) }

func rounded(x, step float64) string {
	if step >= 1 {
		return phrase.Number(int64(math.Round(x/step) * step))
	}
	return fmt.Sprintf("%.*f", int(math.Round(-math.Log10(step))), x)
}
