package live

import (
	"fmt"
	"slices"
	"strconv"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// Bench is all that the user has set up: rulesets side by side, in one situation. It needs no file.
// Values are as typed, and may be bad. The front end changes it, and so wants no map or list to be nil.
type Bench struct {
	Title    string
	Rulesets []*Ruleset // the others are compared with the first
	Edited   string     // the name of the one whose settings are shown

	Campaign  bool               // it shows the table, and not the lone character
	Play      string             // what the table plays: one of plays
	Situation Settings           // of the lone character
	Table     Settings           // of the campaign, but for its members and its fights
	Members   []Member           // none for the usual party
	Entries   map[string][]Entry // by play; none for the usual fights

	Runs, Seed string // "" for the usual

	Embed   string   // the one chart to show, inside a post
	Sliders []string // the keys that go with it
}

// Settings holds values as typed, by the name of their key.
type Settings map[string]string

// Ruleset is a built-in or a script, with any changes to it.
type Ruleset struct {
	Name                   string
	Base, Script           string // it has one of the two
	Title, Summary, Source string
	With                   []string // rules of the catalogue
	Set                    Settings
	Own                    Settings // its own values for keys of the situation, such as a game's own hit points
	Shelved                Settings // what was in Set until a rule of the catalogue took its place

	fileLabel string // what its file says to call it, if not its name
}

// Member is one of the party. Set has their role or their sheet.
type Member struct {
	Name string
	Set  Settings // by field
}

// Entry is a fight, a rest or a new level.
type Entry struct {
	Text string   // such as "moderate", "2 ogres + wolf" or "short rest"
	Set  Settings // a fight's name, surprise and rounds
}

// What a table can play. Each has its own list of entries, so that a look at another loses nothing.
const (
	oneFight    = "fight"
	adventure   = "adventure"
	repeatedDay = "day"
)

var plays = []string{oneFight, adventure, repeatedDay}

func newBench() *Bench {
	return &Bench{
		Play: repeatedDay, Situation: Settings{}, Table: Settings{},
		Members: []Member{}, Entries: map[string][]Entry{}, Sliders: []string{},
	}
}

func newRuleset(name, base string) *Ruleset {
	return &Ruleset{Name: name, Base: base, With: []string{}, Set: Settings{}, Own: Settings{}, Shelved: Settings{}}
}

func (r *Ruleset) isBuiltIn() bool {
	return r.Name == r.Base && len(r.With) == 0 && len(r.Set) == 0 && len(r.Own) == 0
}

// builtInNamed returns the built-in that goes by a name, or "".
func builtInNamed(name string) string {
	for _, builtIn := range rules.Builtins() {
		if rules.SameName(builtIn, name) {
			return builtIn
		}
	}
	return ""
}

// ruleset returns the ruleset of that name, or nil.
func (b *Bench) ruleset(name string) *Ruleset {
	for _, r := range b.Rulesets {
		if rules.SameName(r.Name, name) {
			return r
		}
	}
	return nil
}

// settings returns those of the lone character or of the table, whichever is shown.
func (b *Bench) settings() Settings {
	if b.Campaign {
		return b.Table
	}
	return b.Situation
}

// freeName returns a name that neither a built-in nor a ruleset of the bench has.
func (b *Bench) freeName(wanted string) string { return numbered(wanted, b.hasName) }

func (b *Bench) hasName(name string) bool { return b.ruleset(name) != nil || builtInNamed(name) != "" }

// numbered returns a name, with a number after it if it is taken.
func numbered(wanted string, taken func(name string) bool) string {
	name := wanted
	for n := 2; taken(name); n++ {
		name = wanted + " " + strconv.Itoa(n)
	}
	return name
}

// nameForPeople gives each ruleset one name that is fit to show, and leaves a built-in's to the built-in alone.
func (b *Bench) nameForPeople() {
	for _, r := range b.Rulesets {
		name := r.Name
		switch {
		case r.isBuiltIn():
		case builtInNamed(name) != "":
			name = b.freeName(name + " changed")
		case r.fileLabel != "" && !rules.SameName(r.fileLabel, name):
			name = b.freeName(r.fileLabel)
		}
		if b.Edited == r.Name {
			b.Edited = name
		}
		r.Name = name
	}
}

// benchOf returns a scenario as a bench, with each axis held at one value.
func benchOf(s *scenarios.Scenario) *Bench {
	b := newBench()
	b.Title, b.Campaign = s.Title, s.IsCampaign()
	if s.Runs != s.Kind().Runs {
		b.Runs = strconv.FormatInt(s.Runs, 10)
	}
	if s.Seed != 1 {
		b.Seed = strconv.FormatInt(s.Seed, 10)
	}
	for _, r := range s.Rulesets() {
		held := s.HeldCell(r)
		ruleset := rulesetOf(held.Cell.Cell)
		for _, own := range s.Own(r) {
			ruleset.Own[own.Key.Name] = held.Value(own.Key.Name).String()
		}
		b.Rulesets = append(b.Rulesets, ruleset)
	}
	shared := map[string]keys.Value{}
	for _, setting := range s.Shared() {
		// It is held at the same value for every ruleset that does not have its own.
		i := slices.IndexFunc(b.Rulesets, func(r *Ruleset) bool { return r.Own[setting.Key.Name] == "" })
		shared[setting.Key.Name] = s.Held(s.Rulesets()[max(i, 0)], setting.Key.Name)
	}
	if b.Campaign {
		b.takeTable(s, shared)
		return b
	}
	for _, k := range rules.ScenarioKeys() {
		if v, given := shared[k.Name]; given && v.String() != k.Default {
			b.Situation[k.Name] = v.String()
		}
	}
	return b
}

// limit keeps the rulesets that the page has room for, and sees that one of them is edited.
func (b *Bench) limit() (notices []string) {
	if len(b.Rulesets) > mostRulesets {
		notices = append(notices, fmt.Sprintf("There are %d rulesets, and the page shows the first %d.",
			len(b.Rulesets), mostRulesets))
		b.Rulesets = b.Rulesets[:mostRulesets]
	}
	if !slices.ContainsFunc(b.Rulesets, func(r *Ruleset) bool { return r.Name == b.Edited }) {
		b.Edited = b.ownDesign().Name
	}
	return notices
}

// ownDesign guesses which ruleset is being worked on. It usually follows what it is compared with.
func (b *Bench) ownDesign() *Ruleset {
	for _, r := range slices.Backward(b.Rulesets) {
		if builtInNamed(r.Name) == "" {
			return r
		}
	}
	return b.Rulesets[len(b.Rulesets)-1]
}

// heldNotices says which value stands for each axis of a scenario.
func heldNotices(s *scenarios.Scenario) []string {
	var held []string
	for _, k := range s.Varying() {
		for _, r := range s.Rulesets() {
			if len(s.Values(r, k.Name)) > 1 {
				held = append(held, k.Say(s.Held(r, k.Name)))
				break
			}
		}
	}
	if held == nil {
		return nil
	}
	return []string{"Where the scenario tries several values, the page shows one: " + phrase.And(held) + "."}
}

func same(a, b keys.Value) bool { return a.String() == b.String() }
