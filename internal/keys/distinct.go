package keys

import "slices"

// Distinct returns each of some values once, in their order.
func Distinct(values []Value) []Value {
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Clone(values), func(v Value) bool {
		repeated := seen[v.String()]
		seen[v.String()] = true
		return repeated
	})
}
