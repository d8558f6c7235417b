package statblock

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"deathsdoor/sheets"
)

// A routine's text is boiled down to a few words before it is read. Each name of an action, or choice among names,
// becomes a mark such as @03, and the words that say nothing go: "two @01 and one @02, or three @03".
type routineText struct {
	choices  [][]string // by mark
	routines [][]sheets.Step
	missed   bool
}

const counted = `(\b[1-9]\d?\b|one|two|three|four|five|six|seven|eight|nine|ten)`

var (
	routineRewordings = []struct {
		from pattern
		to   string
	}{
		{expect(`<user> (?:can )?(?:moves?|teleport) up to [^.,]*, and|\([^)]*\)|\bspellcasting to cast\b`), ""},
		{expect(`,? and <user> can fly up to<rest>| on itself|in \w+ form,|while flying,`), ""},
		{expect(`,? if (?:available|it can),?|(?:if|when) [^.,]*(?:is available|drawn|is grappling a creature),`), ""},
		{expect(`it can't make both attacks against the same target|it can attack like a \w+(?: or a \w+)?(?: or)?`), ""},
		{expect(`, using a spell slot as normal|from its list of prepared spells`), ""},
		{expect(`as many ([a-z ]+) as it has heads`), "one $1"}, // the trait adds the rest
		{expect(`casts (?:a|one) spell`), "uses one spellcasting"},
		{expect(`alternatively,|\. or\b`), ". or"},
	}
	routineFiller = expect(`\b(?:the [a-z'-]+ (?:can |then )*(?:makes?|uses?|casts)|the ` +
		`user|it|its|her|his|she|he|the|can|then|` +
		`makes?|uses?|using|use of|casts|attacks?|with|to|of|either|other|those|an?|once)\b`)
	routineSteps = []struct {
		from pattern
		to   string
	}{
		{expect(` +`), " "},
		{expect(` ([,.:])`), "$1"},
		{expect(` - or`), " or"},
		{expect(counted + ` @\d+ (@\d+)`), "$1 $2"}, // "two ranged attacks with its bow"
		{expect(`(@\d+) twice`), "two $1"},
		{expect(counted + `(?: @\d+)?(?::| -) ` + counted), "$2"}, // a total before its parts
		{expect(counted + `, (@\d+)`), "$1 $2"},
		{expect(`(@\d+) (?:in place|instead) (.*)`), "replace $2 by $1"},
		{expect(counted + ` replace`), "replace"},
		{expect(`, each which replace one`), ". replace any by"},
		{expect(`(@\d+),? and (@\d+ in any combination)`), "$1 or $2"},
		{expect(` in any combination|, each one different weapon`), ""},
	}
	markChoice  = expect(`@\d+(?:(?:, @\d+)*,? or @\d+)+`)
	mark        = expect(`@(\d+)`)
	replacement = expect(`^replace (?:(any)|` + counted + `)? ?(?:@(\d+) )?(?:by )?@(\d+)$`)
	onlyOne     = expect(`^` + counted + `, only one which be @(\d+)$`)
	routineItem = expect(`^(?:` + counted + ` ?)?(?:@(\d+))?$`)
	itemJoint   = expect(`,? and,? |, `)
	optionJoint = expect(`,? or `)
)

// addRoutines reads Multiattack, or another entry that only uses others. Each way to take it is one action.
func (m *builder) addRoutines(f feature) {
	f.action.OnceARound = onlyOnceNote.in(f.text)
	text := onlyOnceNote.replace(f.text, "")
	for _, r := range routineRewordings {
		text = r.from.replace(text, r.to)
	}
	t := &routineText{}
	t.add(m.attacks(func(sheets.Action) bool { return true })) // @00 is any attack
	text = routineFiller.replace(t.markNames(strings.ReplaceAll(text, "@", "?"), m), " ")
	for sentence := range strings.SplitSeq(text, ".") {
		for _, r := range routineSteps {
			sentence = strings.TrimSpace(r.from.replace(sentence, r.to))
		}
		sentence = markChoice().ReplaceAllStringFunc(sentence, t.merge)
		for part := range strings.SplitSeq(sentence, ". ") {
			t.readSentence(strings.Trim(part, " ,"), strings.Contains(f.text, " form, "))
		}
	}
	kept := false
	for _, steps := range t.routines {
		a := f.action
		a.Routine = slices.DeleteFunc(steps, func(s sheets.Step) bool { return s.Count == 0 || len(s.Of) == 0 })
		for i := len(a.Routine) - 1; i > 0; i-- {
			if slices.Equal(a.Routine[i].Of, a.Routine[i-1].Of) {
				a.Routine[i-1].Count += a.Routine[i].Count
				a.Routine = slices.Delete(a.Routine, i, i+1)
			}
		}
		if len(a.Routine) > 0 {
			m.keep(f, a)
			kept = true
		}
	}
	if t.missed && kept {
		m.leaveOut(f.name + inPart)
	} else if t.missed {
		m.leaveOut(f.name)
	}
}

// keepToMultiattack stops what Multiattack can add to its attacks from being used alone, which would waste them.
func (m *builder) keepToMultiattack() {
	multiattack := m.Action("Multiattack")
	if multiattack == nil || len(multiattack.Routine) < 2 {
		return
	}
	for _, step := range multiattack.Routine {
		for _, name := range step.Of {
			if a := m.Action(name); a.Attack == nil && a.Cost == sheets.MainAction {
				a.Cost = sheets.Free
			}
		}
	}
}

func (m *builder) attacks(fits func(sheets.Action) bool) []string {
	var names []string
	for _, a := range m.Actions {
		if a.Attack != nil && !a.Spell && a.Cost == sheets.MainAction && fits(a) {
			names = append(names, a.Name)
		}
	}
	return names
}

func (t *routineText) add(names []string) string {
	t.choices = append(t.choices, names)
	return fmt.Sprint("@0", len(t.choices)-1)
}

// markNames puts a mark for each name. The longest go first, and the last word of a name stands for it too.
func (t *routineText) markNames(text string, m *builder) string {
	means := map[string][]string{
		"melee":  m.attacks(func(a sheets.Action) bool { return !a.Attack.Ranged }),
		"ranged": m.attacks(func(a sheets.Action) bool { return a.Attack.Ranged }),
	}
	for _, name := range slices.Sorted(maps.Keys(m.means)) {
		if last := name[strings.LastIndex(name, " ")+1:]; m.means[name] != nil && !routineFiller.in(last) {
			means[strings.TrimSuffix(last, "s")] = m.means[name]
		}
	}
	for _, name := range slices.Sorted(maps.Keys(m.means)) {
		key := strings.TrimSuffix(name, "s")
		if !strings.HasSuffix(name, "attack") && (m.means[name] != nil || means[key] == nil) {
			means[key] = m.means[name]
		}
	}
	names := slices.SortedFunc(maps.Keys(means), func(a, b string) int {
		return cmp.Or(len(b)-len(a), strings.Compare(a, b))
	})
	for _, name := range names {
		if name != "" && strings.Contains(text, name) {
			whole := regexp.MustCompile(`(^|[^\w@])` + regexp.QuoteMeta(strings.ToValidUTF8(name, "")) + `(?:e?s)?\b`)
			text = whole.ReplaceAllString(text, "${1}"+t.add(means[name]))
		}
	}
	return text
}

// merge returns one mark for a choice among several.
func (t *routineText) merge(marks string) string {
	var names []string
	for _, m := range mark.all(marks) {
		names = union(names, t.choices[number(m[1])])
	}
	return t.add(names)
}

func union(names, more []string) []string {
	names = slices.Clone(names)
	for _, name := range more {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// readSentence adds to the routine so far, unless it begins another way to take the action.
func (t *routineText) readSentence(sentence string, isOption bool) {
	if sentence == "" {
		return
	}
	if m := replacement.find(sentence); m != nil && len(t.routines) > 0 {
		t.replace(m[1] != "", number(m[2]), t.choices[number(m[3])], t.choices[number(m[4])])
		return
	}
	if m := onlyOne.find(sentence); m != nil {
		once := t.choices[number(m[2])]
		rest := slices.DeleteFunc(slices.Clone(t.choices[0]), func(name string) bool { return slices.Contains(once, name) })
		t.routines = append(t.routines, []sheets.Step{{Count: number(m[1]) - 1, Of: rest}, {Count: 1, Of: t.choices[0]}})
		return
	}
	sentence, startsWithOr := strings.CutPrefix(sentence, "or ")
	for i, option := range optionJoint().Split(sentence, -1) {
		var steps []sheets.Step
		for _, item := range itemJoint().Split(option, -1) {
			m := routineItem.find(item)
			if m == nil || item == "" || number(m[1]) > mostAttacks {
				t.missed, steps = true, nil
				break
			}
			steps = append(steps, sheets.Step{Count: number(cmp.Or(m[1], "1")), Of: t.choices[number(m[2])]})
		}
		if i > 0 || startsWithOr || isOption || len(t.routines) == 0 {
			t.routines = append(t.routines, steps)
		} else {
			t.routines[0] = append(t.routines[0], steps...)
		}
	}
}

// replace lets other actions stand in for one of a routine's attacks, for several at once, or for any.
func (t *routineText) replace(each bool, count int, old, with []string) {
	steps := t.routines[0]
	fits := func(s sheets.Step) bool {
		return slices.ContainsFunc(s.Of, func(name string) bool { return slices.Contains(old, name) })
	}
	i := slices.IndexFunc(steps, fits)
	switch {
	case i < 0 || steps[i].Count < count:
		t.missed = true
	case each:
		for i, s := range steps {
			if fits(s) {
				steps[i].Of = union(s.Of, with)
			}
		}
	case count > 1:
		other := append(slices.Clone(steps), sheets.Step{Count: 1, Of: with})
		other[i].Count -= count
		t.routines = append(t.routines, other)
	default:
		steps[i].Count--
		t.routines[0] = slices.Insert(steps, i+1, sheets.Step{Count: 1, Of: union(steps[i].Of, with)})
	}
}
