package phrase

import (
	"math"
	"time"
)

// Roughly words a length of time in the one unit that suits it, as in "40 seconds" or "3 hours".
func Roughly(d time.Duration) string {
	size, unit := time.Second, "second"
	switch {
	case d >= 48*time.Hour:
		size, unit = 24*time.Hour, "day"
	case d >= 2*time.Hour:
		size, unit = time.Hour, "hour"
	case d >= 2*time.Minute:
		size, unit = time.Minute, "minute"
	}
	return Count(int(math.Ceil(float64(d)/float64(size))), unit)
}
