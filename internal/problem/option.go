package problem

import "strings"

// Options lists mistakes in the fields of a request. Each is a line that begins with its field's name,
// so a command, which gives those fields as flags, has only to add the dashes.
type Options []string

// Option returns one such mistake. Typed is the field's value, if the message needs it.
func Option(name, typed string, err error) error {
	var o Options
	o.Add(name, typed, err)
	return o.Err()
}

// Add records err, unless it is nil.
func (o *Options) Add(name, typed string, err error) {
	if err != nil {
		line := strings.TrimSpace(name+" "+typed) + ": " + err.Error()
		*o = append(*o, strings.ReplaceAll(line, "\n", " "))
	}
}

// Err returns the list, or nil if it is empty.
func (o Options) Err() error {
	if len(o) == 0 {
		return nil
	}
	return o
}

func (o Options) Error() string { return strings.Join(o, "\n") }
