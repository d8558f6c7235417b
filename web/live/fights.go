package live

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"strconv"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/play/campaign/plan"
)

// entryForm is a fight or a rest, as the page tells it.
type entryForm struct{ Lineup, LeftOut, Problem string }

// readEntries sets the fights that are good, and returns the table's plan.
func (t *table) readEntries(play string, typed []Entry) (*plan.Plan, error) {
	k := plan.Adventure
	if play == repeatedDay {
		k = plan.Day
	}
	if len(typed) == 0 {
		typed = usualTable().Entries[play]
	}
	t.entries = make([]entryForm, len(typed))
	steps, mistakes := make([]plan.Step, len(typed)), make([]error, len(typed))
	for i, e := range typed {
		steps[i], mistakes[i] = e.step()
	}
	planned, err := t.planWith(k, steps)
	if errors.Join(err, errors.Join(mistakes...)) != nil {
		planned, err = t.planWithTheGood(k, steps, mistakes)
	}
	next, fights := 0, 0 // the next of the plan's entries
	for i, step := range steps {
		title := "“" + typed[i].Text + "”"
		if step.Kind == plan.Fight || step.Kind == "" {
			fights++
			title = "fight " + strconv.Itoa(fights)
		}
		if mistakes[i] != nil {
			t.entries[i].Problem = forThePage(mistakes[i])
			t.leftOut = append(t.leftOut, fmt.Sprintf("The numbers leave out %s. %s", title, sentence(t.entries[i].Problem)))
		} else if err == nil {
			t.entries[i], next = formOfEntry(&planned.Entries[next]), next+1
		}
	}
	return planned, err
}

// planWithTheGood tries each step by itself, notes the mistakes, and plans the rest.
func (t *table) planWithTheGood(k *keys.Key, steps []plan.Step, mistakes []error) (*plan.Plan, error) {
	anyFight, _ := plan.ReadStep(plan.Difficulties()[0]) // since a list must have one
	if _, err := t.planWith(k, []plan.Step{anyFight}); err != nil {
		return nil, errors.New(forThePage(err))
	}
	var good []plan.Step
	hasFight := false
	for i, step := range steps {
		if mistakes[i] == nil {
			_, mistakes[i] = t.planWith(k, []plan.Step{anyFight, step})
		}
		if mistakes[i] == nil {
			good, hasFight = append(good, step), hasFight || step.Kind == plan.Fight
		}
	}
	if !hasFight {
		delete(t.values, k.Name)
		return nil, errors.New("there are no numbers until there is a fight")
	}
	planned, err := t.planWith(k, good)
	if err != nil {
		return nil, errors.New(forThePage(err))
	}
	return planned, nil
}

func (t *table) planWith(k *keys.Key, steps []plan.Step) (*plan.Plan, error) {
	v, err := plan.StepsValue(k, steps)
	if err != nil {
		return nil, err
	}
	t.values = maps.Clone(t.values) // a plan keeps those that it was made from
	t.values[k.Name] = v
	return t.planner.Plan(t.values)
}

func (e Entry) step() (plan.Step, error) {
	step, err := plan.ReadStep(e.Text)
	if err != nil || step.Kind != plan.Fight {
		return step, err
	}
	step.Name = cmp.Or(strings.TrimSpace(e.Set["name"]), step.Name)
	step.Surprise = cmp.Or(plan.Side(e.Set["surprise"]), step.Surprise)
	if typed := e.Set["rounds"]; typed != "" {
		if step.Rounds, err = strconv.Atoi(strings.TrimSpace(typed)); err != nil || step.Rounds < 1 {
			return step, fmt.Errorf("%s is not a number of rounds", problem.Quote(typed))
		}
	}
	return step, nil
}

// entriesOf returns a day or an adventure as a bench holds it.
func entriesOf(v keys.Value) []Entry {
	var entries []Entry
	for _, step := range plan.Steps(v) {
		e := Entry{step.Foes, Settings{"name": step.Name, "surprise": string(step.Surprise)}}
		if step.Kind != plan.Fight {
			e.Text = step.String()
		}
		if step.Rounds > 0 {
			e.Set["rounds"] = strconv.Itoa(step.Rounds)
		}
		maps.DeleteFunc(e.Set, func(_, text string) bool { return text == "" })
		entries = append(entries, e)
	}
	return entries
}

func formOfEntry(e *plan.Entry) entryForm {
	if e.Kind != plan.Fight {
		return entryForm{}
	}
	f := entryForm{Lineup: phrase.Capital(e.Rating()) + "."}
	if e.DrawXP == 0 {
		f.Lineup = phrase.Capital(e.Text) + ": " + e.Rating() + "."
	}
	if leftOut := e.LeftOut(); leftOut != nil {
		f.LeftOut = "Not played of the " + strings.Join(leftOut, "; of the ") + "."
	}
	return f
}

// forThePage gives the reasons for some mistakes, without their places or the names of keys.
func forThePage(err error) string { return inPlainWords(problem.Reason(err).Error()) }
