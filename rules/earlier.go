package rules

import (
	"crypto/sha256"
	"fmt"
	"strings"
)

const corrected = " (earlier rules)"

// earlierScripts holds the built-in scripts of earlier releases, by the start of their SHA-256. Saved
// results and users' copies hold them still, and they are nobody's change to the game. Those whose
// rules have been corrected since get a note after their name.
var earlierScripts = map[string]string{
	// Of release 2d0e2f7.
	"7d2787406561708b": corrected, // pf2e
	"2ea9a4779b098795": corrected, // pf1e
	"d1def4019c60b8d6": corrected, // 3.5e
	"4b459d01ed21b1cf": "",        // 4e
	"de2fef7887ec440e": "",        // 13th-age
	"b4b8c0d6e8d6b61e": "",        // shadowdark
	// Of release 6d96b66.
	"156b606598ac66e3": corrected, // pf2e
	"7d206cbb16c772cb": "",        // pf1e
	"34477219177d98d5": "",        // 3.5e
	"d5329091afe6a5fc": "",        // 4e
	"807c572c89711e51": "",        // 13th-age
	"fb6325a0ef4ab655": "",        // shadowdark
	"e996bcc4cd7124a4": corrected, // daggerheart
	"c012167961f9f12a": corrected, // dragonbane
	"de80ac4af6b6c15c": corrected, // draw-steel
	"1f6ec9c2eb00b185": "",        // savage-worlds
}

// earlierBuiltin reports whether the ruleset's script was once a built-in, and returns its note.
func (r *Ruleset) earlierBuiltin() (note string, ok bool) {
	sum := sha256.Sum256([]byte(r.Script()))
	note, ok = earlierScripts[fmt.Sprintf("%x", sum[:8])]
	return note, ok
}

// earlierCredits turns the credits that stored files hold into those that the sources ask for.
var earlierCredits = strings.NewReplacer(
	"Document 5.1, by Wizards of the Coast", "Document 5.1, under CC BY 4.0",
	"Document 5.2.1, by Wizards of the Coast", "Document 5.2.1, under CC BY 4.0",
	"D&D 3.5, by Wizards of the Coast", "D&D, edition 3.5",
	"D&D 4e, by Wizards of the Coast", "D&D, fourth edition",
	"Document 1.0, by Darrington Press", "Document 1.0, © Critical Role, LLC",
)
