package mechanics

import (
	"deathsdoor/internal/keys"
	"deathsdoor/rules/seam"
)

var (
	hpBands = keys.Declare(&keys.Key{
		Name: "rules.narration.hp_bands", Label: "what hit points mean", Kind: keys.Rows, Longest: 100, Default: "[]",
		Columns: []*keys.Key{
			{Name: "up_to", Kind: keys.Threshold, Max: 1000, Help: "Hit points, or a percentage of the maximum."},
			{Name: "text", Kind: keys.Text, Help: "What that many hit points mean."},
		},
		Help: "What hit points mean, for trace. The first row that fits applies.",
	})
	awakeText = keys.Declare(&keys.Key{
		Name: "rules.narration.awake", Label: "what the awake can do", Kind: keys.Text,
		Help: "What someone awake at 0 HP can and cannot do, for trace and the report.",
	})
	restText = keys.Declare(&keys.Key{
		Name: "rules.narration.rest", Label: "what rest is like", Kind: keys.Text,
		Help: "What holds during recovery, for trace and the report.",
	})
)

// narration is text for the rules that roll no dice.
var narration = mechanic{keys: []*keys.Key{hpBands, awakeText, restText}}

// Subjects returns the keys whose values the narration of that name may state, or nil for any other key.
func Subjects(key string) []*keys.Key {
	switch key {
	case awakeText.Name:
		return []*keys.Key{awakeAttacks, awakeProne, Dazed, awakeSpells, exhaustionAtZero}
	case restText.Name:
		return []*keys.Key{recoveryRule, zeroHPState}
	default:
		return nil
	}
}

func (r *Rules) narrate(m *seam.Moment, text *keys.Key) {
	if m.Narrating() {
		m.Say(r.values.Of(text).String())
	}
}

// hpBand says what that many hit points mean, by the first band that fits.
func (r *Rules) hpBand(hp, maxHP int) string {
	for _, band := range r.Of(hpBands).Rows() {
		upTo := band["up_to"]
		if hp <= upTo.Int() || float64(hp)/float64(maxHP) <= upTo.Chance() {
			return " " + band["text"].String()
		}
	}
	return ""
}
