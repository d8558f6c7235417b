// Package audit has no code. Its tests read the project's own source, and hold it to what no compiler
// checks: the promised API, the direction of imports, and the spelling of keys and measures.
package audit
