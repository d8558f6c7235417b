package mechanics

import (
	"deathsdoor/rules/explain"
	"deathsdoor/rules/seam"
	"deathsdoor/rules/situation"
	"deathsdoor/sim"
)

var (
	anyCONSave = explain.Needs(
		explain.Either(awakeSaves.Holds, woundRolls.Holds, restSaves.Holds, anyEvent(unlessCONSave)),
		"the ruleset has no CON saves")
	anyUseOfCON = explain.Needs(
		explain.Either(anyCONSave.Holds, hasZeroHPState, explain.Is(addCON, "true"), aCampaign.Holds,
			explain.Both(tracksDepth.Holds, explain.Is(deadlyDepth, "con_score"))),
		"no rule of this ruleset uses CON")
)

var conSaves = mechanic{
	needs: needs{
		situation.Level:        {explain.Needs(explain.Never, "no rule of this ruleset uses the level")},
		situation.CON:          {anyUseOfCON},
		situation.CONSaveBonus: {anyCONSave},
	},
}

func (r *Rules) conCheck(m *seam.Moment, c *character, name string) sim.Check {
	tired := r.weariness(c)
	return sim.Check{
		Name: name, Edge: seam.NetEdge(tired.SaveEdge, m.SaveEdge),
		Bonus: r.Int(situation.CON) + r.Int(situation.CONSaveBonus) + m.SaveBonus - tired.Penalty,
		Extra: r.Of(situation.CONSaveBonus).Rolled(),
	}
}

func (r *Rules) conSave(m *seam.Moment, c *character, name string, dc int) bool {
	return passes(m, r.conCheck(m, c, name), dc)
}
