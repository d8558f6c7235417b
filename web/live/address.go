package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/internal/problem"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// opened is a bench, with what its user should know about where it came from.
type opened struct {
	Bench   *Bench `page:"never nil"`
	Notices []string
}

// opening is the answer to the page's first question.
type opening struct {
	opened
	Stock stock
}

// open reads what follows the # in the browser's address bar.
func (s *Site) open(_ context.Context, asked url.Values) (opening, error) {
	o := s.start()
	if address := asked.Get("address"); address != "" {
		var err error
		if o, err = s.readAddress(address); err != nil {
			return opening{}, err
		}
	}
	o.Bench.nameForPeople()
	o.Notices = cutShort(append(o.Notices, newSetup(o.Bench).dropUnknown()...))
	return opening{o, s.stock()}, nil
}

// start returns what the page opens on: the scenario that was asked for, or else 5e alone.
func (s *Site) start() opened {
	b := benchOf(s.scenario)
	arguments := s.scenario.Arguments()
	if len(arguments) == 0 {
		b.Rulesets = b.Rulesets[:1]
	} else if slices.Contains(scenarios.Bundled(), arguments[0]) {
		b.Title = "" // it speaks of the scenario's axes, and would not stay true
	}
	return opened{Bench: b, Notices: append(heldNotices(s.scenario), b.limit()...)}
}

func cutShort(notices []string) []string {
	const most = 8
	if len(notices) <= most {
		return notices
	}
	return append(notices[:most-1], fmt.Sprintf("And %d more like these.", len(notices)-most+1))
}

// read returns the setup that a question is about, without any rulesets that the page has seen fail.
func (s *Site) read(query url.Values) (*setup, error) {
	o, err := s.readAddress(query.Get("address"))
	if err != nil {
		return nil, err
	}
	u := newSetup(o.Bench)
	for _, e := range u.contenders {
		e.leftOut = slices.Contains(query["without"], e.Name)
	}
	return u, nil
}

func parseAddress(text string) (address url.Values, notices []string, err error) {
	if len(text) > mostAddress {
		return nil, nil, errors.New("this address is longer than the limit of 2 MiB")
	}
	// Some sites undo the escaping of a semicolon in a link, and Go refuses a bare one.
	address, err = url.ParseQuery(strings.ReplaceAll(text, ";", "%3B"))
	if err != nil {
		notices = []string{"Part of the address is damaged, and was left out. Was the link cut short?"}
	}
	return address, notices, nil
}

// readAddress reads what the front end's address.js writes. The manual has the grammar.
func (s *Site) readAddress(text string) (opened, error) {
	address, notices, err := parseAddress(text)
	if err != nil {
		return opened{}, err
	}
	b := newBench()
	for _, name := range address["ruleset"] {
		if strings.TrimSpace(name) != "" && b.ruleset(name) == nil && len(b.Rulesets) <= mostRulesets {
			b.Rulesets = append(b.Rulesets, newRuleset(name, name))
		}
	}
	if b.Rulesets == nil {
		b.Rulesets = s.start().Bench.Rulesets
	}
	for _, name := range address["member"] {
		b.Members = append(b.Members, Member{name, Settings{}})
	}
	if len(b.Members) > plan.MostMembers {
		return opened{}, fmt.Errorf("this address is past the limit of %d members", plan.MostMembers)
	}
	for _, play := range plays {
		if len(address[play]) > mostEntries[play] {
			return opened{}, fmt.Errorf("this address is past the limit of %d for “%s”", mostEntries[play], play)
		}
		for _, text := range address[play] {
			b.Entries[play] = append(b.Entries[play], Entry{text, Settings{}})
		}
	}
	for _, name := range slices.Sorted(maps.Keys(address)) {
		if !b.take(name, address[name]) {
			notices = append(notices, leftOutOfAddress(name, nil))
		}
	}
	for _, m := range b.Members {
		if m.Set[plan.Role.Name] == "" && m.Set[plan.Sheet.Name] == "" {
			m.Set[plan.Role.Name] = "fighter"
		}
	}
	for _, r := range b.Rulesets {
		r.Base = cmp.Or(builtInNamed(r.Base), r.Base)
		if rules.SameName(r.Name, r.Base) {
			r.Name = r.Base
		}
	}
	if len(b.Rulesets) > mostRulesets {
		b.Rulesets = b.Rulesets[:mostRulesets]
		notices = append(notices, fmt.Sprintf("The page shows only the first %d rulesets.", mostRulesets))
	}
	return opened{Bench: b, Notices: append(notices, b.limit()...)}, nil
}

// take puts one part of an address in its place, and reports whether it has one.
func (b *Bench) take(name string, texts []string) bool {
	text := texts[len(texts)-1]
	colon := strings.LastIndex(name, ":")
	switch {
	case name == "ruleset", name == "member", slices.Contains(plays, name):
	case name == "play" && slices.Contains(plays, text):
		b.Play = text
	case name == "title":
		b.Title = text
	case name == "edit":
		b.Edited = text
	case name == "show":
		b.Campaign = text == "table"
		return b.Campaign
	case name == "runs":
		b.Runs = text
	case name == "seed":
		b.Seed = text
	case name == "embed":
		b.Embed = text
	case name == "slider":
		b.Sliders = texts
	case colon >= 0:
		r := b.ruleset(name[:colon])
		if r == nil {
			return false
		}
		r.take(name[colon+1:], texts)
	case strings.HasPrefix(name, "table."):
		b.Table[strings.TrimPrefix(name, "table.")] = text
	default:
		settings, key := b.placeOf(name)
		settings[key] = text
	}
	return true
}

// placeOf returns where a setting such as falls, member.2.ac or adventure.1.name belongs, and its key there.
func (b *Bench) placeOf(name string) (Settings, string) {
	list, rest, _ := strings.Cut(name, ".")
	place, key, _ := strings.Cut(rest, ".")
	n, _ := strconv.Atoi(place)
	switch {
	case n >= 1 && list == "member" && n <= len(b.Members):
		return b.Members[n-1].Set, key
	case n >= 1 && n <= len(b.Entries[list]):
		return b.Entries[list][n-1].Set, key
	default:
		return b.Situation, name
	}
}

func (r *Ruleset) take(name string, texts []string) {
	text := texts[len(texts)-1]
	switch name {
	case "base":
		r.Base = text
	case "script":
		r.Base, r.Script = "", text
	case "title":
		r.Title = text
	case "summary":
		r.Summary = text
	case "source":
		r.Source = text
	case "with":
		r.With = texts
	default:
		if key, found := strings.CutPrefix(name, "own."); found {
			r.Own[key] = text
		} else if key, found := strings.CutPrefix(name, "shelved."); found {
			r.Shelved[rulesPrefix+key] = text
		} else {
			r.Set[rulesPrefix+strings.TrimPrefix(name, rulesPrefix)] = text
		}
	}
}

const rulesPrefix = "rules."

func leftOutOfAddress(name string, known []string) string {
	text := "The address has " + problem.Quote(name) + ", which is no setting here, so it was left out."
	if near := problem.Nearest(name, known); near != "" {
		text += " Did you mean " + near + "?"
	}
	return text
}
