package charts

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/play/measure"
)

const (
	rulesetAxis = "ruleset"
	mostLines   = 16 // in a panel; enough for every CON
)

// Spec asks for one chart, in the words that were typed as flags. Any field may be empty.
type Spec struct {
	// Kind is the name of a standard chart, or a word such as bars, lines, curves, map or fates.
	// The default follows from the other fields.
	Kind string
	// Measure is a measure or a curve, or several measures parted by commas. The default is survival,
	// or a campaign's deaths.
	Measure string
	// X is a key, "round", "day" or "ruleset". The default is the first key with several values.
	X string
	// By is "ruleset", the default, or a key to give a line for each value and a panel for each ruleset.
	By string
	// Where narrows the cells, with items such as "medic.bonus=none" and "ruleset=5e,vf5e". Any other
	// key with several values is held at its usual one, and the chart says so.
	Where []string
	// Against names a ruleset from which to draw the others' differences.
	Against string

	Sort      string   // value, name or given
	Highlight []string // rulesets, or values of By; the others are grey
	Labels    []string // items such as "pf2e=Pathfinder"
	Band      string   // a range to shade behind lines, such as "real tables=62%..82%"
	Intervals string   // auto, on or off

	Title, Subtitle, Byline string
	Notes                   string // full, short or none
}

// One returns the chart that a spec asks for.
func One(r *analysis.Results, spec Spec) (*Chart, error) {
	if len(r.Cells) == 0 {
		return nil, errors.New("there are no results to chart")
	}
	v, rec, err := chooseView(r, spec)
	if err != nil {
		return nil, err
	}
	c, err := rec.draw(v)
	if err != nil {
		return nil, err
	}
	if spec.Band != "" {
		if err := c.shade(spec.Band); err != nil {
			return nil, err
		}
	}
	c.Title = cmp.Or(strings.TrimSpace(spec.Title), c.Title)
	subtitle := strings.TrimSpace(spec.Subtitle)
	if subtitle != "" {
		// What is measured and what is held must still be said, so they move to the notes.
		f := &c.figure
		opened := func(notes []string) []string { return append([]string{f.Subtitle + " " + notes[0]}, notes[1:]...) }
		f.Notes, f.ShortNotes, f.Subtitle = opened(f.Notes), opened(f.ShortNotes), subtitle
	}
	if spec.Title != "" { // the scenario's own title is then a second, and a rival
		c.figure.Topic = ""
	}
	c.figure.Byline = spec.Byline
	switch v.notesWanted {
	case shortNotes:
		c.figure.Notes = c.figure.ShortNotes
	case noNotes:
		c.figure.Notes, c.figure.ShortNotes = nil, nil
	}
	return c, nil
}

// chooseView checks a spec against the scenario. It needs none of the results' numbers.
func chooseView(r *analysis.Results, spec Spec) (view, recipe, error) {
	all := viewOf(r)
	v, err := all.where(spec.Where)
	if err != nil {
		return v, recipe{}, err
	}
	rec, err := all.recipeFor(spec.Kind)
	if err != nil {
		return v, rec, err
	}
	rec, err = v.adjust(rec, spec)
	if err != nil {
		return v, rec, err
	}
	v, err = v.present(spec, rec.by)
	return v, rec, err
}

// adjust lays the spec's measure and axes over a recipe's.
func (v view) adjust(rec recipe, spec Spec) (recipe, error) {
	x, errX := v.findKey("--x", spec.X, v.kind.CurveAxis, rulesetAxis)
	by, errBy := v.findKey("--by", spec.By, rulesetAxis)
	measures, errMeasure := v.findMeasures(spec.Measure)
	if err := cmp.Or(errX, errBy, errMeasure); err != nil {
		return rec, err
	}
	if by == rulesetAxis {
		by = ""
	}
	asked := recipe{measures: measures, x: x, by: by}
	if rec.form == nil {
		rec = v.recipeSuiting(asked)
	}
	rec, err := rec.with(asked, spec.Against != "")
	if err != nil {
		return rec, err
	}
	rec, err = v.settleAxes(rec)
	if err != nil {
		return rec, err
	}
	if spec.Kind == "" || asked.measures != nil || asked.x != "" {
		rec.name = v.nameFor(rec)
	}
	return rec, nil
}

// settleAxes checks that a recipe's measure and axes go together, and finds the x that it leaves open.
func (v view) settleAxes(rec recipe) (recipe, error) {
	k, m := v.kind, rec.measures[0]
	isCurve := func(m *measure.Measure) bool { return slices.Contains(k.Curves, m) }
	standsForAlive := m == k.Lead || m == measure.PartySurvival
	switch {
	case len(rec.measures) > 1 && (rec.form != barsForm || slices.ContainsFunc(rec.measures, isCurve)):
		return rec, errors.New("only bars show several measures: give one, or use --kind bars with no curve")
	case rec.form == curvesForm && standsForAlive:
		rec.measures = k.Curves[:1]
	case rec.form == curvesForm && !isCurve(m):
		return rec, fmt.Errorf("%s is not counted by %s: with --x %[2]s, use --measure %s",
			m.Name, k.CurveAxis, phrase.Or(k.Curves.Names()))
	case isCurve(m) && (rec.form != curvesForm || rec.x != k.CurveAxis):
		return rec, fmt.Errorf("%s is a curve: use --x %s, or a measure such as %s", m.Name, k.CurveAxis, k.Lead.Name)
	}
	if (rec.form == curvesForm) != (rec.x == k.CurveAxis) {
		return rec, fmt.Errorf("--x %s goes with --kind curves, and only with that: leave one of them out", k.CurveAxis)
	}
	if rec.form.findsX && rec.x == "" {
		rec.x = v.firstVarying(rec.by)
	}
	if rec.form == mapForm && rec.by == "" {
		rec.by = v.firstVarying(rec.x)
	}
	if rec.x == rec.by && rec.x != "" {
		return rec, fmt.Errorf("--x and --by are both %s: leave one out, or give it another key", rec.x)
	}
	for _, key := range v.several() {
		if key != rec.x && key != rec.by {
			return rec, fmt.Errorf("--where gives %s several values, and a chart never averages: "+
				"give it one, or add --by %[1]s", key)
		}
	}
	lines := len(v.axis(rec.by).Values)
	switch {
	case rec.form == mapForm && (lines < 2 || len(v.axis(rec.x).Values) < 2):
		return rec, errors.New("a map needs two keys with several values, as --x and --by")
	case rec.form != mapForm && lines > mostLines:
		return rec, fmt.Errorf("--by %s would draw %d lines, and the limit is %d: "+
			"pick some with --where %[1]s=A,B,C, or use it for --x", rec.by, lines, mostLines)
	}
	return rec, nil
}

// firstVarying returns a key with several values other than the one taken, or "". It prefers one that
// --where gave several.
func (v view) firstVarying(taken string) string {
	candidates := v.several()
	for _, a := range v.varying() {
		candidates = append(candidates, a.Key.Name)
	}
	candidates = slices.DeleteFunc(candidates, func(key string) bool { return key == taken })
	return cmp.Or(candidates...)
}

// findMeasures returns the measures or the curve that were typed, or nil for "".
func (v view) findMeasures(typed string) (found measure.Table, err error) {
	if typed == "" {
		return nil, nil
	}
	known := slices.Concat(analysis.Measures(v.results.Scenario), v.kind.Curves)
	names := known.Names()
	for i, name := range names { // a member's name keeps its capitals
		names[i] = yamlfile.Name(name)
	}
	for item := range strings.SplitSeq(typed, ",") {
		name, err := analysis.FindName(item, names)
		if err != nil {
			return nil, err
		}
		m := known[slices.Index(names, name)]
		if !slices.Contains(found, m) {
			found = append(found, m)
		}
	}
	return found, nil
}

// findKey returns the axis, or the other word, that a flag names. It returns "" for "".
func (v view) findKey(flag, typed string, others ...string) (string, error) {
	name := yamlfile.Name(typed)
	if name == "" {
		return "", nil
	}
	var names []string
	for _, a := range v.results.Scenario.Axes() {
		names = append(names, a.Key.Name)
	}
	names = append(names, others...)
	short := map[string]string{"con": conKey, "medic": medicKey}
	for _, candidate := range []string{name, "rules." + name, short[name], strings.TrimSuffix(name, "s")} {
		for _, known := range names {
			if yamlfile.Name(known) == candidate {
				return known, nil
			}
		}
	}
	advice := problem.Suggest(name, names, problem.Suggest("rules."+name, names, "use "+phrase.Or(names)))
	return "", fmt.Errorf("%s: these results have no axis %s: %s", flag, problem.Quote(typed), advice)
}
