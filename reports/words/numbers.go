// Package words puts results into words and tables for people, the same for text, charts and pages.
package words

import (
	"fmt"
	"math"

	"deathsdoor/analysis"
	"deathsdoor/play/measure"
)

// noise is more than floating point can be out by. Adding it rounds a tie the same way, however it was reached.
const noise = 1e-12

// Show words a number in its unit, a share as a percentage. Rounding never makes something that can
// happen read as 0%, nor something that can fail read as 100%.
func Show(n analysis.Number, unit measure.Unit, decimals int) string {
	step := math.Pow10(-decimals)
	percent := float64(100 * n.Value)
	switch {
	case !n.Known:
		return "n/a"
	case unit != measure.Share:
		return fmt.Sprintf("%.2f", n.Value)
	case percent > 0 && percent < step/2:
		return fmt.Sprintf("<%.*f%%", decimals, step)
	case percent < 100-noise && percent >= 100-float64(step/2):
		return fmt.Sprintf(">%.*f%%", decimals, 100-step)
	default:
		return fmt.Sprintf("%.*f%%", decimals, percent+noise)
	}
}

// ShowChange words a difference, a share's in percentage points.
func ShowChange(change float64, unit measure.Unit, decimals int) string {
	suffix := "pp"
	if unit == measure.Share {
		change *= 100
	} else {
		suffix, decimals = "", 2
	}
	if math.Abs(change) < math.Pow10(-decimals)/2 {
		return fmt.Sprintf("%.*f%s", decimals, 0.0, suffix)
	}
	return fmt.Sprintf("%+.*f%s", decimals, change+math.Copysign(noise, change), suffix)
}
