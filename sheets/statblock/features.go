package statblock

import (
	"cmp"
	"strings"

	"deathsdoor/internal/phrase"
	"deathsdoor/sheets"
)

// feature is an entry whose name has been read, and whose text has been reworded.
type feature struct {
	name, text string
	isTrait    bool
	uses       int           // in a day, or between rests
	shortRest  bool          // which gives the uses back
	action     sheets.Action // with only its name and what it costs
}

var (
	rechargeNote = expect(`recharge (\d)`)
	restNote     = expect(`recharges? after a (short)?`)
	dailyNote    = expect(`(\d+) ?/ ?day`)
	costNote     = expect(`costs (\d+) actions`)
	legendUses   = expect(`(?:uses: |can take )(<number>)`)
	offersChoice = expect(`uses one of the following [a-z ]+[.:]$`)
)

var sectionCosts = map[string]sheets.Cost{
	"actions": sheets.MainAction, "bonus actions": sheets.BonusAction, "reactions": sheets.Reaction,
	"legendary actions": sheets.LegendaryAction, "traits": sheets.Free,
}

// features reads the entries' names, and what they say of recharges and uses.
func (m builder) features(b block) []feature {
	self := selfPattern(b.name)
	var features []feature
	var choice *sheets.Action // such as Breath Weapons, whose options follow it
	for _, e := range b.entries {
		text, notes := reword(e.text(), self), strings.ToLower(e.name)
		cost, played := sectionCosts[e.section]
		if cost == sheets.LegendaryAction && m.Legendary == 0 {
			m.Legendary = 3
		}
		switch uses := legendUses.find(text); {
		case e.section == "regional effects":
			continue
		case !played:
			m.leaveOut(phrase.Capital(e.section))
			continue
		case len(text) > longestEntry:
			m.leaveOut(cmp.Or(e.name, "Unnamed "+e.section))
			continue
		case e.name == "" && uses != nil && cost == sheets.LegendaryAction:
			m.Legendary = number(uses[1])
			continue
		case e.name == "" && text != "":
			m.leaveOut("Unnamed " + e.section)
			continue
		case e.name == "" || strings.Contains(notes, "coven only"):
			choice = nil
			continue
		}
		f := feature{name: brackets.replace(e.name, ""), text: text, isTrait: e.section == "traits"}
		f.action = sheets.Action{Name: f.name, Cost: cost}
		if f.isTrait && (attackRoll.in(text) || f.name == "Multiattack") { // the heading of the actions is missing
			f.isTrait, f.action.Cost = false, sheets.MainAction
		}
		f.readNotes(notes)
		if offersChoice.in(text) && f.action.Recharge > 0 {
			choice = &f.action
			continue
		}
		if choice != nil && rollAhead.in(text) && f.action.Recharge == 0 && f.uses == 0 {
			f.action.Recharge, f.action.Pool = choice.Recharge, choice.Name
		} else {
			choice = nil
		}
		features = append(features, f)
	}
	return features
}

func (f *feature) readNotes(notes string) {
	if n := rechargeNote.find(notes); n != nil {
		f.action.Recharge = min(number(n[1]), never)
	} else if n := restNote.find(notes); n != nil {
		f.uses, f.shortRest = 1, n[1] != ""
	} else if n := dailyNote.find(notes); n != nil {
		f.uses = number(n[1])
	}
	if n := costNote.find(notes); n != nil {
		f.action.Legendary = number(n[1])
	}
}

// The kinds of entry, in the order in which they are read.
const (
	anAttack = iota
	anAction
	aSpellList
	aCasting
	aRoutine
	aTrait
)

var namesActions = expect(`^(?:in \w+ form, )?(?:<user> [^.]*?, and )?<user> (?:can )?(?:makes?|uses?|casts a) `)

func (f feature) kind() int {
	switch {
	case attackRoll.in(f.text):
		return anAttack
	case spellHeading.in(f.text):
		return aSpellList
	case casts.in(f.text):
		return aCasting
	case f.isTrait:
		return aTrait
	case f.name == "Multiattack" || namesActions.in(f.text) && !strings.Contains(f.text, "it is grappling"):
		return aRoutine
	}
	return anAction
}
