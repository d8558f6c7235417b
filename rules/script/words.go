package script

import (
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/rules/explain"
	"deathsdoor/rules/wound"
)

// Telling is what a script says of itself under some values. Its top level is run afresh for them, so its
// words can follow its parameters.
type Telling struct {
	Summary, Readings []string
	Assumes           string // "" if it names nothing
	Wounds            wound.Table
	woundsRolled      bool
}

// Tell returns what the script says under a wording's values.
func (s *Script) Tell(w *explain.Wording, inCampaign bool) Telling {
	r := s.newRunner(w.Values, inCampaign)
	if r.err != nil || s.checkSame(&r.declarations) != nil { // the first move will report it
		return Telling{Summary: s.Summary, Wounds: s.Wounds, woundsRolled: s.woundsRolled}
	}
	lines := func(name string) []string {
		texts, _ := linesOf(r.globals[name]) // its form was checked when the script was loaded
		for i := range texts {
			texts[i] = s.fillIn(texts[i], w)
		}
		return texts
	}
	t := Telling{lines("summary"), lines("readings"), s.fillIn(r.assumption, w), r.Wounds, r.woundsRolled}
	if !s.Treats {
		t.Readings = append(t.Readings,
			"The script has no rule for first aid, so any medic stabilizes with a d20 check against DC 10.")
	}
	return t
}

func placeholder(k *keys.Key) string { return "{" + k.Short() + "}" }

// fillIn puts each parameter's value in place of its name in braces, as in "against DC {dc}".
func (s *Script) fillIn(text string, w *explain.Wording) string {
	for _, k := range s.Parameters {
		if strings.Contains(text, placeholder(k)) {
			text = strings.ReplaceAll(text, placeholder(k), valueInWords(w, k))
		}
	}
	return text
}

func valueInWords(w *explain.Wording, k *keys.Key) string {
	if k.Kind == keys.Switch && !w.Varies(k) {
		return w.Either(k, "yes", "no")
	}
	return phrase.Spaced(w.Of(k))
}

// Say tells the player the script's rules: its summary, its wounds, and each parameter that the summary
// leaves out. If a parameter has changed and the summary has not, it says which of them holds.
func (s *Script) Say(w *explain.Wording, inCampaign bool) {
	told := s.Tell(w, inCampaign)
	for _, line := range told.Summary {
		w.Say(explain.Summary, nil, line)
	}
	told.sayWounds(w)
	var overruled []string
	for _, k := range s.Parameters {
		usual, _ := k.Parse(k.Default) // it was parsed when it was declared
		other := usual
		if w.Is(k, k.Default) {
			other = anotherValue(k, usual)
		}
		there := s.Tell(w.With(k, other), inCampaign)
		follows := !slices.Equal(told.Summary, there.Summary) || !slices.Equal(told.Wounds, there.Wounds)
		filledIn := strings.Contains(s.Text, placeholder(k))
		if follows && (filledIn || !w.Varies(k)) {
			continue
		}
		help := k.Help
		if k.Kind == keys.Switch && w.Is(k, "false") && help != "" {
			help = "If it were yes: " + help
		}
		w.Say(explain.Parameters, k, phrase.Capital(k.Label), ": ", valueInWords(w, k), ". ", phrase.Spaced(help))
		if !w.Is(k, k.Default) {
			overruled = append(overruled, k.Label+" is "+valueInWords(w, k))
		}
	}
	if overruled != nil && told.Summary != nil {
		w.Say(explain.Summary, nil, "Whatever is said above, here ", phrase.And(overruled), ".")
	}
}

func (t Telling) sayWounds(w *explain.Wording) {
	if t.woundsRolled && t.Wounds != nil {
		w.SayWounds(nil, t.Wounds)
		return
	}
	for _, each := range t.Wounds {
		w.Say(explain.OnWounds, nil, phrase.Capital(each.Describe()), ".")
	}
}

// anotherValue returns some value of a parameter other than v, or v if it finds none.
func anotherValue(k *keys.Key, v keys.Value) keys.Value {
	for _, by := range []int{1, -1} {
		if next, ok := k.Step(v, by); ok {
			return next
		}
	}
	for _, text := range slices.Concat([]string{"true", "false", "2"}, k.Words) {
		if other, err := k.Parse(text); err == nil && other.String() != v.String() {
			return other
		}
	}
	return v
}
