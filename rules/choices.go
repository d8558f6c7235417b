package rules

var plans = []string{"medic.repair_at", "character.hero_die_at"}

// Chooses reports whether the cell may leave a choice to best play, and so needs solving before play.
func (c Cell) Chooses() bool {
	if s := c.Ruleset.script; s != nil {
		return s.Uses("choose")
	}
	for _, key := range plans {
		if c.Value(key).Word() == "best" && c.Idle(key) == "" {
			return true
		}
	}
	return false
}

// Plans returns the keys that settle a choice, and can be `best`.
func Plans() []string { return plans }
