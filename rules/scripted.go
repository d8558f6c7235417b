package rules

import (
	"fmt"

	"deathsdoor/internal/keys"
	"deathsdoor/rules/explain"
	"deathsdoor/rules/script"
	"deathsdoor/rules/seam"
)

// scripted is the rulebook of a script.
type scripted struct{ *script.Script }

func (s scripted) keys() []*keys.Key              { return s.Parameters }
func (s scripted) script() string                 { return s.Text }
func (s scripted) fates() []seam.FateName         { return s.Fates }
func (s scripted) wounds(explain.Values) []string { return s.Wounds.Names() }
func (s scripted) hasRecovery() bool              { return s.Rests }
func (s scripted) hasFirstAid() bool              { return s.Treats }
func (s scripted) modelsRecovery() bool           { return s.ModelsRecovery }
func (s scripted) chooses(Cell) bool              { return s.Uses("choose") }
func (s scripted) conflict(Cell) (string, error)  { return "", nil }
func (s scripted) identity() string               { return fmt.Sprintf("script %v", keys.Names(s.Parameters)) }
func (s scripted) uses(key string) bool           { return s.Uses(key) }
func (s scripted) usualHeroDice() int             { return s.UsualHeroDice }
func (s scripted) say(c Cell, w *explain.Wording) { s.Say(w, c.IsCampaign()) }
func (s scripted) assumes(c Cell) string          { return s.tell(c).Assumes }

func (s scripted) woundEffects(c Cell) []seam.WoundEffect { return s.tell(c).Wounds.Effects() }

func (s scripted) tell(c Cell) script.Telling {
	return s.Tell(explain.NewWording(c.Value, nil), c.IsCampaign())
}

func (s scripted) needs(key string, ofDay []explain.Need) []explain.Need {
	if s.Reads(key) {
		return nil // it may use the value for anything
	}
	return ofDay
}

func (s scripted) readings(c Cell) []Reading {
	var list []Reading
	for _, text := range s.tell(c).Readings {
		list = append(list, Reading{Answer: text})
	}
	return list
}
