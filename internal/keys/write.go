package keys

import (
	"strings"

	"deathsdoor/internal/yamlfile"
)

// Draft returns a key's value, or an axis's values, for writing to a file.
func Draft(k *Key, values ...Value) yamlfile.Draft {
	items := make([]yamlfile.Draft, len(values))
	for i, v := range values {
		switch k.Kind {
		case Text:
			items[i] = yamlfile.Quoted(v.text)
		case Integers, Rows:
			items[i] = yamlfile.Reread(v.text)
		case Entries:
			items[i] = draftEntries(v.Entries())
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
	return strings.TrimSuffix(Draft(k, values...).String(), "\n")
}
