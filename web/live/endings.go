package live

import (
	"context"
	"maps"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/measure"
	"deathsdoor/rules/situation"
)

// endingNeeds has the settings that the endings of the 5e family need, where 5e with every default lacks them.
var endingNeeds = map[string]Settings{
	measure.Fate.Of("medic_error").Name:    {situation.MedicBonus.Name: "0", "rules.medic.rule": "marks"},
	measure.Fate.Of("struck_down").Name:    {situation.HitChance.Name: "50%"},
	measure.Fate.Of("massive_damage").Name: {situation.MaxHP.Name: "8", "rules.massive_damage": "true"},
	measure.Fate.Of("stabilized").Name:     {situation.MedicBonus.Name: "0"},
	measure.Fate.Of("healed").Name:         {situation.HealerArrives.Name: "1"},
	measure.Fate.Of("exhaustion").Name:     {"rules.exhaustion.per_failure": "3"},
}

// endings returns what a story of a cell can be asked to have, and then what it could with a change.
func (u *setup) endings(c *analysis.Answers) []choice {
	if u.Campaign {
		return campaignEndings(c)
	}
	var possible, others []choice
	list := slices.Concat([]*measure.Measure{measure.Death, measure.Survival}, c.Parts(measure.Fate),
		[]*measure.Measure{measure.Relapse, measure.Wounded}, c.Parts(measure.Wound))
	for _, m := range list {
		e := choice{Name: m.Name, Label: phrase.Capital(strings.TrimPrefix(m.Label, "fate: "))}
		_, explained := endingNeeds[m.Name]
		switch {
		case c.Get(m).Exact.Value > 0:
			possible = append(possible, e)
		case explained && !c.Ruleset.Scripted():
			e.Label += " (needs a change)"
			others = append(others, e)
		}
	}
	return append(possible, others...)
}

// wayTo says what a lone character's ending needs, when it cannot happen yet. It offers only changes that it
// has tried, since something else in the situation may stand in the way, as a healer does of a medic's error.
func (s *Site) wayTo(ctx context.Context, u *setup, ending string) (*narration, error) {
	need := endingNeeds[ending]
	missing := u.stillToSet(need)
	trials := []Settings{missing}
	bare := maps.Clone(need)
	for _, name := range slices.Sorted(maps.Keys(u.Situation)) {
		if _, needed := need[name]; !needed {
			trial := maps.Clone(missing)
			trial[name], bare[name] = "", ""
			trials = append(trials, trial)
		}
	}
	for _, trial := range append(trials, bare) {
		changed := u.with(trial)
		r, err := s.solver.odds(ctx, changed, []*contender{changed.edited()})
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if err == nil && r.Cells[0].Amount(ending).Exact.Value > 0 {
			return &narration{Needs: "This cannot happen yet. It needs " + u.changesTo(changed) + ".", SetUp: &trial}, nil
		}
	}
	return &narration{Needs: "This cannot happen under these rules."}, nil
}

// with returns the lone character's setup of the edited ruleset, with some changes. "" takes a setting away.
func (u *setup) with(changes Settings) *setup {
	b, r := newBench(), *u.edited().Ruleset
	r.Name, r.Set = "trial", maps.Clone(r.Set)
	b.Rulesets, b.Edited, b.Situation = []*Ruleset{&r}, r.Name, maps.Clone(u.Situation)
	for name, text := range changes {
		settings := b.Situation
		if strings.HasPrefix(name, rulesPrefix) {
			settings = r.Set
		}
		if settings[name] = text; text == "" {
			delete(settings, name)
		}
	}
	return newSetup(b)
}

// changesTo words how another setup's edited ruleset and situation differ.
func (u *setup) changesTo(other *setup) string {
	var texts []string
	from, to := u.cell(u.edited()), other.cell(other.edited())
	for _, k := range to.Keys() {
		if v := to.Value(k.Name); !same(v, from.Value(k.Name)) {
			texts = append(texts, k.Say(v))
		}
	}
	return phrase.And(texts)
}

// stillToSet returns those of some settings that the edited ruleset and the situation lack.
func (u *setup) stillToSet(wanted Settings) Settings {
	cell := u.cell(u.edited())
	missing := Settings{}
	for name, text := range wanted {
		k := keys.Find(cell.Keys(), name)
		now := cell.Value(name).String()
		// A medic or a healer who is there already will do.
		hasOne := slices.Contains(k.Words, "none") && now != "none"
		if now == text || hasOne {
			continue
		}
		missing[name] = text
	}
	return missing
}

// campaignEndings returns what has been seen in the campaigns played so far.
func campaignEndings(c *analysis.Answers) []choice {
	var list []choice
	offer := func(m *measure.Measure, name, label string) {
		if c.Get(m).Estimate.Value > 0 {
			list = append(list, choice{Name: name, Label: label})
		}
	}
	offer(measure.Falls, "fall", "Someone drops")
	offer(measure.RepeatFalls, "repeat_fall", "Someone drops twice")
	offer(measure.Retreats, "retreat", "The party flees")
	offer(measure.Defeats, "defeat", "The party is beaten")
	offer(measure.TPK, "tpk", "Everyone dies")
	offer(measure.Deaths, "death", "A death")
	for _, m := range c.Parts(measure.DeathsBy) {
		if m.Part != "defeat" {
			offer(m, m.Part, "A death: "+phrase.Spaced(m.Part))
		}
	}
	return list
}
