package keys

import (
	"strings"

	"deathsdoor/internal/yamlfile"
)

// Draft returns a key's value, or an axis's values, for writing to a file.
func Draft(k *Key, values ...Value) yamlfile.Draft {
	items := make([]yamlfile.Draft, len(values))
	for i, v := range values {
		if own, ok := v.decoded.(interface{ Draft() yamlfile.Draft }); ok {
			items[i] = own.Draft()
			continue
		}
		switch k.Kind {
		case Text:
			items[i] = yamlfile.Quoted(v.text)
		case Integers, Rows, Entries:
			items[i] = yamlfile.Reread(v.text)
		default:
			items[i] = yamlfile.Plain(v.text)
		}
	}
	if len(items) == 1 {
		return items[0]
	}
	return yamlfile.ListOf(items...).Inline()
}

// YAML returns values as a file would have them, on one line.
func (k *Key) YAML(values ...Value) string {
	draft := Draft(k, values...)
	if k.Kind == Entries {
		draft = draft.Inline()
	}
	return strings.TrimSuffix(draft.String(), "\n")
}
