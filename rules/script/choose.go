package script

import (
	"errors"
	"slices"

	"go.starlark.net/starlark"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/rules/seam"
	"deathsdoor/sim"
)

func (r *runner) choose(a arguments) (starlark.Value, error) {
	var texts []string
	given := a.spread()
	for _, v := range given {
		text, _ := starlark.AsString(v)
		line, err := keys.ParseText(text)
		if err == nil && text != "" {
			texts = append(texts, line.String())
		}
	}
	if len(texts) < 3 || len(texts) > 11 || len(texts) != len(given) || len(a.named) > 0 {
		return nil, errors.New(`choose takes a question and 2 to 10 options, as in choose("Luck", "keep", "spend")`)
	}
	mv := r.move
	if r.inCampaign {
		return nil, errors.New("choose() needs exact odds, and a campaign has none: " +
			"say what the player does there, under `if day.in_campaign:`")
	}
	r.tellCounters()
	pick := mv.Choose(sim.Question{Name: texts[0], Options: texts[1:], Facts: func() []sim.Fact {
		var facts []sim.Fact
		for i, c := range r.counters {
			facts = append(facts, sim.Fact{
				Name: phrase.Spaced(c.name), Value: mv.counters[i], Tally: c.keep == forOneFall,
			})
		}
		return append(slices.Concat(facts, mv.rolls, mv.Facts()),
			seam.Flag("awake", mv.Awake), seam.Flag("stable", mv.Status == seam.Stable),
			sim.Fact{Name: "exhaustion", Value: int(mv.Exhaustion)},
			sim.Fact{Name: "moment", Value: int(mv.hook), Words: hookNames[:]})
	}})
	r.say("%s: best play is to %s.", texts[0], texts[1+pick])
	return given[1+pick], nil
}
