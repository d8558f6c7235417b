package live

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"

	"deathsdoor/internal/yamlfile"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
	"deathsdoor/sheets/exports"
)

// loaded is what a file holds: a whole bench, or one thing to add to the page's.
type loaded struct {
	Bench    *Bench
	Ruleset  *Ruleset
	Member   *Member
	Monsters *Settings
	Notices  []string
}

// load reads a file that the user picked or dropped. It may name no other file.
func (s *Site) load(_ context.Context, query url.Values) (loaded, error) {
	name := query.Get("name")
	data, err := base64.StdEncoding.DecodeString(query.Get("bytes"))
	if err != nil {
		return loaded{}, errors.New("the file did not arrive whole")
	}
	if exports.Is(data) {
		return loadMember(data)
	}
	text, err := yamlfile.Text(name, data, yamlfile.MaxBytes)
	if err != nil {
		return loaded{}, err
	}
	stem := strings.TrimSuffix(name, path.Ext(name))
	switch strings.ToLower(path.Ext(name)) {
	case ".json":
		if _, err := scenarios.Parse(name, text, nil); err != nil {
			return loadMember(data) // which says what an export is
		}
	case ".md", ".txt":
		return loadBlocks(text)
	case ".star":
		r := newRuleset(stem, "")
		r.Script = text
		return loaded{Ruleset: r}, loadAlone(r).problem
	}
	file, err := yamlfile.Parse(name, text)
	if err != nil {
		return loaded{}, err
	}
	if file.Kind == yamlfile.Map && rules.IsRuleset(file) {
		r, err := loadRuleset(file, stem)
		return loaded{Ruleset: r}, withAdviceOnFiles(err)
	}
	return s.loadScenario(name, text, query.Get("address"))
}

// loadMember keeps an export's values, and nothing else of it.
func loadMember(data []byte) (loaded, error) {
	export, err := exports.Read(data)
	if err != nil {
		return loaded{}, err
	}
	name, values := plan.FromExport(export)
	notice := fmt.Sprintf("%s joins the party, from %s: %s.", name, export.Source, export.Choice.Describe())
	return loaded{Member: &Member{name, Settings{plan.Sheet.Name: values}}, Notices: []string{notice}}, nil
}

// loadScenario keeps what a scenario does not speak of: from the page that downloaded it, or else from the
// address that is open.
func (s *Site) loadScenario(name, text, address string) (loaded, error) {
	lines := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	written, kept, downloaded := strings.Cut(lines, "\n"+keptMark)
	kept, below, _ := strings.Cut(kept, "\n")
	if downloaded {
		address = kept
	}
	before, err := s.readAddress(address)
	if err != nil {
		return loaded{}, err
	}
	u := newSetup(before.Bench)
	if downloaded && written+strings.TrimSpace(below) == string(u.scenarioReply().Body) {
		return loaded{Bench: before.Bench}, nil // nobody has edited it
	}
	scenario, err := scenarios.Parse(name, text, nil)
	if err != nil {
		return loaded{}, withAdviceOnFiles(err)
	}
	b := benchOf(scenario)
	for _, e := range u.contenders {
		if downloaded && e.loaded == nil && !b.hasName(e.Name) {
			b.Rulesets = append(b.Rulesets, e.Ruleset)
		}
	}
	b.keepTheRest(before.Bench)
	notices := append(heldNotices(scenario), b.limit()...)
	b.nameForPeople()
	if scenario.Check != nil {
		notices = append(notices, "The page has no use for the file's check, and a download will not have it.")
	}
	return loaded{Bench: b, Notices: notices}, nil
}

// keepTheRest takes from another bench all that this one does not show.
func (b *Bench) keepTheRest(other *Bench) {
	if b.Campaign {
		maps.Copy(other.Entries, b.Entries)
		b.Situation, b.Entries = other.Situation, other.Entries
	} else {
		b.Play, b.Table, b.Members, b.Entries = other.Play, other.Table, other.Members, other.Entries
	}
}

func loadRuleset(file *yamlfile.Node, stem string) (*Ruleset, error) {
	loaded, axes, err := rules.Read(file, "")
	if err != nil {
		return nil, err
	}
	if len(axes) > 0 {
		return nil, axes[0].Place.Errorf("%s: a ruleset file gives one value for each key", axes[0].Key.Short())
	}
	r := rulesetOf(rules.Cell{Ruleset: loaded})
	if !slices.ContainsFunc(file.Fields, func(f yamlfile.Field) bool { return f.Name == "name" }) {
		r.Name, r.fileLabel = stem, ""
	}
	alone := Bench{Rulesets: []*Ruleset{r}}
	alone.nameForPeople()
	return r, nil
}

// withAdviceOnFiles explains why a file that rests on another cannot be opened.
func withAdviceOnFiles(err error) error {
	if !errors.Is(err, rules.ErrNoFolder) {
		return err
	}
	return fmt.Errorf("%w\nThe page sees only the one file that you pick. Open each ruleset by itself, "+
		"or start with `simulate serve FILE`, which reads them all", err)
}
