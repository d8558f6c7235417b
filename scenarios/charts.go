package scenarios

import (
	"maps"
	"path"
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
)

const maxCharts = 50

// Chart is an entry of a scenario's `charts`. It is kept as plain text, for package charts to check and draw.
type Chart struct {
	Place problem.Place
	Name  string // the stem of its files; "" for one that follows from what it shows
	// Settings holds what would be typed after each flag of `simulate chart`, by the flag's name.
	Settings map[string][]string
	Places   map[string]problem.Place // of each setting
}

func readCharts(list yamlfile.Field, mistakes *problem.List) []Chart {
	items := list.Value.Items
	if list.Value.Kind != yamlfile.List && list.Value.Kind != yamlfile.Empty {
		mistakes.Add(list.Place.Errorf("charts is a list: begin each chart with a dash, as in `- {kind: fates}`"))
	} else if len(items) > maxCharts {
		mistakes.Add(list.Place.Errorf("charts: list at most %d", maxCharts))
		return nil
	}
	var charts []Chart
	for _, item := range items {
		c := readChart(item, mistakes)
		if c.Name != "" && slices.ContainsFunc(charts, func(other Chart) bool { return other.Name == c.Name }) {
			mistakes.Add(item.Place.Errorf("two charts are named %s: give one another name", c.Name))
		}
		charts = append(charts, c)
	}
	return charts
}

func readChart(n *yamlfile.Node, mistakes *problem.List) Chart {
	c := Chart{Place: n.Place, Settings: map[string][]string{}, Places: map[string]problem.Place{}}
	if n.Kind != yamlfile.Map {
		mistakes.Add(keys.NotAMap(n, "a chart", "{kind: fates, title: How it ends}"))
		return c
	}
	var names []string
	for _, f := range n.Fields {
		names = append(names, f.Name)
	}
	for _, f := range n.Flatten(mistakes, names...) {
		var err error
		if f.Name == "name" || f.Name == "out" {
			c.Name, err = readChartName(f)
		} else {
			c.Places[f.Name] = f.Place
			c.Settings[f.Name], err = readChartSetting(f, mistakes)
		}
		mistakes.Add(err)
	}
	return c
}

// readChartName also takes a file's name, as --out does. Both pictures are written whatever it ends in.
func readChartName(f yamlfile.Field) (string, error) {
	typed, err := keys.ReadText(f)
	if err != nil {
		return "", err
	}
	name := strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(typed), ".png"), ".svg")
	if path.Base(name) != name || phrase.Slug(name, 80) == "" {
		return "", f.Value.Place.Errorf(
			"%s: a chart goes in the folder charts: name it in letters, digits and hyphens", f.Name)
	}
	return phrase.Slug(name, 80), nil
}

// readChartSetting reads a text, a list of them, or a map, which gives NAME=TEXT for each of its keys.
func readChartSetting(f yamlfile.Field, mistakes *problem.List) ([]string, error) {
	if f.Value.Kind != yamlfile.Map {
		return readTexts(f)
	}
	var pairs []string
	for _, pair := range f.Value.Flatten(mistakes) {
		values, err := readTexts(pair)
		mistakes.Add(err)
		pairs = append(pairs, pair.Typed+"="+strings.Join(values, ","))
	}
	return pairs, nil
}

// readTexts reads a list of texts, or one alone.
func readTexts(f yamlfile.Field) (texts []string, err error) {
	items := f.Value.Items
	if f.Value.Kind != yamlfile.List {
		items = []*yamlfile.Node{f.Value}
	}
	for _, f.Value = range items {
		text, err := keys.ReadText(f)
		if err != nil {
			return nil, err
		}
		texts = append(texts, text)
	}
	return texts, nil
}

func draftCharts(charts []Chart) yamlfile.Draft {
	var items []yamlfile.Draft
	for _, c := range charts {
		item := yamlfile.NewMap()
		if c.Name != "" {
			item.Set("name", yamlfile.Quoted(c.Name))
		}
		for _, name := range slices.Sorted(maps.Keys(c.Settings)) {
			var values []yamlfile.Draft
			for _, text := range c.Settings[name] {
				values = append(values, yamlfile.Quoted(text))
			}
			if len(values) == 1 {
				item.Set(name, values[0])
			} else if len(values) > 1 {
				item.Set(name, yamlfile.ListOf(values...).Inline())
			}
		}
		items = append(items, item)
	}
	return yamlfile.ListOf(items...)
}
