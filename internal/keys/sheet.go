package keys

// declared holds the keys that have a place in a Sheet. It is complete once the program has started.
var declared []*Key

// Declare gives a key a place in every [Sheet]. It is for initializing a package's variables.
func Declare(k *Key) *Key {
	declared = append(declared, k)
	k.slot = len(declared)
	return k
}

// Sheet holds a value for each declared key. Rules read it at every move, where a map would be too slow.
type Sheet []Value

// NewSheet fills a sheet, asking for each value by its key's name.
func NewSheet(value func(name string) Value) Sheet {
	sheet := make(Sheet, len(declared))
	for i, k := range declared {
		sheet[i] = value(k.Name)
	}
	return sheet
}

// Of returns a key's value. It panics if the key was not declared.
func (s Sheet) Of(k *Key) *Value { return &s[k.slot-1] }

// Int returns the value of an Integer key, which is 0 if it is one of the key's words.
func (s Sheet) Int(k *Key) int { return s.Of(k).n }

// On returns the value of a Switch.
func (s Sheet) On(k *Key) bool { return s.Of(k).text == "true" }

// Is reports whether a key's value is that word.
func (s Sheet) Is(k *Key, word string) bool { return s.Of(k).text == word }

// Copy returns a key like this one under another name. It has no place in a Sheet.
func (k *Key) Copy(name string) *Key {
	other := *k
	other.Name, other.slot = name, 0
	return &other
}
