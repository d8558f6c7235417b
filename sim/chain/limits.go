package chain

// The limits of an exact answer.
const (
	MaxLinks     = 8_000_000
	maxComponent = 2_000
)

// TooBigError reports a game past a limit of exact answers. It can still be played.
type TooBigError struct{ Limit string }

func (e *TooBigError) Error() string { return "too big for an exact answer: " + e.Limit }

// ErrTooManyLinks reports a graph of more than MaxLinks links.
var ErrTooManyLinks = &TooBigError{Limit: "it has more than 8 million transitions"}

// LoopError reports stops that a sequence can reach and never leave.
type LoopError struct {
	Nodes []int32 // as numbered before folding
}

func (*LoopError) Error() string { return "the sequence never ends" }
