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
		situation.CON:          {anyUseOfCON},
		situation.CONSaveBonus: {anyCONSave},
	},
}

func (r *Rules) conCheck(c *character, name string) sim.Check {
	edge, bonus := r.weariness(c)
	bonus += r.Int(situation.CON) + r.Int(situation.CONSaveBonus)
	return sim.Check{Name: name, Edge: edge, Bonus: bonus, Extra: r.Of(situation.CONSaveBonus).Rolled()}
}

func (r *Rules) conSave(m *seam.Moment, c *character, name string, dc int) bool {
	return passes(m, r.conCheck(c, name), dc)
}
