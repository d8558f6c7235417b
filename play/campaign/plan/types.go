package plan

import (
	"deathsdoor/combat"
	"deathsdoor/internal/dice"
	"deathsdoor/internal/keys"
	"deathsdoor/sheets"
)

// Plan is a campaign with every default filled in and every name looked up. Cells share it, or parts of it, so
// it must not be changed.
type Plan struct {
	Party []Member `json:"party"`
	// Entries are one day, which is played Days times with a long rest after each; or an Adventure, which is
	// played once and lasts Days days.
	Days      int           `json:"days"`
	Entries   []Entry       `json:"entries"`
	Adventure bool          `json:"adventure,omitzero"`
	Habits    combat.Habits `json:"habits"`
}

// Member is one of the party. A plain member's heals are a pool, and an action that heals an ally.
type Member struct {
	sheets.Character
	StartHP    int        `json:"start_hp,omitzero"` // 0 for full
	TempHP     int        `json:"temp_hp,omitzero"`
	MedicBonus keys.Value `json:"-"` // the word none for someone who never treats the dying
	// Values holds the member as a ruleset sees them, by the keys of the lone character. It has only those that
	// are given or derived, so that a ruleset's own defaults show through.
	Values Values `json:"-"`
	// Notes say how what was typed has been read, such as "no class given, so a fighter" or "CON 10 (+0)".
	Notes []string `json:"notes,omitzero"`
}

// EntryKind says what an entry is.
type EntryKind string

// The kinds of entry.
const (
	Fight     EntryKind = "fight"
	ShortRest EntryKind = "short rest"
	LongRest  EntryKind = "long rest"
	LevelUp   EntryKind = "level up"
)

// Side is the party, the foes or neither.
type Side string

// The sides.
const (
	Nobody Side = ""
	Party  Side = "party"
	Foes   Side = "foes"
)

// Entry is one step of a day or an adventure.
type Entry struct {
	Kind EntryKind `json:"kind"`
	Name string    `json:"name,omitzero"` // the user's own name for a fight
	Text string    `json:"text"`          // such as "short rest", "moderate", "2 × CR 3" or "2 ogres + wolf"

	Groups   []Group `json:"groups,omitzero"`
	Budget   [3]int  `json:"budget,omitzero"`   // the party's XP for a low, a moderate and a high fight
	DrawXP   int     `json:"draw_xp,omitzero"`  // if above 0, monsters are drawn to fill so much XP
	Surprise Side    `json:"surprise,omitzero"` // who is surprised
	Rounds   int     `json:"rounds,omitzero"`   // if above 0, the fight ends after so many

	Party []Member `json:"party,omitzero"` // after a LevelUp, the party from now on
}

// Group is some foes of one kind, which is drawn from From for the whole group.
type Group struct {
	Count *dice.Dice        `json:"count"`
	From  []*sheets.Monster `json:"from"`
}
