package describe

import (
	"fmt"
	"strings"

	"deathsdoor/internal/dice"
	"deathsdoor/internal/phrase"
	"deathsdoor/sheets"
)

func damage(parts []sheets.Damage) string {
	var w words
	for _, part := range parts {
		w.add(part.Type == sheets.Untyped, "%s damage", part.Dice)
		w.add(part.Type != sheets.Untyped, "%s %s", part.Dice, part.Type)
	}
	return strings.Join(w, " + ")
}

func damageOf(types sheets.DamageTypes) string {
	if types == sheets.AnyDamage {
		return "damage"
	}
	return phrase.And(types.Names()) + " damage"
}

func effect(e sheets.Effect) string {
	var w words
	w.add(e.Damage != nil, "%s", damage(e.Damage))
	w.add(e.Drains != 0, "maximum HP falls by the %s", damageOf(e.Drains))
	w.add(e.Feeds != 0, "it heals by the %s", damageOf(e.Feeds))
	w.add(e.DrainsMax != nil, "maximum HP falls by %s", e.DrainsMax)
	if d := e.DrainsScore; d != nil {
		w.add(true, "%s falls by %s (death at 0)", strings.ToUpper(d.Ability.String()), d.Dice)
	}
	w.add(e.Drops, "drops to 0 HP")
	w.add(e.Slays, "dies")
	w.add(e.Healing != nil, "heals %s", e.Healing)
	w.add(e.TempHP != nil, "%s temporary HP", e.TempHP)
	w.add(e.Stabilizes, "stable")
	w.add(e.Revives, "brings back the dead")
	w.add(e.Cures != 0, "no longer %s", phrase.Or(e.Cures.Names()))
	w.add(e.Dispels, "ends spells")
	for _, l := range e.Lasting {
		text := lasting(l)
		w.add(text != "", "%s", text)
	}
	return strings.Join(w, ", ")
}

var endings = map[sheets.Until]string{
	sheets.SourceTurnStarts: "until its next turn", sheets.SourceTurnEnds: "through its next turn",
	sheets.BearerTurnStarts: "until the target's next turn", sheets.BearerTurnEnds: "through the target's next turn",
	sheets.NextAttackBy: "for the target's next attack", sheets.NextAttackOn: "against one attack",
	sheets.LongRest: "for the day",
}

func signed(d *dice.Dice) string {
	if d == nil {
		return ""
	}
	return strings.Replace("+"+d.String(), "+-", "-", 1)
}

func lasting(l sheets.Lasting) string {
	var w words
	w.add(l.Swallowed, "swallowed")
	w = append(w, l.Conditions.Names()...)
	w.add(l.Damage != nil, "%s each turn", damage(l.Damage))
	w.add(l.AC != 0, "%+d AC", l.AC)
	w.add(l.MaxHP != 0, "%+d maximum HP", l.MaxHP)
	w.add(l.AttackDice != nil, "%s to hit", signed(l.AttackDice))
	w.add(l.SaveDice != nil, "%s to saves", signed(l.SaveDice))
	w.add(l.HitDamage != nil, "+%s on each hit", damage(l.HitDamage))
	w.add(l.DamageDice != nil, "%s damage on each hit", signed(l.DamageDice))
	w.add(l.Resists != 0, "resists %s", damageOf(l.Resists))
	w.add(l.Advantage, "advantage to hit")
	w.add(l.Disadvantage, "disadvantage to hit")
	w.add(l.Exposed, "attacked with advantage")
	w.add(l.Guarded, "attacked with disadvantage")
	w.add(l.SavesWell, "advantage on saves")
	w.add(l.SavesBadly, "disadvantage on saves")
	w.add(l.DeathSavesWell, "advantage on death saves")
	w.add(l.Inspiration != nil, "%s to one roll", signed(l.Inspiration))
	w.add(l.Wards, "keeps 1 HP the next time it would fall")
	w.add(l.Away, "out of reach")
	w.add(l.NoReactions, "no reactions")
	w.add(l.NoHealing, "no healing")
	w.add(l.NoSpells, "no spells")
	w.add(l.Slowed, "slowed")
	w.add(l.Hasted, "one more attack")
	w.add(l.LosesTurn >= 100, "loses its turn")
	w.add(l.LosesTurn > 0 && l.LosesTurn < 100, "loses %d%% of its turns", l.LosesTurn)
	if w == nil {
		return ""
	}
	text := strings.TrimSpace(phrase.And(w) + " " + endings[l.Until])

	var ways words
	ways.add(l.Rounds > 0 && l.Rounds < 10, "for %s", phrase.Count(l.Rounds, "round"))
	ways.add(l.Escape > 1, "escape DC %d", l.Escape)
	ways.add(l.Escape == 1, "an action ends it")
	ways.add(l.Save != nil, "a save ends it")
	ways.add(l.EndsOnDamage, "damage ends it")
	ways.add(l.ImmuneAfter, "whoever saves is immune")
	if l.Worsens != nil {
		ways.add(true, "a second failure: %s", lasting(*l.Worsens))
	}
	if ways == nil {
		return text
	}
	return fmt.Sprintf("%s (%s)", text, strings.Join(ways, "; "))
}
