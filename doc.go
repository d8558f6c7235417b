// Package deathsdoor tells tabletop designers what their dying rules really do.
//
// The command is cmd/simulate. A Go program does the same in three calls, as the example shows:
// [deathsdoor/scenarios.Load], [deathsdoor/analysis.Run] and [deathsdoor/reports.Write].
package deathsdoor
