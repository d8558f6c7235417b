package scenarios

// Check is the earlier name of [Gate].
//
// Deprecated: Use [Gate]; a check is a roll against a DC.
type Check = Gate
