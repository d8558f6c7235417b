package mechanics

import (
	"strings"

	"deathsdoor/internal/phrase"
	"deathsdoor/rules/explain"
)

func eventsInWords(w *explain.Wording) {
	for e := range eventCount {
		w.Say(events[e].heading, whenKeys[e][unlessCONSave], e.inWords(w))
	}
}

// inWords returns an event's effects as a sentence, or "" if it has none that could do anything.
func (e event) inWords(w *explain.Wording) string {
	var deeds []string
	for f, k := range whenKeys[e] {
		if k == nil || effect(f) == unlessCONSave || w.Is(k, k.Default) {
			continue
		}
		deed := effect(f).inWords(w, e)
		if deed != "" {
			deeds = append(deeds, deed)
		}
	}
	if deeds == nil {
		return ""
	}
	save := whenKeys[e][unlessCONSave]
	return phrase.Capital(events[e].when) + ", you " + phrase.And(deeds) +
		w.Unless(save, "none", ", unless you pass a DC "+w.Of(save)+" CON save") + "."
}

func (f effect) inWords(w *explain.Wording, e event) string {
	k := whenKeys[e][f]
	removes := strings.HasPrefix(w.Of(k), "-")
	marks := func(noun string) string {
		if removes && !w.Varies(k) {
			return "lose " + phrase.Count(-w.Values.Of(k).Int(), noun)
		}
		if e.ofSave() || e == onHit {
			noun = "extra " + noun
		}
		return "take " + w.Count(k, noun)
	}
	switch {
	case f == thenExhaustion:
		return "gain " + w.Count(k, "level") + " of exhaustion"
	case f == thenDamage && e != onGetUp && !w.Is(depthTracked, "false"):
		return "lose " + w.Of(k) + " HP"
	case f == thenSuccesses && !e.afterDying():
		return marks("success")
	case f == thenFailures && (removes || !e.afterDying()):
		return marks("failure")
	case f == thenLostTurns && w.Is(k, "1"):
		return "lose your next turn"
	case f == thenLostTurns:
		return "lose your next " + w.Count(k, "turn")
	case f == thenDeathSave && (e == onTurn || e == onAct):
		return k.Then
	case f == thenDeathSave:
		return k.Then + " (if dying)"
	case f == thenWound, f == thenUnconscious && e != onGetUp:
		return k.Then
	default:
		return ""
	}
}

// undoingEffects returns the sentences of the events that take marks away, or "".
func undoingEffects(v explain.Values) string {
	w := explain.NewWording(v, nil)
	var sentences []string
	for e := range eventCount {
		for _, f := range []effect{thenSuccesses, thenFailures} {
			if v.Of(whenKeys[e][f]).Int() < 0 && !e.afterDying() {
				sentences = append(sentences, e.inWords(w))
				break
			}
		}
	}
	return strings.Join(sentences, " ")
}
