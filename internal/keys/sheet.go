package keys

import "slices"

// slots holds the place of each declared key, by name. It is complete once the program has started.
var slots = map[string]int{}

// Declare gives a key a place in every [Sheet]. It is for initializing a package's variables.
func Declare(k *Key) *Key {
	k.slot = len(slots) + 1
	slots[k.Name] = k.slot
	return k
}

// Sheet holds a value for each declared key. Rules read it at every move, where a map would be too slow.
type Sheet []*Value

// With returns a copy of the sheet, which may be nil, with some values replaced. They are given by name,
// and any whose key was not declared is passed over.
func (s Sheet) With(values map[string]Value) Sheet {
	sheet := slices.Clone(s)
	if sheet == nil {
		sheet = make(Sheet, 1+len(slots))
	}
	for name, v := range values {
		if slots[name] > 0 {
			sheet[slots[name]] = &v
		}
	}
	return sheet
}

// Of returns a key's value. It is nil if the key was not declared, or was given no value.
func (s Sheet) Of(k *Key) *Value { return s[k.slot] }

// Int returns the value of an Integer key, which is 0 if it is one of the key's words.
func (s Sheet) Int(k *Key) int { return s[k.slot].n }

// On returns the value of a Switch.
func (s Sheet) On(k *Key) bool { return s[k.slot].text == "true" }

// Is reports whether a key's value is that word.
func (s Sheet) Is(k *Key, word string) bool { return s[k.slot].text == word }

// Copy returns a key like this one under another name. It has no place in a Sheet.
func (k *Key) Copy(name string) *Key {
	other := *k
	other.Name, other.slot = name, 0
	return &other
}
