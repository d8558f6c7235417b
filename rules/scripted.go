package rules

import (
	"fmt"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/rules/explain"
	"deathsdoor/rules/script"
	"deathsdoor/rules/seam"
)

// scripted is the rulebook of a script.
type scripted struct{ *script.Script }

func (s scripted) keys() []*keys.Key              { return s.Parameters }
func (s scripted) script() string                 { return s.Text }
func (s scripted) fates() []seam.FateName         { return s.Fates }
func (s scripted) wounds(explain.Values) []string { return s.Wounds }
func (s scripted) hasRecovery() bool              { return s.Rests }
func (s scripted) modelsRecovery() bool           { return s.ModelsRecovery }
func (s scripted) chooses(Cell) bool              { return s.Uses("choose") }
func (s scripted) conflict(Cell) (string, error)  { return "", nil }
func (s scripted) identity() string               { return fmt.Sprintf("script %v", keys.Names(s.Parameters)) }
func (s scripted) uses(key string) bool           { return s.Uses(key) }

func (s scripted) woundEffects(explain.Values) []seam.WoundEffect {
	return make([]seam.WoundEffect, len(s.Wounds))
}

func (s scripted) needs(key string, ofDay []explain.Need) []explain.Need {
	if s.Reads(key) {
		return nil // it may use the value for anything
	}
	return ofDay
}

func (s scripted) say(w *explain.Wording) {
	for _, line := range s.Summary {
		w.Say(explain.Summary, nil, line)
	}
	for _, k := range s.Parameters {
		value := w.Of(k)
		if k.Kind == keys.Switch && !w.Varies(k) {
			value = w.Either(k, "yes", "no")
		}
		w.Say(explain.Parameters, k, phrase.Capital(k.Label), ": ", phrase.Spaced(value+". "+k.Help))
	}
}

func (s scripted) readings(explain.Values) []Reading {
	var list []Reading
	for _, text := range s.Readings {
		list = append(list, Reading{Answer: text})
	}
	return list
}
