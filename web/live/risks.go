package live

// risks is how deadly one fight is, or each fight of an adventure, under the edited ruleset.
type risks struct {
	Lead []string
	Head []string
	Rows []risk
}

// risk is one fight, played in one way.
type risk struct {
	Name, Verdict string
	Fight         int    // from 1
	Play          string // of the foes; "" for the table's own
	Values        []score
}
