package analysis

// Cell is the earlier name of [Answers].
//
// Deprecated: Use [Answers]; a cell is a scenarios.Cell.
type Cell = Answers
