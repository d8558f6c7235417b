package plan

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
)

// The most entries in a day, and in an adventure.
const (
	MostInADay        = 20
	MostInAnAdventure = 300
)

// Step is an entry of a day or an adventure as it was written, before its monsters are looked up.
type Step struct {
	Kind EntryKind
	// These four are a fight's. Foes are monsters, a difficulty or so much XP.
	Name, Foes string
	Surprise   Side
	Rounds     int
	Level      int // that a LevelUp brings; 0 for the next

	foes  typedFoes
	place problem.Place
}

// String returns the step as an item of a list on one line.
func (s Step) String() string { return oneLine(s.draft()) }

// text returns the foes, or what else the step is.
func (s Step) text() string {
	if s.Level > 0 {
		return "level " + strconv.Itoa(s.Level)
	}
	return cmp.Or(s.Foes, string(s.Kind))
}

func (s Step) draft() yamlfile.Draft {
	if s.Name == "" && s.Surprise == Nobody && s.Rounds == 0 {
		return yamlfile.Plain(s.text())
	}
	fight := yamlfile.NewMap()
	if s.Name != "" {
		fight.Set("name", yamlfile.Plain(s.Name))
	}
	fight.Set("foes", yamlfile.Plain(s.Foes))
	if s.Surprise != Nobody {
		fight.Set(surprise.Name, yamlfile.Plain(string(s.Surprise)))
	}
	if s.Rounds > 0 {
		fight.Set(rounds.Name, yamlfile.Plain(strconv.Itoa(s.Rounds)))
	}
	return fight.Inline()
}

// steps is the value of [Day] or [Adventure].
type steps []Step

// Steps returns the entries in a value of [Day] or [Adventure].
func Steps(v keys.Value) []Step { return keys.Decoded[steps](v) }

// StepsValue returns the value of [Day] or [Adventure] that has these steps.
func StepsValue(k *keys.Key, list []Step) (keys.Value, error) { return k.Parse(steps(list).String()) }

func (list steps) String() string { return oneLine(list.Draft()) }

// Draft returns the steps as a file has them: on one line if that is short.
func (list steps) Draft() yamlfile.Draft {
	items, length := make([]yamlfile.Draft, len(list)), 0
	for i, s := range list {
		items[i], length = s.draft(), length+len(s.Name+s.text())
	}
	if length < 60 {
		return yamlfile.ListOf(items...).Inline()
	}
	return yamlfile.ListOf(items...)
}

// ReadStep reads one step: text such as "2 ogres" or "short rest", or what [Step.String] returns.
func ReadStep(typed string) (Step, error) {
	n := &yamlfile.Node{Kind: yamlfile.Scalar, Text: strings.TrimSpace(typed)}
	var err error
	if strings.HasPrefix(n.Text, "{") {
		if n, err = Unfold(n); err != nil {
			return Step{}, err
		}
	}
	return readStep(n)
}

func readDay(n *yamlfile.Node) (fmt.Stringer, error) {
	list, err := readSteps(n, MostInADay)
	var mistakes problem.List
	mistakes.Add(err)
	for _, s := range list {
		switch s.Kind {
		case LongRest:
			mistakes.Add(s.place.Errorf("a long rest ends every day, and cannot be listed: for more of the same day, " +
				"set campaign.days, and for days that differ, write adventure in place of day"))
		case LevelUp:
			mistakes.Add(s.place.Errorf("a day is repeated, so it cannot hold a level: write adventure in place of day"))
		case Fight, ShortRest:
		}
	}
	return list, mistakes.Err()
}

func readAdventure(n *yamlfile.Node) (fmt.Stringer, error) { return readSteps(n, MostInAnAdventure) }

func readSteps(n *yamlfile.Node, most int) (steps, error) {
	items, err := itemsOf(n)
	if err != nil {
		return nil, err
	}
	if len(items) > most {
		return nil, n.Place.Errorf("there are %d entries, and the limit is %d", len(items), most)
	}
	var list steps
	var mistakes problem.List
	for _, item := range items {
		s, err := readStep(item)
		if s.place = item.Place; err != nil {
			mistakes.Add(item.Place.Errorf("%v", problem.Reason(err)))
		}
		list = append(list, s)
	}
	if len(mistakes) == 0 && !slices.ContainsFunc(list, func(s Step) bool { return s.Kind == Fight }) {
		mistakes.Add(n.Place.Errorf("there is no fight: add one, such as moderate or 2 ogres"))
	}
	return list, mistakes.Err()
}

// itemsOf returns a node for each step of a list, a line, or a map of named fights.
func itemsOf(n *yamlfile.Node) ([]*yamlfile.Node, error) {
	if n.Kind == yamlfile.Scalar && !bracketed(strings.TrimSpace(n.Text)) {
		return splitLine(n)
	}
	n, err := Unfold(n)
	if err != nil {
		return nil, err
	}
	if n.Kind != yamlfile.Map {
		return n.Items, nil
	}
	if slices.ContainsFunc(n.Fields, isKeyOfFight) || !slices.ContainsFunc(n.Fields, isNoCount) {
		return []*yamlfile.Node{n}, nil
	}
	var items []*yamlfile.Node
	for _, f := range n.Fields {
		items = append(items, &yamlfile.Node{Place: f.Place, Kind: yamlfile.Map, Fields: []yamlfile.Field{f}})
	}
	return items, nil
}

var commaOrNot = regexp.MustCompile(`(?i)\([^)]*\)|\{[^}]*\}|\d,\d{3} ?xp|, (?:and|with|plus) |(,)`)

// splitLine decides what the commas of one line mean. They part the monsters of one fight if the line holds nothing
// else, and they part entries if it has another way to join monsters, or no two groups stand side by side.
func splitLine(n *yamlfile.Node) ([]*yamlfile.Node, error) {
	var items []*yamlfile.Node
	var pair []string
	text, start := n.Text+",", 0
	onlyMonsters, lastWasMonsters, kinds := true, false, map[string]bool{}
	for _, at := range commaOrNot.FindAllStringSubmatchIndex(text, -1) {
		if at[2] < 0 {
			continue
		}
		item := &yamlfile.Node{Place: n.Place, Kind: yamlfile.Scalar, Text: strings.Trim(text[start:at[0]], `"' `)}
		s, _ := ReadStep(item.Text)
		monsters := len(s.foes.groups) > 0 && s.Name == ""
		if monsters && lastWasMonsters && pair == nil {
			pair = []string{items[len(items)-1].Text, item.Text}
		}
		onlyMonsters = onlyMonsters && monsters && !kinds[plain(s.foes.groups[0].name)+s.foes.groups[0].rating]
		if monsters {
			kinds[plain(s.foes.groups[0].name)+s.foes.groups[0].rating] = true
		}
		if bracketed(item.Text) {
			item, _ = Unfold(item)
		}
		items, start, lastWasMonsters = append(items, cmp.Or(item, n)), at[1], monsters
	}
	switch {
	case pair == nil || strings.Contains(n.Text, " + "):
		return items, nil
	case onlyMonsters:
		return []*yamlfile.Node{n}, nil
	default:
		return nil, n.Place.Errorf("%s is ambiguous, since a comma may part monsters or fights: write %s for one "+
			"fight, or put the whole list in [ ] for a fight each",
			problem.Quote(strings.Join(pair, ", ")), strings.Join(pair, " + "))
	}
}

var pauseText = regexp.MustCompile(`^(?:(?:a )?(short|long) rest|level ?up|level:? ?(\d{1,4}))$`)

// readPause reads a rest or a level, and reports whether the text is one.
func readPause(text string) (Step, bool) {
	m := pauseText.FindStringSubmatch(plain(text))
	switch {
	case m == nil:
		return Step{}, false
	case m[1] != "":
		return Step{Kind: EntryKind(m[1] + " rest")}, true
	default:
		level, _ := strconv.Atoi(m[2])
		if m[2] != "" && level == 0 {
			level = -1
		}
		return Step{Kind: LevelUp, Level: level}, true
	}
}

func readStep(n *yamlfile.Node) (Step, error) {
	switch {
	case n.Kind == yamlfile.Map:
		return readFight(n)
	case n.Kind == yamlfile.List:
		return Step{}, errors.New("this key cannot be an axis: for the monsters of one fight, write 2 ogres + wolf")
	case strings.TrimSpace(n.Text) == "":
		return Step{}, errors.New("an entry is empty: give a fight or a rest")
	}
	return stepOfText(n.Text)
}

func stepOfText(text string) (Step, error) {
	if s, ok := readPause(text); ok && (s.Level < 0 || s.Level > Level.Max) {
		return s, fmt.Errorf("%s is out of range: levels are 1 to %d", problem.Quote(text), Level.Max)
	} else if ok {
		return s, nil
	}
	foes, err := readFoes(text)
	return Step{Kind: Fight, Foes: foes.String(), foes: foes}, err
}
