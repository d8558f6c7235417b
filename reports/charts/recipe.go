package charts

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/play"
	"deathsdoor/play/measure"
	"deathsdoor/rules/situation"
	"deathsdoor/scenarios"
)

// recipe says what one chart shows.
type recipe struct {
	kind     play.Chart
	name     string // the stem of its files
	title    string // "" for the one that its form words
	form     *form
	measures measure.Table
	x, by    string // keys; "" or "ruleset" for none
	against  string // the ruleset that differences are from, unless another is asked for
	standard bool   // `run` draws it for these results
}

// form is a way of showing numbers.
type form struct {
	// draw is given a view in which every key is held but x and by. An axis that is not used has no key.
	draw   func(v view, measures measure.Table, x, by scenarios.Axis) (*Chart, error)
	takes  []*Setting // those of measure, x, by and against that it has a use for
	findsX bool       // without an x, it takes the first key with several values
}

var (
	everything = []*Setting{measureSetting, xSetting, bySetting, againstSetting}

	sweepForm   = &form{draw: view.sweep, takes: everything, findsX: true}
	linesForm   = &form{draw: view.lines, takes: everything, findsX: true}
	barsForm    = &form{draw: view.bars, takes: everything}
	curvesForm  = &form{draw: view.curves, takes: everything}
	fallsForm   = &form{draw: view.fallByFall, takes: []*Setting{bySetting, againstSetting}}
	mapForm     = &form{draw: view.heatMap, takes: everything[:3], findsX: true}
	fatesForm   = &form{draw: view.fates}
	causesForm  = &form{draw: view.causes}
	woundsForm  = &form{draw: view.wounds, takes: []*Setting{xSetting}}
	fightsForm  = &form{draw: view.fights, takes: []*Setting{measureSetting, againstSetting}}
	membersForm = &form{draw: view.members, takes: []*Setting{measureSetting, againstSetting}}
)

func (rec recipe) draw(v view) (*Chart, error) {
	if rec.against != "" && v.yardstick == nil {
		var err error
		v, err = v.against(rec.against)
		if err != nil {
			return nil, err
		}
	}
	v = v.holdFor(rec)
	x, by := v.axis(rec.x), v.axis(rec.by)
	if len(x.Values) < 2 {
		v, x = v.hold(usual, rec.by), scenarios.Axis{}
	}
	c, err := rec.form.draw(v, rec.measures, x, by)
	if err != nil {
		return nil, err
	}
	c.Name = rec.name
	if v.yardstick == nil {
		c.Title = cmp.Or(rec.title, c.Title)
	}
	return c, nil
}

// with lays what was asked for over a recipe, or says what its form has no use for.
func (rec recipe) with(asked recipe, against bool) (recipe, error) {
	given := []bool{asked.measures != nil, asked.x != "" && asked.x != rulesetAxis, asked.by != "", against}
	for i, setting := range everything {
		if given[i] && !slices.Contains(rec.form.takes, setting) {
			return rec, fmt.Errorf("--kind %s takes no --%s: leave it out, or use --kind bars or lines", rec.kind, setting.Name)
		}
	}
	if asked.measures != nil && !slices.Equal(asked.measures, rec.measures) {
		rec.measures, rec.title = asked.measures, ""
	}
	if rec.form == mapForm && asked.x != "" && asked.x == rec.by { // turn it on its side
		rec.by = rec.x
	} else if rec.form == mapForm && asked.by != "" && asked.by == rec.x {
		rec.x = rec.by
	}
	rec.x, rec.by = cmp.Or(asked.x, rec.x), cmp.Or(asked.by, rec.by)
	return rec, nil
}

// recipeFor returns the recipe that a chart's name or a kind's word stands for. For "" it has no form.
func (v view) recipeFor(typed string) (recipe, error) {
	if typed == "" {
		return recipe{}, nil
	}
	wanted := strings.ReplaceAll(yamlfile.Name(typed), "_", "-")
	if wanted == string(play.Fates) && slices.Contains(v.kind.Charts, play.Causes) {
		wanted = string(play.Causes)
	}
	recipes := v.recipes()
	for _, rec := range recipes {
		if rec.name == wanted || (rec.kind != play.Sweeps && string(rec.kind) == wanted) {
			return rec, nil
		}
	}
	if wanted == string(play.Sweeps) {
		return recipe{kind: play.Sweeps, name: "lines", form: linesForm, measures: measure.Table{v.kind.Lead}}, nil
	}
	names := v.kinds()
	advice := problem.Suggest(wanted, names, "use "+phrase.Or(names))
	return recipe{}, fmt.Errorf("--kind: these results have no chart %s: %s", problem.Quote(typed), advice)
}

// kinds returns all that --kind takes.
func (v view) kinds() (names []string) {
	for _, id := range v.kind.Charts {
		names = append(names, string(id))
	}
	for _, rec := range v.recipes() {
		if rec.standard && !slices.Contains(names, rec.name) {
			names = append(names, rec.name)
		}
	}
	return names
}

// recipeSuiting picks a form where no kind was named.
func (v view) recipeSuiting(asked recipe) recipe {
	rec := recipe{kind: play.Sweeps, form: sweepForm, measures: measure.Table{v.kind.Lead}}
	switch {
	case len(asked.measures) > 1 || asked.x == rulesetAxis:
		rec.kind, rec.form = play.Ranking, barsForm
	case asked.x == v.kind.CurveAxis || (asked.measures != nil && slices.Contains(v.kind.Curves, asked.measures[0])):
		rec.kind, rec.form, rec.x = play.Curves, curvesForm, v.kind.CurveAxis
	}
	return rec
}

// nameFor names a chart that was asked for, after its measure and its axis.
func (v view) nameFor(rec recipe) string {
	name, x := stem(strings.Join(rec.measures.Names(), " ")), v.axis(rec.x)
	switch {
	case rec.form == mapForm:
		return name + "-map"
	case rec.form == membersForm:
		return name + "-by-member"
	case rec.form == fightsForm && rec.measures[0] == measure.AnyDeath:
		return rec.name
	case rec.form == fightsForm:
		return name + "-by-fight"
	case x.Key != nil:
		return name + "-by-" + keyStem(x.Key)
	default:
		return name + "-by-" + cmp.Or(rec.x, rulesetAxis)
	}
}

func keyStem(k *keys.Key) string {
	switch k {
	case situation.CON:
		return "con"
	case situation.MedicBonus:
		return "medic"
	default:
		return stem(k.Short())
	}
}

// stem makes a name safe for a file on any system.
func stem(name string) string { return cmp.Or(phrase.Slug(name, 80), "key") }
