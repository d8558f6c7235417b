package rules

import (
	"crypto/sha256"
	"fmt"
)

// earlierScripts holds the built-in scripts of the first release, by the start of their SHA-256. Saved
// results and users' copies hold them still, and they are nobody's change to the game. Those whose
// rules have been corrected since get a note after their name.
var earlierScripts = map[string]string{
	"7d2787406561708b": " (first release)", // pf2e
	"2ea9a4779b098795": " (first release)", // pf1e
	"d1def4019c60b8d6": " (first release)", // 3.5e
	"4b459d01ed21b1cf": "",                 // 4e
	"de2fef7887ec440e": "",                 // 13th-age
	"b4b8c0d6e8d6b61e": "",                 // shadowdark
}

// earlierBuiltin reports whether the ruleset's script was once a built-in, and returns its note.
func (r *Ruleset) earlierBuiltin() (note string, ok bool) {
	sum := sha256.Sum256([]byte(r.Script()))
	note, ok = earlierScripts[fmt.Sprintf("%x", sum[:8])]
	return note, ok
}
