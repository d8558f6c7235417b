package live

import (
	"deathsdoor/internal/keys"
)

// changeInWords tells one of a ruleset's own settings.
func changeInWords(k *keys.Key, from, to keys.Value) string {
	switch {
	case k.When == "":
		return k.Change(from, to)
	case to.String() == k.Default:
		return k.When + ", no longer: " + k.Then
	case k.Kind == keys.Switch:
		return k.When + ", " + k.Then
	case isSaveAgainstEffects(k): // its words end in "at DC"
		return k.When + ", " + k.Then + " " + k.Show(to)
	default:
		return k.When + ", " + k.Then + ": " + k.Show(to)
	}
}

// when is what a "when … then …" rule's menus need to know of its key.
type when struct {
	Event, Effect string
	On, Off       string // the value that a new rule has, and that of no rule
}

func whenOf(k *keys.Key) *when {
	switch {
	case k.When == "":
		return nil
	case k.Kind == keys.Switch:
		return &when{k.When, k.Then, "true", k.Default}
	case isSaveAgainstEffects(k):
		return &when{k.When, k.Then, "10", k.Default}
	default:
		return &when{k.When, k.Then, "1", k.Default}
	}
}
