// Package audit has no code. Its tests read the project's own source, and hold it to what no compiler
// checks: the direction of imports, and that keys and measures are looked up by their declarations.
package audit
