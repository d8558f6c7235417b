package plan

import (
	"errors"
	"slices"
	"strings"

	"deathsdoor/sheets"
	"deathsdoor/sheets/classes"
	"deathsdoor/sheets/statblock"
)

// typedAttacks is the value of a member's or a monster's attacks, or of a blast.
type typedAttacks struct {
	text    string
	actions []sheets.Action // a turn's routine and then its attacks, or a blast; empty for none
	leftOut []string
}

func (t typedAttacks) String() string { return t.text }

func readAttacks(typed string) (t typedAttacks, err error) {
	if first, _, isList := strings.Cut(typed, ","); isList && strings.EqualFold(strings.TrimSpace(first), none) {
		return t, errors.New("none is not the name of an attack")
	}
	if t.text, err = statblock.SpellAttacks(typed); err == nil {
		t.actions, t.leftOut, err = statblock.Attacks(t.text)
	}
	return t, err
}

func readBlast(typed string) (typedAttacks, error) {
	if strings.EqualFold(strings.TrimSpace(typed), none) {
		return typedAttacks{text: none}, nil
	}
	text, err := statblock.SpellBlast(typed)
	if err != nil {
		return typedAttacks{}, err
	}
	action, err := statblock.Blast(text)
	return typedAttacks{text: text, actions: []sheets.Action{action}}, err
}

func (t typedAttacks) ofMember() []classes.Attack {
	list := []classes.Attack{}
	for i := 1; i < len(t.actions); i++ {
		list = append(list, classes.Attack{Count: t.actions[0].Routine[i-1].Count, Action: t.actions[i]})
	}
	return list
}

// isTurnsAttack reports whether a monster's attacks take the place of an action.
func isTurnsAttack(a sheets.Action) bool {
	if a.Routine != nil {
		return a.Cost == sheets.MainAction
	}
	return a.Attack != nil && !a.Spell && a.When == sheets.Chosen && a.Cost != sheets.LegendaryAction
}

// isBlast reports whether a monster's blast takes the place of an action.
func isBlast(a sheets.Action) bool {
	return a.Targets == sheets.Area && a.Damage != nil && !a.Spell && a.When == sheets.Chosen &&
		a.Cost != sheets.LegendaryAction
}

// replace puts what was typed in the place of some of a creature's actions. A legendary action or a trait that used
// one of those uses the last of the new ones.
func (t typedAttacks) replace(c *sheets.Creature, goes func(sheets.Action) bool) {
	gone := func(name string) bool { return c.Action(name) != nil && goes(*c.Action(name)) }
	var heir []string
	if len(t.actions) > 0 {
		heir = []string{t.actions[len(t.actions)-1].Name}
	}
	actions := slices.Clone(t.actions)
	for _, a := range c.Actions {
		steps := a.Routine
		if goes(a) {
			continue
		}
		a.Routine = nil
		for _, step := range steps {
			if slices.ContainsFunc(step.Of, gone) {
				step.Of = append(slices.DeleteFunc(slices.Clone(step.Of), gone), heir...)
			}
			if len(step.Of) > 0 {
				a.Routine = append(a.Routine, step)
			}
		}
		if steps == nil || a.Routine != nil {
			actions = append(actions, a)
		}
	}
	var traits []sheets.Trait
	for _, trait := range c.Traits {
		if !gone(trait.Action) {
			traits = append(traits, trait)
		} else if heir != nil {
			trait.Action = heir[0]
			traits = append(traits, trait)
		}
	}
	c.LeftOut = append(slices.DeleteFunc(slices.Clone(c.LeftOut), gone), t.leftOut...)
	c.Actions, c.Traits = actions, traits
}
