package live

import (
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/measure"
	"deathsdoor/rules/situation"
)

// ending is something that a story can be asked to have.
type ending struct {
	Name, Label string
	Needs       string   // why it cannot happen now; "" if it can
	SetUp       Settings // the changes that let it happen, if they are known
}

// endingNeeds says what the endings of the 5e family need, where 5e with every default does not have them.
var endingNeeds = map[string]struct {
	what  string
	setUp Settings
}{
	measure.Fate.Of("medic_error").Name: {
		"a medic, under a rule by which the medic changes marks and can fumble",
		Settings{situation.MedicBonus.Name: "0", "rules.medic.rule": "marks"},
	},
	measure.Fate.Of("struck_down").Name: {
		"foes who attack someone who is down", Settings{situation.HitChance.Name: "50%"},
	},
	measure.Fate.Of("massive_damage").Name: {
		"the rule of massive damage, and hits that are big beside the character's maximum HP",
		Settings{situation.MaxHP.Name: "8", "rules.massive_damage": "true"},
	},
	measure.Fate.Of("stabilized").Name: {"a medic", Settings{situation.MedicBonus.Name: "0"}},
	measure.Fate.Of("healed").Name:     {"a healer or a potion", Settings{situation.HealerArrives.Name: "1"}},
	measure.Fate.Of("exhaustion").Name: {
		"a rule that gives exhaustion, up to the sixth level", Settings{"rules.exhaustion.per_failure": "3"},
	},
}

// endings returns what a story of a cell can be asked to have, and then what it could with a change.
func (u *setup) endings(c *analysis.Answers) []ending {
	if u.Campaign {
		return campaignEndings(c)
	}
	var possible, others []ending
	list := slices.Concat([]*measure.Measure{measure.Death, measure.Survival}, c.Parts(measure.Fate),
		[]*measure.Measure{measure.Relapse, measure.Wounded}, c.Parts(measure.Wound))
	for _, m := range list {
		e := ending{Name: m.Name, Label: phrase.Capital(strings.TrimPrefix(m.Label, "fate: "))}
		need, explained := endingNeeds[m.Name]
		switch {
		case c.Get(m).Exact.Value > 0:
			possible = append(possible, e)
		case explained && !c.Ruleset.Scripted():
			e.Needs, e.SetUp = "This cannot happen yet. It needs "+need.what+".", u.stillToSet(need.setUp)
			others = append(others, e)
		}
	}
	return append(possible, others...)
}

// stillToSet returns those of some settings that the edited ruleset and the situation lack, or nil.
func (u *setup) stillToSet(wanted Settings) Settings {
	cell := u.cell(u.edited())
	var missing Settings
	for name, text := range wanted {
		k := keys.Find(cell.Keys(), name)
		now := cell.Value(name).String()
		// A medic or a healer who is there already will do.
		hasOne := slices.Contains(k.Words, "none") && now != "none"
		if now == text || hasOne {
			continue
		}
		if missing == nil {
			missing = Settings{}
		}
		missing[name] = text
	}
	return missing
}

// campaignEndings returns what has been seen in the campaigns played so far.
func campaignEndings(c *analysis.Answers) []ending {
	var list []ending
	seen := func(m *measure.Measure) bool { return c.Get(m).Estimate.Value > 0 }
	if seen(measure.RepeatFalls) {
		list = append(list, ending{Name: "repeat_fall", Label: "Someone drops twice"})
	}
	if seen(measure.Defeats) {
		list = append(list, ending{Name: "defeat", Label: "The party is beaten"})
	}
	for _, m := range c.Parts(measure.DeathsBy) {
		if seen(m) && m.Part != "defeat" {
			list = append(list, ending{Name: m.Part, Label: "A death: " + phrase.Spaced(m.Part)})
		}
	}
	return list
}
