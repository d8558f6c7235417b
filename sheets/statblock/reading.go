package statblock

import (
	"reflect"
	"strings"

	"deathsdoor/internal/dice"
	"deathsdoor/sheets"
)

// reading is an action while its text is read, from left to right.
type reading struct {
	action *sheets.Action
	// parts are the action's own effect and then its riders.
	parts []*part
	// part takes what is read now. When a sentence that began with "if" ends, it goes back to outer.
	part, outer *part
	// last is the latest lasting effect. It takes what is read now only while it is open.
	last *sheets.Lasting
	open bool

	save      *sheets.Save // the latest
	repeating bool         // the save was just repeated, so a failure makes the effect worse
	aura      bool         // it reaches each creature as that creature's turn starts
	most      int          // how many it can swallow

	others   func(name string) *sheets.Action // finds another action of the same creature
	followUp *sheets.Action                   // an attack that it allows on a prone target
	traits   []sheets.Trait
	missed   bool // something was not followed
	lost     bool // it came before the save, so it is not known whom the action is for, or when
}

type part struct {
	sheets.Rider
	lasting []*sheets.Lasting
}

// clause is a piece of a sentence, and what it means. One with no meaning changes nothing in a fight.
type clause struct {
	pattern pattern
	means   func(r *reading, m []string)
}

func when(text string, means func(r *reading, m []string)) clause {
	return clause{expect(`^(?:` + text + `)`), means}
}

func newReading(a *sheets.Action) *reading {
	own := &part{}
	return &reading{
		action: a, parts: []*part{own}, part: own, outer: own, others: func(string) *sheets.Action { return nil },
	}
}

var (
	// joint is what may stand between two clauses.
	joint = expect(`^(?:[ ,.;:-]+|(?:and|but|then|instead|target|it|which|must)\b)`)
	// mechanics are the words that keep a sentence from being mere description.
	mechanics = expect(`\dd\d|\bdc\b|damage|<condition>|advantage|attack|hit point|\bac\b|\bsaves?\b|\bdies?\b|can't`)
	whileAble = expect(`(?:doesn't have|isn't) incapacitated`)
	rollAhead = expect(`\bdc \d+ <ability> save|<ability> save: dc`)
	describes = expect(`^(?:the|an?) `)
)

// read follows text a clause at a time, and completes the action.
func (r *reading) read(text string) {
	for text != "" {
		if n := r.takeClause(text); n > 0 {
			text = text[n:]
			continue
		}
		if j := joint().FindString(text); j != "" {
			if text = text[len(j):]; strings.Contains(j, ".") {
				r.endSentence()
			}
			continue
		}
		// What leads up to a save only says how it looks: "The dragon exhales fire in a cone."
		sentence, rest := cutSentence(text)
		leadsUp := !r.rolled() && r.part == r.parts[0] && rollAhead.in(rest)
		if !leadsUp || !describes.in(sentence) || mechanics.in(whileAble.replace(sentence, "")) {
			r.missed = true
			if rollAhead.in(sentence) { // what follows would hang on a save that was not read
				break
			}
		}
		text = rest
	}
	r.finish()
}

func (r *reading) endSentence() {
	r.part, r.open = r.outer, false
	if r.last == nil && len(r.outer.lasting) > 0 {
		r.last = r.outer.lasting[len(r.outer.lasting)-1]
	}
}

func (r *reading) takeClause(text string) int {
	for _, table := range [][]clause{idleClauses, harmClauses, lastingClauses, rollClauses} {
		for _, c := range table {
			if m := c.pattern.find(text); m != nil {
				if c.means != nil {
					c.means(r, m)
				}
				return len(m[0])
			}
		}
	}
	return 0
}

func (r *reading) rolled() bool { return r.action.Attack != nil || r.save != nil }

// only makes the rest of the sentence depend on something.
func (r *reading) only(condition sheets.If) {
	if condition != (sheets.If{}) {
		r.part, r.open = &part{Rider: sheets.Rider{If: condition}}, false
		r.parts = append(r.parts, r.part)
	}
}

// beginSave makes all that follows depend on a failed save.
func (r *reading) beginSave(abilityName, dc string) {
	r.lost = r.lost || r.missed && !r.rolled()
	own := !r.rolled() && r.part == r.parts[0] && r.part.Damage == nil
	r.save = &sheets.Save{Ability: ability(abilityName), DC: number(dc)}
	if own {
		r.action.Save = r.save
	} else {
		r.part = &part{Rider: sheets.Rider{Save: r.save, If: r.part.If}}
		r.parts = append(r.parts, r.part)
	}
	r.outer, r.open = r.part, false
}

// lasting returns the effect that is open, or begins one.
func (r *reading) lasting() *sheets.Lasting {
	if !r.open {
		r.last, r.open = &sheets.Lasting{}, true
		r.part.lasting = append(r.part.lasting, r.last)
	}
	return r.last
}

// latest opens the latest effect again, for a sentence that says more about it.
func (r *reading) latest() *sheets.Lasting {
	if r.last == nil {
		r.missed = true
		return &sheets.Lasting{}
	}
	r.open = true
	return r.last
}

func (r *reading) damage(text string) []sheets.Damage {
	parts, err := readDamage(text)
	r.missed = r.missed || err != nil
	return parts
}

func (r *reading) dice(text string) *dice.Dice {
	d, err := dice.Parse(text)
	r.missed = r.missed || err != nil
	return d
}

func (r *reading) self() *sheets.Effect {
	if r.action.Self == nil {
		r.action.Self = &sheets.Effect{}
	}
	return r.action.Self
}

// finish moves the parts into the action, without those that turned out to do nothing.
func (r *reading) finish() {
	unnamed := 0
	for i, p := range r.parts {
		for _, l := range p.lasting {
			if !bears(l) {
				continue
			}
			if r.aura && l.Until == sheets.BearerTurnStarts { // it is played before that turn, and must outlast it
				l.Until = sheets.BearerTurnEnds
			}
			if l.Name == "" && l.Conditions != sheets.Prone {
				if unnamed++; unnamed > 1 { // two effects of one name would shut each other out
					l.Name = strings.TrimSpace(r.action.Name + " " + strings.Join(l.Conditions.Names(), " "))
				}
			}
			p.Lasting = append(p.Lasting, *l)
		}
		if i == 0 {
			r.action.Effect = p.Effect
		} else if !reflect.ValueOf(p.Effect).IsZero() {
			r.action.Riders = append(r.action.Riders, p.Rider)
		}
	}
}

func bears(l *sheets.Lasting) bool {
	return l.Conditions != 0 || l.Damage != nil || l.Swallowed || !reflect.ValueOf(l.Modifiers).IsZero()
}

func doesSomething(a *sheets.Action) bool {
	return !reflect.ValueOf(a.Effect).IsZero() || a.Riders != nil || a.Self != nil
}
