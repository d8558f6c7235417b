package keys

import (
	"deathsdoor/internal/phrase"
)

// Say words the key at one value, as in "CON +2", "no medic" or "death save DC 12".
func (k *Key) Say(v Value) string {
	if k.Phrase != nil {
		return k.Phrase(v)
	}
	return k.Label + " " + k.Show(v)
}

// Change words a change of value, as in "Death save DC: 10 → 12".
func (k *Key) Change(from, to Value) string {
	label := phrase.Capital(k.Label)
	if k.Kind == Text || k.Kind == Rows {
		return label + ": changed"
	}
	return label + ": " + k.plainly(from) + " → " + k.plainly(to)
}

func (k *Key) plainly(v Value) string {
	switch {
	case k.Kind != Switch:
		return phrase.Spaced(k.Show(v))
	case v.Bool():
		return "yes"
	default:
		return "no"
	}
}
