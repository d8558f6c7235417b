package sheets

import (
	"fmt"
	"slices"
	"strings"
)

// names spells the values of one type, as files hold them. A set is its members' names, parted by spaces.
type names []string

func readOne[T ~uint8](all names, text []byte, into *T) error {
	i := slices.Index(all, string(text))
	if i < 0 {
		return fmt.Errorf("%q is not one of %s", text, strings.Join(all, ", "))
	}
	*into = T(i)
	return nil
}

func readSet[T ~uint16](all names, text []byte, into *T) error {
	*into = 0
	for word := range strings.FieldsSeq(string(text)) {
		var place uint8
		if err := readOne(all, []byte(word), &place); err != nil {
			return err
		}
		*into |= 1 << place
	}
	return nil
}

func (all names) of(set uint16) []string {
	var members []string
	for i, name := range all {
		if set&(1<<i) != 0 {
			members = append(members, name)
		}
	}
	return members
}

func (v Ability) String() string { return abilityNames[v] }

// MarshalText returns the name.
func (v Ability) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads a name.
func (v *Ability) UnmarshalText(text []byte) error { return readOne(abilityNames, text, v) }

func (v DamageType) String() string { return damageNames[v] }

// MarshalText returns the name.
func (v DamageType) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads a name.
func (v *DamageType) UnmarshalText(text []byte) error { return readOne(damageNames, text, v) }

func (v Size) String() string { return sizeNames[v] }

// MarshalText returns the name.
func (v Size) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads a name.
func (v *Size) UnmarshalText(text []byte) error { return readOne(sizeNames, text, v) }

func (v Cost) String() string { return costNames[v] }

// MarshalText returns the name.
func (v Cost) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads a name.
func (v *Cost) UnmarshalText(text []byte) error { return readOne(costNames, text, v) }

func (v Trigger) String() string { return triggerNames[v] }

// MarshalText returns the name.
func (v Trigger) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads a name.
func (v *Trigger) UnmarshalText(text []byte) error { return readOne(triggerNames, text, v) }

func (v Targets) String() string { return targetNames[v] }

// MarshalText returns the name.
func (v Targets) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads a name.
func (v *Targets) UnmarshalText(text []byte) error { return readOne(targetNames, text, v) }

func (v Until) String() string { return untilNames[v] }

// MarshalText returns the name.
func (v Until) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads a name.
func (v *Until) UnmarshalText(text []byte) error { return readOne(untilNames, text, v) }

// Names returns the names of those in the set.
func (s DamageTypes) Names() []string { return damageNames.of(uint16(s)) }

// MarshalText returns the names, parted by spaces.
func (s DamageTypes) MarshalText() ([]byte, error) { return []byte(strings.Join(s.Names(), " ")), nil }

// UnmarshalText reads names that are parted by spaces.
func (s *DamageTypes) UnmarshalText(text []byte) error { return readSet(damageNames, text, s) }

// Names returns the names of those in the set.
func (s Conditions) Names() []string { return conditionNames.of(uint16(s)) }

// MarshalText returns the names, parted by spaces.
func (s Conditions) MarshalText() ([]byte, error) { return []byte(strings.Join(s.Names(), " ")), nil }

// UnmarshalText reads names that are parted by spaces.
func (s *Conditions) UnmarshalText(text []byte) error { return readSet(conditionNames, text, s) }

// Names returns the names of those in the set.
func (s Types) Names() []string { return typeNames.of(uint16(s)) }

// MarshalText returns the names, parted by spaces.
func (s Types) MarshalText() ([]byte, error) { return []byte(strings.Join(s.Names(), " ")), nil }

// UnmarshalText reads names that are parted by spaces.
func (s *Types) UnmarshalText(text []byte) error { return readSet(typeNames, text, s) }
