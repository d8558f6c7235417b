package statblock

import (
	"cmp"
	"fmt"
	"strings"

	"deathsdoor/sheets"
	"deathsdoor/sheets/spells"
)

var (
	spellHeading = expect(`(?:cantrips? \(at will\)|at will|(\d+) ?/ ?day( each)?|` +
		`(\d)(?:st|nd|rd|th)[ -]level \((\d+) (?:(\d)\w\w-level )?slots?\)):`)
	casts = expect(`^(?:<user> (?:touches another creature[^.]* and )?(?:can )?(?:innately )?casts?) (?:the )?` +
		`((?:[^a(.]|a[^ ])[^.]*?)(?: spell| on itself| on target| in response to[^,]*|( twice))?` +
		`(?:,? \(?(?:requiring|using|spell save)<rest>)?(?:\.(.*))?$`)
	spellAbility = expect(`using (<ability>) as|ability is (<ability>)`)
	spellDC      = expect(`spell save dc (\d+)`)
	spellAttack  = expect(`([+-]\d+) to hit`)
	casterLevel  = expect(`(\d+)\w\w-level spellcaster`)
	spellItem    = expect(`(?:[^,(]|\([^)]*\))+`)
	spellVersion = expect(`\((?:level (\d) version|as an? (\d)\w\w-level)`)
	// These are in the creature's numbers already, only change its looks, take too long, or do nothing to humanoids.
	idleSpell = expect(`\((?:included in|cast before combat|beast or humanoid form only)|barkskin|dispel evil and ` +
		`good|heroes' feast`)
	onlyOnceNote = expect(`<user> can't take this action again until<rest>\.?`)
	idleSpellEnd = expect(`^[ .]*(?:(?:its innate spellcasting ability|the spell's duration|the spell ends early if ` +
		`[^.]*bright light)<rest>\.? ?)*$`)
)

// readCaster takes the DC and the bonuses that an entry gives. Without any, those of an earlier entry stand.
func (m *builder) readCaster(text string) spells.Caster {
	c := m.caster
	rating := number(m.CR)
	proficiency := 2 + max(0, rating-1)/4
	if a := spellAbility.find(text); a != nil {
		c.Modifier = sheets.Modifier(cmp.Or(m.Scores[ability(a[1]+a[2])], 10))
		c.DC = 0
	}
	if dc := spellDC.find(text); dc != nil {
		c.DC = min(number(dc[1]), mostBonus)
	}
	c.DC = cmp.Or(c.DC, 8+proficiency+c.Modifier)
	if c.Attack = c.DC - 8; spellAttack.in(text) {
		c.Attack = number(spellAttack.find(text)[1])
	}
	if c.Level = cmp.Or(c.Level, rating, 1); casterLevel.in(text) {
		c.Level = number(casterLevel.find(text)[1])
	}
	c.Level = min(c.Level, 20)
	return c
}

// addSpellList reads spells that are listed by how often they can be cast.
func (m *builder) addSpellList(f feature) {
	m.caster = m.readCaster(f.text)
	headings := spellHeading().FindAllStringIndex(f.text, -1)
	for i, at := range headings {
		heading, list := spellHeading.find(f.text[at[0]:at[1]]), f.text[at[1]:]
		if i+1 < len(headings) {
			list = f.text[at[1]:headings[i+1][0]]
		}
		list, more := cutSentence(list)
		if strings.Trim(more, ". ") != "" {
			m.leaveOut(f.name + inPart)
		}
		for _, item := range spellItem().FindAllString(list, -1) {
			slot := number(cmp.Or(heading[5], heading[3]))
			uses := feature{name: spells.Slot(slot), uses: number(heading[1] + heading[4])}
			if slot == 0 {
				uses.name = titled(spellName(item))
			}
			actions := m.cast(item, slot, m.caster, uses)
			if len(actions) == 0 {
				continue
			}
			name := m.keepSpell(uses, actions)
			if actions[0].Cost == sheets.MainAction && actions[0].When == sheets.Chosen {
				m.means["spellcasting"] = append(m.means["spellcasting"], name)
				if actions[0].Level == 0 {
					m.means["cantrip"] = append(m.means["cantrip"], name)
				}
			}
		}
	}
}

// addCasting reads an entry that casts a spell, or one of a few.
func (m *builder) addCasting(f feature) {
	match := casts.find(f.text)
	caster := m.readCaster(f.text)
	var names []string
	for _, item := range spellItem().FindAllString(strings.ReplaceAll(match[1], " or ", ", "), -1) {
		actions := m.cast(item, 0, caster, f)
		if len(actions) == 0 {
			continue
		}
		a := &actions[0]
		if !f.isTrait && a.When == sheets.Chosen {
			a.Cost, a.Legendary = f.action.Cost, f.action.Legendary
		}
		if a.Cost == sheets.LegendaryAction {
			a.Name = fmt.Sprintf("%s (%s)", f.name, a.Name)
		}
		if a.OnceARound = onlyOnceNote.in(match[3]); f.action.Recharge > 0 {
			a.Recharge, a.Pool = f.action.Recharge, f.name
		}
		if match[2] != "" { // twice
			twice := f.action
			a.Cost, a.Recharge, a.Pool = sheets.Free, 0, ""
			twice.Routine = []sheets.Step{{Count: 2, Of: []string{m.keepSpell(feature{}, actions)}}}
			names = append(names, m.keep(f, twice))
		} else {
			names = append(names, m.keepSpell(f, actions))
		}
	}
	m.means[strings.ToLower(f.name)] = names
	if !idleSpellEnd.in(onlyOnceNote.replace(match[3], "")) {
		m.leaveOut(f.name + inPart)
	}
}

func spellName(item string) string { return strings.TrimSpace(brackets.replace(item, "")) }

// cast returns the actions of a spell as a stat block names it. It has none if it is not played.
func (m *builder) cast(item string, slot int, caster spells.Caster, uses feature) []sheets.Action {
	name := spellName(item)
	if name == "" {
		return nil
	}
	if _, known := m.means[name]; !known {
		m.means[name] = nil
	}
	if name == "counterspell" {
		t := sheets.Trait{Kind: "counterspell", Name: "Counterspell", DC: caster.DC}
		if uses.uses > 0 {
			t.Pool = m.pool(uses)
		}
		m.Traits = append(m.Traits, t)
		return nil
	}
	if idleSpell.in(item) {
		return nil
	}
	if version := spellVersion.find(item); version != nil {
		slot = number(version[1] + version[2])
	}
	actions, status := spells.Cast(name, slot, caster)
	if status == spells.NotPlayed || actions != nil && actions[0].When == sheets.AtDawn { // a foe has no morning
		m.leaveOut(titled(name))
		return nil
	}
	if name == "power word kill" && actions != nil { // it is kept for someone whom it would kill
		actions[0].If, actions[0].Riders, actions[0].Slays = sheets.If{HPAtMost: 100}, nil, true
	}
	return actions
}

func (m *builder) keepSpell(uses feature, actions []sheets.Action) string {
	name := m.keep(uses, actions[0])
	for _, again := range actions[1:] {
		m.keep(feature{}, again)
	}
	if key := strings.ToLower(brackets.replace(name, "")); m.means[key] == nil {
		m.means[key] = []string{name}
	}
	return name
}

var wordStart = expect(`(?:^|[ /])[a-z]`)

// titled returns a spell's name as the books write it.
func titled(name string) string {
	return strings.NewReplacer(" Of ", " of ", " And ", " and ", " From ", " from ", " To ", " to ").
		Replace(wordStart().ReplaceAllStringFunc(name, strings.ToUpper))
}
